import { concatenate, literal, unknown } from '../arguments.ts'
import type { FileEffect, Word } from '../types.ts'
import { deletes, type Place, reads, transfers, writes } from './file-effects.ts'
import { addCommand, type Context, EXIT_UNSEEN, type Reading } from './reading.ts'
import { valueOf } from './variables.ts'

type Effects = (place: Place, first: Word, second: Word) => FileEffect[]

const HARMLESS_TYPE =
  /^(?:text\.|collections\.|security\.(?:cryptography|principal)\.)|^(?:io\.path|math|string|char|regex|datetime\w*|timespan|guid|convert|bitconverter|console|array|uri|version|int\d*|double|enum|diagnostics\.stopwatch)$/
const QUERY = /^(?:get|exists|enumerate|createdirectory)/
const FILE_METHODS = new Set(['delete', 'moveto', 'copyto', 'save', 'downloadfile', 'invoke'])
const HOME_FOLDER = /^userprofile$/i

const read: Effects = (place, path) => reads(place, [path])
const write =
  (how: 'replace' | 'append', isText: boolean): Effects =>
  (place, path, text) =>
    writes(place, [path], how, isText && text.isLiteral ? text.text : undefined)
const move: Effects = (place, from, to) => transfers(place, 'move', [from], to)

const EFFECTS = new Map<string, Effects>([
  ['[io.file]::readalltext', read],
  ['[io.file]::readalllines', read],
  ['[io.file]::readallbytes', read],
  ['[io.file]::writealltext', write('replace', true)],
  ['[io.file]::writealllines', write('replace', false)],
  ['[io.file]::writeallbytes', write('replace', false)],
  ['[io.file]::create', write('replace', false)],
  ['[io.file]::appendalltext', write('append', true)],
  ['[io.file]::appendalllines', write('append', false)],
  ['[io.file]::copy', (place, from, to) => transfers(place, 'copy', [from], to)],
  ['[io.file]::move', move],
  ['[io.directory]::move', move],
  ['[io.file]::delete', (place, path) => deletes(place, [path], false)],
  ['[io.directory]::delete', (place, path, all) => deletes(place, [path], !['', '$false'].includes(all.text))],
  ['[microsoft.visualbasic.fileio.filesystem]::deletefile', (place, path) => deletes(place, [path], false)],
  ['[microsoft.visualbasic.fileio.filesystem]::deletedirectory', (place, path) => deletes(place, [path], true)],
])

/** Records a static call, unless its type only computes. Returns its value where the text shows it. */
export function readStaticCall(
  reading: Reading,
  context: Context,
  call: { type: string; method: string; args: Word[]; source: string },
): readonly Word[] | undefined {
  const { args } = call
  const program = `[${call.type}]::${call.method}`
  const [first = literal(''), second = literal('')] = args
  if (program === '[io.path]::combine' && args.length > 0) return [concatenate(args, reading.isWindows ? '\\' : '/')]
  if (program === '[io.path]::gettemppath')
    return valueOf(reading, 'env:temp')?.map((word) => literal(`${word.text}\\`))
  if (program === '[environment]::getfolderpath' && HOME_FOLDER.test(first.text)) return valueOf(reading, 'home')
  if (HARMLESS_TYPE.test(call.type)) return undefined
  const effectsOf = EFFECTS.get(program)
  addCommand(reading, context, {
    program,
    executable: literal(call.source.slice(0, call.source.indexOf('('))),
    args,
    text: call.source,
    // Set-Location does not move the folder from which .NET resolves a relative path.
    effects: effectsOf?.({ cwd: reading.processCwd, pipedPattern: context.pipedPattern }, first, second) ?? [],
    isOpaque: !effectsOf && !QUERY.test(call.method),
  })
  return undefined
}

/** Records a method such as `$_.Delete()` as the program `.delete`, with its object as the first argument. */
export function readMethodCall(
  reading: Reading,
  context: Context,
  call: { target: string; method: string; args: Word[]; source: string },
): void {
  if (!FILE_METHODS.has(call.method)) return
  const program = `.${call.method}`
  const target = unknown(call.target)
  const isDelete = call.method === 'delete'
  addCommand(reading, context, {
    ...EXIT_UNSEEN,
    program,
    executable: literal(program),
    args: [target, ...call.args],
    text: call.source,
    effects: isDelete ? deletes({ cwd: reading.cwd, pipedPattern: context.pipedPattern }, [target], true) : [],
    isOpaque: !isDelete,
  })
}
