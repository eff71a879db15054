// Runs every linter, also after one has failed. Arguments go to oxlint.
import { spawnSync } from 'node:child_process'

const LINTERS = [
  ['oxlint', '--deny-warnings', ...process.argv.slice(2)],
  ['oxfmt', '--check'],
  ['knip', '--no-progress'],
]

for (const [program, ...args] of LINTERS) {
  if (spawnSync(program, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1
}
