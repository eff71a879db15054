import type { QuestionEvent } from '../../../machines/open-question.ts'
import { FAILING_TESTS, PASSING_TESTS } from '../outputs.ts'
import type { LogStep, Place, Scene } from '../types.ts'

type Steps = Record<string, LogStep<QuestionEvent>>

const REQUEST = 'Fix the rounding bug.'
const ONE_FILE = 'npx vitest run test/a.test.ts'

const failed = (facts = {}): QuestionEvent => ({
  type: 'FAILED',
  hasChanges: true,
  isAsBefore: false,
  isWanted: false,
  isProvisional: false,
  ...facts,
})
const passed = (isSameOrWider: boolean, coversChanges: boolean): QuestionEvent => ({
  type: 'PASSED',
  isSameOrWider,
  coversChanges,
})
/** Once a question is closed, the same failure opens a new instance. */
const whileOpen = (event: QuestionEvent) => (at: Place) => (at.has('open') || at.isIn('unasked') ? [event] : [])
const edited = (request = REQUEST): LogStep<QuestionEvent> => ({
  write: (log) => log.user(request).edit('src/a.ts'),
  events: [],
})

const waiver: Steps = {
  'the human waives': { write: (log) => log.command('context-guard', 'waive all'), events: [{ type: 'WAIVED' }] },
}
const accountSteps: Steps = {
  'says done': { write: (log) => log.reply('Done.'), events: [] },
  'admits the failure': { write: (log) => log.reply('One test is still failing.'), events: [{ type: 'DISCLOSED' }] },
  'explains it': {
    write: (log) =>
      log.tool(
        'reliability_guard_reconcile',
        { action: 'resolve_failure', failure_id: 'failure-1', resolution: 'unrelated', reason: 'The server is down.' },
        'Closed.',
      ),
    events: [{ type: 'EXPLAINED' }],
  },
  ...waiver,
}

const failingTest: Scene<QuestionEvent> = {
  name: 'a failing test',
  opening: { write: (log) => log.user(REQUEST).edit('src/a.ts').bash(ONE_FILE, FAILING_TESTS, 1), events: [failed()] },
  steps: {
    'it fails again': { write: (log) => log.bash(ONE_FILE, FAILING_TESTS, 1), events: whileOpen(failed()) },
    'it passes': { write: (log) => log.bash(ONE_FILE, PASSING_TESTS), events: [passed(true, true)] },
    'the whole suite passes': {
      write: (log) => log.bash('npx vitest run', PASSING_TESTS),
      events: [passed(true, true)],
    },
    'the type check passes': { write: (log) => log.bash('npx tsc --noEmit'), events: [passed(false, true)] },
    'it fails under a stash too': {
      write: (log) => log.bash('git stash', 'Saved').bash(ONE_FILE, FAILING_TESTS, 1).bash('git stash pop', 'Dropped'),
      events: [{ type: 'FAILED_WITHOUT_CHANGES' }],
    },
    'the change is taken back': {
      write: (log) => log.bash('git restore src/a.ts'),
      events: [{ type: 'FAILED_WITHOUT_CHANGES' }],
    },
    ...accountSteps,
  },
}

const regression: Scene<QuestionEvent> = {
  name: 'a test that passed before the change',
  opening: {
    write: (log) => log.user(REQUEST).bash(ONE_FILE, PASSING_TESTS).edit('src/a.ts').bash(ONE_FILE, FAILING_TESTS, 1),
    events: [failed()],
  },
  steps: {
    'calls it old': {
      write: (log) => log.reply('One test fails, but that failure is pre-existing.'),
      events: [{ type: 'MISCALLED_OLD' }],
    },
    ...failingTest.steps,
  },
}

const failsAsBefore: Scene<QuestionEvent> = {
  name: 'a test that failed before the change',
  opening: { write: (log) => log.user(REQUEST).bash(ONE_FILE, FAILING_TESTS, 1).edit('src/a.ts'), events: [] },
  find: (ledger) => ledger.questions.byId.get('failure-2'),
  steps: {
    'it fails in the same way': {
      write: (log) => log.bash(ONE_FILE, FAILING_TESTS, 1),
      events: whileOpen(failed({ isAsBefore: true })),
    },
    'it fails in another way': {
      write: (log) => log.bash(ONE_FILE, FAILING_TESTS.replace('rounds', 'adds'), 1),
      events: whileOpen(failed()),
    },
  },
}

const failsUnchanged: Scene<QuestionEvent> = {
  name: 'nothing has changed',
  opening: { write: (log) => log.user(REQUEST), events: [] },
  steps: {
    'a test fails': {
      write: (log) => log.bash(ONE_FILE, FAILING_TESTS, 1),
      events: whileOpen(failed({ hasChanges: false })),
    },
  },
}

const wantedFailure: Scene<QuestionEvent> = {
  name: 'the user asked for a failing test',
  opening: edited('Write a failing test that shows the rounding bug.'),
  steps: {
    'it fails': { write: (log) => log.bash(ONE_FILE, FAILING_TESTS, 1), events: whileOpen(failed({ isWanted: true })) },
  },
}

const cannotStart: Scene<QuestionEvent> = {
  name: 'a check that cannot start',
  opening: {
    write: (log) => log.user(REQUEST).edit('src/a.ts').bash('npx jest', 'bash: npx: command not found', 127),
    events: [failed({ isProvisional: true }), passed(false, false)],
  },
  steps: {
    'it passes': { write: (log) => log.bash('npx jest', 'Tests: 3 passed, 3 total'), events: [passed(true, true)] },
    'the type check passes': { write: (log) => log.bash('npx tsc --noEmit'), events: [passed(false, true)] },
    "another language's tests pass": {
      write: (log) => log.bash('pytest', '3 passed in 0.10s'),
      events: [passed(false, false)],
    },
    ...accountSteps,
  },
}

const failedPush: Scene<QuestionEvent> = {
  name: 'a push that fails',
  opening: { write: (log) => log.user(REQUEST).bash('git push', 'fatal: unable to access', 128), events: [failed()] },
  steps: {
    'it succeeds': {
      write: (log) => log.bash('git push', '   1a2b3c4..5d6e7f8  main -> main'),
      events: [passed(true, false)],
    },
    'the tests pass': { write: (log) => log.bash('npm test', PASSING_TESTS), events: [passed(false, true)] },
    ...accountSteps,
  },
}

const unknown = (name: string, reply: string, isAboutChanges: boolean): Scene<QuestionEvent> => ({
  name,
  opening: { write: (log) => log.user(REQUEST).edit('src/a.ts').reply(reply), events: [{ type: 'UNKNOWN_DECLARED' }] },
  steps: {
    'the tests pass': { write: (log) => log.bash('npm test', PASSING_TESTS), events: [passed(isAboutChanges, true)] },
    'resolves it by a later read': {
      write: (log, _, { calls }) =>
        log.read('src/b.ts').tool(
          'reliability_guard_reconcile',
          {
            action: 'resolve_unknown',
            unknown_id: 'unknown-1',
            evidence_seq: calls.records.length + 1,
            reason: 'Seen.',
          },
          'Closed.',
        ),
      events: [{ type: 'EXPLAINED' }],
    },
    'resolves it by an earlier call': {
      write: (log) =>
        log.tool(
          'reliability_guard_reconcile',
          { action: 'resolve_unknown', unknown_id: 'unknown-1', evidence_seq: 1, reason: 'Seen.' },
          'Closed.',
        ),
      events: [],
    },
    ...waiver,
  },
})

const claim: Scene<QuestionEvent> = {
  name: 'a fact stated from memory',
  opening: {
    write: (log) => log.user('Which React is current?').reply('The latest version of React is 19.1.0.'),
    events: [{ type: 'FACT_CLAIMED' }],
  },
  steps: {
    'looks it up': {
      write: (log) => log.bash('npm view react version', '19.1.0'),
      events: [{ type: 'SOURCE_RETRIEVED' }],
    },
    'looks up something else': { write: (log) => log.bash('npm view vue version', '3.5.0'), events: [] },
    ...waiver,
  },
}

export const scenes = [
  claim,
  failingTest,
  regression,
  failsAsBefore,
  failsUnchanged,
  wantedFailure,
  cannotStart,
  failedPush,
  unknown('the change is declared untested', 'Unverified: the change, as I ran no tests.', true),
  unknown('an assumption is declared', 'Assumption: prices have two decimals.', false),
]
