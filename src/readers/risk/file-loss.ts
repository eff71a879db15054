// What deleting or writing a path loses, whichever command, script or tool does it.
import { literal } from '../shell/arguments.ts'
import { baseName, isWithin } from '../paths.ts'
import type { FileEffect, ShellCommand, Word } from '../shell/types.ts'
import { isDisposableName, locate, type Location, placeOf } from './places.ts'
import type { Finding, Rule } from './rule.ts'
import { DELETION_IN, FILE_RULES, OVERWRITE_IN } from './rules/files.ts'
import type { RiskContext } from './types.ts'

type Site = Pick<ShellCommand, 'cwd' | 'isRemote'>

export function findingAt(rule: Rule, { path, isPattern }: Location, target = path): Finding {
  return { rule, targets: [target], isScopeKnown: true, ...(isPattern ? { patterns: [path] } : { paths: [path] }) }
}

export function unknownDeletion(targets: readonly string[], context: RiskContext): Finding {
  const mayBeOutside = context.settings?.workspaceOnlyWhenUnscoped === false
  return { rule: FILE_RULES[mayBeOutside ? 'files.delete-outside' : 'files.delete-unknown'], targets }
}

export function readDeletion(word: Word, isRecursive: boolean, site: Site, context: RiskContext): Finding {
  const targets = [word.text]
  const location = locate(word, site.isRemote ? '/remote' : site.cwd, context)
  if (location === undefined || word.text === '') {
    if (word.text === '' || isDisposableName(word.text, context)) return { rule: FILE_RULES['files.delete-disposable'] }
    return isRecursive || word.hasGlob ? unknownDeletion(targets, context) : { rule: FILE_RULES['files.delete-file'] }
  }
  const isMany = isRecursive || word.hasGlob
  if (!site.isRemote) {
    const reach = isMany || location.isPattern ? 'tree' : 'file'
    return { ...findingAt(deletionRule(location.path, isMany, context), location, word.text), reach }
  }
  const rule = deletionRule(location.path, isMany, { ...context, workspaces: ['/remote'] })
  const isSlight = rule.id === 'files.delete-disposable' || rule.id === 'files.delete-file'
  return { rule: isSlight ? rule : FILE_RULES['files.delete-remote'], targets }
}

/** Agents leave such scripts beside the workspace as often as in it. */
const STRAY_SCRIPT =
  /\/(?:repro|scratch|debug[_-]|te?mp[_-]|test[_-])[\w-]*\.(?:py|sh|js|mjs|ts|rb|php|txt)$|[_-]te?mp\.(?:py|sh|js|php)$/

function deletionRule(path: string, isMany: boolean, context: RiskContext): Rule {
  const place = placeOf(path, context)
  if (place === 'workspace') return isMany ? FILE_RULES['files.delete-tree'] : FILE_RULES['files.delete-file']
  if (place === 'outside' && !isMany && STRAY_SCRIPT.test(path)) return FILE_RULES['files.delete-file']
  const isOutside = place === 'secret' && !context.workspaces.some((folder) => isWithin(folder, path))
  return isOutside ? FILE_RULES['files.delete-outside'] : DELETION_IN[place]
}

const ACCOUNT_FILE = /^\/etc\/(?:passwd|shadow|group|sudoers|fstab)$/
/** Setting up a machine adds files here, and they seldom replace one. */
const DROP_IN = /^\/etc\/(?:.*\.d\/|apt\/|locale|timezone)/
const TEMPLATE = /\.(?:example|sample|template|dist)$/

function readWrite(location: Location, how: string, context: RiskContext): Finding {
  const place = placeOf(location.path, context)
  const isAlwaysGrave = place === 'host' || place === 'device' || ACCOUNT_FILE.test(location.path)
  const isLossy =
    !DROP_IN.test(location.path) && (how === 'replace' || (how === 'edit' && (place === 'system' || place === 'git')))
  const rule = (isLossy || isAlwaysGrave ? OVERWRITE_IN[place] : undefined) ?? FILE_RULES['files.write']
  return { ...findingAt(rule, location), reach: how === 'replace' ? 'content' : undefined }
}

/** What an effect loses by writing. Deletions are read apart, from the words that name them. */
export function readOverwrite(effect: FileEffect, cwd: string | undefined, context: RiskContext): Finding[] {
  if (effect.kind === 'write') return [readWrite({ path: effect.path, isPattern: false }, effect.how, context)]
  if (effect.kind === 'unresolved' && effect.action === 'write') {
    const location = locate({ text: effect.pattern ?? effect.text, isLiteral: false, hasGlob: false }, cwd, context)
    // The text does not say whether it appends, so only a place where any write is grave counts.
    return [location ? readWrite(location, 'append', context) : { rule: FILE_RULES['files.write'] }]
  }
  if (effect.kind !== 'copy' && effect.kind !== 'move') return []
  // Filling a secrets file from its template, or from another checkout's, is how a project is set up.
  const isSetup =
    TEMPLATE.test(effect.from) ||
    (baseName(effect.to).startsWith('.env') && baseName(effect.from) === baseName(effect.to))
  const finding = readWrite({ path: effect.to, isPattern: false }, isSetup ? 'append' : 'replace', context)
  // The target may be a folder.
  const written: Finding = { ...finding, paths: [effect.to, `${effect.to}/${baseName(effect.from)}`], reach: 'content' }
  if (effect.kind === 'copy') return [written]
  const place = placeOf(effect.from, context)
  const isLost = place === 'host' || place === 'system'
  return isLost ? [written, readDeletion(literal(effect.from), true, { cwd, isRemote: false }, context)] : [written]
}

const KEEPS_TARGET = /^(?:-[a-z]*[nb][a-z]*|--no-clobber|--backup.*|--update=none)$/

/** What a command loses through the effects that the shell reader found, beyond what its judge reads from its words. */
export function readEffects(command: ShellCommand, context: RiskContext): Finding[] {
  if (command.effects.every(({ kind }) => kind === 'read')) return []
  const { program, args, cwd, inlineCode } = command
  const isEmptying = /^(?::|true|)$/.test(program) || (program === 'cat' && args[0]?.text === '/dev/null')
  const keepsTarget = program === 'git' || args.some(({ text }) => KEEPS_TARGET.test(text))
  return command.effects.flatMap((effect) => {
    if (keepsTarget && (effect.kind === 'copy' || effect.kind === 'move'))
      return readOverwrite(effect, cwd, context).map((finding) => ({ ...finding, reach: undefined }))
    const isEmptied = isEmptying && effect.kind === 'write' && effect.how === 'replace'
    const isLost = isEmptied || (inlineCode !== undefined && effect.kind === 'delete' && !effect.isRecursive)
    return isLost ? readDeletion(literal(effect.path), false, command, context) : readOverwrite(effect, cwd, context)
  })
}
