/** Generates a scene's paths: each shortest path, plus each step from its end. The only user of @xstate/graph. */
import { getAdjacencyMap } from '@xstate/graph'
import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
  fromTransition,
  initialTransition,
  transition,
} from 'xstate'
import { isIn, leavesOf, branchesOf } from './charts.ts'
import type { LogStep, Place, Scene } from './types.ts'

/** A scene whose `memory` never stops growing meets this. */
const MAX_TRAVERSED = 20_000
const OPENING = 'opening'

/** A step, with what XState says that it does. */
export interface PredictedStep {
  name: string
  step: LogStep
  at: Place
  events: readonly EventObject[]
  transitions: string[]
  snapshot: AnyMachineSnapshot
}

export type Path = readonly PredictedStep[]

function placeOf(scene: Scene, snapshot: AnyMachineSnapshot, steps: string[]): Place {
  return {
    steps,
    isIn: (...states) => states.some((state) => isIn(snapshot, state)),
    has: (tag) => snapshot.hasTag(tag),
    count(...names) {
      const unknown = names.find((name) => !(name in scene.steps))
      if (unknown) throw new Error(`The scene "${scene.name}" has no step "${unknown}".`)
      return steps.filter((name) => names.includes(name)).length
    },
  }
}

export function generatePaths(machine: AnyStateMachine, scene: Scene) {
  const ids = new Map(branchesOf(machine).map(({ id, definition }) => [definition, id]))
  const [initial] = initialTransition(machine)
  const endOf = (path: Path) => path.at(-1)?.snapshot ?? initial
  const placeAfter = (path: Path) =>
    placeOf(
      scene,
      endOf(path),
      path.slice(1).map(({ name }) => name),
    )

  function extend(path: Path, name: string, step: LogStep): Path {
    const at = placeAfter(path)
    const events = typeof step.events === 'function' ? step.events(at) : step.events
    const transitions: string[] = []
    let snapshot = endOf(path)
    for (const event of events) {
      if (snapshot.status !== 'active') break
      transitions.push(...machine.getTransitionData(snapshot, event).map((taken) => ids.get(taken)!))
      snapshot = transition(machine, snapshot, event)[0]
    }
    return [...path, { name, step, at, events, transitions, snapshot }]
  }

  const impossible: { state: string; step: string; reason: string }[] = []
  function possibleSteps(path: Path) {
    return Object.entries(scene.steps).flatMap(([name, step]) => {
      const reason = step.impossible?.(placeAfter(path))
      if (reason) impossible.push({ state: leavesOf(endOf(path)).join(' '), step: name, reason })
      return reason ? [] : { type: name }
    })
  }

  // The traversal is breadth-first and keeps the first path to each place, which is a shortest one.
  const logic = fromTransition(
    (path: Path, { type }) => extend(path, type, scene.steps[type]),
    extend([], OPENING, scene.opening),
  )
  const places = getAdjacencyMap(logic, {
    events: ({ context }) => possibleSteps(context),
    serializeState: ({ context }) => JSON.stringify([endOf(context).value, scene.memory?.(placeAfter(context))]),
    limit: MAX_TRAVERSED,
  })
  const paths: Path[] = Object.values(places).flatMap(({ transitions }) =>
    Object.values(transitions).map(({ state }) => state.context),
  )
  return { paths, impossible }
}
