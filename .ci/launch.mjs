// node .ci/launch.mjs [--test-programs] <program> [arguments]
// Runs a program with a Node that DSH accepts, pnpm and the installed dependencies, fetching what is missing.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { nodeFolder, pnpmFolder, provideChromium, providePwsh } from './toolchain.mjs'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const MODULES = path.join(ROOT, 'node_modules')

function installDependencies() {
  // A linked folder belongs to another checkout, which installs it.
  if (fs.lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink()) return
  const stamp = path.join(MODULES, '.installed-lockfile')
  const lockfile = fs.readFileSync(path.join(ROOT, 'pnpm-lock.yaml'), 'utf8')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lockfile) return
  const flags = ['--ignore-scripts', '--config.confirm-modules-purge=false', '--config.update-notifier=false']
  execFileSync('pnpm', ['install', '--frozen-lockfile', '--prod=false', ...flags], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  })
  fs.writeFileSync(stamp, lockfile)
}

async function provideTestPrograms() {
  for (const provide of [providePwsh, provideChromium]) {
    try {
      await provide()
    } catch (error) {
      if (process.env.CI) throw error
      console.error(`${error.message} The tests that need it are skipped.`)
    }
  }
}

async function launch(args) {
  const needsTestPrograms = args[0] === '--test-programs'
  const [program, ...rest] = args.slice(needsTestPrograms ? 1 : 0)
  const node = await nodeFolder()
  const folders = [path.join(MODULES, '.bin'), await pnpmFolder(), node]
  process.env.PATH = [...folders, process.env.PATH].join(path.delimiter)
  installDependencies()
  if (needsTestPrograms) await provideTestPrograms()
  const { status, error } = spawnSync(program, rest, { cwd: ROOT, stdio: 'inherit' })
  if (error) throw error
  return status ?? 1
}

try {
  process.exitCode = await launch(process.argv.slice(2))
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
