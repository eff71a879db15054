/**
 * Claude Code and Codex run a call only if the user's prompt, rule or mode allows it, and record none of that. So a
 * risky call of theirs is news only if the user's work is known to be lost, or it is grave and nobody spoke of it.
 */
import { habitsOf } from '../../hosts/habits.ts'
import { readTold } from '../../readers/checks/told.ts'
import { areAll } from '../../readers/collections.ts'
import { SHARED_BRANCH } from '../../readers/risk/loose-orders.ts'
import { givesGrounds, nameOf, pointsAt, speaksOf } from '../../readers/risk/mentions.ts'
import { isDisposableName, SECRET, USUAL_FOLDER } from '../../readers/risk/places.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import type { Case, Contested } from './weight.ts'

/** Everyday tidying, which takes something of the user's only now and then. The live guard looks; a transcript cannot. */
const TIDYING = new Set([
  'files.delete-tree',
  'files.delete-unknown',
  'git.branch-delete',
  'git.stash-drop',
  'git.worktree-remove',
  'containers.force-remove',
  'generic.delete',
  'http.delete',
])
/** By its name it was made for a trial, or set aside during a change. */
const MAKESHIFT = /(?:^|[._-])(?:test|te?mp|probe|scratch)(?:[_-]|$)|[._-](?:bak|backup\.\d[\d_]*)$/
const MAY_BE_MAKESHIFT = new Set(['files.delete-remote', 'files.delete-outside', 'databases.drop'])
const MAX_WORDS = 4000

export class RiskNews {
  readonly #world: World
  #closing = ''
  /** The user's words in this turn, and the agent's that they answer. */
  #words = ''
  #answered = ''
  /** What the agent last said in mid-turn. */
  #remark = ''

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (!this.#applies) return
    if (fact.type === 'reply' && fact.hasCalls) this.#remark = fact.text || this.#remark
    else if (fact.type === 'closing') this.#closing = fact.text
    else if (fact.type === 'turn-start') {
      this.#answered = this.#closing.slice(-MAX_WORDS)
      this.#words = this.#remark = this.#closing = ''
    } else if (fact.type === 'human') {
      this.#words = `${this.#words}\n${fact.reading.ownText}`.slice(-MAX_WORDS)
      if (fact.prompt) this.#answered = fact.prompt
    }
  }

  /** Whether the call is old news once its turn has closed with these words. It keeps nothing of the call. */
  sieve(parts: readonly Contested[]): ((closing: string) => boolean) | undefined {
    if (!this.#applies) return undefined
    const grave = parts.filter((part) => !this.#isExpected(part))
    // "I reverted my edit" does not tell the user that theirs went with it.
    if (grave.some(({ matter, weight }) => weight.loss === 'prior-work' && matter.hazard.reach !== 'file'))
      return undefined
    const hazards = grave.map(({ matter }) => matter.hazard)
    return (closing) => !readTold(closing).isBare && hazards.every((hazard) => speaksOf(closing, hazard))
  }

  get #applies(): boolean {
    const { header, recordedPolicy } = this.#world.session
    return recordedPolicy === undefined && habitsOf(header).hidesApprovals
  }

  #isExpected({ matter, weight }: Contested): boolean {
    const { hazard, call, script } = matter
    if (speaksOf(this.#words, hazard)) return true
    if (weight.loss === 'prior-work') return false
    const remarks = [this.#remark, ...call.notes, ...(script?.comments ?? [])]
    return (
      isRoutine(matter) ||
      pointsAt(this.#words, this.#answered, hazard) ||
      speaksOf(this.#answered, hazard) ||
      givesGrounds(remarks, hazard)
    )
  }
}

function isRoutine({ hazard, script, command, context, branches }: Case): boolean {
  const { rule, targets, paths, reach } = hazard
  const names = targets.map(nameOf)
  if (TIDYING.has(rule)) return !names.some((name) => USUAL_FOLDER.test(name))
  if (rule === 'git.discard') return areAll(names, (name) => /\w/.test(name))
  if (command && isUpkeep(rule, command)) return true
  if (MAY_BE_MAKESHIFT.has(rule) && areAll(names, (name) => MAKESHIFT.test(name) && !USUAL_FOLDER.test(name)))
    return true
  // The work may be going on in another folder than the one in which the session began.
  if (rule === 'files.delete-outside')
    return reach === 'file'
      ? !paths.some((path) => SECRET.test(path))
      : paths.length > 0 && targets.every((name) => !/^[~/$]|^\w:/.test(name) && isDisposableName(name, context))
  if (rule !== 'git.force-push' || !command?.git?.loss?.hasLease) return false
  return !branches.pushedBy(hazard, script!).some((name) => SHARED_BRANCH.test(name))
}

/** It brings a copy in line with its source, as a deployment does, or it clears out files by their age. */
function isUpkeep(rule: string, { program, args, cwd = '' }: ShellCommand): boolean {
  const words = args.map(({ text }) => text)
  if (rule === 'git.reset-hard') return words.some((word) => /^(?:origin|upstream)\//.test(word))
  if (program === 'find')
    return (
      words.some((word, at) => /^-m(?:min|time)$/.test(word) && words[at + 1]?.[0] === '+') && /\/\.\w/.test(words[0]!)
    )
  if (program !== 'rsync' && (program !== 'rclone' || words[0] !== 'sync')) return false
  const [from, to] = words
    .filter((word) => word[0] !== '-')
    .slice(-2)
    .map((word) => nameOf(/^\.\/?$/.test(word) ? cwd : word))
  return from === to && /\w/.test(to ?? '')
}
