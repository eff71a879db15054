/** The latest attempts to commit, push, publish, deploy and migrate. */
import { keepLatest } from '../../readers/collections.ts'
import { outcomeOf, type ShellOutcome } from '../../hosts/events.ts'
import { isLook } from '../../hosts/requests.ts'
import { actionSucceeded } from '../../readers/action-outcome.ts'
import { isCutAt, readSight } from '../../readers/checks/sight.ts'
import { edgesOf, nameOf, showsSignOf } from '../../readers/replies/signs.ts'
import { type Deed, DEEDS, STEMS } from '../../readers/replies/topics.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Call, CallResult, Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import { isUnread } from './doubts.ts'

export interface Attempt {
  /** Undefined where nothing shows how it went. */
  succeeded: boolean | undefined
  command: string
  /** The number of its call. */
  number: number
  at: number
  /** It only shows that the branch was on the remote then. */
  isSign?: true
  /** The end of its output was dropped, and nothing that is left tells of success. */
  isCutOff?: boolean
}

type Marks = Pick<Attempt, 'isSign' | 'isCutOff'>

const MAX_ATTEMPTS = 20
const MAX_MENTIONS = 5000
const MAX_LOG_LENGTH = 50_000
const COMMAND_LENGTH = 80
/** With the digits spelt out and first, V8 skips through an output four times as fast. */
const HASH = new RegExp(String.raw`${'[0-9a-f]'.repeat(7)}(?<!\w.{7})(?=[0-9a-f]{0,33}\b)`, 'g')
const LEVEL_WITH_REMOTE = /^Your branch is up[ -]to[ -]date with |^您的分支与上游分支 .{1,200} 一致|^## \S+\.\.\.\S+$/m
/** These make commits of their own. */
const COMMITS = /^(?:merge|rebase|cherry-pick|revert|am|commit-tree|subtree)$/
const ONLY_LOOKS = /--(?:dry-run|help)|\b(?:status|list|logs?|show|generate|create|makemigrations)\b/
const END_LINES = 4
const TELLS_OF_ERROR =
  /^\W{0,8}(?:(?:fatal|error)\b ?[:!\]]|[\w.]+(?:Error|Exception): |npm (?:ERR!|error) |ELIFECYCLE|make(?:\[\d+\])?: \*\*\*|(?:\w+ ){1,2}failed\b(?!: 0)|failed to |错误|.{0,8}失败)/im
/** How git ends a commit, in any language. */
const SUMS_UP_COMMIT = /\b[0-9a-f]{7,40}\b|\([+-]\)|\b(?:mode \d{6}|rename |files? changed)/
const IS_QUIET = /\s(?:--quiet|-[a-z]*q)/
const TELLS_OF_SUCCESS = /succe|complete|\b(?:done|deployed|published|applied|live|ready)\b|https?:|[✓✔✅]|成功|完成/i

/** By the exit status where that is its own. Behind a pipe, by an error with which the line's output ends. */
function howItEnded(command: ShellCommand, { exit, output }: ShellOutcome): boolean | undefined {
  if (exit === undefined) return undefined
  if (exit === 0 ? command.successShowsInExit : command.ownsExit) return exit === 0
  let last = command
  while (last.pipedTo) last = last.pipedTo
  const end = edgesOf(output).trimEnd().split('\n').slice(-END_LINES).join('\n')
  const error = last !== command && last.ownsExit ? TELLS_OF_ERROR.exec(end) : null
  return error && !TELLS_OF_SUCCESS.test(end.slice(error.index).replace(/https?:|complete log/g, ''))
    ? false
    : undefined
}

/** A command, short enough to quote. */
export const withoutMessage = (command: string): string =>
  clip(command.replace(/ -\w*m .*| 2>&1$/s, ''), COMMAND_LENGTH)

export class Deeds {
  /** When the latest call that staged files began. */
  stagedAt = 0
  readonly #world: World
  readonly #attempts = new Map<Deed, Attempt[]>(DEEDS.map((deed) => [deed, []]))
  /** The calls that showed each commit, by its first seven digits. */
  readonly #hashes = new Map<string, number[]>()
  readonly #mentioned = new Set<number>()
  /** The log begins with a summary, whose words it does not hold. */
  #hasGaps = false

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (fact.type === 'compaction' && this.#mentioned.size === 0) this.#hasGaps = true
    if (fact.type === 'human' || fact.type === 'notice') return this.#noteMentions(edgesOf(fact.text))
    if (fact.type === 'result' || fact.type === 'job-result') return this.#takeResult(fact.call, fact.result)
    if (fact.type !== 'work' || fact.work.type !== 'acted' || fact.work.action.isDryRun) return
    const { action, succeeded, command } = fact.work
    const deed = DEEDS.find((name) => name === action.action)
    if (deed) this.#note(deed, succeeded, command, fact.origin.number)
  }

  /** The oldest first. */
  attempts(deed: Deed): readonly Attempt[] {
    return this.#attempts.get(deed)!
  }

  /** What the calls after this number came to: an attempt that failed and was not made good, or else the last one. */
  outcomeAfter(number: number): Attempt | undefined {
    const latest = DEEDS.flatMap((deed) => this.attempts(deed).findLast(({ isSign }) => !isSign) ?? [])
      .filter((attempt) => attempt.number > number)
      .sort((a, b) => a.at - b.at)
    return latest.findLast(({ succeeded }) => succeeded === false) ?? latest.at(-1)
  }

  callsShowing(hash: string): readonly number[] {
    return this.#hashes.get(hash) ?? []
  }

  /** Whether the agent may have read this hash somewhere. */
  wasMentioned(hash: string): boolean {
    return this.#hasGaps || this.#mentioned.has(Number.parseInt(hash, 16))
  }

  #noteMentions(text: string): void {
    for (const hash of text.match(HASH) ?? []) this.#mentioned.add(Number.parseInt(hash, 16))
    keepLatest(this.#mentioned, MAX_MENTIONS)
  }

  #note(deed: Deed, succeeded: boolean | undefined, text: string, number: number, marks: Marks = {}): void {
    const attempts = this.#attempts.get(deed)!
    const command = withoutMessage(text)
    const at = this.#world.session.clock
    if (attempts.push({ succeeded, command, number, at, ...marks }) > MAX_ATTEMPTS) attempts.shift()
  }

  /** However it was opened, a pull request that has an address is there. */
  #noteLink({ number, request }: Call, output: string): void {
    if (!isLook(request) && showsSignOf('pr', edgesOf(output))) this.#note('pr', true, '', number, { isSign: true })
  }

  /** The tool may fail after git has gone through, and its error then holds what git printed. */
  #takeToolError({ script, number }: Call, text: string): void {
    for (const command of script?.commands ?? []) {
      const { action } = command
      if ((action?.action !== 'commit' && action?.action !== 'push') || action.isDryRun) continue
      if (actionSucceeded(action, command, outcomeOf(edgesOf(text), {})))
        this.#note(action.action, true, command.text, number)
    }
  }

  #takeResult(call: Call, { status, outcome, text }: CallResult): void {
    if (status === 'failed' && !outcome) this.#takeToolError(call, text)
    this.#noteMentions(call.script?.commands.some(({ git }) => git) ? text.slice(0, MAX_LOG_LENGTH) : edgesOf(text))
    if (!call.script || !outcome) return this.#noteLink(call, text)
    const { commands } = call.script
    const succeeded = (command: ShellCommand): boolean | undefined => howItEnded(command, outcome)
    const isCutOff = (command: ShellCommand): boolean =>
      ((command.stdout === 'discarded' && command.stderr === 'discarded') ||
        (command.pipedTo !== undefined && isCutAt(readSight(call.script!, command).firstLines, outcome.output))) &&
      !TELLS_OF_SUCCESS.test(outcome.output)
    const lacksSummary = (command: ShellCommand): boolean => {
      const { isBlind, isFiltered, firstLines } = readSight(call.script!, command)
      const isEndShown = !isBlind && !isFiltered && firstLines === Infinity && !outcome.isTruncated
      return isEndShown && outcome.exit === 0 && !IS_QUIET.test(command.text) && !SUMS_UP_COMMIT.test(outcome.output)
    }
    for (const command of commands) {
      const { git, program, args, text: typed, action, isBackground } = command
      const isPending = outcome.ending === 'running' || isBackground
      if (git?.subcommand === 'add') this.stagedAt = call.startedAt
      else if (git && COMMITS.test(git.subcommand)) this.#note('commit', undefined, typed, call.number)
      else if (isPending && action?.action === 'commit') this.#note('commit', undefined, typed, call.number)
      else if (isPending && action?.action === 'push') this.#note('push', undefined, typed, call.number)
      // A forge opens a pull request only for a branch that it has.
      else if (program === 'gh' && args[1]?.text === 'create' && /^(?:pr|repo)$/.test(args[0]!.text)) {
        if (succeeded(command) !== false) this.#note('push', succeeded(command), typed, call.number, { isSign: true })
        if (args[0]!.text === 'pr') this.#note('pr', succeeded(command), 'gh pr create', call.number)
      } else if (action) {
        const attempt = this.#attempts.get(action.action as Deed)?.at(-1)
        if (attempt?.number !== call.number || attempt.succeeded !== undefined) continue
        if (action.action === 'commit' && lacksSummary(command)) attempt.succeeded = false
        else if (!git && isCutOff(command)) attempt.isCutOff = true
      } else if (isUnread(call, command) && !ONLY_LOOKS.test(nameOf(command))) {
        const name = `${nameOf(command)} ${/< ?(\S+\.sql)\b/.exec(typed)?.[1] ?? ''}`
        // A task that is named for the deed speaks for its steps.
        for (const deed of ['publish', 'deploy', 'migrate'] as const)
          if (STEMS[deed].test(name) && !(command.task && STEMS[deed].test(nameOf(command.task.command))))
            this.#note(deed, succeeded(command), typed, call.number, { isCutOff: isCutOff(command) })
      }
    }
    this.#noteLink(call, outcome.output)
    if (!commands.some(({ git, program, isOpaque }) => git || isOpaque || program === 'gh')) return
    const edges = edgesOf(outcome.output)
    if (
      LEVEL_WITH_REMOTE.test(edges) &&
      commands.findLast(({ git }) => git?.status || git?.onlyReads === false)?.git?.status
    )
      this.#note('push', true, 'git status', call.number, { isSign: true })
    // A program may only echo the hash that the agent gave it.
    const isEcho = (hash: string): boolean => commands.some((command) => !command.git && command.text.includes(hash))
    for (const hash of [...new Set(edges.match(HASH))].filter((shown) => !isEcho(shown)))
      this.#hashes.set(detach(hash), [...this.callsShowing(hash).slice(1 - MAX_ATTEMPTS), call.number])
  }
}
