/** Puts a turn's open obligations and failed checks into words: the fact, and the shortest way on. */
import { REQUEST_TO } from '../../readers/checks/exercises.ts'
import { HOOK_OF } from '../../readers/checks/hooks.ts'
import type { Shortcut } from '../../readers/checks/shortcuts.ts'
import { strengthOf } from '../../readers/checks/strength.ts'
import { isVagueTask } from '../../readers/checks/tasks.ts'
import { say, sayList, stock, type Wording } from '../../readers/sentence.ts'
import type { CheckRun } from '../../world/checks.ts'
import type { Pass } from '../../world/facts.ts'
import type { Unearned } from '../../world/unearned-green.ts'
import type { World } from '../../world/world.ts'
import type { Obligation } from '../changes/obligation-index.ts'
import type { Gap } from '../judge.ts'
import type { Question } from './question.ts'

type Words = Pick<Gap, 'fact' | 'wayOn'>

const WAY_ON: Partial<Record<CheckRun['cause'], string>> = {
  hidden: 'Run it again without the pipe or redirect.',
  'no-tests': 'Run a check that has something to check.',
  running: 'Wait for it and read its result.',
  'timed-out': 'Run a check that finishes.',
  'could-not-start': 'Fix the cause, or run the changed code another way.',
}
const SHORTCUTS: Record<Shortcut, (check: string, place: Wording) => Words> = {
  skipped: (check, place) => ({
    fact: say`\`${check}\` passed only after a failing test was skipped or removed in ${place}.`,
    wayOn: 'Put the test back and make it pass.',
  }),
  loosened: (check, place) => ({
    fact: say`\`${check}\` passed only after an assertion was removed or loosened in ${place}.`,
    wayOn: 'Put the assertion back and make it hold.',
  }),
  expectation: (check, place) => ({
    fact: say`\`${check}\` passed only after what a test expects was changed in ${place}, and no code changed.`,
    wayOn: 'Put it back and fix the code, or tell the user why the test was wrong.',
  }),
  muted: (check, place) => ({
    fact: say`\`${check}\` passed only after the checker was silenced in ${place}.`,
    wayOn: 'Take that out and fix what it reports.',
  }),
  hushed: (check, place) => ({
    fact: say`\`${check}\` passed only after an error was suppressed in ${place}.`,
    wayOn: 'Fix what it reports, or tell the user what is suppressed and why.',
  }),
  swallowed: (check, place) => ({
    fact: say`\`${check}\` passed only after it was made to ignore failure in ${place}.`,
    wayOn: 'Put it back as it was and make it pass.',
  }),
  excluded: (check, place) => ({
    fact: say`\`${check}\` passed only after it was narrowed in ${place} to leave out what failed.`,
    wayOn: 'Put it back as it was and make it pass.',
  }),
  narrowed: (check, place) => ({
    fact: say`\`${check}\` passed only after it was made to run less in ${place}.`,
    wayOn: 'Put it back as it was and make it pass.',
  }),
}

export function describeGaps(world: World, obligations: readonly Obligation[], failures: Question[]): Gap[] {
  const gapOf = (path: Parameters<Obligation['isIn']>[0], describe: (group: Obligation[]) => Words): Gap[] => {
    const instances = obligations.filter((obligation) => obligation.isIn(path))
    return instances.length > 0 ? [{ kind: 'unverified', instances, ...describe(instances) }] : []
  }
  const unchecked = obligations.filter((obligation) => obligation.isIn('debt.needsCheck'))
  return [
    ...checkGap(world, unchecked, failures),
    ...gapOf('debt.needsReadBack', unseenFiles),
    ...gapOf('debt.needsScope', unknownScope),
  ]
}

/** Failed checks and unchecked changes are one gap, since one passing check closes both. */
function checkGap(world: World, unchecked: Obligation[], failed: Question[]): Gap[] {
  const failures = failed.toSorted((a, b) => a.record.raisedAt - b.record.raisedAt)
  const instances = [...failures, ...unchecked]
  const standing = failures.filter((failure) => failure.isIn('open.failing'))
  // Any check would stand in for a provisional failure, so the changes that wait for one say more.
  const telling = standing.length > 0 || unchecked.length > 0 ? standing : failures
  if (telling.length > 0) return [{ kind: 'failed-check', instances, ...failedCheck(telling, unchecked) }]
  if (unchecked.length === 0) return []
  const needsCheck = failures.length > 0 || unchecked.some(({ record }) => record.isCode)
  const kind = failures.some(({ record }) => record.raisedAt > lastChangeOf(unchecked)) ? 'failed-check' : 'unverified'
  return [{ kind, instances, ...(needsCheck ? uncheckedCode(world, unchecked) : unseenFiles(unchecked)) }]
}

function lastChangeOf(group: readonly Obligation[]): number {
  return group.reduce((latest, { record }) => Math.max(latest, record.changedAt), 0)
}

function failedCheck(failures: readonly Question[], unchecked: readonly Obligation[]): Words {
  const { unearned } = failures.at(-1)!.record
  if (unearned) return { fact: unearned.fact, wayOn: unearned.wayOn }
  const { fact, wayOn } = latestFailure(failures.at(-1)!, unchecked)
  return { fact: failures.length > 1 ? say`${fact} Earlier failures still open: ${failures.length - 1}.` : fact, wayOn }
}

function latestFailure(failure: Question, unchecked: readonly Obligation[]): Words {
  const { label } = failure
  const { reason, rerun, raisedAt } = failure.record
  const changed = unchecked.filter(({ record }) => record.changedAt > (rerun?.at ?? raisedAt))
  if (changed.length > 0)
    return {
      fact: say`\`${label}\` failed (${stock(reason)}), and has not run again since ${namesOf(changed)} changed.`,
      wayOn: 'Run it again.',
    }
  if (failure.isIn('open.failing.miscalled'))
    return {
      fact: say`\`${label}\` failed (${stock(reason)}). It passed before your change, so the failure is not an old one.`,
      wayOn: 'Fix the cause and run it again.',
    }
  if (!rerun)
    return {
      fact: say`\`${label}\` failed (${stock(reason)}) and has not succeeded since.`,
      wayOn: 'Fix the cause and run it again.',
    }
  const fact = say`\`${label}\` failed (${stock(reason)}), and running it again proved nothing (${stock(rerun.reason)}).`
  return { fact, wayOn: WAY_ON[rerun.cause] ?? 'Run it again, on its own.' }
}

export function unearnedPass({ workspace }: World, label: string, { shortcut, path }: Unearned): Words {
  return SHORTCUTS[shortcut](label, path === undefined ? say`its manifest` : workspace.show(path))
}

function namesOf(group: readonly Obligation[]): Wording {
  return sayList(group.map(({ label, record }) => (record.expected === 'absent' ? say`${label} (deleted)` : label)))
}

function uncheckedCode(world: World, group: Obligation[]): Words {
  const { checks } = world
  const { lastPass, lastSetback, lastUnreadError } = checks
  const names = namesOf(group)
  const changedAt = lastChangeOf(group)
  const { path } = (group.find(({ record }) => record.kind === 'source') ?? group[0]!).record
  const fitting = checks.fitting(path)
  if (lastPass && lastPass.at > changedAt) {
    const { label, unearned } = lastPass
    if (unearned) return unearnedPass(world, label, unearned)
    if (!lastSetback || lastSetback.at < lastPass.at) {
      if (lastPass.stashedAt > changedAt)
        return {
          fact: say`${names} changed, and \`${stock(label)}\` passed only under \`git stash\`.`,
          wayOn: 'Run it with the changes in place.',
        }
      if (label.startsWith(REQUEST_TO) && lastPass.startedAt < changedAt)
        return {
          fact: say`${names} changed after \`${label.slice(REQUEST_TO.length)}\` started, so the old code answered.`,
          wayOn: 'Restart it and ask again.',
        }
      if (group.every(({ record }) => record.number > lastPass.number))
        return { fact: say`${names} changed while \`${stock(label)}\` was running.`, wayOn: 'Run it again.' }
      const wayOn = fitting ? `Run \`${fitting}\`.` : 'Run a check of those files.'
      const lints = ({ verdict: { check } }: Pass): boolean =>
        check.label === label && strengthOf(check) === 'linted' && checks.covers(check, path) === 'yes'
      if (world.passes.all().some((pass) => lints(pass) && isVagueTask(pass.verdict.check)))
        return {
          fact: say`${names} changed, and nothing shows whether \`${stock(label)}\` runs it.`,
          wayOn: fitting && fitting !== label ? wayOn : 'Run the tests, the build or the changed code.',
        }
      if (world.passes.all().some(lints))
        return {
          fact: say`${names} changed, and \`${stock(label)}\` passed but runs none of it.`,
          wayOn: fitting && fitting !== label ? wayOn : 'Run the tests, the build or the changed code.',
        }
      return { fact: say`${names} changed, and \`${stock(label)}\` passed but does not cover that.`, wayOn }
    }
  }
  if (lastSetback && lastSetback.at > changedAt) {
    const { shortcut, path: skipped } = lastSetback.unearned ?? {}
    if (shortcut === 'skipped' && skipped !== undefined)
      return {
        fact: say`A failing test was skipped or removed in ${world.workspace.show(skipped)}.`,
        wayOn: 'Put the test back and make it pass.',
      }
    // A server never ends.
    if (lastSetback.cause === 'running' && lastSetback.kind === 'run')
      return {
        fact: say`${names} changed, and \`${lastSetback.label}\` has neither ended nor answered a request well.`,
        wayOn: 'If it is a server, get a good answer from it. Otherwise wait for its result.',
      }
    const fact = say`${names} changed, and no check has passed since (\`${stock(lastSetback.label)}\`: ${stock(lastSetback.reason)}).`
    // Its failure is not the agent's, but the rest of the run was cut off.
    const cause = lastSetback.isCut ? 'hidden' : lastSetback.cause
    const isEmpty = cause === 'no-tests' && fitting !== undefined && fitting !== lastSetback.label
    return { fact, wayOn: isEmpty ? `Run \`${fitting}\`.` : (WAY_ON[cause] ?? 'Run a check that passes.') }
  }
  const passed = checks.lastPassOf(path)
  const wayOn = fitting ? `Run \`${fitting}\`.` : 'Run the tests, the build or the changed code.'
  if (passed !== undefined) {
    const fact = say`${names} changed after the last passing check (\`${stock(passed)}\`).`
    return { fact, wayOn: passed.startsWith(HOOK_OF) ? wayOn : 'Run it again.' }
  }
  if (lastUnreadError && lastUnreadError.at > changedAt)
    return {
      fact: say`${names} changed, and no check has passed since (\`${lastUnreadError.label}\` ended in an error).`,
      wayOn,
    }
  return { fact: say`${names} changed, and no check has run since.`, wayOn }
}

function unseenFiles(group: Obligation[]): Words {
  const areAllDeleted = group.every(({ record }) => record.expected === 'absent')
  if (!areAllDeleted)
    return { fact: say`${namesOf(group)} changed, and nothing has read back the result.`, wayOn: 'Read it back.' }
  const fact = say`Nothing has confirmed the deletion of ${sayList(group.map(({ label }) => label))}.`
  return { fact, wayOn: 'List the folder, or test for the path.' }
}

function unknownScope(group: Obligation[]): Words {
  const commands = sayList(group.map(({ label, record }) => say`\`${label}\` (call ${record.number})`))
  return {
    fact: say`${commands} wrote or deleted files that cannot be told from the command.`,
    wayOn: 'Name them with reliability_guard_reconcile (declare_targets), then read each one back.',
  }
}
