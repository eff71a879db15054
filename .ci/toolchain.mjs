// Finds or fetches the programs that the scripts need. Plain JavaScript, since it also runs on Node 20.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { cached } from './cache.mjs'

const PNPM_VERSION = '10.34.10'
// Progress goes to standard error, so that a script's own output can be piped.
const PROGRESS = { stdio: ['ignore', 2, 2] }

const isOnPath = (program) =>
  process.env.PATH.split(path.delimiter).some((folder) => fs.existsSync(path.join(folder, program)))

async function fromCondaForge(name, spec, advice) {
  const prefix = await cached(name, (folder) => {
    if (!isOnPath('micromamba')) throw new Error(`${advice}, or install micromamba and this script will fetch it.`)
    console.error(`Fetching ${spec} from conda-forge into ${folder}`)
    execFileSync('micromamba', ['create', '-qy', '-p', folder, '-c', 'conda-forge', spec], PROGRESS)
  })
  return path.join(prefix, 'bin')
}

/** The folder of a Node that DSH runs on: this one if it is new enough. */
export async function nodeFolder() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return path.dirname(process.execPath)
  const advice = `Node ${process.versions.node} is too old for DSH. Install Node 24 (or 22.19 and later 22)`
  return fromCondaForge('node-24', 'nodejs=24', advice)
}

/** The folder of the pnpm that wrote the lockfiles. */
export async function pnpmFolder() {
  const prefix = await cached(`pnpm-${PNPM_VERSION}`, (folder) => {
    const flags = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error']
    execFileSync('npm', ['install', '--prefix', folder, ...flags, `pnpm@${PNPM_VERSION}`], PROGRESS)
  })
  return path.join(prefix, 'node_modules', '.bin')
}

/** Puts `pwsh` on this process's PATH. */
export async function providePwsh() {
  if (isOnPath('pwsh')) return
  const folder = await fromCondaForge('pwsh-7', 'powershell=7', 'pwsh is missing. Install PowerShell 7')
  process.env.PATH += path.delimiter + folder
}

/** Installs Debian's Chromium, and the fonts with which it draws Chinese, where this user may. */
export function provideChromium() {
  const mayInstall = process.getuid?.() === 0 && isOnPath('apt-get')
  const hasFonts = fs.existsSync('/usr/share/doc/fonts-noto-cjk')
  if (isOnPath('chromium') && (hasFonts || !mayInstall)) return
  if (!mayInstall) throw new Error('chromium is missing. Install it and put it on PATH.')
  console.error('Installing chromium and fonts-noto-cjk')
  const options = { stdio: ['ignore', 'ignore', 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  execFileSync('apt-get', ['update', '-qq'], options)
  execFileSync('apt-get', ['install', '-qqy', '--no-install-recommends', 'chromium', 'fonts-noto-cjk'], options)
}
