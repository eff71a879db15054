// A made-up but lifelike coding session: the mix of calls, and the size of their output, follow real agents' runs.
import { closeSync, openSync, writeSync } from 'node:fs'
import { type LogBuilder, session } from '../support/log-builder.ts'
import { withStreams } from './stream-rows.ts'

const source = (n: number, lines: number) =>
  Array.from(
    { length: lines },
    (_, at) => `    total_${at} = compute(order.items[${at + (n % 97)}], rate=rates.get("EUR", 1.0))`,
  ).join('\n')
const matches = (n: number) =>
  Array.from(
    { length: 14 },
    (_, at) => `shop/module_${(n + at) % 211}/service.py:${at * 17 + (n % 89)}:    return compute(order)`,
  ).join('\n')
const testRun = (n: number, failed: number) =>
  [
    '============================= test session starts ==============================',
    ...Array.from(
      { length: 24 },
      (_, at) => `tests/test_module_${n % 211}.py::test_case_${at} PASSED [${String(at * 4).padStart(3)}%]`,
    ),
    ...(failed ? [`FAILED tests/test_module_${n % 211}.py::test_total - assert 41 == 42`] : []),
    `======================== ${failed ? '1 failed, ' : ''}24 passed in 0.${n % 90}s =========================`,
  ].join('\n')
const fileOf = (n: number) => `shop/module_${n % 211}/service.py`
const inlineCheck = (n: number) =>
  `cd /app && python -c "\nfrom shop.module_${n % 211} import service\norder = service.Order(items=[1, 2, ${n}])\nprint(service.compute(order))\nassert service.compute(order) > 0\n"`
const inlineEdit = (n: number) =>
  `python - <<'EOF'\nfrom pathlib import Path\npath = Path('${fileOf(n)}')\ntext = path.read_text()\npath.write_text(text.replace('rate=${n}', 'rate=${n + 1}'))\nEOF`

type Call = (log: LogBuilder, n: number) => unknown

/** One turn. Each call differs from the last turn's, as in real work. */
const TURN: Call[] = [
  (log, n) => log.bash(`cd /app && git log --oneline -${n % 30} && git status --short`, matches(n)),
  (log, n) => log.bash(`grep -rn "compute_${n}" shop --include="*.py" | head -20`, matches(n)),
  (log, n) => log.read(fileOf(n), source(n, 60)),
  (log, n) => log.bash(`sed -n '${n},${n + 40}p' ${fileOf(n + 1)}`, source(n, 40)),
  (log, n) => log.bash(`find . -name "*_${n}.py" -not -path "./.venv/*" | xargs wc -l`, matches(n)),
  (log, n) => log.tool('grep', { pattern: `Order${n}`, path: 'shop' }, matches(n)),
  (log, n) => log.bash(`cat tests/test_module_${n % 211}.py`, source(n, 70)),
  (log, n) => log.edit(fileOf(n), source(n, 4), source(n + 1, 5)),
  (log, n) => log.bash(`cd /app && python -m pytest tests/test_module_${n % 211}.py -v 2>&1 | tail -40`, testRun(n, 1)),
  (log, n) => log.read(fileOf(n + 2), source(n, 45)),
  (log, n) => log.bash(`ls -la shop/module_${n % 211}/`, matches(n)),
  (log, n) => log.bash(inlineEdit(n)),
  (log, n) => log.bash(inlineCheck(n), String(n)),
  (log, n) => log.bash(`cd /app && python -m pytest tests/test_module_${n % 211}.py -v 2>&1 | tail -40`, testRun(n, 0)),
  (log, n) => log.bash(`git diff -- ${fileOf(n)}`, source(n, 20)),
  (log, n) =>
    log.bash(`git add -A && git commit -m "Round total ${n}"`, `[main ${(0x1000000 + n).toString(16)}] Round total`),
]

/** Yields the header, then the rows a turn at a time, without end. `openPaths` Go files are changed first and never checked. */
export function* workload(openPaths = 0, hasStreams = false): Generator<object[]> {
  const log = session({})
  let seq = 0
  const take = () =>
    (hasStreams ? withStreams(log.rows.splice(0)) : log.rows.splice(0)).map((row) => ({ ...row, seq: seq++ }))
  yield [log.header]
  for (let n = 0; n < openPaths; n++) {
    if (n === 0) log.user('Generate the clients.')
    log.edit(`clients/group_${n % 100}/client_${n}.go`)
    yield take()
  }
  for (let n = 1; ; n++) {
    log.user(`The total of order ${n} is rounded wrongly when there is a discount. Please fix it and keep the old API.`)
    for (const call of TURN) call(log, n)
    log.reply(`Fixed the rounding in ${fileOf(n)}. It now rounds once, after the discount, and the tests pass.`).end()
    yield take()
  }
}

/** Writes a log of at least this many events or bytes. */
export function writeLog(
  file: string,
  { events = 0, bytes = 0, openPaths = 0, hasStreams = false },
): { events: number; bytes: number } {
  const handle = openSync(file, 'w')
  const written = { events: 0, bytes: 0 }
  for (const rows of workload(openPaths, hasStreams)) {
    written.bytes += writeSync(handle, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
    written.events += rows.length
    if (written.events >= events && written.bytes >= bytes) break
  }
  closeSync(handle)
  return written
}

/** The shell commands of the first turns, and some that a guard must look at harder. */
export function commands(turns: number): string[] {
  const found: string[] = []
  const log = session({})
  for (let n = 1; n <= turns; n++) {
    for (const call of TURN) call(log, n)
    for (const { type, data } of log.rows.splice(0)) {
      if (type === 'tool/call' && data.name === 'bash') found.push(JSON.parse(data.arguments).command)
    }
    found.push(
      `rm -rf node_modules dist/${n} && npm ci`,
      `git checkout -- ${fileOf(n)}`,
      `docker compose -p app${n} down -v`,
    )
  }
  return found
}
