/** What a test runner prints. */
export const PASSING_TESTS = ' Test Files  1 passed (1)\n      Tests  3 passed (3)'
export const FAILING_TESTS =
  ' FAIL  test/a.test.ts > rounds\n\n Test Files  1 failed (1)\n      Tests  1 failed | 2 passed (3)'
