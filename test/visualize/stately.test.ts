import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { graphToMachineConfig } from '@statelyai/sdk'
import { planSync } from '@statelyai/sdk/sync'
import schema from '@statelyai/sdk/xstate.schema.json' with { type: 'json' }
import { Ajv2020 } from 'ajv/dist/2020.js'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { type AnyStateMachine, createMachine } from 'xstate'
import { machines } from '../../src/cli/machines.ts'
import { CHARTS } from '../../visualize/charts.ts'
import { nameOf, nodesOf, pathOf } from '../../visualize/structure.ts'
import { printedBy } from './pages.ts'

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'guard-charts-'))
const out = path.join(folder, 'new')
const fitsSchema = new Ajv2020().compile(schema)

beforeAll(async () => {
  // The exported source imports xstate.
  fs.symlinkSync(path.resolve(import.meta.dirname, '../../node_modules'), path.join(folder, 'node_modules'), 'junction')
  await printedBy(() => machines({ out }))
})
afterAll(() => fs.rmSync(folder, { recursive: true }))

function offline(): never {
  throw new Error("Stately's SDK tried to use the network.")
}

/** All that a chart says, read from XState's own nodes. */
const contentOf = (machine: AnyStateMachine) =>
  nodesOf(machine.root).map((node) => ({
    path: pathOf(node),
    type: node.type,
    description: node.description,
    tags: node.tags,
    initial: node.initial.target.map(pathOf),
    actions: [node.entry.map(nameOf), node.exit.map(nameOf)],
    on: [...node.transitions].map(([event, branches]) =>
      branches.map(({ target, guard, actions, reenter, description }) => ({
        event,
        target: target?.map(pathOf),
        guard: guard && nameOf(guard),
        actions: actions.map(nameOf),
        reenter,
        description,
      })),
    ),
  }))

describe.each(CHARTS.map((machine) => [machine.id, machine] as const))('%s', (name, machine) => {
  const file = (extension: string) => path.join(out, `${name}.${extension}`)

  test("its JSON fits Stately's schema", () => {
    fitsSchema(JSON.parse(fs.readFileSync(file('json'), 'utf8')))
    expect(fitsSchema.errors).toBeNull()
  })

  test("its JSON goes through Stately's SDK with nothing lost", async () => {
    const { source } = await planSync({ source: file('json'), target: file('json'), fetch: offline })
    const config = graphToMachineConfig(source.graph, { showDescriptions: true })
    expect(contentOf(createMachine(config))).toEqual(contentOf(machine))
  })

  test('its source builds the same chart', async () => {
    const exported = (await import(pathToFileURL(file('js')).href)).machine
    expect(contentOf(exported)).toEqual(contentOf(machine))
  })

  test('its diagram stands alone', () => {
    expect(fs.readFileSync(file('svg'), 'utf8')).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/)
  })
})
