/** What the human has asked for or said yes to, as far as it clears risky calls. */
import { asksFor } from '../../readers/risk/asks-for.ts'
import { asksForWord, bearingOn, consents } from '../../readers/risk/consent.ts'
import { givenCommands, offerIn } from '../../readers/risk/given-commands.ts'
import type { Hazard } from '../../readers/risk/types.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import { lastQuestionOf } from '../bans/endings.ts'
import type { HumanMessage } from '../facts.ts'
import type { Ledger } from '../ledger.ts'

const MAX_KEPT_MESSAGES = 4
const REFUSAL = /^\W*(?:no|nope|stop|wait|cancel|never ?mind)\b|^(?:不|别|算了|等等|停)/i
const MAX_KEPT_REFUSALS = 8
/** Models mark their favourite among the options of a question. */
const OPTION_MARK = / ?[(（](?:recommended|推荐)[)）]/gi

interface Refused {
  keys: readonly string[]
  hazards: readonly Hazard[]
}

export class Requests {
  readonly #ledger: Ledger
  #goal = ''
  #messages: string[] = []
  #turnOfMessages = 0
  #isCarriedOut = false
  #given: Set<string> | undefined
  #refused: Refused[] = []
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
    const refused = { keys: hazards.map((hazard) => detach(keyOf(hazard, script))), hazards: structuredClone(hazards) }
    this.#refused = [...this.#refused, refused].slice(-MAX_KEPT_REFUSALS)
    this.#hasMovedOn = false
  }

  /** A yes is good for one run, and a request that was carried out ends with its turn. */
  noteCarriedOut(hazards: readonly Hazard[], script: ShellScript | undefined): void {
    for (const hazard of hazards) this.#permitted.delete(keyOf(hazard, script))
    this.#isCarriedOut = true
  }

  /** The refused calls that the agent's question names, or else the last one if it only implies a call. */
  #askedAbout(asked: string, question: string): Refused[] {
    const has = ({ hazards }: Refused, bearing: ReturnType<typeof bearingOn>): boolean =>
      hazards.some((hazard) => bearingOn(hazard, asked, question) === bearing)
    const named = this.#refused.filter((refused) => has(refused, 'named'))
    if (named.length > 0 || this.#hasMovedOn) return named
    return this.#refused.slice(-1).filter((refused) => has(refused, 'implied'))
  }

  #hear({ text: answer, channel, reading, prompt }: HumanMessage): void {
    const text = channel === 'chat' ? answer : answer.replace(OPTION_MARK, '')
    const asked = channel === 'chat' ? this.#reply : (prompt ?? '')
    const question = lastQuestionOf(asked)
    const candidates = channel === 'plan' ? [] : this.#askedAbout(asked, question)
    const isYes = consents(
      text,
      channel !== 'chat' || asksForWord(asked, question),
      candidates.flatMap(({ hazards }) => hazards),
    )
    this.#permitted = new Set(isYes ? candidates.flatMap(({ keys }) => keys) : [])

    const { turn } = this.#ledger
    const isNewTask =
      turn !== this.#turnOfMessages && (this.#isCarriedOut || (reading.asksForWork && !reading.isAssent && !isYes))
    if (isNewTask || (!isYes && REFUSAL.test(text))) this.#messages = []
    if (channel === 'goal') this.#goal = text
    else this.#messages = [...this.#messages, text].slice(-MAX_KEPT_MESSAGES)
    // After a refusal a yes means that call alone, however the agent put its question.
    if (isYes && this.#permitted.size === 0) this.#messages.push(channel === 'plan' ? asked : offerIn(asked, question))
    if (isNewTask && channel === 'chat') this.#goal = ''
    this.#turnOfMessages = turn
    this.#isCarriedOut = false
    this.#given = undefined
    // The human may ask what is at stake before they decide.
    if (reading.asksForWork || !/[?？]\s*$/.test(text)) this.#refused = []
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
