/** A chart in the forms that Stately imports, made from the machine that runs. */
import type { AnyStateMachine, AnyStateNode } from 'xstate'
import { nameOf, type Transition, transitionsFrom } from './structure.ts'

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined)
const typed = (names: string[]): object[] | undefined => unlessEmpty(names.map((type) => ({ type })))

function transitionConfig({ target, guard, actions, reenters, description }: Transition): object {
  return {
    target: target && [`#${target.id}`],
    guard: guard && { type: guard },
    actions: typed(actions),
    reenter: reenters || undefined,
    description,
  }
}

function stateConfig(node: AnyStateNode): object {
  const transitions = transitionsFrom(node)
  const on = [...node.transitions.keys()].map((event) => [
    event,
    transitions.filter((transition) => transition.event === event).map(transitionConfig),
  ])
  const states = Object.values(node.states).map((child) => [child.key, stateConfig(child)])
  return {
    id: node.id,
    description: node.description,
    type: node.type === 'parallel' || node.type === 'final' ? node.type : undefined,
    tags: unlessEmpty(node.tags),
    initial: node.type === 'compound' ? node.initial.target[0]!.key : undefined,
    entry: typed(node.entry.map(nameOf)),
    exit: typed(node.exit.map(nameOf)),
    on: on.length > 0 ? Object.fromEntries(on) : undefined,
    states: states.length > 0 ? Object.fromEntries(states) : undefined,
  }
}

/** Stately's schema takes no shorthand: targets are lists, and guards and actions are objects. */
export function longFormOf(machine: AnyStateMachine): string {
  return JSON.stringify(stateConfig(machine.root), undefined, 2)
}

/** A module to paste into Stately's editor, which needs only the names of guards and actions. */
export function sourceOf(machine: AnyStateMachine): string {
  return `// The code of the guards is in machines/${machine.id}.ts of dsh-statechart-guard.
import { createMachine } from 'xstate'

export const machine = createMachine(${longFormOf(machine)})
`
}
