import { literal } from '../arguments.ts'
import type { Word } from '../types.ts'
import { type Argument } from './reading.ts'

const ALIASES = byWord({
  'add-content': 'ac',
  'clear-content': 'clc',
  'clear-host': 'cls clear',
  'clear-item': 'cli',
  'clear-itemproperty': 'clp',
  'clear-variable': 'clv',
  'compare-object': 'compare',
  'copy-item': 'copy cp cpi',
  'export-csv': 'epcsv',
  'foreach-object': '% foreach',
  'format-list': 'fl',
  'format-table': 'ft',
  'format-wide': 'fw',
  'get-childitem': 'dir gci ls',
  'get-command': 'gcm',
  'get-content': 'cat gc type',
  'get-item': 'gi',
  'get-itemproperty': 'gp',
  'get-location': 'gl pwd',
  'get-member': 'gm',
  'get-process': 'gps ps',
  'get-service': 'gsv',
  'group-object': 'group',
  'import-csv': 'ipcsv',
  'import-module': 'ipmo',
  'invoke-command': 'icm',
  'invoke-expression': 'iex',
  'invoke-item': 'ii',
  'invoke-restmethod': 'irm',
  'invoke-webrequest': 'iwr',
  'measure-object': 'measure',
  'move-item': 'mi move mv',
  'new-item': 'ni md mkdir',
  'out-host': 'oh',
  'pop-location': 'popd',
  'push-location': 'pushd',
  'remove-item': 'del erase rd ri rm rmdir',
  'remove-itemproperty': 'rp',
  'remove-variable': 'rv',
  'rename-item': 'ren rni',
  'resolve-path': 'rvpa',
  'select-object': 'select',
  'select-string': 'sls',
  'set-item': 'si',
  'set-itemproperty': 'sp',
  'set-location': 'cd chdir sl',
  'set-variable': 'set sv',
  'sort-object': 'sort',
  'start-job': 'sajb',
  'start-process': 'saps start',
  'start-sleep': 'sleep',
  'stop-process': 'kill spps',
  'stop-service': 'spsv',
  'tee-object': 'tee',
  'where-object': '? where',
  'write-output': 'echo write',
})

const FILTERS = 'literalpath filter include exclude'
const WEB = 'uri | outfile method body headers contenttype timeoutsec infile | usebasicparsing'
const CONTENT = `path value | ${FILTERS} encoding stream | force nonewline passthru asbytestream`

/** Positional parameters in order | other parameters with a value | switches. */
const SIGNATURES = new Map(
  Object.entries({
    'add-content': CONTENT,
    'set-content': CONTENT,
    'clear-content': `path | ${FILTERS} stream | force`,
    'compress-archive': 'path destinationpath | literalpath compressionlevel | force update passthru',
    'copy-item': `path destination | ${FILTERS} tosession fromsession | recurse force container passthru`,
    'expand-archive': 'path destinationpath | literalpath | force passthru',
    'export-clixml': 'path | literalpath inputobject depth encoding | force noclobber',
    'export-csv': 'path delimiter | literalpath inputobject encoding | append force noclobber notypeinformation',
    'get-childitem': `path filter | literalpath include exclude depth attributes | recurse force name file directory hidden`,
    'get-content': `path | ${FILTERS} totalcount tail readcount encoding delimiter stream | raw force wait asbytestream`,
    'get-filehash': 'path algorithm | literalpath inputstream |',
    'get-item': `path | ${FILTERS} stream | force`,
    'format-hex': 'path | literalpath inputobject encoding count offset |',
    'import-csv': 'path delimiter | literalpath header encoding |',
    'invoke-command':
      'scriptblock | computername session hostname vmname containerid argumentlist credential filepath | asjob',
    'invoke-expression': 'command | |',
    'invoke-restmethod': WEB,
    'invoke-webrequest': WEB,
    'join-path': 'path childpath | additionalchildpath | resolve',
    'move-item': `path destination | ${FILTERS} | force passthru`,
    'new-item': 'path | name itemtype value | force',
    'out-file': 'filepath encoding | literalpath inputobject width | append force noclobber nonewline',
    'push-location': 'path | literalpath stackname | passthru',
    'remove-item': `path | ${FILTERS} stream | recurse force`,
    'rename-item': 'path newname | literalpath | force passthru',
    'resolve-path': 'path | literalpath | relative',
    'select-object': 'property | first last skip skiplast index expandproperty excludeproperty | unique wait',
    'select-string':
      'pattern path | literalpath include exclude context encoding | simplematch casesensitive quiet list notmatch allmatches raw',
    'set-location': 'path | literalpath stackname | passthru',
    'set-variable': 'name value | scope option | force',
    'start-process':
      'filepath argumentlist | workingdirectory verb windowstyle redirectstandardoutput redirectstandarderror | wait nonewwindow passthru',
    'tee-object': 'filepath | literalpath variable inputobject encoding | append',
    'test-path': `path | ${FILTERS} pathtype olderthan newerthan | isvalid`,
  }).map(([cmdlet, signature]) => [cmdlet, signature.split('|').map((names) => names.split(' ').filter(Boolean))]),
)
const COMMON_VALUES = ['erroraction', 'errorvariable', 'warningaction', 'outvariable', 'progressaction', 'credential']
const COMMON_SWITCHES = ['whatif', 'confirm', 'verbose', 'debug']
const PARAMETER_ALIASES = byWord({
  literalpath: 'lp pspath',
  erroraction: 'ea',
  whatif: 'wi',
  confirm: 'cf',
  computername: 'cn',
  totalcount: 'head first',
  tail: 'last',
  filepath: 'path',
  itemtype: 'type',
  argumentlist: 'args',
  value: 'target',
})

export interface Binding {
  /** The arguments with each known parameter spelled out in lower case, as `-recurse` for `-r`. */
  args: Word[]
  /** The values by full parameter name, positional ones too. A switch that is on has an empty list. */
  values: Map<string, Word[]>
  /** Some argument could not be placed. */
  hasStray: boolean
}

export function cmdletOf(name: string): string {
  return ALIASES.get(name) ?? name
}

export function hasSignature(cmdlet: string): boolean {
  return SIGNATURES.has(cmdlet)
}

/** Matches arguments to parameters as PowerShell does: by name or unique prefix first, then by position. */
export function bind(cmdlet: string, input: readonly Argument[]): Binding {
  const [positional = [], named = [], switches = []] = SIGNATURES.get(cmdlet) ?? []
  const binding: Binding = { args: [], values: new Map(), hasStray: false }
  const unnamed: Word[][] = []
  let waiting: string | undefined
  for (const argument of input) {
    const words = argument.words.map((word) => ({ ...word }))
    const written = argument.parameter?.toLowerCase()
    const name = written && fullName(written, [...positional, ...named, ...switches])
    if (written === undefined) {
      if (waiting) binding.values.set(waiting, words)
      else unnamed.push(words)
      waiting = undefined
    } else if (name && (switches.includes(name) || COMMON_SWITCHES.includes(name))) {
      const isOff = words[0]?.text === '$false' || words[0]?.text === '0'
      if (!isOff) binding.values.set(name, [])
      binding.args.push(literal(isOff ? `-${name}:$false` : `-${name}`))
      continue
    } else {
      binding.args.push(literal(`-${name ?? written}`))
      binding.hasStray ||= !name
      if (name) binding.values.set(name, words)
      waiting = words.length === 0 ? name : undefined
    }
    for (const word of words) binding.args.push(word)
  }
  const isTaken = (name: string): boolean =>
    binding.values.has(name) ||
    (name.endsWith('path') && name !== 'destinationpath' && binding.values.has('literalpath'))
  const open = positional.filter((name) => !isTaken(name))
  for (const [place, name] of open.entries()) if (unnamed[place]) binding.values.set(name, unnamed[place])
  if (unnamed.length > open.length) binding.values.set('', unnamed.slice(open.length).flat())
  return binding
}

function fullName(written: string, own: readonly string[]): string | undefined {
  const common = [...COMMON_VALUES, ...COMMON_SWITCHES]
  if (written === 'type' && own.includes('pathtype')) return 'pathtype'
  const exact = [written, PARAMETER_ALIASES.get(written)].find(
    (name) => name && (own.includes(name) || common.includes(name)),
  )
  // PowerShell refuses an ambiguous prefix; taking the first match keeps the command in sight.
  return exact ?? [...own, ...common].find((name) => name.startsWith(written))
}

function byWord(table: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(table).flatMap(([name, words]) => words.split(' ').map((word) => [word, name])))
}
