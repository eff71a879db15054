/** The judges, in the order in which each fact reaches them. Each is given the earlier ones that it names, and no other. */
import { Accounts } from '../judges/accounts.ts'
import { ActionJudge } from '../judges/actions/judge.ts'
import { ActivationJudge } from '../judges/activation.ts'
import { AdviceJudge } from '../judges/advice/judge.ts'
import { BanJudge } from '../judges/bans/judge.ts'
import { BoundaryJudge } from '../judges/boundaries/judge.ts'
import { CertificateJudge } from '../judges/certificates/judge.ts'
import { ChangeJudge } from '../judges/changes/judge.ts'
import { ClaimJudge } from '../judges/claims/judge.ts'
import { ConsentJudge } from '../judges/consent.ts'
import { Failsafe } from '../judges/failsafe.ts'
import { Findings } from '../judges/findings.ts'
import { ItemJudge } from '../judges/items/judge.ts'
import type { Court, Gap, Judge } from '../judges/judge.ts'
import { LoopJudge } from '../judges/loops/judge.ts'
import { OrderJudge } from '../judges/orders/judge.ts'
import { QuestionJudge } from '../judges/questions/judge.ts'
import { RebindJudge } from '../judges/rebinds/judge.ts'
import { reconciliations } from '../judges/reconcile.ts'
import { RecoveryJudge } from '../judges/recovery.ts'
import { ReviewJudge } from '../judges/reviews/judge.ts'
import { RiskJudge } from '../judges/risk/judge.ts'
import { RuleJudge } from '../judges/rules/judge.ts'
import { Traces } from '../judges/traces/judge.ts'
import { TurnJudge } from '../judges/turns.ts'
import { WaiverJudge } from '../judges/waivers/judge.ts'

export type Judges = ReturnType<typeof seatJudges>

/** `gaps` gives those of all judges, for the gate at a turn's end. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the list below is the type
export function seatJudges(court: Court, gaps: () => Gap[]) {
  const failsafe = new Failsafe(court)
  const findings = new Findings(court)
  const activation = new ActivationJudge(court)
  const changes = new ChangeJudge(court)
  const traces = new Traces({ ...court, changes })
  const actions = new ActionJudge(court)
  const claims = new ClaimJudge({ ...court, traces, actions })
  const questions = new QuestionJudge({ ...court, changes })
  const consent = new ConsentJudge(court)
  const bans = new BanJudge({ ...court, activation, consent, actions })
  const rules = new RuleJudge(court)
  const orders = new OrderJudge({ ...court, activation, bans })
  const items = new ItemJudge({ ...court, activation, changes, traces, consent, actions, bans })
  const rebinds = new RebindJudge({ ...court, activation, items })
  const boundaries = new BoundaryJudge({ ...court, activation, actions })
  const risk = new RiskJudge({ ...court, consent, actions })
  const loops = new LoopJudge(court)
  const reviews = new ReviewJudge({ ...court, risk })
  const advice = new AdviceJudge({ ...court, questions })
  const waivers = new WaiverJudge(court)
  const accounts = new Accounts({ ...court, changes, traces })
  const certificates = new CertificateJudge({
    ...court,
    orders,
    activation,
    changes,
    claims,
    accounts,
    actions,
    bans,
    items,
    waivers,
  })
  const reconcile = reconciliations({ ...court, changes, questions })
  const turns = new TurnJudge({ ...court, boundaries, gaps })
  const recovery = new RecoveryJudge({ activation, certificates })
  return {
    failsafe,
    findings,
    activation,
    changes,
    traces,
    actions,
    claims,
    questions,
    consent,
    bans,
    rules,
    orders,
    items,
    rebinds,
    boundaries,
    risk,
    loops,
    reviews,
    advice,
    waivers,
    certificates,
    reconcile,
    turns,
    accounts,
    recovery,
  } satisfies Record<string, Judge>
}
