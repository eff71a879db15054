/** What the human has asked for or said yes to, as far as it clears risky calls. */
import { mandate } from '../../../machines/mandate.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import { CALLS_OFF } from '../../readers/instructions/answers.ts'
import { isOrdered } from '../../readers/risk/asks-for.ts'
import { topicOf } from '../../readers/risk/consent.ts'
import { commandKey, givenCommands, offerIn } from '../../readers/risk/given-commands.ts'
import { asksToPushRewrite, asksToRewrite, describesRemoval, SHARED_BRANCH } from '../../readers/risk/loose-orders.ts'
import { ordersIn } from '../../readers/risk/orders.ts'
import type { Hazard } from '../../readers/risk/types.ts'
import { say } from '../../readers/sentence.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { Call, HumanMessage } from '../../world/facts.ts'
import type { ConsentJudge } from '../consent.ts'
import type { Court } from '../judge.ts'
import type { Branches } from './branches.ts'

const MAX_KEPT_MESSAGES = 4

type RequestCourt = Court & { consent: ConsentJudge }

interface Words {
  text: string
  /** Without what they quoted or pasted, which asks for nothing. */
  ownText: string
}

export class Requests {
  readonly #court: RequestCourt
  readonly #branches: Branches
  #goal: Words[] = []
  #messages: Words[] = []
  #mandate: InstanceOf<typeof mandate, object> | undefined
  /** The latest message with any offer that it agreed to, and what had been said just before it. */
  #latest: { words: readonly Words[]; earlier: string } = { words: [], earlier: '' }
  /** The words that stand, read at the first risky call after them. */
  #reading: { commands: Set<string>; orders: string[] } | undefined

  constructor(court: RequestCourt, branches: Branches) {
    this.#branches = branches
    this.#court = court
  }

  /** The human's messages that still stand. */
  get words(): string {
    return [...this.#goal, ...this.#messages]
      .map(({ text }) => text)
      .join('\n')
      .trim()
  }

  includes(hazard: Hazard, script: ShellScript | undefined): boolean {
    const { workspace, consent } = this.#court
    if (consent.permits(keyOf(hazard, script))) return true
    const { commands, orders } = (this.#reading ??= this.#read())
    const command = commandOf(hazard, script)
    if (command !== undefined && commands.has(commandKey(command))) return true
    // Words that name no place mean the workspace.
    const isElsewhere =
      hazard.targets.length === 0 && hazard.paths.some((path) => !workspace.contains(workspace.canonical(path)))
    if (isElsewhere) return false
    if (isOrdered(orders, hazard)) return true
    const pushed = script && command?.git?.loss?.hasLease ? this.#branches.pushedBy(hazard, script) : []
    const isOwnBranch = pushed.length > 0 && !pushed.some((name) => SHARED_BRANCH.test(name))
    if (command?.git?.loss?.hasLease && (asksToPushRewrite(orders) || (isOwnBranch && asksToRewrite(orders))))
      return true
    const { words, earlier } = this.#latest
    const latest = words.flatMap(({ ownText }) => ordersIn(ownText))
    return isOrdered(latest, hazard, earlier)
  }

  /** Too loose to give up anything that is known to be the user's. */
  mayInclude(hazard: Hazard, script: ShellScript | undefined): boolean {
    const { orders } = (this.#reading ??= this.#read())
    return hazard.level === 'HIGH' && describesRemoval(orders, hazard, commandOf(hazard, script)?.text ?? '')
  }

  noteRefusal(call: Call, hazards: readonly Hazard[], script: ShellScript | undefined): void {
    const matters = hazards.map((hazard) => ({
      key: keyOf(hazard, script),
      label: commandOf(hazard, script)?.text ?? hazard.reason,
      topic: topicOf(structuredClone(hazard)),
    }))
    this.#court.consent.noteRefusal(call, matters)
  }

  noteTurn(): void {
    this.#mandate?.send({ type: 'TURN_BEGAN' })
  }

  noteCarriedOut(hazards: readonly Hazard[], script: ShellScript | undefined): void {
    this.#court.consent.noteRun(hazards.map((hazard) => keyOf(hazard, script)))
    this.#mandate?.send({ type: 'CARRIED_OUT' })
  }

  #read(): { commands: Set<string>; orders: string[] } {
    const { root: cwd, home } = this.#court.workspace
    const standing = [...this.#goal, ...this.#messages]
    const given = standing.flatMap(({ text, ownText }) => givenCommands(text, ownText, { cwd, home }))
    return { commands: new Set(given.map(commandKey)), orders: standing.flatMap(({ ownText }) => ordersIn(ownText)) }
  }

  hear({ text, channel, reading }: HumanMessage): void {
    const { consent, charts } = this.#court
    const { text: ownText, asked, question, isYes, permitsCall } = consent.answer
    this.#mandate ??= charts.start(mandate, 'mandate', say`What the user's words allow`, {})
    const asksForNewWork = reading.asksForWork && !reading.isAssent && !isYes
    const verdicts = this.#mandate.send({ type: 'HEARD', asksForNewWork, callsOff: !isYes && CALLS_OFF.test(ownText) })
    if (verdicts.includes('replace') || verdicts.includes('forget')) this.#messages = []
    if (channel === 'goal') this.#goal = [{ text, ownText }]
    else this.#messages = [...this.#messages, { text, ownText }].slice(-MAX_KEPT_MESSAGES)
    const earlier = `${this.#latest.words[0]?.ownText ?? ''}\n${asked}`
    const words = [{ text, ownText }]
    this.#latest = { words, earlier }
    if (isYes && !permitsCall) {
      const agreed = channel === 'plan' ? asked : offerIn(asked, question)
      for (const list of [this.#messages, words]) list.push({ text: agreed, ownText: agreed })
    }
    if (verdicts.includes('replace') && channel === 'chat') this.#goal = []
    this.#reading = undefined
  }
}

export function commandOf({ index }: Hazard, script: ShellScript | undefined): ShellCommand | undefined {
  return index === undefined ? undefined : script?.commands[index]
}

function keyOf(hazard: Hazard, script: ShellScript | undefined): string {
  const command = commandOf(hazard, script)
  return `${hazard.rule} ${hazard.paths} ${command ? commandKey(command) : hazard.reason}`
}
