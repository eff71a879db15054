/** What the cached stepper, the diagrams and the Stately export rely on in every chart. */
import type { AnyStateMachine, AnyStateNode, EventObject } from 'xstate'
import { nameOf, nodesOf } from '../../visualize/structure.ts'
import { branchesOf } from './charts.ts'

const BEYOND_ONE_MICROSTEP = ['context', 'always', 'after', 'onDone', 'invoke', 'history']

function actionFaults(machine: AnyStateMachine, owner: string, actions: readonly unknown[]) {
  return actions.flatMap((action) => {
    if (!nameOf(action)) return `${owner} has an inline action`
    // Built-in actions, such as `raise` and `assign`, are the ones that resolve.
    return 'resolve' in Object(machine.implementations.actions[nameOf(action)]) ? `${owner} has a built-in action` : []
  })
}

function stateFaults(machine: AnyStateMachine, node: AnyStateNode) {
  return [
    ...(node.description ? [] : [`${node.id} has no description`]),
    ...BEYOND_ONE_MICROSTEP.filter((key) => key in node.config).map((key) => `${node.id} uses ${key}`),
    ...(node.type === 'history' ? [`${node.id} uses history`] : []),
    ...actionFaults(machine, node.id, [...node.entry, ...node.exit]),
  ]
}

export function conventionFaults(machine: AnyStateMachine): string[] {
  const transitions = branchesOf(machine)
  const guards = Object.keys(machine.implementations.guards)
  const used = transitions.map(({ guard }) => guard)
  return [
    ...nodesOf(machine.root).flatMap((node) => stateFaults(machine, node)),
    ...transitions.flatMap(({ id, definition: { description, guard, actions } }) => [
      ...(description ? [] : [`${id} has no description`]),
      ...(guard === undefined || guards.includes(nameOf(guard)) ? [] : [`${id} has no named guard`]),
      ...actionFaults(machine, id, actions),
    ]),
    ...guards.filter((guard) => !used.includes(guard)).map((guard) => `the guard ${guard} is not used`),
  ]
}

/** Ids, paths and counts in an event would make the stepper's cache grow with the log. */
export const isPlainEvent = (event: EventObject) =>
  Object.values(event).every((value) => typeof value === 'boolean' || /^[a-z][\w-]*$/i.test(value as string))
