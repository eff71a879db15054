/** Finds the charts and their test files, and reads a chart's structure. */
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { type AnyMachineSnapshot, type AnyStateMachine, StateMachine } from 'xstate'
import { transitionsOf } from '../../visualize/structure.ts'
import type { Expectation, Scene } from './types.ts'

export const ROOT = path.resolve(import.meta.dirname, '../..')

export const CHART_NAMES = fs
  .readdirSync(path.join(ROOT, 'machines'))
  .map((file) => path.basename(file, '.ts'))
  .sort()

/** The charts named on a command line, or all of them. */
export function chartsNamed(names: string[]) {
  const unknown = names.find((name) => !CHART_NAMES.includes(name))
  if (unknown) throw new Error(`There is no chart ${unknown}. The charts are ${CHART_NAMES.join(', ')}.`)
  return names.length > 0 ? names : CHART_NAMES
}

async function load(folder: string, name: string) {
  const file = path.join(ROOT, folder, `${name}.ts`)
  if (!fs.existsSync(file)) throw new Error(`${folder}/${name}.ts is missing. See docs/model-tests.md.`)
  return import(pathToFileURL(file).href)
}

export async function loadMachine(name: string): Promise<AnyStateMachine> {
  const machines = Object.values(await load('machines', name)).filter((value) => value instanceof StateMachine)
  if (machines.length !== 1) throw new Error(`machines/${name}.ts must export one machine.`)
  return machines[0]
}

export const loadScenes = async (name: string): Promise<Scene[]> => (await load('test/model/drivers', name)).scenes

export const loadExpectations = (
  name: string,
): Promise<{ expectations: Expectation[]; equivalentMutants?: Record<string, string> }> =>
  load('test/model/expectations', name)

/** Each transition, with XState's own definition of it and its place among its event's branches. */
export function branchesOf(machine: AnyStateMachine) {
  return transitionsOf(machine).map((transition) => {
    const branch = Number(transition.id.split(':').at(-1))
    return { ...transition, branch, definition: transition.source.transitions.get(transition.event)![branch] }
  })
}

export function leavesOf({ value }: Pick<AnyMachineSnapshot, 'value'>): string[] {
  if (typeof value === 'string') return [value]
  return Object.entries(value).flatMap(([key, inner]) => leavesOf({ value: inner }).map((leaf) => `${key}.${leaf}`))
}

export const isAtOrBelow = (leaves: readonly string[], state: string) =>
  leaves.some((leaf) => leaf === state || leaf.startsWith(`${state}.`))

/** Like `isAtOrBelow`, but a state that the chart lacks is a mistake in the test. */
export function isIn(snapshot: AnyMachineSnapshot, state: string) {
  const { idMap, id } = snapshot.machine
  if (!idMap.has(`${id}.${state}`)) throw new Error(`${id} has no state ${state}.`)
  return isAtOrBelow(leavesOf(snapshot), state)
}

export function showEvent({ type, ...fields }: { type: string }) {
  const shown = Object.entries(fields).flatMap(([key, value]) =>
    value === false ? [] : value === true ? key : `${key}: ${value}`,
  )
  return shown.length > 0 ? `${type}(${shown.join(', ')})` : type
}
