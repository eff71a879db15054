import path from 'node:path'
import { defineConfig } from 'vitest/config'

const HOST_TESTS = 'test/host/**/*.test.ts'
const BROWSER_TESTS = 'test/visualize/page.test.ts'
const LONG_TESTS = ['test/{model/together,simulation}/**/*.test.ts', 'test/cli/long-logs.test.ts']

export default defineConfig({
  root: path.resolve(import.meta.dirname, '..'),
  test: {
    maxWorkers: 2,
    globalSetup: 'test/cli/build-first.ts',
    // Only a hang should meet these, also on two busy cores. The rig raises them for the files that import it.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The command follows the system's language.
    env: { LC_ALL: 'C.UTF-8' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [HOST_TESTS, BROWSER_TESTS, ...LONG_TESTS],
          // Loading the product again for each file would take longer than most files' tests. So none may mock a module.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'long', include: LONG_TESTS } },
      { extends: true, test: { name: 'browser', include: [BROWSER_TESTS] } },
      { extends: true, test: { name: 'host', include: [HOST_TESTS], globalSetup: 'test/host/rig/global-setup.ts' } },
    ],
  },
})
