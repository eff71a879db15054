import { call, dataOf, type Model } from './rig/rig.ts'

/** The replies that mend `SUM_PROJECT`, with no check. */
export const FIX = [
  call('read', { file_path: 'sum.mjs' }),
  call('edit', { file_path: 'sum.mjs', old_string: 'a - b', new_string: 'a + b' }),
]

/** A reply that is made from the JSON of the last tool result. */
export const fromAnswer =
  (reply: (answer) => ReturnType<Model>): Model =>
  (messages) =>
    reply(JSON.parse(messages.findLast(({ role }) => role === 'tool')!.content!))

/** The replies that ask to complete the current goal. */
export const complete = [
  call('get_goal', {}),
  fromAnswer(({ goal }) => call('update_goal', { goal_id: goal.id, revision: goal.revision, action: 'complete' })),
]

export const goalsOf = (run) => dataOf(run, 'goal/change').map(({ operation }) => operation)

/** Another plugin, with one tool whose `body` can use `ctx` and `agent`. */
export const pluginWithTool = (name: string, body: string) => ({
  source: `
export const name = '${name}'
export const inject = ['tools', 'goals', 'sessions']
export function apply(ctx) {
  ctx.tools.register({
    name: '${name}',
    description: 'A tool of another plugin.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async (_, { agent }) => { ${body}; return 'ok' },
  })
}`,
})
