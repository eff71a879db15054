/** Finds the host's packages on disk, without running it. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { readManifest } from './diagnosis.ts'

const SCOPE = '@deepseek-ai'
const LAUNCHER = `${SCOPE}/dsh`

export interface Installation {
  folder: string
  version: string
  /** The built code of one of the host's packages, or '' if it is missing. */
  codeOf(name: string): string
}

/** The package behind a `dsh` command. An unrelated shell has that name too. */
function launcherIn(binFolder: string): string | undefined {
  const command = join(binFolder, 'dsh')
  if (!existsSync(command)) return undefined
  // The command is a link to lib/bin.js, or a script in .bin, or on Windows a script beside node_modules.
  return [
    dirname(dirname(realpathSync(command))),
    join(binFolder, '..', LAUNCHER),
    join(binFolder, 'node_modules', LAUNCHER),
  ].find((folder) => readManifest(folder)?.name === LAUNCHER)
}

function installationAt(folder: string, moduleFolders: readonly string[]): Installation | undefined {
  const folderOf = (name: string): string | undefined =>
    moduleFolders.map((modules) => join(modules, SCOPE, name)).find((candidate) => existsSync(candidate))
  const loop = folderOf('dsh-agent-loop')
  const version = loop && readManifest(loop)?.version
  if (version === undefined) return undefined
  function codeOf(name: string): string {
    const found = folderOf(name)
    const lib = found && join(found, 'lib')
    if (!lib || !existsSync(lib)) return ''
    const files = readdirSync(lib).filter((file) => file.endsWith('.js'))
    return files.map((file) => readFileSync(join(lib, file), 'utf8')).join('\n')
  }
  return { folder, version, codeOf }
}

/** The `dsh` on PATH comes first: later hosts no longer link their packages into the home, and leave old links there. */
export function findInstallation(home: string, path: string): Installation | undefined {
  const launcher = path.split(delimiter).filter(Boolean).map(launcherIn).find(Boolean)
  const lookedIn = launcher && createRequire(join(realpathSync(launcher), 'package.json')).resolve.paths(LAUNCHER)
  const linked = join(home, 'profiles', 'node_modules')
  return (launcher && lookedIn && installationAt(launcher, lookedIn)) || installationAt(linked, [linked])
}
