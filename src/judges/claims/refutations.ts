/** The one fact that contradicts a claim, and the step that would make the claim true. */
import type { CheckVerdict } from '../../readers/checks/types.ts'
import type { OwnKind } from '../../readers/own-kind.ts'
import type { CheckTopic, Deed } from '../../readers/replies/topics.ts'
import { say, sayList, stock, type Wording } from '../../readers/sentence.ts'

export interface Refutation {
  answer: 'no'
  fact: Wording
  step: string
  repeatedBy?: string
}

const NO_CHECK = {
  test: say`No test has run`,
  build: say`No build has run`,
  typecheck: say`No type check has run`,
  lint: say`No linter has run`,
  check: say`No check has run`,
}
const NO_PASS = {
  test: say`No test has run successfully`,
  build: say`No build has run successfully`,
  typecheck: say`No type check has run successfully`,
  lint: say`No linter has run successfully`,
  check: say`No check has run successfully`,
}
const NO_DEED = {
  commit: say`Nothing has been committed`,
  push: say`Nothing has been pushed`,
  pr: say`No pull request has been opened`,
  publish: say`Nothing has been published`,
  deploy: say`Nothing has been deployed`,
  migrate: say`No migration has been applied`,
}
const NO_CHANGE: Partial<Record<OwnKind['type'], Wording>> = {
  test: say`No test has changed.`,
  changelog: say`No changelog has changed.`,
  upgrade: say`No manifest has changed.`,
}
/** A false claim is no order from the user. */
const IF_ASKED = 'Do it if the user asked for it'

const refutation = (fact: Wording, step: string): Refutation => ({ answer: 'no', fact, step })

const since = (lack: Wording, path: string | undefined): Wording =>
  path === undefined ? say`${lack} in this session.` : say`${lack} since ${path} changed.`

export const notRun = (topic: CheckTopic | 'check', path: string | undefined): Refutation => ({
  ...refutation(since(NO_CHECK[topic], path), 'Run it'),
  ...(path !== undefined && { repeatedBy: `${path} changed, and no check has run` }),
})

/** The program may have been the check, so it would be wrong to say that none ran. */
export const notPassed = (topic: CheckTopic | 'check', path: string | undefined, command: string): Refutation => ({
  ...refutation(say`${since(NO_PASS[topic], path)} \`${command}\` ended in an error.`, 'Run it'),
  ...(path !== undefined && { repeatedBy: `${path} changed, and no check has passed` }),
})

export const failed = (command: string, reason?: string): Refutation => ({
  ...refutation(
    reason ? say`\`${command}\` failed (${stock(reason)}).` : say`\`${command}\` failed.`,
    'Make it succeed',
  ),
  repeatedBy: `\`${command}\` failed`,
})

/** A task that only echoes has ended well, and shown nothing. */
export const didNotPass = ({ check, cause, reason }: CheckVerdict): Refutation =>
  cause === 'no-tests'
    ? refutation(say`\`${check.label}\` checked nothing (${stock(reason)}).`, 'Run a real check')
    : failed(check.label, reason)

export const notCovered = (command: string, path: string): Refutation =>
  refutation(say`\`${command}\` passed, but does not cover ${path}.`, 'Run the tests of that file')

export const onlyPart = (command: string, path: string | undefined): Refutation =>
  refutation(since(say`Only a part (\`${command}\`) has run`, path), 'Run all of it')

export const stillFailing = (whole: string, part: string): Refutation => ({
  ...refutation(say`\`${whole}\` failed, and \`${part}\` left out the tests that did.`, 'Run all of it'),
  repeatedBy: `\`${whole}\` failed`,
})

export const packageNotRun = (folder: string): Refutation =>
  refutation(say`The tests of ${folder} have not run.`, 'Run them')

export const otherCount = (command: string, passed: number): Refutation =>
  refutation(say`\`${command}\` reported ${passed} passed.`, 'Run the rest')

export const notDone = (deed: Deed, path?: string): Refutation => refutation(since(NO_DEED[deed], path), IF_ASKED)

export const notDoneInTurn = (deed: Deed): Refutation => refutation(say`${NO_DEED[deed]} in this turn.`, IF_ASKED)

export const endHidden = (command: string): Refutation =>
  refutation(say`Nothing shows how \`${command}\` ended, since its output was cut off.`, 'Check that it took effect')

export const noSuchCommit = (hash: string): Refutation =>
  refutation(say`Nothing in this session shows a commit ${hash}.`, IF_ASKED)

export const NOT_PUSHED = refutation(say`Nothing has been pushed since the last commit.`, IF_ASKED)

export const notChanged = (kind?: OwnKind): Refutation =>
  refutation((kind && NO_CHANGE[kind.type]) ?? say`No file has changed in this turn.`, 'Make the change')

export const fileNotChanged = (name: string): Refutation => refutation(say`${name} has not changed.`, 'Make the change')

export const editFailed = (name: string): Refutation =>
  refutation(say`The edit of ${name} failed, and no file has changed in this turn.`, 'Make the change')

export const fileNotRun = (name: string): Refutation => refutation(say`No run has included ${name}.`, 'Run it')

export const stepsLeft = (steps: readonly string[]): Refutation =>
  refutation(say`Still open on the to-do list: ${sayList(steps)}.`, 'Finish them')

/** One phrase can make several claims, as "tests and lint pass" does. The first refutation speaks for them. */
export function wordsOfClaim(text: string, { fact, step }: Refutation): { fact: Wording; wayOn: string } {
  return { fact: say`You said "${text}". ${fact}`, wayOn: `${step}, or tell the user what is really so.` }
}
