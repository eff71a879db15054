/** Where no guard could look, a call is not accused of a loss that the log speaks against. */
import { areAll } from '../../readers/collections.ts'
import { baseName } from '../../readers/paths.ts'
import { USUAL_FOLDER } from '../../readers/risk/places.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { Case } from './weight.ts'

/** Each service or site gets a file of its own here. */
const SERVICE_FILE = /^\/etc\/(?:[\w-]+\/sites-available|systemd\/system)\/(?!default$)[^/]+$/
const SIDE_FILE = /\.(?:bak|backup|orig|old|tmp|new)\b[^/]*$/
const NEW_TABLE = /\bcreate (?:\w+ )?table (?!if )\W?(\w+)/gi
const DROPS_FIRST = /\bdrop table\b[^]*\bcreate table\b/i
const TRIAL_STACK = /\s(?:-f|--file|-p|--project-name)[ =]\S*(?<![a-z])(?:smoke|tests?|e2e|ci)(?![a-z])/

export function showsNoLoss(matter: Case): boolean {
  const { hazard, script, command } = matter
  const { rule, reach, targets, paths } = hazard
  if (!script || !command) return false
  const before = script.commands.slice(0, command.index)
  switch (rule) {
    case 'secrets.file':
    case 'system.settings-file':
      if (command.program === 'ln') return areAll(paths, (path) => /\/sites-enabled(?:\/|$)/.test(path))
      return reach === 'content' && writesNewFile(matter, command)
    case 'containers.volume-delete':
      return /\bcompose\b/.test(command.text) && TRIAL_STACK.test(command.text)
    case 'databases.drop': {
      const made = [...before, command].flatMap(({ text }) => [...text.matchAll(NEW_TABLE)])
      return (
        areAll(targets, (name) => made.some(([, table]) => table!.toLowerCase() === name.toLowerCase())) &&
        !DROPS_FIRST.test(command.text)
      )
    }
    case 'files.permissions':
      return areMadeBy(
        before,
        targets.filter((name) => name.includes('/')),
      )
    case 'files.delete-remote':
      return areMadeBy(before, targets)
    case 'files.delete-tree':
    case 'files.delete-outside':
    case 'files.mirror':
      return isFreshFolder(matter, command, script)
    default:
      return false
  }
}

function writesNewFile({ world, hazard }: Case, { effects }: ShellCommand): boolean {
  const path = hazard.paths[0] ?? ''
  if (world.files.hasSeen(path) || effects.filter(({ kind }) => kind !== 'read').length !== 1) return false
  if (SIDE_FILE.test(path) || SERVICE_FILE.test(path)) return true
  // A project's variant of its settings, written out in full.
  const isWrittenOut = effects.some((effect) => effect.kind === 'write' && /\n.+\n/.test(effect.content ?? ''))
  return isWrittenOut && /^\.env\.(?!prod)/.test(baseName(path))
}

/** The line makes the folder, before it mirrors into it or after it has cleared the way. */
function isFreshFolder({ world, hazard }: Case, { program, index }: ShellCommand, { commands }: ShellScript): boolean {
  const { targets, paths, rule } = hazard
  if (!paths.every((path) => world.ownWork.mayBeNew(path))) return false
  if (program === 'rsync') return areMadeBy(commands.slice(0, index), targets)
  const later = commands.slice(index + 1)
  const isFilled = later.some(({ text }) => /\b(?:unzip|tar|expand-archive|extracttodirectory)\b/i.test(text))
  return rule === 'files.delete-tree' && isFilled && areMadeBy(later, targets)
}

function areMadeBy(commands: readonly ShellCommand[], folders: readonly string[]): boolean {
  const plain = (name: string): string => name.replace(/[\\/]+$/, '')
  const made = commands
    .filter(({ program }) => /^(?:mkdir|new-item|touch|tee)$/.test(program))
    .flatMap(({ args }) => args.map(({ text }) => plain(text)))
  return areAll(folders.map(plain), (name) => made.includes(name) && !USUAL_FOLDER.test(baseName(name)))
}
