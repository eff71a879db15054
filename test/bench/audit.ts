import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { figure, median } from './measure.ts'
import { writeLog } from './workload.ts'

const CLI = join(import.meta.dirname, '../../dist/cli.js')
const ONLY_PARSE = `for (const line of require('node:fs').readFileSync(process.argv[1], 'utf8').split('\\n')) if (line) JSON.parse(line)`
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

function timeProcess(...args: string[]): { seconds: number; megabytes: number } {
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  if (status !== 0 && status !== 1) throw new Error(`The process failed: ${stderr}`)
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(String(stderr).trim().split('\n').at(-1)) / 1024,
  }
}

const audit = (file: string) => timeProcess(CLI, 'audit', file, '--json')
const medianSeconds = (runs: number, work: () => { seconds: number }) =>
  median(Array.from({ length: runs }, () => work().seconds))

function benchAgainstParsing(file: string, shape: string, hasStreams: boolean): void {
  const { bytes } = writeLog(file, { events: 100_000, hasStreams })
  // The two take turns, so that a busy moment slows both.
  const pairs = Array.from(
    { length: 7 },
    () => [audit(file).seconds, timeProcess('-e', ONLY_PARSE, file).seconds] as const,
  )
  const [ours, parsing] = [median(pairs.map(([time]) => time)), median(pairs.map(([, time]) => time))]
  figure(`auditing 100,000 events ${shape} (${(bytes / 1e6).toFixed(0)} MB)`, `${ours.toFixed(2)} s`, ours < 3)
  const ratio = `${parsing.toFixed(2)} s, ${(ours / parsing).toFixed(1)} times as long`
  figure('against only parsing the lines', ratio, ours <= 4 * parsing)
}

export function benchAudit(folder: string): void {
  const file = join(folder, 'session.jsonl')
  benchAgainstParsing(file, 'as the host stores them', true)
  benchAgainstParsing(file, 'with no stream rows', false)

  for (const openPaths of [0, 10_000]) {
    const [small, large] = [100_000, 1_000_000].map((events) => {
      writeLog(file, { events, openPaths })
      return medianSeconds(events === 100_000 ? 3 : 1, () => audit(file))
    }) as [number, number]
    const growth = `${small.toFixed(2)} s to ${large.toFixed(2)} s, ${(large / small).toFixed(1)} times`
    figure(`100,000 to 1,000,000 events, ${openPaths} paths open`, growth, large <= 12 * small)
  }
  rmSync(file)
}

export function benchMemory(folder: string): void {
  const file = join(folder, 'large.jsonl')
  const { events } = writeLog(file, { bytes: 2 ** 30 })
  const { seconds, megabytes } = audit(file)
  figure(
    `auditing 1 GB (${events} events)`,
    `${megabytes.toFixed(0)} MB at the peak, ${seconds.toFixed(0)} s`,
    megabytes < 500,
  )
  rmSync(file)
}
