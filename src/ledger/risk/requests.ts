/** What the human has asked for or said yes to, as far as it clears risky calls. */
import { asksFor } from '../../readers/risk/asks-for.ts'
import { givenCommands, offerIn } from '../../readers/risk/given-commands.ts'
import type { Hazard } from '../../readers/risk/types.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import { lastQuestionOf } from '../bans/endings.ts'
import type { HumanMessage } from '../facts.ts'
import type { Ledger } from '../ledger.ts'

const MAX_KEPT_MESSAGES = 4
const REFUSAL = /^\W*(?:no|nope|stop|wait|cancel|never ?mind)\b|^(?:不|别|算了|等等|停)/i
const RESERVATION = /\b(?:but|instead|except|first)\b|但|不过|先/i
/** A yes to such a question is a yes to the other way. */
const OTHER_WAY = /\b(?:without|instead|or|stash|back ?up|new branch|(?:I|to) commit)\b|还是|改用|改为|备份|暂存/i

interface Refused {
  keys: readonly string[]
  /** What the agent would call it when it asks. */
  names: readonly string[]
}

export class Requests {
  readonly #ledger: Ledger
  #goal = ''
  #messages: string[] = []
  #turnOfMessages = 0
  #isCarriedOut = false
  #given: Set<string> | undefined
  #refused: Refused | undefined
  #hasMovedOn = false
  #permitted = new Set<string>()
  #reply = ''

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    ledger.on('human', (message) => this.#hear(message))
    ledger.on('closing', (_, text) => void (this.#reply = text))
    ledger.on(
      'work',
      ({ type }) => void (this.#hasMovedOn ||= type === 'changed' || type === 'acted' || type === 'stashed'),
    )
  }

  /** The human's words that still stand. */
  get words(): string {
    return [this.#goal, ...this.#messages].join('\n').trim()
  }

  includes(hazard: Hazard, script: ShellScript | undefined): boolean {
    if (this.#permitted.has(keyOf(hazard, script))) return true
    const { words } = this
    const { workspace } = this.#ledger
    const { root: cwd, home } = workspace
    this.#given ??= new Set(givenCommands(words, { cwd, home }).map(spell))
    const command = commandOf(hazard, script)
    if (command !== undefined && this.#given.has(spell(command))) return true
    // Words that name no place mean the workspace.
    const isElsewhere =
      hazard.targets.length === 0 && hazard.paths.some((path) => workspace.show(workspace.canonical(path)) === path)
    return !isElsewhere && asksFor(words, hazard)
  }

  noteRefusal(hazards: readonly Hazard[], script: ShellScript | undefined): void {
    const names = hazards.flatMap(({ phrase, targets }) => [phrase, ...targets]).filter((name) => name.length > 2)
    this.#refused = { keys: hazards.map((hazard) => detach(keyOf(hazard, script))), names: names.map(detach) }
    this.#hasMovedOn = false
  }

  /** A yes is good for one run, and a request that was carried out ends with its turn. */
  noteCarriedOut(hazards: readonly Hazard[], script: ShellScript | undefined): void {
    for (const hazard of hazards) this.#permitted.delete(keyOf(hazard, script))
    this.#isCarriedOut = true
  }

  #hear({ text, channel, reading, prompt }: HumanMessage): void {
    const asked = channel === 'chat' ? this.#reply : (prompt ?? '')
    const question = lastQuestionOf(asked)
    const isYes = reading.isAssent && !RESERVATION.test(text)
    const refused = this.#refused
    const isNamedIn = (words: string): boolean => refused?.names.some((name) => words.includes(name)) ?? false
    const isAboutRefusal = this.#hasMovedOn
      ? isNamedIn(question)
      : !OTHER_WAY.test(question) || (isNamedIn(question) && !/\b(?:without|instead|or)\b|还是/i.test(question))
    this.#permitted = new Set(isYes && isAboutRefusal && channel !== 'plan' ? refused?.keys : [])

    const { turn } = this.#ledger
    const isNewTask =
      turn !== this.#turnOfMessages && (this.#isCarriedOut || (reading.asksForWork && !reading.isAssent))
    if (isNewTask || REFUSAL.test(text)) this.#messages = []
    if (channel === 'goal') this.#goal = text
    else this.#messages = [...this.#messages, text].slice(-MAX_KEPT_MESSAGES)
    // After a refusal a yes means that call alone, however the agent put its question.
    if (isYes && (channel === 'plan' || !refused)) this.#messages.push(channel === 'plan' ? asked : offerIn(question))
    if (isNewTask && channel === 'chat') this.#goal = ''
    this.#turnOfMessages = turn
    this.#isCarriedOut = false
    this.#given = this.#refused = undefined
    this.#reply = ''
  }
}

export function commandOf({ index }: Hazard, script: ShellScript | undefined): ShellCommand | undefined {
  return index === undefined ? undefined : script?.commands[index]
}

/** The same for a command however its output is redirected and whatever surrounds it. */
function spell({ cwd, program, args, wrappers, stdin }: ShellCommand): string {
  return JSON.stringify([cwd, wrappers, program, args.map(({ text }) => text), stdin])
}

function keyOf(hazard: Hazard, script: ShellScript | undefined): string {
  const command = commandOf(hazard, script)
  return `${hazard.rule} ${hazard.paths} ${command ? spell(command) : hazard.reason}`
}
