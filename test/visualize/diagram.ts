/**
 * Lays a chart out with Graphviz. A transition's label is a node of its own, as in Stately, so that no line or border
 * runs through it and it is easy to click.
 */
import { instance } from '@viz-js/viz'
import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { nodesOf, pathOf, type Transition, transitionsOf } from '../../visualize/structure.ts'

const INK = '#1f2933'
const MUTED = '#5f6b7a'
const LINE = '#8d98a5'
const OPEN = { fillcolor: '#fdf1d8', color: '#b7791f' }

const viz = await instance()

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;')
const small = (text: string) => `<font point-size="10" color="${MUTED}">${escape(text)}</font>`
const isLeaf = (node: AnyStateNode) => Object.keys(node.states).length === 0
const lineage = (node: AnyStateNode): AnyStateNode[] => (node.parent ? [node, ...lineage(node.parent)] : [node])
const isWithin = (node: AnyStateNode, outer: AnyStateNode) => lineage(node).includes(outer)
const initialOf = (node: AnyStateNode): AnyStateNode => node.initial.target[0] ?? Object.values(node.states)[0]
const firstLeaf = (node: AnyStateNode): AnyStateNode => (isLeaf(node) ? node : firstLeaf(initialOf(node)))
const lastLeaf = (node: AnyStateNode) => nodesOf(node).at(-1)!
const clusterOf = (node: AnyStateNode) => `cluster ${node.id}`

/** It applies in every state inside its source and stays inside, so its label stands there with no arrow to it. */
const isInner = ({ source, target = source }: Transition) => !isLeaf(source) && isWithin(target, source)

function attributes(values: Record<string, unknown>) {
  const pairs = Object.entries(values).filter(([, value]) => value !== undefined)
  return `[${pairs.map(([key, value]) => (key === 'label' ? `label=<${value}>` : `${key}="${value}"`)).join(' ')}]`
}

/** Transitions that differ only in their source share one label. */
function bundlesOf(machine: AnyStateMachine): Transition[][] {
  const bundles = Map.groupBy(transitionsOf(machine), (transition) => {
    const { id, target, event, guard, isFallback, actions, description } = transition
    return target && !isInner(transition) ? [target.id, event, guard, isFallback, actions, description].join() : id
  })
  return [...bundles.values()]
}

/** The state whose box holds the label. */
function homeOf(bundle: Transition[]): AnyStateNode {
  const [{ source, target = source }] = bundle
  if (isInner(bundle[0])) return source
  const ends = [target, ...bundle.map((transition) => transition.source)]
  return lineage(source).find((outer) => ends.every((end) => end !== outer && isWithin(end, outer)))!
}

class Drawing {
  /** What takes the place of Graphviz's id and title in each group of the SVG. */
  readonly groups: string[] = []
  readonly #bundles: Transition[][]
  readonly #machine: AnyStateMachine

  constructor(machine: AnyStateMachine) {
    this.#machine = machine
    this.#bundles = bundlesOf(machine)
  }

  dot() {
    return `digraph {
      graph [compound=true newrank=true nodesep=0.22 ranksep=0.26 pad=0.15 bgcolor="#ffffff" fontname=Helvetica]
      node [shape=box style="rounded,filled" fontname=Helvetica fontcolor="${INK}" width=0 height=0]
      edge [color="${LINE}" arrowsize=0.7]
      ${this.#inside(this.#machine.root)}
      ${this.#bundles.flatMap((bundle) => this.#arrows(bundle)).join('\n')}
    }`
  }

  #group(className: string, data: string, title: string) {
    return `group${this.groups.push(`<g class="${className}" ${data}><title>${escape(title)}</title>`) - 1}`
  }

  #transitionGroup(className: string, bundle: Transition[]) {
    return this.#group(className, `data-transition="${bundle.map(({ id }) => id).join(' ')}"`, bundle[0].description)
  }

  #inside(node: AnyStateNode): string {
    const labels = this.#bundles.filter((bundle) => homeOf(bundle) === node).map((bundle) => this.#label(bundle))
    const states = Object.values(node.states).map((child) => this.#state(child))
    if (node.type === 'parallel') return [...states, ...labels].join('\n')
    const start = `"start ${node.id}"`
    const id = () => this.#group('start', '', 'The initial state')
    return [
      `${start} ${attributes({ id: id(), shape: 'point', width: 0.1, color: MUTED })}`,
      ...states,
      ...labels,
      `${start} -> ${this.#into(initialOf(node), { id: id(), weight: 4 })}`,
    ].join('\n')
  }

  #state(node: AnyStateNode) {
    const isOpen = node.tags.includes('open')
    const kind = isLeaf(node) ? 'state' : node.parent?.type === 'parallel' ? 'region' : 'compound'
    const id = this.#group(isOpen ? `${kind} open` : kind, `data-state="${pathOf(node)}"`, node.description!)
    const tags = ['open', 'owed'].filter((tag) => node.tags.includes(tag)).join(', ')
    if (kind === 'state') {
      const label = tags ? `${node.key}<br/>${small(tags)}` : node.key
      const peripheries = node.type === 'final' ? 2 : 1
      const look = { fontsize: 13, margin: '0.14,0.08', fillcolor: '#ffffff', color: MUTED, ...(isOpen && OPEN) }
      return `"${node.id}" ${attributes({ id, label, peripheries, ...look })}`
    }
    const label = tags ? `${node.key}  ${small(tags)}` : node.key
    const style = kind === 'region' ? 'rounded,filled,dashed' : 'rounded,filled'
    const look = { style, fontsize: 13, fontcolor: INK, fillcolor: '#f7f8fa', color: LINE, ...(isOpen && OPEN) }
    return `subgraph "${clusterOf(node)}" {
      graph ${attributes({ id, label, labeljust: 'l', margin: 10, ...look })}
      ${this.#inside(node)}
    }`
  }

  #label(bundle: Transition[]) {
    const [{ id, event, guard, isFallback, actions, source }] = bundle
    const condition = guard ?? (isFallback ? 'otherwise' : undefined)
    const label = [
      ...(isInner(bundle[0]) ? [small(source.parent ? `anywhere in ${source.key}` : 'in any state')] : []),
      event,
      ...(condition ? [small(`[${condition}]`)] : []),
      ...actions.map((action) => small(`/ ${action}`)),
    ].join('<br/>')
    const look = { fontsize: 10, margin: '0.07,0.04', style: 'filled', fillcolor: '#e8ecf1', color: '#e8ecf1' }
    return `"${id}" ${attributes({ id: this.#transitionGroup('event', bundle), label, ...look })}`
  }

  #into(target: AnyStateNode, values: object) {
    const lhead = isLeaf(target) ? undefined : clusterOf(target)
    const head = target.type === 'compound' ? `start ${target.id}` : firstLeaf(target).id
    return `"${head}" ${attributes({ ...values, lhead })}`
  }

  #arrows(bundle: Transition[]) {
    const [{ id: label, target }] = bundle
    const tails = bundle
      .filter((transition) => !isInner(transition))
      .map((transition) => {
        const { source } = transition
        const id = this.#transitionGroup('arrow', [transition])
        const ltail = isLeaf(source) ? undefined : clusterOf(source)
        return `"${lastLeaf(source).id}" -> "${label}" ${attributes({ id, ltail, dir: target ? 'none' : 'back' })}`
      })
    if (!target) return tails
    return [...tails, `"${label}" -> ${this.#into(target, { id: this.#transitionGroup('arrow', bundle) })}`]
  }
}

export function drawDiagram(machine: AnyStateMachine) {
  const drawing = new Drawing(machine)
  const svg = viz.renderString(drawing.dot(), { format: 'svg_inline' })
  return svg
    .replace(/<!--.*?-->\n/gs, '')
    .replace(/<g id="group(\d+)".*?<\/title>/gs, (_, index) => drawing.groups[index])
    .replace('<g id="graph0" class="graph"', `<title>${escape(machine.root.description!)}</title>\n<g class="sheet"`)
    .replace(/<svg width="(\d+)pt" height="(\d+)pt"\s+/, '<svg width="$1" height="$2" ')
    .replaceAll(/ (font-family="[^"]*"|xml:space="preserve"|xmlns:xlink="[^"]*")/g, '')
    .replace('<svg ', `<svg data-chart="${machine.id}" font-family="Helvetica, Arial, sans-serif" `)
}
