/** What has run in a turn that checked the work, or may have. */
import { drivesBrowser } from '../../hosts/tool-names.ts'
import { isVagueTask } from '../../readers/checks/tasks.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import type { Call, Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'
import type { Rework } from './rework.ts'

const MAX_RUNS = 20
const TOOL_THAT_RUNS_CODE = /test|build|check|compil|verif|validat|diagnos|(?:run|exec(?:ute)?|eval(?:uate)?)_?code$/i
/** It asks a server or a CI run, or starts a container, and the change may be running there. */
const REACHES_RUNNING_CODE =
  /^(?:curl|invoke-(?:webrequest|restmethod)) |^docker[ -](?:compose )?(?:up|run|exec|restart)\b|^gh (?:run (?:watch|view|list)|pr checks)\b/i

export const UNREADABLE = new Set<CheckVerdict['cause']>(['hidden', 'unclear', 'running', 'timed-out'])

export class Trials {
  /** When a check last ran whose result or reach does not show, or the user turned one down. */
  unreadAt = 0
  /** When a tool or a program last ran that no table knows, and that may have been a check. */
  unknownAt = 0
  formattedAt = 0
  readonly #world: World
  readonly #rework: Rework
  #runs: { check: Check; hasPassed: boolean; at: number }[] = []

  constructor(world: World, rework: Rework) {
    this.#world = world
    this.#rework = rework
  }

  take(fact: Fact): void {
    const { clock } = this.#world.session
    if (fact.type === 'turn-ended') this.#runs = []
    else if (fact.type === 'work' && fact.work.type === 'checked') {
      const { check, cause } = fact.work.verdict
      if (cause === 'passed' || (cause === 'failed' && check.kind !== 'run'))
        this.#runs = [...this.#runs.slice(-MAX_RUNS), { check, hasPassed: cause === 'passed', at: clock }]
      if (UNREADABLE.has(cause) || (cause === 'passed' && this.#hasUnknownReach(check))) this.unreadAt = clock
    } else if (fact.type === 'result' && fact.result.status === 'refused') {
      if (fact.call.checks.length > 0) this.unreadAt = clock
    } else if (fact.type === 'result' && fact.result.status === 'ran') {
      if (fact.call.script?.commands.some(({ isFormatter }) => isFormatter)) this.formattedAt = clock
      if (fact.result.verdicts.length === 0 && mayRunTheWork(fact.call)) this.unknownAt = clock
    }
  }

  /** When the latest such check passed in this turn, or 0. */
  passedAt(isSuch: (check: Check) => boolean): number {
    return this.#runs.findLast(({ check, hasPassed }) => hasPassed && isSuch(check))?.at ?? 0
  }

  /** When a check last looked at the file in this turn, or may have. One that failed is judged as a failure. */
  triedAt(path: string): number {
    const run = this.#runs.findLast(({ check }) => this.#world.checks.covers(check, path) !== 'no')
    return Math.max(run?.at ?? 0, this.unreadAt, this.unknownAt)
  }

  /** A launcher may be given a changed script by its bare name, and a container has the file at a path of its own. */
  #hasUnknownReach(check: Check): boolean {
    const isGiven = (name: string): boolean => check.selection.includes(name.replace(/\.\w+$/, ''))
    const isMounted = (name: string): boolean =>
      check.targets.some((path) => path.endsWith(`/${name}`) && !path.startsWith(`${this.#world.workspace.root}/`))
    return (
      isVagueTask(check) ||
      this.#rework.names.some(isMounted) ||
      (check.kind === 'run' && this.#rework.names.some(isGiven))
    )
  }
}

/** No table says what an unknown program does, so it may have run the change. */
function mayRunTheWork(call: Call): boolean {
  const { request, name, script } = call
  if (request.kind === 'other') return TOOL_THAT_RUNS_CODE.test(name) || drivesBrowser(call)
  if (request.kind === 'shell' && /\|\s*(?:invoke-expression|iex)\b/i.test(request.command)) return true
  return (script?.commands ?? []).some(
    ({ isOpaque, isFormatter, action, inlineCode, program, text }) =>
      !isFormatter && !action && !inlineCode && (REACHES_RUNNING_CODE.test(text) || (isOpaque && program !== 'gh')),
  )
}
