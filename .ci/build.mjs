// Compiles into a clean dist/ and copies the page's assets beside the code. Arguments go to tsc.
// A git install runs this as `prepare`, on whatever Node the user has, so it does without the launcher.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const ASSET = /\.(svg|css|js)$/

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
fs.rmSync('dist', { recursive: true, force: true })

const tsc = path.join('node_modules', 'typescript', 'bin', 'tsc')
const { status } = spawnSync(process.execPath, [tsc, ...process.argv.slice(2)], { stdio: 'inherit' })
if (status !== 0) process.exit(status ?? 1)

const names = fs.existsSync('visualize') ? fs.readdirSync('visualize', { recursive: true }) : []
for (const name of names.filter((name) => ASSET.test(name))) {
  fs.cpSync(path.join('visualize', name), path.join('dist', 'visualize', name))
}
