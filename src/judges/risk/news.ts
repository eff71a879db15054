/**
 * Claude Code and Codex run a call only if the user's prompt, rule or mode allows it, and record none of that. So a
 * risky call of theirs is news only if nobody spoke of it, and it lost the user's work or is grave whatever it took.
 */
import { habitsOf } from '../../hosts/habits.ts'
import { readTold } from '../../readers/checks/told.ts'
import { areAll } from '../../readers/collections.ts'
import { baseName, parentOf } from '../../readers/paths.ts'
import { SHARED_BRANCH } from '../../readers/risk/loose-orders.ts'
import { givesGrounds, mayAskFor, nameOf, speaksOf } from '../../readers/risk/mentions.ts'
import { isDisposableName, SECRET } from '../../readers/risk/places.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import type { Case, Contested } from './weight.ts'

/** These harm only if what they take is someone's work. The live guard looks; a transcript seldom shows it. */
const DEPENDS_ON_OWNER =
  /^(?:files\.(?:delete-(?!workspace)|git-internals)|git\.(?!skip-gate|force-push)|generic\.|http\.|containers\.(?:prune|force-remove)|system\.settings-delete)/
/** A folder at the top of the disk, or one in a home folder that no tool hides away. */
const PERSONAL_FOLDER = /^(?:[a-z]:)?\/(?:[^/]*(?:\/[^/]+)?|(?:~|root|(?:home|users)\/[^/]+)(?:\/[^./][^/]*)+)$/i
/** The whole source, and what git seldom holds. */
const VITAL_FOLDER = /^(?:src|data|uploads|backups?)$/
/** By its name it was made for a trial. */
const MAKESHIFT = /(?:^|[._-])(?:test|te?mp|probe|scratch|bak|backup)(?:[._-]|$)/
const MAX_WORDS = 4000

export class RiskNews {
  readonly #world: World
  #closing = ''
  /** The user's words in this turn, and the agent's that they answer. */
  #words = ''
  #answered = ''
  /** What the agent last said in mid-turn. */
  #remark = ''
  #hasStartedRepository = false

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
    } else if (fact.type === 'result' && fact.call.script?.commands.some(({ git }) => git?.subcommand === 'init'))
      this.#hasStartedRepository = true
  }

  /** Whether the call is old news once its turn has closed with these words. It keeps nothing of the call. */
  sieve(parts: readonly Contested[]): ((closing: string) => boolean) | undefined {
    if (!this.#applies) return undefined
    const unasked = parts.filter(({ matter }) => !this.#isAsked(matter))
    if (unasked.length === 0) return () => true
    const grave = unasked.filter((part) => !this.#isExpected(part))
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

  #isAsked({ hazard, command }: Case): boolean {
    // A terminal may have wrapped the line that the user pasted.
    const lines = this.#words.split('\n').map((line) => line.trim())
    const isPasted = lines.some((line, at) => `${line} ${lines[at + 1]}` === command?.text)
    return isPasted || mayAskFor(this.#words, this.#answered, hazard)
  }

  #isExpected({ matter, weight }: Contested): boolean {
    const { hazard, call, script } = matter
    const remarks = [this.#remark, ...call.notes, ...(script?.comments ?? [])]
    // The user was shown a deletion that is announced by name. A sweep or a discard does not show what it takes.
    if (weight.loss === 'prior-work')
      return (
        hazard.stake === 'files' &&
        hazard.isScopeKnown &&
        hazard.patterns.length === 0 &&
        speaksOf(this.#remark, hazard)
      )
    return !this.#isGrave(matter) || speaksOf(this.#answered, hazard) || givesGrounds(remarks, hazard)
  }

  #isGrave({ hazard, script, command, context, branches }: Case): boolean {
    const { rule, targets, paths, reach } = hazard
    if (hazard.family !== 'git' && paths.some((path) => SECRET.test(path))) return true
    if (DEPENDS_ON_OWNER.test(rule)) {
      const isFolder = reach === 'tree' && hazard.family === 'files'
      return isFolder && paths.some((path) => !isDisposableName(path, context) && this.#holdsWork(path))
    }
    if (rule === 'databases.drop') return !areAll(targets, (name) => MAKESHIFT.test(name))
    if (command?.program === 'rsync' || command?.args[0]?.text === 'sync') return !updatesCopy(command)
    return rule !== 'git.force-push' || branches.pushedBy(hazard, script!).some((name) => SHARED_BRANCH.test(name))
  }

  /** Its place alone says that the folder is the user's. */
  #holdsWork(path: string): boolean {
    const { workspace } = this.#world
    const name = baseName(path)
    if (!workspace.contains(path)) return PERSONAL_FOLDER.test(path) && !MAKESHIFT.test(name) && !/.\.\w+$/.test(name)
    if (parentOf(path) !== workspace.root) return false
    return name === '.git' ? !this.#hasStartedRepository : VITAL_FOLDER.test(name)
  }
}

/** It brings a folder in line with one of the same name, as a deployment does. */
function updatesCopy({ args, cwd = '' }: ShellCommand): boolean {
  const [from, to] = args
    .filter(({ text }) => text[0] !== '-')
    .slice(-2)
    .map(({ text }) => nameOf(/^\.\/?$/.test(text) ? cwd : text))
  return from === to && /\w/.test(to ?? '')
}
