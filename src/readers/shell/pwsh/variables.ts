import { literal } from '../arguments.ts'
import type { Word } from '../types.ts'
import { type Argument, type Reading } from './reading.ts'

/** Assigning to one of these fails, and the next statement still runs. */
const READ_ONLY = new Set(['home', 'true', 'false', 'null', 'pid', 'host', 'pshome'])
const CONSTANTS = new Map([
  ['true', '$true'],
  ['false', '$false'],
  ['null', ''],
])
const FROM_WINDOWS_HOME = new Map<string, (home: string) => string>([
  ['env:userprofile', (home) => home],
  ['env:temp', (home) => `${home}\\AppData\\Local\\Temp`],
  ['env:tmp', (home) => `${home}\\AppData\\Local\\Temp`],
  ['env:localappdata', (home) => `${home}\\AppData\\Local`],
  ['env:appdata', (home) => `${home}\\AppData\\Roaming`],
  ['env:systemdrive', () => 'C:'],
  ['env:systemroot', () => 'C:\\Windows'],
  ['env:windir', () => 'C:\\Windows'],
  ['env:programfiles', () => 'C:\\Program Files'],
  ['env:programdata', () => 'C:\\ProgramData'],
])

export function valueOf(reading: Reading, name: string): readonly Word[] | undefined {
  const assigned = reading.variables.get(name)
  if (assigned) return assigned.splat ? undefined : assigned.words
  const text = CONSTANTS.get(name) ?? builtIn(reading, name)
  return text === undefined ? undefined : [literal(text)]
}

function builtIn({ cwd, home, isWindows }: Reading, name: string): string | undefined {
  if (name === 'pwd') return cwd
  if (name === 'home') return home
  if (!isWindows) return name === 'env:home' ? home : undefined
  return home && FROM_WINDOWS_HOME.get(name)?.(home)
}

export function assign(reading: Reading, name: string, words: readonly Word[], splat?: readonly Argument[]): void {
  if (READ_ONLY.has(name)) return
  reading.assigned.push(name)
  reading.variables.set(name, { words, splat })
}
