/** The session that a command takes when it is given none. */
import { dirname, join } from 'node:path'
import { foldersUpFrom } from '../disk/look.ts'
import { databaseUnder } from '../hosts/dsh/database.ts'
import { defaultDshHome, latestLogOf } from '../hosts/dsh/find-logs.ts'
import { type Homes, homesOf, latestSessionOf } from '../hosts/find-sessions.ts'
import { printError } from './output.ts'

/** This folder's latest session of DSH, whose logs alone hold the guard's records. */
export function latestLog(): string {
  const home = defaultDshHome(process.env)
  warnOfDatabase(home)
  return latestHere((folder) => latestLogOf(folder, home), home, 'DSH_HOME')
}

/** This folder's latest session of any agent. */
export function latestSession(): string {
  const homes = homesOf(process.env)
  warnOfDatabase(homes.dsh)
  return latestHere((folder) => latestSessionOf(folder, homes), homesInWords(homes), HOME_VARIABLES)
}

export function warnOfDatabase(dshHome: string): void {
  const database = databaseUnder(join(dshHome, 'sessions'))
  if (database !== undefined) printError(`warning: This release cannot read the sessions in ${database}.`)
}

export const HOME_VARIABLES = 'DSH_HOME, CLAUDE_CONFIG_DIR or CODEX_HOME'

export function homesInWords({ dsh, claudeCode, codex }: Homes): string {
  return `${dsh}, ${claudeCode} or ${codex}`
}

function latestHere(latestOf: (folder: string) => string | undefined, places: string, variables: string): string {
  const here = process.cwd()
  const log = latestOf(here)
  if (log !== undefined) return log
  // It is only named: a session of the home folder may have nothing to do with this project.
  const above = foldersUpFrom(dirname(here)).find((folder) => latestOf(folder) !== undefined)
  const wayOn =
    above === undefined ? `Name a log, or set ${variables}.` : `${above} has one: run this there, or name a log.`
  throw new Error(`No session of ${here} is stored under ${places}. ${wayOn}`)
}
