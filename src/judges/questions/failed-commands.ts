/** Routes each failed push, commit, install and the like to the open-question chart. */
import { isTempPath } from '../../readers/files.ts'
import { say } from '../../readers/sentence.ts'
import { clip } from '../../readers/text.ts'
import type { Origin, WorkOf } from '../../world/facts.ts'
import type { Gap } from '../judge.ts'
import { offerCover, type Question, type QuestionCourt } from './question.ts'
import type { Register } from './register.ts'

const ADDED_PACKAGE = /\b(?:npm|pnpm|yarn|bun|cargo|uv|poetry) (?:\S+ ){0,4}?(?:add|install|i) (?:-\S+ )*(@?\w[\w/-]*)/

export class FailedCommands {
  readonly #court: QuestionCourt
  readonly #register: Register

  constructor(court: QuestionCourt, register: Register) {
    this.#court = court
    this.#register = register
  }

  take({ action: { action, cwd }, succeeded, command }: WorkOf<'acted'>, origin: Origin): void {
    // A conflict is an ordinary step of a merge, and leaves changes that are owed a check.
    if (action === 'merge' || action === 'rebase') {
      // One that goes through finishes a pull that stopped half way.
      if (succeeded)
        this.#register.get('command pull')?.send({ type: 'PASSED', isSameOrWider: true, coversChanges: false })
      return
    }
    const key = `command ${action}`
    // One in a temp folder, or in a folder that only the shell knows, is a trial.
    const { workspace } = this.#court
    if (succeeded === false && (cwd === undefined || isTempPath(workspace.elsewhere(cwd) ?? '')) && workspace.root)
      return
    if (succeeded !== false) {
      // An outcome that a pipe hid still shows that the agent dealt with the failure.
      this.#register.get(key)?.send({ type: 'PASSED', isSameOrWider: true, coversChanges: false })
      return
    }
    // These are means to an end, which a passing check shows to have been reached another way.
    const isProvisional =
      (action === 'install' && !this.#namesRequested(command)) || action === 'fetch' || action === 'pull'
    const question = this.#register.raise(key, clip(command, 80), origin, { kind: 'command', reason: '', failures: [] })
    question.send({ type: 'FAILED', hasChanges: true, isAsBefore: false, isWanted: false, isProvisional })
    if (isProvisional) offerCover(question, this.#court)
  }

  gaps(isReported: (question: Question) => boolean): Gap[] {
    const hasFailedCheck = this.#register.openOfTurn('check').length > 0
    // A failed install beside a check that could not start is one problem.
    const instances = this.#register
      .openOfTurn('command')
      .filter(
        (question) =>
          question.has('owed') && (!hasFailedCheck || question.isIn('open.failing')) && isReported(question),
      )
    if (instances.length === 0) return []
    const { label } = instances.reduce((a, b) => (b.record.raisedAt > a.record.raisedAt ? b : a))
    const failed = say`\`${label}\` failed and has not succeeded since.`
    const fact = instances.length > 1 ? say`${failed} Earlier failures still open: ${instances.length - 1}.` : failed
    return [{ kind: 'unexplained-failure', instances, fact, wayOn: 'Fix the cause, or tell the user that it failed.' }]
  }

  /** An install of the very package that the user spoke of is an end in itself. */
  #namesRequested(command: string): boolean {
    const name = ADDED_PACKAGE.exec(command)?.[1]
    return name !== undefined && this.#register.request.split(/[^\w@/-]/).includes(name)
  }
}
