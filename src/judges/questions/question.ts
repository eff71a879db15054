import { openQuestion } from '../../../machines/open-question.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import type { CheckRun } from '../../world/checks.ts'
import type { Unearned } from '../../world/unearned-green.ts'
import type { ChangeJudge } from '../changes/judge.ts'
import type { Court, Gap } from '../judge.ts'

export type QuestionCourt = Court & { changes: ChangeJudge }

export interface QuestionRecord {
  kind: 'check' | 'command' | 'unknown'
  reason: string
  failures: readonly string[]
  /** The session's clock, and the number of the latest call, when it was last raised. */
  raisedAt: number
  number: number
  /** For an unknown: it admits that the changes are unchecked, so checking them answers it. */
  isAboutChanges: boolean
  explanation: string | undefined
  /** The check has passed since, but only by this shortcut. */
  unearned?: Unearned & Pick<Gap, 'fact' | 'wayOn'>
  /** A later run of the failed check that neither passed nor failed. */
  rerun?: Pick<CheckRun, 'cause' | 'reason' | 'at'>
}

export type Question = InstanceOf<typeof openQuestion, QuestionRecord>

/** Checks that have already passed may stand in for a provisional failure. */
export function offerCover(question: Question, { changes }: QuestionCourt): void {
  question.send({ type: 'PASSED', isSameOrWider: false, coversChanges: !changes.hasUncheckedChanges })
}
