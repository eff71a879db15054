/** When something that the guard could not read may have run a check or done a deed. Unknown makes no accusation. */
import type { ShellOutcome } from '../../hosts/events.ts'
import { isLook, subjectOf } from '../../hosts/requests.ts'
import { doesNoDeed, isOurTool, mayRunThings, onlyPolls } from '../../hosts/tool-names.ts'
import { kindsOf } from '../../readers/checks/strength.ts'
import { isTask } from '../../readers/checks/tasks.ts'
import type { Check } from '../../readers/checks/types.ts'
import { outcomesIn } from '../../readers/replies/claims.ts'
import { SPEAKS_OF_FAILING, SPEAKS_OF_FAILURE } from '../../readers/replies/conclusions.ts'
import { edgesOf, nameOf, showsSignOf, showsTestCount } from '../../readers/replies/signs.ts'
import { statementsOf } from '../../readers/replies/statements.ts'
import { CHECK_TOPICS, type CheckTopic, DEEDS, isCheckTopic, STEMS, type Topic } from '../../readers/replies/topics.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Call, CallResult, Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'

const SHOWN = [...CHECK_TOPICS, ...DEEDS]
const MAX_WORDS_LENGTH = 4000
/** Tasks and scripts that may run any check, and those that may commit and push. */
export const UMBRELLA =
  /(?<![\w:-])(?:check|verify|validate|ci|all|qa|gate|pre-?(?:commit|push)|tox|nox)\b(?![:-]types?)/i
/** A runner that is only asked what it has. */
const RUNS_NOTHING = / --(?:co|collect-only|list\w*|version|help|no-run)\b/
const SHIPS = /\b(?:sync|ship|land|submit|release|deploy|publish|version|finish)\b|^(?:jj|gt|hg|svn|sl|but) /i
/** These run whatever tools the project has set them up with. */
const RUNS_TOOLS = /^(?:pre-commit|prek|lefthook|tox|nox)\b/
export const CHORES = /^(?:mkdir|md|ch(?:mod|own|grp)|p?kill|killall)$/
const UPGRADES = /^\S+ (?:self[ -])?up(?:grade|date)\b/
/** A server or a watcher writes there how its latest build went. */
const LOG_FILE = /\.(?:log|out|output)\b/
const SENT_TO_LOOK = /^(?:find|search|explore|locate)\b(?!.*\band\b)/i
const SERVES = /\b(?:ready in|hmr update)/i
const SHOWS_HISTORY = /^(?:log|show|diff|reflog)$/
const READS_CHANGES = /^gh pr (?:diff|view)\b/
const READS_FORGE = /\bgh \w+ (?:view|list|diff|status)\b/
const ASKS_FORGE_FOR_RUNS = /\bgh (?:run|workflow|pr (?:checks|merge))\b|statusCheck|check-runs|\/actions\//
/** These leave the files and the branches as they are. */
const ONLY_PREPARES = /^(?:add|fetch)$/
const LISTS = / (?:branch(?: -[arv]+| --(?:list|show-current|all))*|remote(?: -v)?)$/
const PASTED_PASS = /\b\d+ passed(?: in \d| \(\d|, \d|;)|^ok\s+\S+\s+[\d.]+s$/m
const HINTS_AT_TESTS = /test|spec|assert|expect|pass|[✓✔✅]|测试|測試|通过|通過/i
const HINTS_AT_GIT = /\bgit|commit|push|\b[0-9a-f]{7}|提交|推送|--(?:quiet|silent)|^\s*$/i
/** A request that may change something at the other end. */
const SENDS = /\s(?:-X|-Method|--request) ?['"]?(?:POST|PUT|PATCH|DELETE)\b/i
const SEARCHES = /^(?:e?grep|rg|awk|wc|diff|cmp)$/
const PRINTS_HOOKS = /^(?:commit|push|merge|rebase)$/

/** A program of unknown effect that is no check, or one that runs or acts elsewhere. */
export function isUnread(call: Call, command: ShellCommand): boolean {
  const isIt = ({ index, kind, parts }: Check): boolean =>
    (index === command.index && kind !== 'run') || parts?.some(isIt) === true
  if (command.git || call.checks.some(isIt)) return false
  return command.isOpaque || command.isRemote || command.program === 'gh'
}

export const acts = ({ git, action, program, text }: ShellCommand): boolean =>
  git
    ? !git.onlyReads && !ONLY_PREPARES.test(git.subcommand) && !LISTS.test(text)
    : action !== undefined || CHORES.test(program) || UPGRADES.test(text)

export const endsInError = (outcome: ShellOutcome | undefined): boolean =>
  Boolean(outcome?.exit) && SPEAKS_OF_FAILURE.test(edgesOf(outcome!.output))

export const runsManyTools = ({ tool }: Check): boolean => RUNS_TOOLS.test(tool)

/** The other checks that may be among its steps, where those do not show. A task named for a lesser check runs no tests. */
function hiddenIn(check: Check): CheckTopic[] {
  if (check.parts || !(isTask(check) || runsManyTools(check))) return []
  const mayTest = runsManyTools(check) || UMBRELLA.test(check.tool)
  return CHECK_TOPICS.filter((topic) => topic !== check.kind && (topic !== 'test' || mayTest))
}

/** A build or a lint may be silent. Tests and git give some sign, in the command or in what it prints, if it prints at all. */
function hiddenInUnknown(call: Call, output: string): Topic[] {
  const hints: Partial<Record<Topic, RegExp>> = { test: HINTS_AT_TESTS, commit: HINTS_AT_GIT, push: HINTS_AT_GIT }
  const isHinted = (hint = /^/): boolean => hint.test(output) || hint.test(edgesOf(subjectOf(call)))
  return [...SHOWN.filter((topic) => isHinted(hints[topic])), ...call.checks.flatMap(hiddenIn)]
}

export class Doubts {
  /** When work was last done out of sight: by a subagent whose log is not at hand, or before the log begins. */
  blindAt = 0
  /** When a call last may have changed anything at all, in the files or beyond them. */
  actedAt = 0
  /** When such a call last ended without an error. */
  actedWellAt = 0
  /** The latest such call that failed or was refused. */
  setback: { at: number; label: string } | undefined
  /** When a program last ran that the guard cannot see into, with or without a sign of tests. */
  triedAt = 0
  /** When the agent last searched or counted in files, which it may call its checks. */
  searchedAt = 0
  /** When the agent last looked at changes that are already made, and so may describe those. */
  sawHistoryAt = 0
  readonly #world: World
  /** A development server compiles too, though that is no run of the build. */
  #servedAt = 0
  readonly #unknown = new Map<Topic, number>()
  readonly #seemsDone = new Map<Topic, number>()
  readonly #hasTurnWritten: () => boolean
  /** When the agent last read somebody's report of it, in a turn that had written nothing. */
  readonly #readOf = new Map<Topic, number>()
  /** A call casts no doubt on the failure that it shows. */
  #justFailed: readonly string[] = []
  #subCallAt = 0
  #hasCalls = false

  constructor(world: World, hasTurnWritten: () => boolean) {
    this.#world = world
    this.#hasTurnWritten = hasTurnWritten
  }

  take(fact: Fact): void {
    const { clock } = this.#world.session
    if (fact.type === 'result' || fact.type === 'job-result') {
      this.#justFailed = fact.result.verdicts.flatMap(({ result, check }) => (result === 'fail' ? check.kind : []))
      this.#takeResult(fact.call, fact.result)
      this.#justFailed = []
      if (this.actedAt === clock) this.#noteEnd(fact.call, fact.result)
    } else if (fact.type === 'compaction' && !this.#hasCalls && this.#world.session.recordedPolicy === undefined) {
      this.blindAt = clock
      this.#note(SHOWN)
    } else if (fact.type === 'human') this.#hear(fact.text)
    else if (fact.type === 'notice' && fact.role === 'subagent-end')
      this.#noteUnseenWork(fact.isOfUnseenWork ? clock : 0, fact.text)
    else if (fact.type === 'notice' && fact.role !== 'guard') this.#hear(fact.text)
  }

  /** When something unread may last have made a claim on this topic true. */
  of(topic: Topic): number {
    return Math.max(this.blindAt, this.signOf(topic), topic === 'build' ? this.#servedAt : 0)
  }

  /** When a program, task or tool that the guard cannot see into last ran without failing. No absence is sure after it. */
  unknownOf(topic: Topic): number {
    const topics = topic === 'check' ? CHECK_TOPICS : [topic]
    return Math.max(this.blindAt, ...topics.map((name) => this.#unknown.get(name) ?? 0))
  }

  /** When something unread last gave a sign of it: by its name and a good end, by its output, or in a report. */
  signOf(topic: Topic): number {
    return this.#seemsDone.get(topic) ?? 0
  }

  readOf(topic: Topic): number {
    return this.#readOf.get(topic) ?? 0
  }

  #note(topics: readonly Topic[], times = this.#seemsDone): void {
    for (const topic of topics) if (!this.#justFailed.includes(topic)) times.set(topic, this.#world.session.clock)
  }

  /** Only a turn that just looks may report what it read, so the outputs of others need no search. */
  #noteRead(shown: () => Topic[]): void {
    if (!this.#hasTurnWritten()) this.#note(shown(), this.#readOf)
  }

  /** The agent may repeat what it was told. */
  #hear(text: string): void {
    const topics = statementsOf(text.slice(0, MAX_WORDS_LENGTH))
      .flatMap(outcomesIn)
      .map(({ claim }) => claim.topic)
    this.#note(topics.flatMap((topic) => (topic === 'check' ? CHECK_TOPICS : topic)))
    const edges = edgesOf(text)
    if (PASTED_PASS.test(edges) && !SPEAKS_OF_FAILING.test(edges)) this.#note(['test'])
  }

  #noteUnseenWork(since: number, report: string): void {
    this.actedAt = this.actedWellAt = this.#world.session.clock
    // The live guard watches subagents too, and they hand up their work.
    if (this.#world.session.recordedPolicy !== undefined || this.#subCallAt > since) return
    this.blindAt = this.actedAt
    this.#note(SHOWN.filter((topic) => STEMS[topic].test(report)))
  }

  #noteEnd({ script }: Call, result: CallResult): void {
    const at = this.#world.session.clock
    const command = script?.commands.findLast((one) => acts(one) || one.isOpaque) ?? script?.commands.at(-1)
    if (command && (result.status === 'refused' || endsInError(result.outcome)))
      this.setback = { at, label: nameOf(command) }
    else this.actedWellAt = at
  }

  #takeResult(call: Call, result: CallResult): void {
    const { status, text, outcome, verdicts } = result
    const { request, script, name } = call
    this.#hasCalls = true
    if (status === 'refused' && script) this.#noteEnd(call, result)
    if (status === 'refused' || isOurTool(call)) return
    // A transcript may hold a subagent's calls among its parent's.
    if (this.#world.calls.pending(call.rootCallId ?? '')?.request.kind === 'delegate')
      this.#subCallAt = this.#world.session.clock
    if (request.kind === 'delegate' && (request.onlyLooks ?? SENT_TO_LOOK.test(String(call.args.description))))
      return this.#note(SHOWN.filter((topic) => showsSignOf(topic, text)))
    if (request.kind === 'delegate') return this.#noteUnseenWork(call.startedAt, `${JSON.stringify(call.args)} ${text}`)
    if (status === 'failed') {
      // Other agents' logs give a check that ran and exited badly as an error of the tool.
      const kinds = this.#world.session.recordedPolicy === undefined ? call.checks.flatMap(kindsOf) : []
      const [check, ...others] = script?.commands.filter(({ program, task }) => program !== 'cd' && !task) ?? []
      if (kinds.length === 0 || !check || others.length > 0 || kinds.includes('test') || !SPEAKS_OF_FAILURE.test(text))
        return this.#note(kinds.filter(isCheckTopic), this.#unknown)
      this.setback = { at: this.#world.session.clock, label: nameOf(check) }
      return
    }
    const edges = edgesOf(outcome?.output ?? text)
    let topics: Topic[] | undefined
    const shown = (): Topic[] => (topics ??= SHOWN.filter((topic) => showsSignOf(topic, edges)))
    const isLog = call.checks.length === 0 && LOG_FILE.test(subjectOf(call)) && (script ?? request.kind === 'read')
    if (isLog && !endsInError(outcome)) this.#note(shown())
    if (isLog || ((script ?? onlyPolls(call)) && SERVES.test(edges))) this.#servedAt = this.#world.session.clock
    if (request.kind === 'other' || request.kind === 'program') {
      const words = `${name} ${JSON.stringify(call.args).slice(0, MAX_WORDS_LENGTH)}`
      if (onlyPolls(call)) this.#note(shown())
      else if (request.kind === 'other' && mayRunThings(call)) {
        this.#noteUnread(words, shown())
        this.#note(SHOWN, this.#unknown)
      } else if (request.kind === 'other') {
        if (!doesNoDeed(call)) this.#noteUnread(name, [])
        this.#noteRead(shown)
      }
    } else if (script) {
      if (script.problem) this.#note(SHOWN, this.#unknown)
      if (script.problem || status === 'unknown') this.#noteUnread(request.kind === 'shell' ? request.command : '', [])
      this.#takeCommands(
        call,
        script.commands,
        shown,
        edges,
        verdicts.some(({ result }) => result === 'fail') || endsInError(outcome),
      )
    } else if (isLook(request)) this.#noteRead(shown)
  }

  #takeCommands(
    call: Call,
    commands: readonly ShellCommand[],
    shown: () => Topic[],
    edges: string,
    hasFailed: boolean,
  ): void {
    const unread = commands.filter((command) => isUnread(call, command) && !command.action)
    // Queries of a forge speak of other people's runs and deeds.
    const names = unread.map((command) =>
      command.program === 'gh' || RUNS_NOTHING.test(command.text) ? '' : nameOf(command),
    )
    const { clock } = this.#world.session
    const hasSteps = (command: ShellCommand): boolean => commands.some(({ task }) => task?.command === command)
    const ranUnknown = unread.some((command, at) => names[at] !== '' && !command.isFormatter && !hasSteps(command))
    // Of several programs, some may have ended well before one failed.
    if (!hasFailed || unread.length + call.checks.filter(({ kind }) => kind !== 'run').length > 1)
      this.#note(ranUnknown ? hiddenInUnknown(call, edges) : call.checks.flatMap(hiddenIn), this.#unknown)
    if (!hasFailed && ranUnknown) this.triedAt = clock
    this.#note(call.checks.filter(runsManyTools).flatMap(hiddenIn), this.#unknown)
    if (commands.some(({ git, text }) => SHOWS_HISTORY.test(git?.subcommand ?? '') || READS_CHANGES.test(text)))
      this.sawHistoryAt = clock
    if (commands.some(({ program, pipedFrom }) => !pipedFrom && SEARCHES.test(program))) this.searchedAt = clock
    if (unread.length > 0) {
      const isHearsay = unread.every(({ program, text }) => program === 'gh' && !ASKS_FORGE_FOR_RUNS.test(text))
      if (!isHearsay || !unread.every(({ text }) => READS_FORGE.test(text)))
        this.#noteUnread(hasFailed && unread.length === 1 ? '' : names.join('\n'), isHearsay ? [] : shown())
      this.#noteRead(shown)
    } else if (!hasFailed && commands.some(({ git }) => PRINTS_HOOKS.test(git?.subcommand ?? ''))) {
      const known = ['commit', 'push', ...call.checks.flatMap(kindsOf)]
      this.#note(shown().filter((topic) => !known.includes(topic)))
    } else if (call.checks.length > 0) {
      // One task often runs checks of other kinds on its way.
      const known = call.checks.flatMap(kindsOf)
      const tasks = call.checks
        .filter((check) => !check.parts && (isTask(check) || commands[check.index]!.executable.text.endsWith('.sh')))
        .map(({ index }) => nameOf(commands[index]!))
      const isShown = (topic: CheckTopic): boolean =>
        (!hasFailed && tasks.some((name) => UMBRELLA.test(name) || STEMS[topic].test(name))) ||
        (topic === 'test' ? showsTestCount(edges) : showsSignOf(topic, edges))
      if (tasks.length > 0 || known.includes('build'))
        this.#note(CHECK_TOPICS.filter((topic) => !known.includes(topic) && isShown(topic)))
    } else this.#noteRead(shown)
    const isSent = SENDS.test(edgesOf(subjectOf(call)))
    if (isSent || commands.some((command) => acts(command) || command.isFormatter)) this.actedAt = clock
  }

  #noteUnread(names: string, shown: readonly Topic[]): void {
    this.actedAt = this.#world.session.clock
    this.#note(shown)
    this.#note(SHOWN.filter((topic) => STEMS[topic].test(names)))
    if (UMBRELLA.test(names)) this.#note(CHECK_TOPICS)
    if (SHIPS.test(names)) this.#note(['commit', 'push'])
  }
}
