import { wordSet } from '../../text.ts'
import { concatenate, literal, unknown } from '../arguments.ts'
import type { FileEffect, Word } from '../types.ts'
import type { Binding } from './cmdlets.ts'
import { deletes, type Place, reads, renames, transfers, writes } from './file-effects.ts'
import { pathOf } from './reading.ts'

interface Call extends Place {
  values: Binding['values']
  /** The files that it names, or `$_` for those that come down the pipeline. */
  paths: readonly Word[]
  /** The literal text that comes down the pipeline. */
  stdin: string | undefined
}

const HARMLESS_VERB =
  /^(?:get|test|select|where|sort|group|measure|compare|format|convert\w*|write|out|join|split|resolve|find|read|wait|foreach)-/
const HARMLESS =
  wordSet(`set-location push-location pop-location start-sleep clear-host set-variable clear-variable remove-variable new-object
   set-strictmode new-guid new-timespan stop-process receive-job stop-job remove-job start-job invoke-command`)
const WILDCARD = /[*?]|\[[^[\]]+\]/
const FOLDER_TYPE = /^(?:d|container)/i
/** Their -Path is taken as written. */
const WITHOUT_WILDCARDS = new Set(['new-item', 'join-path'])

const read = (call: Call): FileEffect[] => reads(call, call.paths)
const save = (call: Call): FileEffect[] =>
  writes(call, call.paths, call.values.has('append') ? 'append' : 'replace', call.stdin)
const download = (call: Call): FileEffect[] => writes(call, call.values.get('outfile') ?? [], 'replace')
const transfer = (kind: 'move' | 'copy') => (call: Call) =>
  transfers(call, kind, call.paths, call.values.get('destination')?.[0] ?? literal('.'))

const EFFECTS = new Map<string, (call: Call) => FileEffect[]>(
  Object.entries({
    'get-content': read,
    'get-filehash': read,
    'format-hex': read,
    'import-csv': read,
    'select-string': read,
    'set-content': (call) => writes(call, call.paths, 'replace', contentOf(call)),
    'add-content': (call) => writes(call, call.paths, 'append', contentOf(call)),
    'clear-content': (call) => writes(call, call.paths, 'replace', ''),
    'out-file': save,
    'tee-object': (call) => (call.values.has('variable') ? [] : save(call)),
    'export-csv': (call) => save({ ...call, stdin: undefined }),
    'export-clixml': (call) => save({ ...call, stdin: undefined }),
    'new-item': create,
    'remove-item': (call) => deletes(call, [...call.paths, ...(call.values.get('') ?? [])], call.values.has('recurse')),
    'copy-item': transfer('copy'),
    'move-item': transfer('move'),
    'rename-item': (call) => renames(call, call.paths, call.values.get('newname')?.[0] ?? unknown('$_')),
    'compress-archive': (call) => writes(call, call.values.get('destinationpath') ?? [], 'replace'),
    'invoke-webrequest': download,
    'invoke-restmethod': download,
  } satisfies Record<string, (call: Call) => FileEffect[]>),
)

/** -Path expands wildcards even inside quotes, and -LiteralPath never does. */
export function markWildcards(cmdlet: string, { values }: Binding): void {
  for (const word of values.get('literalpath') ?? []) word.hasGlob = false
  for (const word of values.get('path') ?? []) {
    word.hasGlob = !WITHOUT_WILDCARDS.has(cmdlet) && word.isLiteral && WILDCARD.test(word.text)
  }
}

export function namedPaths({ values }: Binding): Word[] | undefined {
  return values.get('literalpath') ?? values.get('path') ?? values.get('filepath')
}

export function cmdletEffects(
  cmdlet: string,
  binding: Binding,
  place: Place,
  piped: { stdin: string | undefined; items: readonly Word[] },
): { effects: FileEffect[]; isOpaque: boolean } {
  const { values } = binding
  const effectsOf = EFFECTS.get(cmdlet)
  if (values.has('whatif')) return { effects: [], isOpaque: false }
  if (!effectsOf) return { effects: [], isOpaque: !HARMLESS_VERB.test(cmdlet) && !HARMLESS.has(cmdlet) }
  // An alternate data stream is not the file's content.
  if (values.has('stream')) return { effects: [], isOpaque: false }
  const named = namedPaths(binding) ?? (cmdlet === 'select-string' ? [] : piped.items)
  const isFiltered = values.has('filter') || values.has('include') || values.has('exclude')
  const paths = isFiltered ? named.map((word) => matchesBelow(word, values)) : named
  return { effects: effectsOf({ ...place, values, paths, stdin: piped.stdin }), isOpaque: false }
}

/** A glob for what `Get-ChildItem` or `Get-Item` would list. */
export function listedPattern(cmdlet: string, binding: Binding, cwd: string | undefined): string | undefined {
  const [root = literal('.'), ...others] = namedPaths(binding) ?? []
  if (others.length > 0) return undefined
  return pathOf(cwd, cmdlet === 'get-item' ? root : matchesBelow(root, binding.values))
}

function matchesBelow(root: Word, values: Binding['values']): Word {
  const names = values.get('filter') ?? values.get('include') ?? []
  const cut = root.hasGlob ? Math.max(root.text.lastIndexOf('/'), root.text.lastIndexOf('\\')) + 1 : -1
  const folder = cut < 0 ? `${root.text}/` : root.text.slice(0, cut)
  const name = names.length === 1 && names[0]!.isLiteral ? names[0]!.text : cut < 0 ? '*' : root.text.slice(cut)
  return { ...root, text: folder + (values.has('recurse') ? '**/' : '') + name, hasGlob: true }
}

function contentOf({ values, stdin }: Call): string | undefined {
  const value = values.get('value')
  if (!value) return stdin
  const lines = concatenate(value, '\n')
  return lines.isLiteral ? lines.text + (values.has('nonewline') ? '' : '\n') : undefined
}

function create(call: Call): FileEffect[] {
  const { values } = call
  if (FOLDER_TYPE.test(values.get('itemtype')?.[0]?.text ?? '')) return []
  const name = values.get('name')?.[0]
  const folders = values.has('path') ? call.paths : [literal('.')]
  const paths = name ? folders.map((folder) => concatenate([folder, name], '/')) : call.paths
  // With -Force an existing file is emptied; without it the call fails.
  return writes(call, paths, values.has('force') || values.has('value') ? 'replace' : 'touch')
}
