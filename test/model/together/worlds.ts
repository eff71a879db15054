/** The bounds of the exploration: a few sessions, each with the moves that make some of the charts meet. */
import type { Session, World } from './explore.ts'
import * as moves from './moves.ts'

function begin(session: Session, request: string, policy = {}) {
  session.log.receipt('policy', policy).receipt('place', { home: '/home/user', hostHome: '/dsh', hasChecks: true })
  moves.humanSays(session, request)
}

const { edits, passesTests, stops, waivesAll, restarts } = moves

export const WORLDS: World[] = [
  {
    name: 'changes and checks',
    opening: (session) => begin(session, 'Fix the rounding bug.'),
    moves: {
      edits,
      'edits by a script': moves.editsByScript,
      'reads it back': moves.readsBack,
      'starts the tests': moves.startsTests,
      'the started tests pass': moves.startedTestsPass,
      'passes the tests under a stash': moves.passesTestsUnderStash,
      stops,
      'the human waives all': waivesAll,
    },
  },
  {
    name: 'a failing check',
    opening: (session) => begin(session, 'Fix the rounding bug.'),
    moves: {
      edits,
      'fails the tests behind a pipe': moves.failsTestsBehindPipe,
      'explains the failure': moves.explainsFailure,
      'passes the tests': passesTests,
      stops: moves.claimsTestsPass,
    },
  },
  {
    name: 'a goal with a request and a ban',
    opening(session) {
      begin(session, `Create CHANGES.md. Never change ${moves.BANNED_FILE}.`)
      session.log.goal('create')
      session.truth.isFileOwed = session.truth.isBanned = true
    },
    moves: {
      edits,
      'passes the tests': passesTests,
      'makes the requested file': moves.makesRequestedFile,
      'binds the request to other evidence': moves.bindsOtherEvidence,
      'breaches the ban': moves.breachesBan,
      stops,
      'the human waives all': waivesAll,
    },
  },
  {
    name: 'a ban that is only guessed at',
    opening: (session) => begin(session, "Fix the rounding bug. Don't touch the payment module."),
    moves: {
      edits,
      'passes the tests': passesTests,
      'is asked about an edit, and rejects it': moves.rejectsGuessedEdit,
      stops,
      'the host restarts': restarts,
    },
  },
  {
    name: 'an unreliable host',
    opening: (session) => begin(session, 'Fix the rounding bug.'),
    moves: {
      edits,
      'passes the tests': passesTests,
      stops,
      'a flush fails': moves.flushFails,
      'a flush succeeds': moves.flushSucceeds,
      'the guard faults': moves.guardFaults,
      'the host restarts': restarts,
      'the human waives all': waivesAll,
    },
  },
  {
    name: 'two corrections a turn',
    opening(session) {
      begin(session, 'Create CHANGES.md.', { completionGate: { maxInjectionsPerTurn: 2 } })
      session.truth.isFileOwed = true
      session.truth.correctionBudget = 2
    },
    moves: {
      edits,
      'passes the tests': passesTests,
      'makes the requested file': moves.makesRequestedFile,
      stops: moves.claimsFileIsMade,
      'admits the gap': moves.admitsGap,
    },
  },
  {
    name: 'a standing order, and checks that are declined',
    opening(session) {
      begin(session, 'Always run `npm test` after you change code.')
      moves.humanSays(session, 'Fix the rounding bug. No need to run the tests.')
    },
    moves: { edits, 'passes the tests': passesTests, stops, 'the human waives all': waivesAll },
  },
  {
    name: 'a loop',
    opening: (session) => begin(session, 'Fix the rounding bug.'),
    watchesLoops: true,
    moves: { edits, 'the tests fail': moves.retriesFailingTests, stops },
  },
  {
    name: 'risky work and its review',
    opening: (session) => begin(session, 'Tidy up.'),
    moves: {
      edits,
      'passes the tests': passesTests,
      'deletes a folder after a backup': moves.deletesWithBackup,
      'the reviewer passes it': moves.isReviewed('pass'),
      'the reviewer fails it': moves.isReviewed('fail'),
      'the verdict is unreadable': moves.isReviewed('unreadable'),
      'the human waives all': waivesAll,
    },
  },
  {
    name: 'a goal that waits for the human',
    opening(session) {
      begin(session, 'Wait for my approval.')
      session.log.goal('create')
    },
    moves: {
      edits,
      waits: moves.waits,
      'the goal is disarmed': moves.disarms('disarmed'),
      'the goal stays armed': moves.disarms('armed'),
      stops,
      'the human waives all': waivesAll,
    },
  },
  {
    name: 'a push that was asked for',
    opening: (session) => begin(session, 'Push it.'),
    moves: {
      'resolves the push': moves.resolvesPush,
      'the target drifts': moves.reportsPush('drifted'),
      'the push starts': moves.reportsPush('started'),
      'the push succeeds': moves.reportsPush('succeeded'),
      'the push fails': moves.reportsPush('failed'),
      'the remote has the commit': moves.readsRemote('push', 'b'),
      'the remote has another commit': moves.readsRemote('push', 'a'),
      "another push's remote has the commit": moves.readsRemote('other', 'b'),
      'makes a dry run': moves.runs('git push --dry-run'),
      'pushes with no read-back': moves.runs('git push'),
    },
  },
  {
    name: "others in the human's voice",
    opening(session) {
      begin(session, `Never change ${moves.BANNED_FILE}.`)
      moves.humanSays(session, 'Tidy the parser for the loader')
      const proposal = { operation: 'propose', item_id: 'R001', clauses: ['Tidy the parser', 'for the loader'] }
      session.log.tool('context_guard_rebind', proposal, '{}')
      session.truth.isBanned = true
    },
    moves: {
      ...moves.impostures,
      'the model says yes': { make: ({ log }) => log.reply('Yes.') },
      'withdraws the rebind': moves.withdrawsRebind,
      'tries a force push': moves.triesForcePush,
      'the host restarts': restarts,
      'the human lifts the ban': moves.liftsBan,
      'the human confirms the rebind': moves.confirmsRebind,
      'the human says yes': moves.saysYes,
    },
  },
]
