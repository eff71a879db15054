import { literal } from '../../shell/arguments.ts'
import { readFind } from '../../programs/find.ts'
import type { ShellCommand, Word } from '../../shell/types.ts'
import { type Call, callOf, commandsBefore, hasFlag, valuesOf } from '../call.ts'
import { findingAt, readDeletion, unknownDeletion } from '../file-loss.ts'
import { locate, placeOf } from '../places.ts'
import type { Finding, Judges } from '../rule.ts'
import type { RiskContext } from '../types.ts'
import { FILE_RULES } from './files.ts'

const VALUE_FLAG = /^-(?:erroraction|exclude|include|filter|errorvariable|warningaction|depth|-size|-exclude|[sn])$/
const FED_ITEM = /^(?:\{\}|%|\$(?:_|psitem)(?:\.\w+)?)$/i
const POWERSHELL_DRIVE = /^(?:env|variable|function|alias|hk\w+|cert|wsman|registry):/i
const LISTERS = /^(?:find|ls|get-childitem|get-item)$/

/** The operands as words, without the values of the flags that take one. */
function pathsOf({ command, operands }: Call): Word[] {
  const texts = new Set(operands.filter(({ after }) => !VALUE_FLAG.test(after ?? '')).map(({ text }) => text))
  return command.args.filter(({ text }) => texts.has(text))
}

function judgeRemove(call: Call, context: RiskContext): Finding[] {
  const { command, program } = call
  const isSwitch = ({ text }: Word): boolean =>
    /^(?:rmdir|rd|del|erase)$/.test(program) && /^\/\/?[a-z](?::\S+)?$/i.test(text)
  const isRecursive =
    program === 'rimraf' ||
    hasFlag(call, '-r', '-R', '--recursive', '-recurse') ||
    command.args.some((word) => isSwitch(word) && /s$/i.test(word.text))
  if ((/^(?:rmdir|rd)$/.test(program) && !isRecursive) || hasFlag(call, '-stream'))
    return [{ rule: FILE_RULES['files.delete-disposable'] }]
  const paths = pathsOf(call).filter((word) => !isSwitch(word) && !POWERSHELL_DRIVE.test(word.text))
  const named = paths.filter((word) => !isFedItem(word, call))
  const filters = listingSearch(call).names
  const findings =
    filters.length > 0 && named.length > 0
      ? readSearch({ roots: named, names: filters }, command, context)
      : named.map((word) => readDeletion(word, isRecursive, command, context)).map(asBuildOutput)
  const isFed = command.hasPipedArguments || named.length < paths.length
  return isFed ? [...findings, ...readFedDeletion(call, isRecursive, context)] : findings
}

/** A .NET build fills `bin` and `obj`, and they are removed together. */
function asBuildOutput(finding: Finding, _: number, all: readonly Finding[]): Finding {
  const sibling = /^(.*\/)bin$/.exec(finding.paths?.[0] ?? '')?.[1]?.concat('obj')
  const isOutput =
    sibling && finding.rule === FILE_RULES['files.delete-tree'] && all.some(({ paths }) => paths?.[0] === sibling)
  return isOutput ? { ...finding, rule: FILE_RULES['files.delete-disposable'] } : finding
}

/** A pipeline's current item, or a variable in a PowerShell loop over a listing. */
function isFedItem({ text, isLiteral }: Word, { command, script }: Call): boolean {
  if (isLiteral) return false
  const mayBeLoop = command.shell === 'pwsh' && command.runs === 'maybe' && /^\$\w+(?:\.fullname)?$/i.test(text)
  return FED_ITEM.test(text) || (mayBeLoop && script.commands[command.index - 1]?.program === 'get-childitem')
}

/** A deletion whose paths come from an earlier command. */
function readFedDeletion({ command, script }: Call, isRecursive: boolean, context: RiskContext): Finding[] {
  let source: ShellCommand | undefined = command
  while (source.pipedFrom && !LISTERS.test(source.program)) source = source.pipedFrom
  // Inside `find -exec` or a script block, the listing is the nearest one before it.
  if (source === command && (command.wrappers.includes('find') || command.shell === 'pwsh')) {
    source = commandsBefore(command, script).find(({ program }) => LISTERS.test(program))
  }
  if (source && LISTERS.test(source.program)) {
    const listing = callOf(source, script)
    return readSearch(source.program === 'find' ? findSearch(listing) : listingSearch(listing), source, context)
  }
  const listed = command.stdin?.match(/\S+/g)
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

function findSearch({ command }: Call): Search {
  const { roots, names } = readFind(command.args)
  return { roots, names: names ?? [], isOnlyEmpty: names?.length === 0 }
}

function listingSearch(call: Call): Search {
  const names: string[] = []
  let isFilter = false
  // PowerShell gives a parameter a list of values.
  for (const word of call.words) {
    if (word[0] === '-') isFilter = word === '-filter' || word === '-include'
    else if (isFilter) names.push(word)
  }
  return { roots: pathsOf(call).filter(({ text }) => !names.includes(text)), names }
}

function readSearch({ roots, names, isOnlyEmpty }: Search, site: ShellCommand, context: RiskContext): Finding[] {
  if (isOnlyEmpty) return [{ rule: FILE_RULES['files.delete-disposable'] }]
  return (roots.length > 0 ? roots : [literal('.')]).flatMap((root) => {
    if (names.length === 0 && root.hasGlob) return readDeletion(root, true, site, context)
    return (names.length > 0 ? names : ['*']).map((name) => {
      const glob = {
        ...root,
        text: `${root.text === '*' ? '.' : root.text}/**/${name.replace(/^\.\/|^\*\//, '')}`,
        hasGlob: true,
      }
      return { ...readDeletion(glob, true, site, context), targets: name === '*' ? [root.text] : [name] }
    })
  })
}

function judgeFind(call: Call, context: RiskContext): Finding[] {
  return call.words.includes('-delete') ? readSearch(findSearch(call), call.command, context) : []
}

function judgeDotNet(call: Call, context: RiskContext): Finding[] {
  const { command } = call
  const [path] = command.args
  if (!path || FED_ITEM.test(path.text) || /^\((?:get-item|gi) /i.test(path.text))
    return readFedDeletion(call, true, context)
  return [readDeletion(path, call.program.includes('directory'), command, context)]
}

function judgeFd(call: Call, context: RiskContext): Finding[] {
  if (!valuesOf(call, '-x', '-X', '--exec', '--exec-batch').includes('rm')) return []
  const end = call.operands.findIndex(({ text }) => text === 'rm')
  const [pattern, ...roots] = call.operands
    .slice(0, end)
    .filter(({ after }) => !/^-[etE]$|^--(?:ex|type)/.test(after ?? ''))
    .map(({ text }) => text)
  const extensions = valuesOf(call, '-e', '--extension').map((extension) => `*.${extension}`)
  const names = pattern && pattern !== '.' ? [pattern] : extensions
  return readSearch({ roots: roots.map(literal), names }, call.command, context)
}

function judgeMove(call: Call, context: RiskContext): Finding[] {
  if (call.words.at(-1) !== '/dev/null') return []
  return pathsOf(call)
    .slice(0, -1)
    .map((word) => readDeletion(word, true, call.command, context))
}

/** Emptying a file loses as much as deleting it. */
function judgeEmptying(call: Call, context: RiskContext): Finding[] {
  if (call.program === 'truncate' && valuesOf(call, '-s', '--size').some((size) => /^[+>]/.test(size))) return []
  if (hasFlag(call, '-stream')) return []
  const paths = pathsOf(call).filter(({ text }) => !FED_ITEM.test(text))
  const named = paths.map((word) => readDeletion(word, false, call.command, context))
  return call.command.hasPipedArguments ? [...named, ...readFedDeletion(call, false, context)] : named
}

function judgeDd({ command }: Call, context: RiskContext): Finding[] {
  const output = command.args.find(({ text }) => text.startsWith('of='))
  if (!output) return []
  const finding = readDeletion({ ...output, text: output.text.slice(3) }, false, command, context)
  return finding.rule === FILE_RULES['files.delete-file'] ? [] : [finding]
}

function judgeMirror(call: Call, context: RiskContext): Finding[] {
  const isRobocopy = call.program === 'robocopy'
  const isDeleting = call.words.some((word) => /^--del(?:ete(?:-\w+)?)?$|^\/(?:mir|purge)$/i.test(word))
  const destination = isRobocopy ? call.command.args[1] : pathsOf(call).at(-1)
  if (hasFlag(call, '--remove-source-files', '--remove-sent-files')) {
    return pathsOf(call)
      .slice(0, -1)
      .map((source) => readSide(source, call, context))
  }
  return isDeleting && destination ? [readSide(destination, call, context)] : []
}

/** One side of a transfer, which may be on another machine. */
function readSide(side: Word, { command }: Call, context: RiskContext): Finding {
  if (/^[\w.@-]{2,}:/.test(side.text))
    return { rule: { ...FILE_RULES['files.mirror'], stake: 'remote' }, targets: [side.text] }
  const finding = readDeletion(side, true, command, context)
  return finding.rule === FILE_RULES['files.delete-tree'] ? { ...finding, rule: FILE_RULES['files.mirror'] } : finding
}

/** An archive that goes nowhere keeps nothing of the files that it removes. */
function judgeTar(call: Call, context: RiskContext): Finding[] {
  if (!hasFlag(call, '--remove-files') || !call.words.includes('/dev/null')) return []
  const sources = pathsOf(call)
    .slice(call.words[0]?.startsWith('-') ? 0 : 1)
    .filter(({ text }) => text !== '/dev/null')
  return sources.map((word) => readDeletion(word, true, call.command, context))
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
    return isGrave ? findingAt(FILE_RULES['files.permissions'], location, word.text) : []
  })
}

export const FILE_JUDGES: Judges = {
  'rm unlink shred srm rimraf rmdir rd del erase remove-item': judgeRemove,
  '[io.file]::delete [io.directory]::delete [microsoft.visualbasic.fileio.filesystem]::deletedirectory .delete':
    judgeDotNet,
  find: judgeFind,
  'fd fdfind': judgeFd,
  mv: judgeMove,
  tar: judgeTar,
  'truncate clear-content': judgeEmptying,
  dd: judgeDd,
  'rsync robocopy': judgeMirror,
  'chmod chown chgrp': judgePermissions,
}
