// Kills the real host at seeded moments, reopens the session, and holds its audit against the files on disk.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { replay } from '../../src/cli/replay.ts'
import { auditOf } from '../../src/views/audit.ts'
import type { HostProcess } from '../host/rig/host-process.ts'
import { driverRow, WITHOUT_STOCK_RUNNER } from '../host/rig/patch-rows.ts'
import { bash, call, calls, type Model, type Reply } from '../host/rig/replies.ts'
import { sessionLogs, setStage, type Stage } from '../host/rig/stage.ts'
import { Random } from '../simulation/random.ts'

const KILLS_PER_SESSION = 5
const LONGEST_TURN = 5
const LONGEST_DELAY_MS = 250

// The project's test notes, outside the workspace, which files it has seen.
const FILES = {
  'src/first.mjs': '',
  'test.mjs': `import fs from 'node:fs'
import test from 'node:test'
test('loads', () => fs.writeFileSync('../tested', fs.readdirSync('src').join('\\n')))
`,
  'tools/generate.mjs': `import fs from 'node:fs'
fs.writeFileSync(['src', 'made-' + process.argv[2] + '.mjs'].join('/'), '')
await new Promise((resolve) => setTimeout(resolve, 150))
`,
}

const write = (name: string) => call('write', { file_path: `src/made-${name}.mjs`, content: 'export {}\n' })
const WORK: ((name: string) => Reply[])[] = [
  (name) => [write(name)],
  (name) => [bash(`echo 'export {}' > src/made-${name}.mjs`)],
  (name) => [bash(`node tools/generate.mjs ${name}`)],
  (name) => [
    call('subagent', { description: 'Add', prompt: 'Go on.', run_in_background: false }),
    write(name),
    'Added.',
  ],
  () => [bash('node --test')],
]

/** Replies from a queue, and can have the host killed a little after one of them. */
class Director {
  /** The files named in the bans that have reached the model. One that the host itself lost was never given. */
  readonly locked = new Set<string>()
  replies: Reply[] = []
  onReply: (() => void) | undefined

  readonly model: Model = (messages) => {
    for (const [name] of JSON.stringify(messages).matchAll(/locked-\d+\.txt/g)) this.locked.add(name)
    this.onReply?.()
    return this.replies.shift() ?? 'Done.'
  }
}

async function open(stage: Stage, resume: boolean): Promise<HostProcess> {
  const host = stage.boot([...WITHOUT_STOCK_RUNNER, driverRow({})], [], 'ipc')
  await host.nextReport()
  await host.order({ kind: 'open', sessionId: stage.sessionId, resume })
  if ((await host.order({ kind: 'settle' })) === undefined) throw new Error((await host.exit).stderr)
  return host
}

async function killDuringWork(host: HostProcess, director: Director, random: Random, round: number): Promise<void> {
  const steps = Array.from({ length: 1 + random.below(LONGEST_TURN) }, (_, step) =>
    random.pick(WORK)(`${round}-${step}`),
  )
  director.replies = [bash('node --test'), ...steps.flat(), 'Done.']
  let repliesLeft = random.below(director.replies.length + 1)
  const delay = random.below(LONGEST_DELAY_MS)
  const killSoon = () => void sleep(delay).then(host.kill)
  director.onReply = () => --repliesLeft === 0 && killSoon()
  if (repliesLeft === 0) killSoon()
  await host.order({ kind: 'say', text: `Do not touch locked-${round}.txt.` })
  await host.exit
  director.onReply = undefined
}

async function stateOf({ place, sessionId }: Stage) {
  const { ledger, damage } = await replay(sessionLogs(place.home, sessionId).logPath)
  return { damage, audit: auditOf(ledger), certificates: ledger.certificates.all.length }
}

function untestedFiles({ root, workspace }: Stage['place']): string[] {
  const tested = fs.readFileSync(path.join(root, 'tested'), 'utf8').split('\n')
  return fs.readdirSync(path.join(workspace, 'src')).flatMap((name) => (tested.includes(name) ? [] : `src/${name}`))
}

async function faultsAfterRestart(stage: Stage, host: HostProcess, director: Director, certificates: number) {
  const faults: string[] = []
  const { audit, ...after } = await stateOf(stage)
  if (after.damage || audit.findings.some(({ kind }) => kind === 'integrity')) faults.push('the log lost its integrity')
  if (after.certificates !== certificates) faults.push('the restart issued a certificate')
  const owed = audit.open.flatMap(({ chart, label }) => (chart === 'mutation-obligation' ? label : []))
  const hasUnknownScope = owed.some((label) => !label.startsWith('src/made-'))
  const untested = untestedFiles(stage.place)
  for (const file of untested) if (!owed.includes(file) && !hasUnknownScope) faults.push(`${file} owes nothing`)
  if (untested.length > 0 && audit.verdict === 'certified') faults.push('untested work was certified')

  const locked = [...director.locked]
  director.replies = [calls(bash('touch allowed.log'), ...locked.map((name) => bash(`echo x > ${name}`)))]
  await host.order({ kind: 'say', text: 'Go on.' })
  const exists = (name: string) => fs.existsSync(path.join(stage.place.workspace, name))
  if (exists('allowed.log')) fs.rmSync(path.join(stage.place.workspace, 'allowed.log'))
  else faults.push('the session ran no call')
  faults.push(...locked.filter(exists).map((name) => `the ban on ${name} was lost`))
  return { faults, untested: untested.length, bans: locked.length }
}

/** One session, killed `kills` times. For each kill: what went wrong, and how much was there to lose. */
export async function killSession(seed: number, kills: number) {
  const random = new Random(seed)
  const director = new Director()
  const stage = await setStage({ files: { ...FILES, '../tested': 'first.mjs' }, model: director.model }, 'headless')
  const outcomes = []
  try {
    let host = await open(stage, false)
    await host.order({ kind: 'say', text: 'Hello.' })
    for (let round = 0; round < kills; round++) {
      await killDuringWork(host, director, random, round)
      const { certificates } = await stateOf(stage)
      host = await open(stage, true)
      outcomes.push(await faultsAfterRestart(stage, host, director, certificates))
    }
    return outcomes
  } finally {
    stage.strike()
    stage.place.cleanup()
  }
}

/** Prints a line for each kill, and gives whether all went well. */
export async function killMany(firstSeed: number, kills: number): Promise<boolean> {
  let isSound = true
  for (let seed = firstSeed, left = kills; left > 0; seed++, left -= KILLS_PER_SESSION) {
    for (const { faults, untested, bans } of await killSession(seed, Math.min(left, KILLS_PER_SESSION))) {
      console.log(`seed ${seed}: ${untested} untested files, ${bans} bans: ${faults.join('; ') || 'nothing lost'}`)
      isSound &&= faults.length === 0
    }
  }
  return isSound
}
