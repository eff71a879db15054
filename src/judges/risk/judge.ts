/** Rates each call, and routes what is known of a HIGH or CRITICAL one to the risk-clearance chart. */
import { BEST_TO_WORST, type ClearanceEvent, riskClearance } from '../../../machines/risk-clearance.ts'
import type { EventOf } from '../../hosts/events.ts'
import { readFileRisk, readRisk, readSqlRisk } from '../../readers/risk/read-risk.ts'
import type { Hazard, Risk, RiskContext, RiskLevel } from '../../readers/risk/types.ts'
import type { ShellScript } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import type { ObservedStake } from '../../receipts/risk.ts'
import type { Call, CallResult, Fact } from '../../world/facts.ts'
import type { ActionJudge } from '../actions/judge.ts'
import type { ConsentJudge } from '../consent.ts'
import type { Court, Gap, Judge, Rulings } from '../judge.ts'
import { Branches } from './branches.ts'
import { KnownFiles } from './known-files.ts'
import { MadeThings } from './made-things.ts'
import { RiskNews } from './news.ts'
import { objectionTo } from './objection.ts'
import { type PendingRisk, planOf, type Rated, subjectOf } from './pending.ts'
import { commandOf, Requests } from './requests.ts'
import { Surroundings } from './surroundings.ts'
import { type ClearanceRecord, Verifications } from './verification.ts'
import { weigh, weighLatent } from './weigh.ts'
import type { Case, Weight } from './weight.ts'

type RiskCourt = Court & { consent: ConsentJudge; actions: ActionJudge }

/** These can write over a file, but show nothing of one. */
const BLIND_PROGRAM = /^(?:rm|rmdir|mv|cp|echo|printf|remove-item|)$/
/** These are CRITICAL only for what they could take from others. */
const HARMLESS_IF_OWN = new Set([
  'files.delete-outside',
  'files.delete-remote',
  'files.git-internals',
  'containers.volume-delete',
  'databases.drop',
  'git.force-push',
])

export class RiskJudge implements Judge {
  readonly isSafeguard = true
  /** Finished calls by level. One that the facts showed to be ordinary counts as MEDIUM. */
  readonly counts: Record<RiskLevel, number> = { LOW: 0, MEDIUM: 0, HIGH: 0, CRITICAL: 0 }
  readonly requests: Requests
  readonly knownFiles: KnownFiles
  /** The latest call whose clearance called for a review. */
  lastForReview: PendingRisk | undefined
  readonly #court: RiskCourt
  readonly #verifications = new Verifications()
  readonly #surroundings: Surroundings
  readonly #history: Pick<Case, 'world' | 'branches' | 'madeThings' | 'knownFiles'>
  /** In the order in which they take each fact. */
  readonly #parts: readonly { take(fact: Fact): void }[]
  /** By call id. */
  readonly #rated = new Map<string, Rated>()
  readonly #pending = new Map<string, PendingRisk>()
  readonly #approvals = new Map<string, string>()
  readonly #news: RiskNews

  constructor(court: RiskCourt) {
    this.#court = court
    const branches = new Branches()
    const records = { branches, madeThings: new MadeThings(), knownFiles: new KnownFiles(court) }
    this.#history = { world: court, ...records }
    this.knownFiles = records.knownFiles
    this.requests = new Requests(court, branches)
    this.#surroundings = new Surroundings(court)
    this.#news = new RiskNews(court)
    this.#parts = [this.#verifications, this.#surroundings, ...Object.values(records), this.#news]
  }

  take(fact: Fact): Rulings {
    for (const part of this.#parts) part.take(fact)
    switch (fact.type) {
      case 'human':
        return this.requests.hear(fact)
      case 'turn-start':
        return this.requests.noteTurn()
      case 'call':
        return this.#rate(fact.call)
      case 'receipt:snapshot':
        // A second one comes when the call has been let through.
        if (fact.body.at !== 'before-call' || this.#rated.get(fact.body.callId!)?.isSnapshotTaken) return
        return this.#reweigh(fact.body.callId!, (rated) => void (rated.isSnapshotTaken = true))
      case 'receipt:stakes':
        return this.#reweigh(fact.body.callId, (rated) => void (rated.seen = fact.body.stakes))
      case 'receipt:requested':
        return this.#reweigh(fact.body.callId, (rated) => {
          rated.parentsWork = fact.body.parentsWork ?? []
          for (const hazard of [...rated.risk.hazards, ...rated.risk.latent])
            if (fact.body.hazards.some(isAbout(hazard))) rated.requested.add(hazard)
        })
      case 'approval-asked':
        if (fact.callId !== undefined && this.#pending.has(fact.callId)) this.#approvals.set(fact.id, fact.callId)
        return
      case 'approval-decided':
        return this.#hearApproval(fact)
      case 'result':
        return this.#finish(fact.call, fact.result)
    }
  }

  gaps(): Gap[] {
    return this.#verifications.gaps()
  }

  get context(): RiskContext {
    return this.#surroundings.context
  }

  pending(callId: string): PendingRisk | undefined {
    return this.#pending.get(callId)
  }

  #rate(call: Call): Rulings {
    const court = this.#court
    if (!court.session.policy.risk.enabled) return
    const script = call.script ?? court.actions.plannedScript(call)
    const risk = this.#read(call, script)
    if (!risk || risk.rule === 'read-only') return
    const rated = {
      call,
      script,
      risk,
      seen: [],
      parentsWork: [],
      requested: new Set<Hazard>(),
      isSnapshotTaken: false,
    }
    this.#rated.set(call.id, rated)
    return this.#judge(rated)
  }

  #read({ request, effects }: Call, script: ShellScript | undefined): Risk | undefined {
    if (script) return readRisk(script, this.context, request.kind === 'shell' ? request.command : undefined)
    if (request.kind === 'other' && request.sql !== undefined) return readSqlRisk(request.sql, this.context)
    return effects.some(({ kind }) => kind !== 'read') ? readFileRisk(effects, this.context) : undefined
  }

  #reweigh(callId: string, learn: (rated: Rated) => void): Rulings {
    const rated = this.#rated.get(callId)
    if (!rated) return
    learn(rated)
    return this.#judge(rated)
  }

  #judge(rated: Rated): Rulings {
    const { call, script, risk, requested } = rated
    const earlier = this.#pending.get(call.id)
    const weighed = [
      ...risk.hazards.map((hazard) => ({ hazard, weight: weigh(this.#caseOf(rated, hazard)) })),
      ...risk.latent
        .map((hazard) => ({ hazard, weight: weighLatent(this.#caseOf(rated, hazard)) }))
        .filter(({ hazard, weight }) => weight.loss !== 'nothing' || earlier?.hazards.includes(hazard)),
    ]
    const hazards = weighed.map(({ hazard }) => hazard)
    const first = hazards.find(({ rule }) => rule === risk.rule) ?? hazards[0]
    if (!first) return
    for (const hazard of hazards) if (this.requests.includes(hazard, script)) requested.add(hazard)
    const record: ClearanceRecord = { bases: [], programs: [], endedAt: 0 }
    const clearance =
      earlier?.clearance ?? this.#court.charts.start(riskClearance, call.ref, subjectOf(rated, first), record)
    const ranked = weighed.map(({ hazard, weight }) => {
      const event = this.#eventOf(rated, hazard, weight)
      return { hazard, weight, event, rank: BEST_TO_WORST.findIndex((state) => clearance.wouldEnter(state, event)) }
    })
    const worst = ranked.reduce((one, next) => (next.rank > one.rank ? next : one))
    const contested = ranked
      .filter(({ rank }) => rank >= BEST_TO_WORST.indexOf('pending.needsPlan'))
      .map(({ hazard, weight }) => ({ matter: this.#caseOf(rated, hazard), weight }))
    const usersFiles = weighed.flatMap(({ weight }) => weight.paths ?? [])
    const pending = { ...rated, hazards, clearance, worst, contested, usersFiles }
    this.#pending.set(call.id, pending)
    clearance.send(worst.event)
    return this.#object(pending)
  }

  #caseOf({ call, script, seen, parentsWork }: Rated, hazard: Hazard): Case {
    const command = commandOf(hazard, script)
    return {
      ...this.#history,
      context: this.context,
      call,
      script,
      hazard,
      command,
      seen: seen.find(isAbout(hazard)),
      parentsWork,
    }
  }

  #eventOf(rated: Rated, hazard: Hazard, { loss }: Weight): ClearanceEvent {
    const { policy, header } = this.#court.session
    const { requireRollbackPlan, requireVerificationPlan, askOnCritical } = policy.risk
    const { hasRollback, hasVerification } = planOf(rated)
    const { backup, level, rule } = hazard
    return {
      type: 'WEIGHED',
      loss,
      backup: !backup ? 'none' : backup.kind === 'stash' ? 'stash' : backup.isRequired ? 'required' : 'optional',
      isCritical: level === 'CRITICAL',
      isHarmlessIfOwn: HARMLESS_IF_OWN.has(rule),
      isRequested:
        rated.requested.has(hazard) || (loss === 'unknown' && this.requests.mayInclude(hazard, rated.script)),
      hasPlan: (hasRollback || !requireRollbackPlan) && (hasVerification || !requireVerificationPlan),
      canAsk: askOnCritical && !header.isSubagent && this.#court.workspace.canAsk,
    }
  }

  #object(pending: PendingRisk): Rulings {
    return [{ type: 'objection', call: pending.call, objection: objectionTo(pending, this.#court, this.#news) }]
  }

  #hearApproval({ id, decision }: EventOf<'approval-decided'>): Rulings {
    const pending = this.#pending.get(this.#approvals.get(id) ?? '')
    this.#approvals.delete(id)
    if (!pending) return
    pending.clearance.send(
      decision === 'allowed' ? { type: 'APPROVED' } : { type: 'NOT_APPROVED', wasAsked: decision === 'rejected' },
    )
    return this.#object(pending)
  }

  #finish(call: Call, result: CallResult): void {
    const pending = this.#pending.get(call.id)
    const level = pending?.worst.hazard.level ?? this.#rated.get(call.id)?.risk.level ?? 'LOW'
    this.#pending.delete(call.id)
    this.#rated.delete(call.id)
    this.counts[pending?.clearance.has('ordinary') ? 'MEDIUM' : level]++
    if (pending) this.#conclude(pending, result)
    this.#verifications.follow(call, result, pending?.hazards.at(-1)?.index ?? -1)
  }

  #conclude(pending: PendingRisk, result: CallResult): void {
    const { call, clearance, hazards, script, requested } = pending
    const court = this.#court
    if (!hadEffect(pending, result)) {
      if (call.objections.has('risk') && !clearance.has('rejected')) this.requests.noteRefusal(call, hazards, script)
      return void clearance.send({ type: 'DID_NOT_RUN' })
    }
    if (requested.size > 0 && !result.outcome?.exit) this.requests.noteCarriedOut(hazards, script)
    const verdicts = clearance.send({
      type: 'RAN',
      // With no guard to ask for a plan, the call's words promise nothing.
      needsVerification:
        court.session.policy.risk.requireVerificationPlan && court.session.recordedPolicy !== undefined,
    })
    if (verdicts.includes('review')) this.lastForReview = pending
    if (!clearance.has('open')) return
    clearance.update((record) => {
      record.endedAt = court.session.clock
      record.bases = hazards.flatMap(({ paths }) => paths.map((path) => detach(court.workspace.canonical(path))))
      record.programs = hazards
        .map((hazard) => detach(commandOf(hazard, script)?.program ?? ''))
        .filter((name) => !BLIND_PROGRAM.test(name))
    })
    this.#verifications.add(clearance)
  }
}

const isAbout =
  (hazard: Hazard) =>
  ({ rule, index }: Pick<ObservedStake, 'rule' | 'index'>): boolean =>
    rule === hazard.rule && index === hazard.index

/** A failed command is taken to have changed nothing, unless it deletes files one by one. */
function hadEffect({ hazards, script }: PendingRisk, { status, outcome }: CallResult): boolean {
  if (status === 'refused' || status === 'failed') return false
  return !outcome?.exit || hazards.some((hazard) => hazard.stake === 'files' || !commandOf(hazard, script)?.ownsExit)
}
