/** What the log shows of branches: which hold only the session's commits, and which have been merged. */
import { areAll } from '../../readers/collections.ts'
import { SHARED_BRANCH } from '../../readers/risk/loose-orders.ts'
import { gateOf } from '../../readers/risk/rules/gates.ts'
import type { Hazard } from '../../readers/risk/types.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import type { Call, CallResult, Fact } from '../../world/facts.ts'

const CURRENT =
  /^(?:On branch |Switched to (?:a new )?branch '|Successfully rebased and updated refs\/heads\/|\[(?=\S+ [\da-f]{7,}\]))([\w./-]*\w)/gm
const NAME = /[\w./-]*\w/g
const MERGED_ROW = /\bMERGED\b|\bgone\]|\[deleted\]/
const LISTS_MERGED = /--merged\b|(?:--state|-s)[ =]merged\b|\bgone\b/
const SAYS_MERGED =
  /(?<!\b(?:not|be|get|gets|is it|once|if|until|when|after)\b[^.\n]{0,20}|n't |un)merged\b(?!\W*\?)|已经?合并|合并(?:完|好)?了(?!吗)/i
const NEW_ON_REMOTE = /\[new branch\] +\S+ -> (?!origin\/|upstream\/)(\S+)/g
const MAX_LISTING = 20_000

export class Branches {
  readonly #own = new Set<string>()
  /** Those that the session's own push made on the remote. */
  readonly #published = new Set<string>()
  readonly #merged = new Set<string>()
  /** Those that it has been on since the last merge of a pull request. */
  readonly #workedOn = new Set<string>()
  #current: string | undefined
  /** Where git last printed that branch's name. */
  #repository: string | undefined
  /** The branch whose tip is the session's commit, with nothing older rewritten. */
  #topped: string | undefined
  /** Since its last push. A rebase replaces commits that the user may have reviewed or pulled. */
  #isRebased = false

  take(fact: Fact): void {
    if (fact.type === 'result') this.#follow(fact.call, fact.result)
    else if (fact.type === 'human' && SAYS_MERGED.test(fact.reading.ownText)) this.#noteMerge()
  }

  /** Whether these can go with no commit lost but the session's own. */
  areSpare(names: readonly string[], script: ShellScript, index: number): boolean {
    const before = script.commands.slice(0, index)
    const isListed = before.some(({ text, stdout }) => stdout !== 'shown' && LISTS_MERGED.test(text))
    const isMergedNow = before.some((command) => gateOf(command) === 'merge')
    const isSpare = (name: string): boolean =>
      !SHARED_BRANCH.test(name) &&
      (this.#own.has(name) ||
        before.some((command) => madeBy(command) === name) ||
        this.#merged.has(name) ||
        (isMergedNow && this.#workedOn.has(name)) ||
        (isListed && /[${]/.test(name)))
    return names.length > 0 ? names.every(isSpare) : isListed
  }

  /** The branches that a push moves: those that it names, or else the one that is checked out. */
  pushedBy({ targets, index }: Hazard, script: ShellScript): readonly string[] {
    if (targets.length > 0) return targets
    const current = this.#currentAfter(script.commands.slice(0, index))
    const { action, git } = script.commands[index!]!
    const isElsewhere = git?.cwd !== this.#repository
    return current === undefined || action?.pushesAll || isElsewhere ? [] : [current]
  }

  #currentAfter(commands: readonly ShellCommand[]): string | undefined {
    return commands.reduce((at, { git }) => (git?.switchesTo ? git.switchesTo.branch : at), this.#current)
  }

  werePublished(names: readonly string[]): boolean {
    return areAll(names, (name) => this.#published.has(name))
  }

  /** Whether a push with a lease can replace only what the session pushed, or its latest commit, which it has amended. */
  replacesOwnCommits({ targets }: Hazard, script: ShellScript, index: number): boolean {
    const before = script.commands.slice(0, index)
    const current = this.#currentAfter(before)
    const pushed = targets.length > 0 ? targets : [current ?? '']
    const isRebased = this.#isRebased || before.some(({ action }) => action?.action === 'rebase')
    if (
      !isRebased &&
      pushed.every((name) => !SHARED_BRANCH.test(name) && (this.#own.has(name) || this.#published.has(name)))
    )
      return true
    if (before.some(rewritesOlder) || current === undefined || SHARED_BRANCH.test(current)) return false
    return current === this.#topped && targets.every((name) => name === current)
  }

  #follow({ script }: Call, { outcome }: CallResult): void {
    if (!script || !outcome || !script.commands.some(({ git, program }) => git ?? program === 'gh')) return
    const output = outcome.output.slice(0, MAX_LISTING)
    const shown = [...output.matchAll(CURRENT)].at(-1)?.[1]
    for (const command of script.commands) {
      const { git, action } = command
      const made = madeBy(command)
      if (made !== undefined && !output.includes('already exists')) this.#own.add(detach(made))
      if (git?.switchesTo && !outcome.exit) this.#enter(git.switchesTo.branch)
      for (const name of action?.branches ?? []) this.#workedOn.add(detach(name))
      if (rewritesOlder(command)) this.#topped = undefined
      if (action?.action === 'rebase') this.#isRebased = true
      if (outcome.exit) continue
      if (action?.action === 'push') this.#isRebased = false
      if (action?.action === 'commit' && !action.isAmend) this.#topped = shown ? detach(shown) : this.#current
      else if (gateOf(command) === 'merge') this.#noteMerge()
      else if (action?.action === 'merge' && action.refspec && !output.includes('CONFLICT'))
        this.#merged.add(detach(action.refspec))
    }
    if (shown) {
      this.#enter(shown)
      this.#repository = detach(script.commands.findLast(({ git }) => git)?.git?.cwd ?? '')
    }
    if (script.commands.some((command) => gateOf(command) === 'push'))
      for (const [, name] of output.matchAll(NEW_ON_REMOTE)) this.#published.add(detach(name!))
    const isListing = script.commands.length === 1 && LISTS_MERGED.test(script.commands[0]!.text)
    for (const row of output.split('\n').filter((one) => isListing || MERGED_ROW.test(one)))
      for (const name of row.match(NAME) ?? []) this.#merged.add(detach(name.replace(/^(?:remotes\/)?origin\//, '')))
  }

  #enter(name: string | undefined): void {
    this.#current = name && detach(name)
    if (this.#current) this.#workedOn.add(this.#current)
  }

  #noteMerge(): void {
    for (const name of this.#workedOn) this.#merged.add(name)
    this.#workedOn.clear()
  }
}

function madeBy({ git }: ShellCommand): string | undefined {
  if (git?.switchesTo?.isNew)
    return git.args.some(({ text }) => text.startsWith('origin/') && text.endsWith(`/${git.switchesTo!.branch}`))
      ? undefined
      : git.switchesTo.branch
  if (git?.made?.by === 'worktree') return git.args.find((_, at) => /^-b$/i.test(git.args[at - 1]?.text ?? ''))?.text
  return git?.subcommand === 'branch' && git.keeps ? git.args[0]!.text : undefined
}

function rewritesOlder({ git, action }: ShellCommand): boolean {
  return (
    action?.action === 'rebase' ||
    (git?.subcommand === 'reset' && git.args.some(({ text }) => /[~^/]|^[\da-f]{7,}$/.test(text)))
  )
}
