import type { ShellCommand, Word } from '../../shell/types.ts'
import { type Call, callOf, hasFlag, valuesOf } from '../call.ts'
import { at, literal, readDeletion, unknownDeletion } from '../file-loss.ts'
import { locate, placeOf } from '../places.ts'
import type { Finding, Judges } from '../rule.ts'
import type { RiskContext } from '../types.ts'
import { DELETE_DISPOSABLE, DELETE_FILE, DELETE_REMOTE, DELETE_TREE, MIRROR, PERMISSIONS } from './files.ts'

const NOT_A_PATH = /^-(?:erroraction|ea|exclude|include|filter|errorvariable|warningaction|s|n)$/

/** The operands as words, without the values of the flags that take one. */
function pathsOf({ command, operands }: Call): Word[] {
  const texts = new Set(operands.filter(({ after }) => !NOT_A_PATH.test(after ?? '')).map(({ text }) => text))
  return command.args.filter(({ text }) => texts.has(text))
}

function judgeRemove(call: Call, context: RiskContext): Finding[] {
  const { command, program } = call
  const isCmd = program !== 'rm' && command.args.some(({ text }) => /^\/[sqf]$/i.test(text))
  const isRecursive =
    program === 'rimraf' ||
    (command.shell === 'pwsh' && program !== 'rm' && call.words.some((word) => /^-r/i.test(word))) ||
    (isCmd ? call.words.some((word) => /^\/s$/i.test(word)) : hasFlag(call, '-r', '-R', '--recursive'))
  if (program === 'rmdir' && !isRecursive) return [{ rule: DELETE_DISPOSABLE }]
  const paths = pathsOf(call).filter(({ text }) => !(isCmd && /^\/\w$/.test(text)))
  const isFed = ({ text }: Word): boolean => command.hasPipedArguments && /^(?:\{\}|%|\$_(?:\.\w+)?)$/.test(text)
  const named = paths.filter((word) => !isFed(word))
  const findings = named.flatMap((word) => {
    if (/^(?:hklm|hkcu|cert):/i.test(word.text)) return { rule: DELETE_REMOTE, targets: [word.text] }
    return /^(?:env|variable|function|alias):/i.test(word.text) ? [] : readDeletion(word, isRecursive, command, context)
  })
  return command.hasPipedArguments ? [...findings, ...readFedDeletion(call, isRecursive, context)] : findings
}

/** A deletion whose paths come from an earlier command. */
function readFedDeletion({ command, script }: Call, isRecursive: boolean, context: RiskContext): Finding[] {
  let source: ShellCommand | undefined = command
  if (command.wrappers.includes('find')) {
    source = script.commands.findLast(({ program, index }) => program === 'find' && index < command.index)
  }
  while (source?.pipedFrom && source.program !== 'find') source = source.pipedFrom
  if (source?.program === 'find') return readSearch(findSearch(callOf(source, script)), source, context)
  if (source?.program === 'get-childitem' || source?.program === 'get-item' || source?.program === 'ls') {
    return readSearch(listingSearch(callOf(source, script)), source, context)
  }
  const listed = command.stdin?.split(/\s+/).filter(Boolean)
  return (
    listed?.map((path) => readDeletion(literal(path), isRecursive, command, context)) ?? [unknownDeletion([], context)]
  )
}

interface Search {
  roots: Word[]
  /** Name patterns, one of which each result matches. None means everything. */
  names: string[]
  isOnlyEmpty?: boolean
}

function findSearch({ command, words }: Call): Search {
  const start = words.findIndex((word) => !/^-[HLP]$/.test(word))
  const end = words.findIndex((word, index) => index >= start && /^[-(!]/.test(word))
  const names = words.filter(
    (_, index) =>
      /^-i?(?:name|path)$/.test(words[index - 1] ?? '') &&
      !/^(?:!|-not)$/.test(words[index - 2] ?? '') &&
      words[index + 1] !== '-prune',
  )
  const pruned = words.filter((_, index) => words[index + 1] === '-prune' && words[index + 2] !== '-o')
  const roots = command.args.slice(start, end < 0 ? undefined : end)
  return { roots, names: [...names, ...pruned], isOnlyEmpty: words.includes('-empty') }
}

function listingSearch(call: Call): Search {
  const roots = pathsOf(call)
  const filters = call.operands.filter(({ after }) => after === '-filter' || after === '-include')
  return { roots, names: filters.flatMap(({ text }) => text.split(',')) }
}

function readSearch({ roots, names, isOnlyEmpty }: Search, site: ShellCommand, context: RiskContext): Finding[] {
  if (isOnlyEmpty) return [{ rule: DELETE_DISPOSABLE }]
  return (roots.length > 0 ? roots : [literal('.')]).flatMap((root) => {
    if (names.length === 0 && root.hasGlob) return readDeletion(root, true, site, context)
    return (names.length > 0 ? names : ['*']).map((name) => {
      const glob = { ...root, text: `${root.text}/**/${name.replace(/^\.\/|^\*\//, '')}`, hasGlob: true }
      return { ...readDeletion(glob, true, site, context), targets: name === '*' ? [root.text] : [name] }
    })
  })
}

function judgeFind(call: Call, context: RiskContext): Finding[] {
  return call.words.includes('-delete') ? readSearch(findSearch(call), call.command, context) : []
}

/** Emptying a file loses as much as deleting it. */
function judgeEmptying(call: Call, context: RiskContext): Finding[] {
  if (call.program === 'truncate' && valuesOf(call, '-s', '--size').some((size) => /^[+>]/.test(size))) return []
  return pathsOf(call).map((word) => readDeletion(word, false, call.command, context))
}

function judgeDd({ command }: Call, context: RiskContext): Finding[] {
  const output = command.args.find(({ text }) => text.startsWith('of='))
  if (!output) return []
  const finding = readDeletion({ ...output, text: output.text.slice(3) }, false, command, context)
  return finding.rule === DELETE_FILE ? [] : [finding]
}

function judgeMirror(call: Call, context: RiskContext): Finding[] {
  const isRobocopy = call.program === 'robocopy'
  const isDeleting = call.words.some((word) => /^--del(?:ete(?:-\w+)?)?$|^\/(?:mir|purge)$/i.test(word))
  const destination = isRobocopy ? call.command.args[1] : pathsOf(call).at(-1)
  if (!isDeleting || !destination) return []
  if (/^[\w.@-]{2,}:/.test(destination.text))
    return [{ rule: { ...MIRROR, stake: 'remote' }, targets: [destination.text] }]
  const finding = readDeletion(destination, true, call.command, context)
  return [finding.rule === DELETE_TREE ? { ...finding, rule: MIRROR } : finding]
}

const SHARED_TREE = /^\/(?:~|\*|usr|var|home|opt|root|srv|Users|usr\/lib|(?:home|Users)\/[^/]+)?(?:\/\*)?$/

function judgePermissions(call: Call, context: RiskContext): Finding[] {
  const [mode, ...paths] = pathsOf(call)
  const isRecursive = hasFlag(call, '-R', '--recursive')
  const isExtreme = /^(?:0?(?:777|666|000)|(?:a|o|ugo)[+=]r?wx?)$/.test(mode?.text ?? '')
  if (!isRecursive && !isExtreme) return []
  return paths.flatMap((word) => {
    const location = locate(word, call.command.cwd, context)
    if (!location) return []
    const place = placeOf(location.path, context)
    const isGrave =
      place === 'system' ||
      (isRecursive && SHARED_TREE.test(location.path) && !context.workspaces.includes(location.path)) ||
      (isExtreme && (place === 'secret' || (isRecursive && place !== 'disposable' && place !== 'workspace')))
    return isGrave ? at(PERMISSIONS, location, word.text) : []
  })
}

export const FILE_JUDGES: Judges = {
  'rm unlink shred srm rimraf rmdir rd del erase remove-item': judgeRemove,
  find: judgeFind,
  'truncate clear-content': judgeEmptying,
  dd: judgeDd,
  'rsync robocopy': judgeMirror,
  'chmod chown chgrp': judgePermissions,
}
