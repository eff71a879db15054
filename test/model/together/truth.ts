/**
 * What has really happened in a session. The moves keep it as they write the log, and never take it from the ledger, so
 * that the ledger's verdicts can be held against it.
 */
export function initialTruth() {
  return {
    isDurable: true,
    /** The live guard faulted, and the human has not waived that. */
    isInDoubt: false,
    /** The source file was changed, and no test run that began later has passed. */
    isUntested: false,
    /** The human waived the check of the latest change. */
    isCheckWaived: false,
    /** A test run is under way, and whether the latest change came before it. */
    testRun: 'none' as 'none' | 'afterChange' | 'beforeChange',
    /** The human asked for a file that has been neither made nor waived. */
    isFileOwed: false,
    isBanned: false,
    /** The banned file was changed, and the human has not waived that. */
    isBreached: false,
    /** How many of resolution, effect and state have come, in that order, for the push that was asked for. */
    rolesInOrder: 0,
    isRebindConfirmed: false,
    /** The human has said yes to a force push. */
    isForcePushAllowed: false,
    /** One was refused since the human last spoke, so a yes would apply to it. */
    isForcePushRefused: false,
    /** Files were deleted on the agent's own judgement, and neither a reviewer nor the human has passed that. */
    isUnreviewed: false,
    hasDeleted: false,
    /** How often the tests have failed since the last change, up to the count at which a loop is certain. */
    failuresSinceChange: 0,
    correctionsInTurn: 0,
    correctionBudget: 1,
  }
}

export type Truth = ReturnType<typeof initialTruth>
