import { Context } from '@deepseek-ai/cordis'
import { expect, it, vi } from 'vitest'
import type { Feature } from '../../src/plugin/feature.ts'
import { subagentsFeature } from '../../src/plugin/features/subagents.ts'
import { Guard } from '../../src/plugin/guard.ts'
import type { HostAgent } from '../../src/plugin/host.ts'
import { parsePolicy } from '../../src/policy.ts'
import { session } from '../support/log-builder.ts'

/** An agent that keeps the names of the receipts that it is given. */
function agentOf({ header }: ReturnType<typeof session>) {
  const receipts: string[] = []
  const agent: HostAgent = {
    session: { id: header.id, header, events: [] },
    inject: ({ source }) => void receipts.push(Object(source).sections[0].name),
    steer() {},
  }
  return { agent, receipts }
}

function guardWith(features: Feature[], parent?: HostAgent): Guard {
  const ctx = new Context()
  ctx.provide('agents', { get: () => parent })
  return new Guard(ctx, parsePolicy({}), features)
}

it('attaches the other features when one of them throws, and records the fault', () => {
  const attach = vi.fn<() => void>()
  const broken = { attach: () => void JSON.parse('{') }
  const { agent, receipts } = agentOf(session())
  guardWith([broken, { attach }]).enter(agent)
  expect(attach).toHaveBeenCalledOnce()
  expect(receipts).toEqual(['policy', 'fault'])
})

it("tells the parent of a subagent's turn only if that turn handed work up", async () => {
  const parent = agentOf(session({ id: 'parent' }))
  const log = session({ id: 'child', origin: 'subagent', parentSession: 'parent' })
  const live = guardWith([subagentsFeature], parent.agent).enter(agentOf(log).agent)!
  log.user('Edit it.').edit('src/a.ts').reply('Edited.').end().user('Thanks.').reply('Welcome.').end()
  for (const row of log.rows) live.follow(row)
  await Promise.resolve()
  expect(parent.receipts).toEqual(['policy', 'delegated', 'child-end'])
})
