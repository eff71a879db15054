/** The path-coverage report as one page that needs no other file. */
import { readFileSync } from 'node:fs'
import MarkdownIt from 'markdown-it'
import { diagramOf } from '../../../visualize/charts.ts'
import { type Coverage, shortfallsOf, tallyOf } from '../coverage.ts'

const { escapeHtml } = new MarkdownIt().utils
const asset = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8')
const each = <Item>(items: Iterable<Item>, render: (item: Item) => string) => Array.from(items, render).join('\n')

function summaryRow(title: string, charts: readonly Coverage[]) {
  const cells = each(
    Object.values(tallyOf(charts)),
    ({ met, of }) => `<td class="${met === of ? 'good' : 'bad'}">${met} of ${of}</td>`,
  )
  return `<tr><th scope="row">${title}</th>${cells}</tr>`
}

function pathRow({ steps, visited, passed, failure }: Coverage['paths'][number]) {
  const fired = new Set(steps.flatMap(({ transitions }) => transitions))
  const names = steps.slice(1).map(({ name }) => escapeHtml(name))
  const detail = each(
    steps,
    ({ name, events, state }) =>
      `<li><b>${escapeHtml(name)}</b> ${escapeHtml(events.join(', '))} <i>→ ${escapeHtml(state.join(', '))}</i></li>`,
  )
  return `<details class="path ${passed ? 'good' : 'bad'}" name="path" data-fired="${escapeHtml([...fired].join(' '))}"
 data-visited="${escapeHtml(visited.join(' '))}" data-end="${escapeHtml(steps.at(-1)!.state.join(' '))}">
<summary><span>${passed ? 'pass' : 'FAIL'}</span> ${names.join(' › ') || 'opening'}</summary>
<ol>${detail}</ol>${failure ? `<pre>${escapeHtml(failure)}</pre>` : ''}</details>`
}

function sceneList({ paths }: Coverage) {
  const scenes = new Set(paths.map(({ scene }) => scene))
  return each(scenes, (name) => {
    const own = paths.filter(({ scene }) => scene === name)
    const failed = own.filter(({ passed }) => !passed).length
    const tally = failed > 0 ? `<span class="bad">${failed} of ${own.length} fail</span>` : `${own.length} pass`
    return `<details class="scene"${failed > 0 || scenes.size === 1 ? ' open' : ''}><summary>${escapeHtml(name)} <small>${tally}</small></summary>
${each(own, pathRow)}</details>`
  })
}

function transitionTable({ transitions }: Coverage) {
  const rows = each(transitions, ({ source, event, guard, isGuardedBranch, target, paths }) => {
    const cells = [source || 'any', event, guard ?? (isGuardedBranch ? 'otherwise' : ''), target ?? 'stays']
    return `<tr>${each(cells, (cell) => `<td>${escapeHtml(cell)}</td>`)}<td class="${paths > 0 ? 'good' : 'bad'}">${paths}</td></tr>`
  })
  return `<details><summary>Transitions</summary><div class="wide"><table class="list">
<tr><th>From</th><th>Event</th><th>Guard</th><th>To</th><th>Passing paths</th></tr>${rows}</table></div></details>`
}

function impossibleList({ impossible }: Coverage) {
  if (impossible.length === 0) return ''
  const lines = new Set(impossible.map(({ step, reason }) => `<b>${escapeHtml(step)}</b>: ${escapeHtml(reason)}`))
  return `<details><summary>Steps that no log can hold in some states</summary>
<ul>${each(lines, (line) => `<li>${line}</li>`)}</ul></details>`
}

function chartSection(coverage: Coverage) {
  const { chart, description, states, transitions } = coverage
  const missed = [
    ...states.flatMap(({ state, paths }) => (paths > 0 ? [] : state)),
    ...transitions.flatMap(({ id, paths }) => (paths > 0 ? [] : id)),
  ]
  return `<section id="${chart}" data-missed="${escapeHtml(missed.join(' '))}">
<h2>${chart}</h2><p>${escapeHtml(description ?? '')}</p>
${missed.length > 0 ? `<p class="bad">Not covered: ${escapeHtml(missed.join(', '))}</p>` : ''}
<div class="split"><figure>${diagramOf(chart)}</figure>
<div class="paths"><button hidden></button>${sceneList(coverage)}</div></div>
${transitionTable(coverage)}${impossibleList(coverage)}</section>`
}

export function renderPage(charts: readonly Coverage[]) {
  const isComplete = charts.flatMap(shortfallsOf).length === 0
  const verdict = isComplete
    ? 'Every path passed, and every transition fired.'
    : 'Some paths failed, or some transitions never fired.'
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Path coverage</title><style>${asset('page.css')}</style>
<h1>Path coverage</h1>
<p class="verdict ${isComplete ? 'good' : 'bad'}">${verdict}</p>
<p>Each path is generated from a chart, written as a session log, and run through the real decoder, readers and ledger.
Only what the ledger really fired on a passing path counts.</p>
<div class="wide"><table>
<tr><th>Chart</th><th>States entered</th><th>Transitions fired</th><th>Guarded branches fired</th><th>Paths passed</th></tr>
${each(charts, (coverage) => summaryRow(`<a href="#${coverage.chart}">${coverage.chart}</a>`, [coverage]))}
${summaryRow('All', charts)}</table></div>
<p>On a diagram, <span class="good">green</span> is covered and <span class="bad">red</span> is not. Open a path to draw it
in <span class="taken">blue</span>. Click an event to list the paths that fire it.</p>
${each(charts, chartSection)}
<script type="module">${asset('page.js')}</script></html>
`
}
