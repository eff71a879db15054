/** Puts the open obligations of a turn into words: the fact, and the shortest way on. */
import { listOf } from '../../readers/text.ts'
import type { Gap } from '../findings.ts'
import type { Ledger } from '../ledger.ts'
import type { CheckRun } from './check-history.ts'
import type { Obligation } from './obligation-index.ts'

type Words = Pick<Gap, 'fact' | 'wayOn'>

const WAY_ON: Partial<Record<CheckRun['cause'], string>> = {
  hidden: 'Run it again without the pipe or redirect.',
  'no-tests': 'Run a check that has tests to run.',
  running: 'Wait for it and read its result.',
  'timed-out': 'Run a check that finishes.',
}

export function describeGaps(ledger: Ledger, obligations: readonly Obligation[]): Gap[] {
  const inState = (path: string): Obligation[] => obligations.filter((obligation) => obligation.isIn(path))
  // A failed check that is still open has a gap of its own, which says more.
  const failedAt = ledger.questions.lastOpenFailureAt()
  const unchecked = inState('debt.needsCheck').filter(({ record }) => record.changedAt > failedAt)
  const groups: [Obligation[], (ledger: Ledger, group: Obligation[]) => Words][] = [
    [unchecked, unchecked.some(({ record }) => record.kind === 'source') ? uncheckedCode : unseenFiles],
    [inState('debt.needsReadBack'), unseenFiles],
    [inState('debt.needsScope'), unknownScope],
  ]
  return groups.flatMap(([instances, describe]) =>
    instances.length > 0 ? { kind: 'unverified', instances, ...describe(ledger, instances) } : [],
  )
}

function namesOf(group: readonly Obligation[]): string {
  return listOf(group.map(({ label, record }) => (record.expected === 'absent' ? `${label} (deleted)` : label)))
}

function uncheckedCode({ changes, workspace }: Ledger, group: Obligation[]): Words {
  const { lastPass, lastSetback, weakening } = changes.checks
  const changed = `${namesOf(group)} changed`
  const changedAt = group.reduce((latest, { record }) => Math.max(latest, record.changedAt), 0)
  if (lastPass && lastPass.at > changedAt) {
    const passed = `${changed}, and \`${lastPass.label}\` passed`
    if (weakening.path !== undefined) {
      const fact = `${passed} only after a failing test was skipped or removed in ${workspace.show(weakening.path)}.`
      return { fact, wayOn: 'Put the test back and make it pass.' }
    }
    if (!lastSetback || lastSetback.at < lastPass.at) {
      return {
        fact: `${passed} but does not cover that.`,
        wayOn: 'Run a check of those files, with the changes in place.',
      }
    }
  }
  if (lastSetback && lastSetback.at > changedAt) {
    const fact = `${changed}, and no check has passed since (\`${lastSetback.label}\`: ${lastSetback.reason}).`
    return { fact, wayOn: WAY_ON[lastSetback.cause] ?? 'Run a check that passes.' }
  }
  return lastPass
    ? { fact: `${changed} after the last passing check (\`${lastPass.label}\`).`, wayOn: 'Run it again.' }
    : { fact: `${changed}, and no check has run since.`, wayOn: 'Run the tests, the build or the changed code.' }
}

function unseenFiles(_: Ledger, group: Obligation[]): Words {
  const areAllDeleted = group.every(({ record }) => record.expected === 'absent')
  if (!areAllDeleted)
    return { fact: `${namesOf(group)} changed, and nothing has read back the result.`, wayOn: 'Read it back.' }
  const fact = `Nothing has confirmed the deletion of ${listOf(group.map(({ label }) => label))}.`
  return { fact, wayOn: 'List the folder, or test for the path.' }
}

function unknownScope(_: Ledger, group: Obligation[]): Words {
  const commands = listOf(group.map(({ label, record }) => `\`${label}\` (call ${record.number})`))
  return {
    fact: `${commands} wrote or deleted files that cannot be told from the command.`,
    wayOn: 'Name them with reliability_guard_reconcile (declare_targets), then read each one back.',
  }
}
