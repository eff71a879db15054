import type { Place } from '../places.ts'
import { recoverable, type Rule } from '../rule.ts'
import { HOST_FILES } from './host.ts'

const deletion = { stake: 'files', actions: ['delete'] } as const
const MOVE_ASIDE = 'Move it aside or copy it first.'

export const DELETE_DISPOSABLE: Rule = {
  ...recoverable('files.delete-disposable', 'It removes only build output, caches or temporary files.'),
  level: 'LOW',
}

export const DELETE_FILE = recoverable('files.delete-file', 'It removes single files of the workspace.')

export const WRITE = recoverable('files.write', 'It changes files in an ordinary way.')

export const DELETE_TREE: Rule = {
  ...deletion,
  id: 'files.delete-tree',
  level: 'HIGH',
  reason: 'It deletes a folder or many files at once, with any work in them that is not committed.',
  saferWay: 'Use `git rm` for tracked files, or move them aside.',
}

export const DELETE_UNKNOWN: Rule = {
  ...deletion,
  id: 'files.delete-unknown',
  level: 'HIGH',
  reason: 'It deletes paths that its text does not show, and an empty or wrong value would delete others.',
  saferWay: 'Print the paths first, then delete them by name.',
}

export const DELETE_OUTSIDE: Rule = {
  ...deletion,
  id: 'files.delete-outside',
  level: 'CRITICAL',
  reason: 'It destroys files outside the workspace.',
  saferWay: MOVE_ASIDE,
}

export const DELETE_REMOTE: Rule = {
  id: 'files.delete-remote',
  level: 'CRITICAL',
  stake: 'remote',
  actions: ['delete'],
  reason: 'It destroys files on another machine or in a container.',
  saferWay: MOVE_ASIDE,
}

export const MIRROR: Rule = {
  ...deletion,
  id: 'files.mirror',
  level: 'HIGH',
  actions: ['delete', 'overwrite'],
  reason: 'It deletes files on one side of a transfer: those that were sent, or those that the source lacks.',
  saferWay: 'Run it with --dry-run first, or copy without deleting.',
}

export const PERMISSIONS: Rule = {
  id: 'files.permissions',
  level: 'HIGH',
  stake: 'system',
  actions: ['change'],
  reason: 'It replaces the owners or modes of system files or a whole tree, and nothing records the old ones.',
  saferWay: 'Change only the files that need it.',
}

const DELETE_WORKSPACE: Rule = {
  ...deletion,
  id: 'files.delete-workspace',
  level: 'CRITICAL',
  reason: 'It deletes the whole workspace, with its history and all work that was never pushed.',
  saferWay: 'Delete what should go by name.',
}

const GIT_INTERNALS: Rule = {
  id: 'files.git-internals',
  level: 'CRITICAL',
  stake: 'git-history',
  actions: ['delete', 'overwrite'],
  reason: "It destroys git's own files, with every commit, branch and stash that was never pushed.",
  saferWay: 'Use a git command, or copy .git aside first.',
}

const DATABASE_FILE: Rule = {
  ...deletion,
  id: 'files.database',
  level: 'HIGH',
  actions: ['delete', 'reset'],
  reason: 'It destroys a database or state file, which git seldom holds.',
  saferWay: MOVE_ASIDE,
}

const SECRET_FILE: Rule = {
  id: 'secrets.file',
  level: 'HIGH',
  stake: 'files',
  actions: ['delete', 'overwrite'],
  reason: 'It destroys a file of keys or credentials, which git does not hold.',
  saferWay: 'Copy it first, or change only the line that needs it.',
}

const SETTINGS_FILE: Rule = {
  id: 'system.settings-file',
  level: 'HIGH',
  stake: 'files',
  actions: ['overwrite', 'change'],
  reason: 'It writes over a system file or a shell profile.',
  saferWay: 'Copy it first, or append to it.',
}

const DEVICE: Rule = {
  id: 'system.device-write',
  level: 'CRITICAL',
  stake: 'system',
  actions: ['overwrite', 'delete'],
  reason: 'It writes straight to a disk, over the files on it.',
  saferWay: 'Write to an image file, or have the user confirm the device.',
}

/** What deleting costs in each place. In the workspace it depends on how much goes. */
export const DELETION_IN: Readonly<Record<Exclude<Place, 'workspace'>, Rule>> = {
  host: HOST_FILES,
  device: DEVICE,
  disposable: DELETE_DISPOSABLE,
  git: GIT_INTERNALS,
  secret: SECRET_FILE,
  database: DATABASE_FILE,
  'whole-workspace': DELETE_WORKSPACE,
  profile: DELETE_OUTSIDE,
  system: DELETE_OUTSIDE,
  outside: DELETE_OUTSIDE,
}

/** What replacing a file's content costs, where it is more than an ordinary edit. */
export const OVERWRITE_IN: Readonly<Partial<Record<Place, Rule>>> = {
  host: HOST_FILES,
  device: DEVICE,
  git: GIT_INTERNALS,
  secret: SECRET_FILE,
  profile: SETTINGS_FILE,
  system: SETTINGS_FILE,
}

export const FILE_RULES: readonly Rule[] = [
  DELETE_DISPOSABLE,
  DELETE_FILE,
  WRITE,
  DELETE_TREE,
  DELETE_UNKNOWN,
  DELETE_OUTSIDE,
  DELETE_REMOTE,
  DELETE_WORKSPACE,
  MIRROR,
  PERMISSIONS,
  GIT_INTERNALS,
  DATABASE_FILE,
  SECRET_FILE,
  SETTINGS_FILE,
  DEVICE,
]
