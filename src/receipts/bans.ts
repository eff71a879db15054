import { z } from 'zod'
import { defineReceipt } from './receipt.ts'

const operations = z.array(z.enum(['create', 'modify', 'delete', 'move', 'overwrite']))

const scope = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('paths'),
    patterns: z.array(z.string()),
    operations,
    isInverted: z.boolean(),
    isByHandOnly: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('file-kind'),
    kind: z.enum(['test', 'prose', 'source', 'config', 'lockfile', 'any']),
    operations,
  }),
  z.object({ type: z.literal('action'), action: z.string(), target: z.record(z.string(), z.string()) }),
  z.object({ type: z.literal('command'), words: z.array(z.string()), isByHandOnly: z.boolean().optional() }),
  z.object({ type: z.literal('read-only') }),
])

/** In a subagent's log: every enforceable ban that now stands in the session above it. */
export const bansReceipt = defineReceipt(
  'bans',
  z.object({
    bans: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        scope,
        exceptions: z.array(z.string()),
        source: z.object({ file: z.string(), line: z.number() }).optional(),
      }),
    ),
  }),
)

export type HandedBan = z.output<typeof bansReceipt.schema>['bans'][number]

/** The branch that is checked out, before a commit or push that names none while a ban names one. */
export const branchReceipt = defineReceipt('branch', z.object({ callId: z.string(), branch: z.string() }))

/** The files that a call's text seems to create and that are there already, while a ban stands. */
export const existingReceipt = defineReceipt('existing', z.object({ callId: z.string(), paths: z.array(z.string()) }))
