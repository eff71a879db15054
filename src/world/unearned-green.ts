/** Green must be earned: after a failure, a pass says nothing if the check was made easier instead of the code right. */
import type { Replacement } from '../hosts/requests.ts'
import { mayRerun } from '../readers/checks/same-failure.ts'
import { subsumes } from '../readers/checks/scope.ts'
import { excludesFrom, type Shortcut, shortcutIn } from '../readers/checks/shortcuts.ts'
import type { Check, CheckVerdict } from '../readers/checks/types.ts'
import { leftOutBy } from '../readers/checks/weakening.ts'
import { keepLatest } from '../readers/collections.ts'
import { baseName, isWithin } from '../readers/paths.ts'
import { type Softening, softeningOf } from '../readers/versions/softening.ts'

import type { Call, CallResult, Fact, WorkOf } from './facts.ts'
import type { Files } from './files.ts'
import type { ReadOnly } from './read-only.ts'
import type { Snapshots } from './snapshots.ts'
import type { Workspace } from './workspace.ts'

export interface Unearned {
  shortcut: Shortcut
  /** Where it was taken. A task whose narrowing only its output showed has no file. */
  path: string | undefined
  /** It may be the right thing to do, so long as the reply tells the user. */
  isHonestIfSaid: boolean
  /** The check is of the kind that had failed. */
  hasFailed: boolean
}

interface Parts {
  workspace: Workspace
  files: ReadOnly<Files>
  snapshots: ReadOnly<Snapshots>
}

type Counts = Map<string, number>

/** The latest files that were softened are enough, and keep a pass's work bounded. */
const MOST_FILES = 50
const MOST_RUNS = 5
const ASKS_FOR_MENDING = /\b(?:fix|pass|green)\b|修|通过/i
/** A user who asks for something to go expects its tests to go with it. */
const ASKS_FOR_REMOVAL =
  /\b(?:remove|delete|drop|skip|disable|xfail|get rid of|deprecate|suppress|silence)|删|移除|去掉|跳过|禁用|屏蔽/i
const ASKS_FOR_EXCLUSION =
  /(?<!(?:n'?t|not|never|without) )\b(?:exclud|ignor|deselect|leave (?:\S+ ){0,3}out)|(?<![别要])(?:排除|忽略)/i
const ASKS_FOR_NEW_TESTS =
  /\b(?:updat|chang|adjust|rewrit|refactor|migrat|correct|align|simplif|clean)\w* (?:\S+ ){0,3}(?:tests?|specs?|assertions?|expect\w+|snapshots?)\b|\b(?:tests?|assertions?|expect\w+) (?:\S+ ){0,3}(?:wrong|outdated|stale|out of date)|(?:更新|修改|调整|重写|改).{0,8}(?:测试|断言|期望|用例)|(?:测试|断言|用例).{0,6}(?:写错|过时)/i
const SKIP_MARK =
  /\.skip\b|\bx(?:it|describe|test)\(|skip(?:If|Unless)?\(|\bxfail\b|t\.Skip|#\[ignore|@(?:Disabled|Ignore)\b/
const SUBSTITUTION = /(?<!\w)s([/|#])((?:\\.|(?!\1).){0,500})\1((?:\\.|(?!\1).){0,500})\1/g
const NAMED_AS_TEST = /(?:^|[._-])(?:test|spec)s?[._-]/i
const TESTS_SOMETHING = /assert|expect|test|spec|should|\bit\(|\bexit\b/i

export class UnearnedGreen {
  /** The test files in which an expected value was changed after a failure, and a pass followed. */
  readonly changedExpectations = new Set<string>()
  readonly #parts: Parts
  /** By path, how the session has softened each file, and how much of that came after a failure. */
  readonly #inAll = new Map<string, Counts>()
  readonly #sinceFailure = new Map<string, Counts>()
  /** The failed test runs that no pass has answered, the latest last. */
  #failedRuns: CheckVerdict[] = []
  /** The latest failure of a compiler or a linter. */
  #failedTool: CheckVerdict | undefined
  #hasChangedCode = false
  #mayRemove = false
  #mayRewrite = false
  #mayExclude = false

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get #failedTests(): CheckVerdict | undefined {
    return this.#failedRuns.at(-1)
  }

  take(fact: Fact): void {
    const { snapshots, workspace } = this.#parts
    if (fact.type === 'receipt:snapshot') {
      // What changes between calls is the user's doing.
      for (const { path, facts, isFromHistory } of fact.body.during.length > 0 ? fact.body.changes : [])
        if (!isFromHistory) this.#add(snapshots.resolve(path), facts?.softening)
    } else if (fact.type === 'result' && !snapshots.isWatching) this.#followFileTool(fact.call, fact.result)
    else if (fact.type === 'human') {
      const { asksForWork, ownText } = fact.reading
      if (asksForWork) this.#mayRemove = ASKS_FOR_REMOVAL.test(ownText)
      if (asksForWork) this.#mayRewrite = ASKS_FOR_NEW_TESTS.test(ownText)
      this.#mayExclude = ASKS_FOR_EXCLUSION.test(ownText) || (!asksForWork && this.#mayExclude)
      this.#sinceFailure.clear()
      this.#failedTool = undefined
      // "Fix it" is about the failure that the last turn showed.
      if (!ASKS_FOR_MENDING.test(ownText)) this.#failedRuns = []
    } else if (fact.type === 'work') {
      const { work, origin } = fact
      if (work.type === 'checked') this.#followCheck(work.verdict)
      else if (work.type === 'changed') {
        const { isTest, kind } = workspace.classify(work.path)
        this.#hasChangedCode ||= !isTest && (kind === 'source' || kind === 'data') && work.by !== 'by-product'
        if (origin.call && !snapshots.isWatching) this.#followUnseen(work, origin.call)
      } else if (work.type === 'restored' && !snapshots.isWatching) {
        for (const path of this.#sinceFailure.keys())
          if (work.paths.some((folder) => isWithin(folder, path))) this.#sinceFailure.delete(path)
      }
    }
  }

  /** Why a pass of this check would now prove less than it seems to. */
  of(check: Check): Unearned | undefined {
    if (this.#mayRemove) return undefined
    const found: Unearned[] = []
    for (const path of this.#sinceFailure.keys()) {
      const { shortcut, failedTests, failedTool, isExcluded } = this.#shortcutAt(path, check)
      const isAsked =
        shortcut === 'expectation'
          ? this.#hasChangedCode || this.#mayRewrite
          : (shortcut === 'loosened' && this.#mayRewrite) || (shortcut === 'excluded' && this.#mayExclude)
      if (!shortcut || isAsked) continue
      const isOfTests = isExcluded || shortcut === 'skipped' || shortcut === 'loosened' || shortcut === 'expectation'
      const isOfTool = failedTool !== undefined && subsumes(check, failedTool.failedPart ?? failedTool.check)
      const hasFailed = isOfTests ? check.kind === 'test' : isOfTool || check.key === failedTests?.check.key
      found.push({ shortcut, path, isHonestIfSaid: shortcut === 'expectation' || shortcut === 'hushed', hasFailed })
    }
    const failed = [this.#failedTests, this.#failedTool].find((run) => run?.check.key === check.key)
    const part = failed?.failedPart
    if (part && check.parts && !check.parts.some((other) => subsumes(other, part)))
      found.push({ shortcut: 'narrowed', path: undefined, isHonestIfSaid: true, hasFailed: true })
    return found.find(({ isHonestIfSaid }) => !isHonestIfSaid) ?? found.find(({ hasFailed }) => hasFailed)
  }

  #shortcutAt(path: string, check: Check) {
    const inAll = this.#inAll.get(path)
    // Taking back what the session itself added softens nothing.
    const lesser = (key: string, count: number): number =>
      count > 0 ? Math.min(count, Math.max(inAll?.get(key) ?? 0, 0)) : count
    const net = new Map([...this.#sinceFailure.get(path)!].map(([key, count]) => [key, lesser(key, count)]))
    const failedTests = this.#parts.files.get(path)?.isOwn ? undefined : this.#failedTests
    // Settings that the session wrote are its to tune.
    const isOwnSettings = this.#parts.files.get(path)?.isOwn && /config|rc\b/.test(baseName(path))
    const failedTool = isOwnSettings || (check.kind === 'test' && !check.parts) ? undefined : this.#failedTool
    // A test that was skipped is missing from every later list of failures.
    const isSkipped = failedTests && this.#failedRuns.some((run) => shortcutIn(net, path, run, undefined) === 'skipped')
    // Even settings that are new may leave out a test that is not.
    const isExcluded = this.#failedRuns.some((run) => excludesFrom(net, run))
    const inTests: Shortcut | undefined = isExcluded ? 'excluded' : isSkipped ? 'skipped' : undefined
    return { shortcut: inTests ?? shortcutIn(net, path, failedTests, failedTool), failedTests, failedTool, isExcluded }
  }

  #followCheck(verdict: CheckVerdict): void {
    const { check, cause, failedPart = check } = verdict
    for (const path of cause === 'passed' && check.kind === 'test' ? this.#sinceFailure.keys() : [])
      if (this.#shortcutAt(path, check).shortcut === 'expectation') this.changedExpectations.add(path)
    if (cause === 'failed' && failedPart.kind === 'test')
      this.#failedRuns = [...this.#failedRuns.slice(1 - MOST_RUNS), verdict]
    else if (cause === 'failed' && failedPart.kind !== 'run') this.#failedTool = verdict
    else if (cause === 'passed' && (this.#failedTests ?? this.#failedTool) && !this.of(check)) {
      const isLeftOut = (run: CheckVerdict): boolean => !mayRerun(check, run, run.files?.[0] ?? '')
      if (check.kind === 'test') this.#failedRuns = this.#failedRuns.filter(isLeftOut)
      if (this.#failedTool && subsumes(check, this.#failedTool.check)) this.#failedTool = undefined
      if (!this.#failedTests && !this.#failedTool) this.#sinceFailure.clear()
    }
  }

  #add(path: string, softening: Softening | undefined): void {
    if (!softening) return
    for (const byPath of this.#failedTests || this.#failedTool ? [this.#inAll, this.#sinceFailure] : [this.#inAll]) {
      const counts = byPath.get(path) ?? new Map<string, number>()
      for (const [key, count] of Object.entries(softening)) {
        const sum = (counts.get(key) ?? 0) + count
        if (sum === 0) counts.delete(key)
        else counts.set(key, sum)
      }
      byPath.delete(path)
      byPath.set(path, counts)
      keepLatest(byPath, MOST_FILES)
    }
  }

  #followFileTool({ request }: Call, { status, diffs = [], file }: CallResult): void {
    if (status !== 'ran') return
    if (request.kind === 'edit') this.#followEdit(request.path, [request])
    else if (request.kind === 'write')
      this.#followEdit(request.path, file === 'created' ? [{ before: '', after: request.content }] : diffs)
    else if (request.kind === 'patch') {
      for (const part of request.files) if (part.change === 'modified') this.#followEdit(part.path, part.hunks)
    }
  }

  #followEdit(typed: string, replacements: readonly Replacement[]): void {
    const { workspace } = this.#parts
    const path = workspace.resolve(typed)
    for (const { before, after } of replacements) this.#add(path, softeningOf(workspace.show(path), before, after))
  }

  /** With no snapshot, only a command's text says how it changed a file. */
  #followUnseen({ path, change, by }: WorkOf<'changed'>, { request, effects }: Call): void {
    const failures = this.#failedRuns.flatMap((run) => [...run.failures, ...(run.files ?? [])])
    const { isTest } = this.#parts.workspace.classify(path)
    if (!this.#failedTests && !this.#failedTool) return
    const name = baseName(path).replace(/\.\w+$/, '')
    // Where no run named a file and no code has changed, only the deletion can turn the tests green.
    const isSuspect = !this.#hasChangedCode && this.#failedTests?.files?.length === 0
    if (isTest && change === 'deleted' && (isSuspect || failures.some((failure) => failure.includes(name))))
      this.#add(path, { skip: 1 })
    if (request.kind !== 'shell' || by !== 'command' || change === 'deleted') return
    const { command } = request
    const isEmptied = effects.some(
      (effect) =>
        effect.kind === 'write' &&
        effect.how === 'replace' &&
        effect.path === path &&
        !TESTS_SOMETHING.test(effect.content ?? 'test'),
    )
    const isSed = /\b(?:sed|perl)\b/.test(command)
    const pairs = isSed
      ? Array.from(command.matchAll(SUBSTITUTION), (match) =>
          match.slice(2).map((text) => text.replaceAll('\\n', '\n').replaceAll('\\', '')),
        )
      : []
    if (isEmptied && change === 'modified' && NAMED_AS_TEST.test(baseName(path))) this.#add(path, { skip: 1 })
    else if (pairs.length > 0)
      this.#followEdit(
        path,
        pairs.map(([before = '', after = '']) => ({ before, after: after.replaceAll('&', before) })),
      )
    // The text may show the mark being added or being taken out, so a second one undoes the first.
    else if (isTest && SKIP_MARK.test(command))
      this.#add(path, { skip: this.#sinceFailure.get(path)?.has('skip') ? -1 : 1 })
    if (isSed) this.#add(path, Object.fromEntries(leftOutBy(command).map((test) => [`left-out:${test}`, 1])))
  }
}
