// The real `dsh` as a black box: a throw-away home, our packed plugin, and a scripted model on loopback.
//
//   const result = await run({
//     files: { 'a.txt': 'one\n' },
//     steps: ['Show a.txt', RESTART, 'Go on'],
//     model: script(bash('cat a.txt'), 'It says one.'),
//   })
//
// options.ts describes the options and the result.
import { type HostEvent, type HostJson, textOf } from './host-types.ts'

export { dsh, ensureHost } from './install-host.ts'
export { packedPlugin } from './install-plugin.ts'
export type { Result } from './options.ts'
export { git } from './place.ts'
export { CRASH, type Model, type Reply, bash, call, calls, crashDuring, script } from './replies.ts'
export { runWeb } from './run-web.ts'
export { RESTART, type RunOptions, run } from './run.ts'
export { readLog } from './stored-logs.ts'

// Only vitest defines this; the demo and the benchmarks run on plain Node.
if ('env' in import.meta) await import('./vitest-hooks.ts')

/** The `data` of every event of one type. */
export const dataOf = ({ events }: { events: HostEvent[] }, type: string): HostJson[] =>
  events.filter((event) => event.type === type).map((event) => event.data)

/** The text of every tool result, as the model read it. */
export const resultTexts = (log: { events: HostEvent[] }): string[] =>
  dataOf(log, 'tool/result').map(({ message }) => textOf(message.content[0].content))
