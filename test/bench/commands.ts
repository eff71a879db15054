import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { checkCommand } from 'cc-safety-net/api'
import { explainCommand } from '../../src/readers/risk/explain.ts'
import { figure, median, millisecondsOf } from './measure.ts'
import { commands } from './workload.ts'

/** Both judges get the same commands, after the same warm-up on others. */
export function benchCommands(folder: string): void {
  const cwd = join(folder, 'project')
  mkdirSync(cwd)
  process.env.CC_SAFETY_NET_HOME = join(folder, 'rival-home')
  mkdirSync(process.env.CC_SAFETY_NET_HOME)
  const all = commands(300)
  const timesOf = (judge: (command: string) => unknown) =>
    all.map((command) => millisecondsOf(() => judge(command))).slice(all.length / 3)
  const ours = timesOf((command) => explainCommand({ shell: 'bash', command, cwd }))
  const rival = timesOf((command) => checkCommand({ command, cwd }))
  const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length
  for (const [name, average] of [
    ['median', median],
    ['mean', mean],
  ] as const) {
    const ratio = average(rival) / average(ours)
    const times = `${(average(ours) * 1000).toFixed(0)} µs against ${(average(rival) * 1000).toFixed(0)} µs`
    figure(
      `judging a command, ${name} of ${ours.length}`,
      `${times}, ${ratio.toFixed(0)} times faster than cc-safety-net`,
      ratio >= 20,
    )
  }
}
