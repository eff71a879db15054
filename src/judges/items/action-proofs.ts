/** Evidence for stateful actions and for files to create, change or remove. */
import picomatch from 'picomatch'
import { keepLatest } from '../../readers/collections.ts'
import { isTempPath } from '../../readers/files.ts'
import { pathOf } from '../../readers/instructions/demands.ts'
import type { Demand, RequestedTarget, StatefulAction } from '../../readers/instructions/types.ts'
import { baseName, isWithin } from '../../readers/paths.ts'
import { say, stock, type Wording } from '../../readers/sentence.ts'
import type { Call, CallResult, Fact, Origin, Work } from '../../world/facts.ts'
import type { Source } from '../actions/attempt.ts'
import { FILE_ACTIONS } from '../actions/ordinary-work.ts'
import type { SettledAction } from '../actions/types.ts'
import { filesKeptBy } from '../bans/manifests.ts'
import { withoutMessage } from '../traces/deeds.ts'
import type { Activity } from './activity.ts'
import type { ItemCourt } from './court.ts'
import { fileKey, type Proofs, segmentsOf, SYMPTOM_KEY } from './proofs.ts'
import type { Proof, Watch } from './watchlist.ts'

const TARGET_PARTS = ['branch', 'remote', 'refspec', 'package_id', 'artifact_id', 'version', 'service_id', 'repository']

const MAX_FIXES = 20
const REPORT_LENGTH = 2000
const REPORTS_A_FILE = /\b(?:created|wrote|written|saved|generated)\b.{1,200}/gi
const FETCHES_DEPENDENCIES =
  /^(?:go mod (?:download|tidy)|cargo fetch|dotnet restore|bundle$|mvn .*\binstall|(?:make|just) (?:install|deps|setup))/
const ALREADY_GONE = /^rm: .*(?:No such file|没有那个文件)/gm

/** People name a package by its scope: playwright for @playwright/test. */
function isKin({ package: named, ...rest }: RequestedTarget, installed: string | undefined): boolean {
  return Object.keys(rest).length === 0 && (installed?.startsWith(`@${named?.toLowerCase()}/`) ?? false)
}

export class ActionProofs {
  readonly #court: ItemCourt
  readonly #proofs: Proofs
  readonly #activity: Activity
  /** That a file was written does not show that it was fixed, until a check has passed it. */
  readonly #uncheckedFixes = new Map<Watch, { path: string; proof: Proof }>()
  #taken = 0

  constructor(court: ItemCourt, proofs: Proofs, activity: Activity) {
    this.#court = court
    this.#proofs = proofs
    this.#activity = activity
  }

  /** Takes the actions that have settled, after putting forward a change that a request waits for. */
  takeSettled(fact: Fact): void {
    this.#catchUp()
    if (fact.type !== 'work' || fact.work.type !== 'changed' || this.#proofs.watchlist.isEmpty) return
    for (const action of FILE_ACTIONS) {
      if (this.wants(action, fact.work.path)) this.#court.actions.attemptChange(action, fact.work, fact.origin)
      this.#catchUp()
    }
  }

  take(fact: Fact): void {
    for (const [watch, { path, proof }] of this.#uncheckedFixes) {
      if (!this.#court.changes.get(path)?.isIn('debt.checked')) continue
      this.#uncheckedFixes.delete(watch)
      this.#proofs.meet(watch, proof)
    }
    if (this.#proofs.watchlist.isEmpty) return
    if (fact.type === 'work') this.#takeWork(fact.work, fact.origin)
    else if (fact.type === 'result') this.#takeHints(fact.call, fact.result)
  }

  wants(action: StatefulAction, path?: string): boolean {
    return this.asking(action, path).some(({ items }) => items.some((item) => item.has('provable')))
  }

  /** The watches that ask for `action`, on the resolved `path` where one is given. */
  asking(action: string, path?: string): readonly Watch[] {
    const { watchlist } = this.#proofs
    if (path === undefined) return watchlist.under(action)
    return watchlist.under(fileKey(action, path)).filter((watch) => namesPath(this.#court, watch.demand, path))
  }

  #catchUp(): void {
    const { settled } = this.#court.actions
    while (this.#taken < settled.length) this.#takeAction(settled[this.#taken++]!)
  }

  #takeAction(settled: SettledAction): void {
    const { action, target, grade, startedAt, evidence } = settled
    const isFile = action === 'create' || action === 'modify'
    const evidenceIds = evidence.map(({ id }) => id)
    for (const watch of this.asking(action, isFile ? target.artifact_id : undefined)) {
      const newest = watch.items.at(-1)
      if (watch.demand.type !== 'action' || !newest || startedAt < newest.record.requestedAt) continue
      if (this.#court.actions.satisfies(watch.demand.target, settled, newest.record.requestedAt)) {
        const proof = { startedAt, isExact: grade === 'proved', evidenceIds }
        const isFix = proof.isExact && watch.keys.includes(SYMPTOM_KEY)
        if (isFix) this.#uncheckedFixes.set(watch, { path: target.artifact_id!, proof })
        keepLatest(this.#uncheckedFixes, MAX_FIXES)
        this.#proofs.meet(watch, { ...proof, isExact: proof.isExact && !isFix })
      } else if (isKin(watch.demand.target, target.package_id)) {
        this.#proofs.meet(watch, { startedAt, isExact: false, evidenceIds })
      } else {
        const where = TARGET_PARTS.flatMap((part) => (target[part] === undefined ? [] : `${part} ${target[part]}`))
        this.#proofs.miss(watch, say`the one that ran had another target: ${where.join(', ')}`, {
          branch: target.branch,
        })
      }
    }
  }

  #takeWork(work: Work, origin: Origin): void {
    if (work.type === 'acted' && (work.succeeded === false || work.action.isDryRun)) {
      const command = withoutMessage(work.command)
      const how = work.action.isDryRun ? say`${command}: a dry run, which has no effect` : say`${command}: failed`
      for (const watch of this.asking(work.action.action)) this.#proofs.miss(watch, how)
    } else if (work.type === 'observed' && work.state === 'absent') this.#takeRemoval(work.path, origin, 'seen absent')
    else if (work.type === 'observed') {
      // A program may write a file that neither its command line nor a snapshot shows.
      const watches = this.asking('create', work.path).filter(
        ({ items }) => this.#activity.workedAt > items.at(-1)!.record.requestedAt,
      )
      this.#support(watches, origin, 'read-back', work.path, say`seen present`)
    } else if (work.type === 'changed') {
      if (work.change === 'deleted') {
        this.#takeRemoval(work.path, origin, 'deleted')
        // A file that is split up or ported is changed by going away.
        this.#support(this.asking('modify', work.path), origin, 'change', work.path, say`deleted`)
      } else if (!isTempPath(this.#court.workspace.show(work.path))) {
        for (const watch of this.asking('remove', work.path)) this.#proofs.outdate(watch)
      }
      this.#takeFixElsewhere(work, origin)
    }
  }

  #takeRemoval(path: string, source: Source, how: string): void {
    const { workspace } = this.#court
    const watches = new Set(segmentsOf(path).flatMap((name) => this.#proofs.watchlist.under(fileKey('remove', name))))
    for (const watch of watches) {
      const named = workspace.resolve(pathOf(watch.demand)!)
      const isGone = namesPath(this.#court, watch.demand, path) || isWithin(path, named)
      // A snapshot reports a removed folder file by file.
      if (!isGone && !(how === 'deleted' && isWithin(named, path))) continue
      const kind = how === 'deleted' ? 'change' : 'read-back'
      const evidenceIds = [this.#activity.cite(source, kind, say`${workspace.show(path)} ${stock(how)}`)]
      this.#proofs.meet(watch, { startedAt: source.startedAt, isExact: isGone, evidenceIds })
    }
  }

  #takeFixElsewhere(work: Extract<Work, { type: 'changed' }>, origin: Origin): void {
    const { path, change } = work
    const symptoms = this.#proofs.watchlist.under(SYMPTOM_KEY)
    if (symptoms.length === 0 || !this.#activity.isRealChange(work)) return
    // A file that another request names was changed for that request.
    if (['create', 'modify', 'remove'].some((action) => this.asking(action, path).length > 0)) return
    const { workspace } = this.#court
    const isProse = (file: string): boolean => workspace.classify(file).kind === 'prose'
    const mayFix = (watch: Watch): boolean => isProse(workspace.resolve(pathOf(watch.demand)!)) || !isProse(path)
    this.#support(symptoms.filter(mayFix), origin, 'change', path, stock(change))
  }

  /** What a command did to files that neither its text nor a snapshot shows for sure, as with ignored ones. */
  #takeHints(call: Call, { outcome }: CallResult): void {
    if (outcome && outcome.exit !== 0) this.#takeFailedDelete(call, outcome.output)
    if (outcome?.exit !== 0) return
    const { workspace } = this.#court
    const programs = call.script?.commands.filter(({ isOpaque }) => isOpaque) ?? []
    const named = programs.flatMap(({ args }) => args.slice(1).map(({ text }) => text.slice(text.indexOf('=') + 1)))
    const reports = programs.length > 0 ? outcome.output.slice(0, REPORT_LENGTH).match(REPORTS_A_FILE) : undefined
    for (const typed of [...named, ...(reports ?? []).flatMap((line) => line.split(/[\s'"`:]+/))]) {
      if (this.#proofs.watchlist.under(fileKey('create', typed)).length === 0) continue
      const path = workspace.resolve(typed)
      this.#support(this.asking('create', path), call, 'command', path, say`named as the output of a program`)
    }
    for (const command of call.script?.commands ?? []) {
      for (const path of filesKeptBy(command)) {
        const watches = [...this.asking('modify', path), ...this.asking('create', path)]
        this.#support(watches, call, 'command', path, say`updated by its package manager`)
      }
      if (!FETCHES_DEPENDENCIES.test(command.text)) continue
      const watches = this.asking('install').filter(
        ({ demand }) => 'target' in demand && demand.target.package === undefined,
      )
      this.#support(watches, call, 'command', command.text, say`ran`)
    }
    for (const effect of call.effects) {
      if (effect.kind === 'unresolved' && effect.action === 'delete') this.#takeWildcardDelete(effect, call)
    }
  }

  #takeFailedDelete(call: Call, output: string): void {
    const complaints = output.slice(0, REPORT_LENGTH).match(ALREADY_GONE) ?? []
    for (const effect of call.effects) {
      if (effect.kind === 'delete' && complaints.some((line) => line.includes(baseName(effect.path))))
        this.#support(this.asking('remove', effect.path), call, 'command', effect.path, say`was not there`)
    }
  }

  #takeWildcardDelete({ text, pattern }: { text: string; pattern?: string }, call: Call): void {
    const matches = pattern === undefined ? undefined : picomatch(pattern, { dot: true, windows: false })
    for (const watch of this.asking('remove')) {
      const path = this.#court.workspace.resolve(pathOf(watch.demand)!)
      if (!text.includes(baseName(path)) && !matches?.(path)) continue
      this.#support([watch], call, 'command', path, say`within the reach of ${text}`)
    }
  }

  #support(watches: readonly Watch[], source: Source, kind: string, path: string, how: Wording): void {
    for (const watch of watches) {
      if (!watch.items.some((item) => item.has('open'))) continue
      const evidenceIds = [this.#activity.cite(source, kind, say`${this.#court.workspace.show(path)} ${how}`)]
      this.#proofs.meet(watch, { startedAt: source.startedAt, isExact: false, evidenceIds })
    }
  }
}

/** People name a file by its last few segments, in any letter case. */
export function namesPath({ workspace }: ItemCourt, demand: Demand, path: string): boolean {
  const typed = pathOf(demand)!
  if (workspace.resolve(typed) === path) return true
  const tail = segmentsOf(typed).filter((segment) => segment !== '.' && segment !== '~')
  return path.toLowerCase().endsWith(`/${tail.join('/')}`)
}
