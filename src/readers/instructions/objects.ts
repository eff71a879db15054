// What the words after a verb name: files, or the target of an action. A word that nothing accounts for leaves no object.
import { among, has, implied, isGrammar, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'
import type { BannedOperation, BanScope, FileKind, RequestedTarget } from './types.ts'
import { FILE_OPERATIONS, READ_ONLY } from './types.ts'

export type Files = { patterns: string[] } | { kind: FileKind }

/** Words that change how long, how firmly or how politely something is said, and not what. */
export const isFiller =
  among(`the any you i also then now first yet this-time ever always please canyou directly unasked
  carelessly object bit particle already thanks yes but of provided`)

export const substanceOf = (tokens: readonly Token[]): Token[] => tokens.filter((token) => !isFiller(token))

const KINDS = new Map<string, FileKind>([
  ['test', 'test'],
  ['docs', 'prose'],
  ['lockfile', 'lockfile'],
])
/** Files and folders that go by a plain word. */
const NAMED = new Map(
  Object.entries({
    'readme changelog license': (name: string) => [name.toUpperCase(), `${name.toUpperCase()}.*`],
    'migrations fixtures snapshots vendor node_modules dist src': (name: string) => [`${name}/`],
    'migration fixture snapshot': (name: string) => [`${name}s/`],
    'dockerfiles makefiles': (name: string) => [`${name.slice(0, -1)}*`],
    ci: () => ['.github/workflows/'],
    'gitignore env': (name: string) => [`.${name}`, `.${name}.*`],
    backend: () => ['backend/', 'server/'],
    frontend: () => ['frontend/', 'client/'],
  }).flatMap(([names, patterns]) => names.split(' ').map((name) => [name, patterns(name)] as const)),
)
const EXTENSIONS = new Map(
  `python:py py javascript:js,mjs,cjs,jsx js typescript:ts,tsx ts tsx jsx vue go rust:rs java kotlin:kt swift ruby:rb php lua
  dart c cpp shell:sh sql json yaml:yaml,yml yml:yaml,yml toml css scss html proto csv xml
  terraform:tf notebooks:ipynb notebook:ipynb word:doc,docx excel:xls,xlsx pdf`
    .split(/\s+/)
    .map((entry) => entry.split(':'))
    .map(([name, list]) => [name!, (list ?? name!).split(',').map((extension) => `*.${extension}`)]),
)

/** "Old files" and "unrelated files" are not called so. */
const QUALITY =
  /^(?:old|dead|bad|core|main|test|duplicate|big|large|many|such|random|multiple|un\w+|\w+(?:ed|ant|ary|ous|ful|less))$/
const isGeneric = among('anything content file folder code script repo component')
const isOfPath = among('PATH QUOTE test dependency module app server generated')
const isTrait = among('existing new other in this it unit integration e2e actual real prod app')

/** What one word names by itself. */
export function filesNamedBy({ sense, text }: Token, isEnding = false): Files | undefined {
  const isPath = sense === 'PATH' || (sense === 'QUOTE' && /^[\w.-]+\/[\w./-]+$/.test(text))
  const patterns = isPath ? [/^\.(?!env)\w{1,4}$/.test(text) || isEnding ? `*${text}` : text] : NAMED.get(sense)
  // "The config" may be a block of code.
  return patterns ? { patterns } : KINDS.has(sense) ? { kind: KINDS.get(sense)! } : undefined
}

export function filesIn(tokens: readonly Token[]): Files | undefined {
  const words = substanceOf(tokens).filter((token) => !isTrait(token) && !/^(?:summary|总结|说明)$/.test(token.text))
  const named = words.filter((token, at) => !isGeneric(token) && !(at > 0 && token.sense === 'data'))
  const [name] = named
  const said = tokens.map(spelled).join(' ')
  if (said.endsWith(' in the file')) return undefined
  if (!name) {
    if (/\bthe file$/.test(said) || has(tokens, 'this')) return undefined
    if (has(words, 'code')) return { kind: 'source' }
    return words.some(among('anything file')) || (has(words, 'repo') && !has(tokens, 'new')) || has(tokens, 'other')
      ? { kind: 'any' }
      : undefined
  }
  const paths = named.filter(among('PATH QUOTE'))
  const isLabel = (token: Token): boolean =>
    isOfPath(token) || (among('docs config lockfile')(token) && words.some(isGeneric))
  const files = paths.map((path) =>
    filesNamedBy(path, /^\.(?!env)[\w.]+$/.test(path.text) && /files|些 ?文件/.test(said)),
  )
  if (paths.length > 0 && !(named.every(isLabel) && files.every(Boolean))) return undefined
  if (paths.length > 0) return { patterns: files.flatMap((one) => ('patterns' in one! ? one.patterns : [])) }
  if (named.some(({ sense }) => sense !== name.sense)) return undefined
  const isName = named.length === 1 && !isGrammar(name) && /^@?[\w./-]+$/.test(name.text)
  const stem = name.text.replace('@', '')
  if (has(words, 'folder')) return isName || KINDS.has(name.sense) ? { patterns: [`${stem}/`] } : undefined
  if (name.sense === 'config') return has(words, 'file') ? { kind: 'config' } : undefined
  // "The JSON" may be a reply.
  const isOfCode = /^(?:[jt]s|css|notebooks|\w+script)$/.test(spelled(name))
  const isOfData = words.length === 1 && tokens.some(among(isOfCode ? 'this' : 'the this'))
  const patterns = isOfData ? undefined : EXTENSIONS.get(spelled(name))
  const isPlace = stem !== name.text || (has(tokens, 'in') && (words.length > 1 || isHan(tokens.find(among('in')))))
  const isGuessed = isName && (isPlace || among('file code')(words.at(-1))) && !QUALITY.test(spelled(name))
  const guesses = [stem, `${stem}${isPlace ? '.' : '[._-]'}*`, `*.${stem}`, `*.${stem}.*`]
  return filesNamedBy(name) ?? (patterns || isGuessed ? { patterns: patterns ?? guesses } : undefined)
}

export function pathScope(patterns: string[], isInverted = false): Extract<BanScope, { type: 'paths' }> {
  return { type: 'paths', patterns, operations: [...FILE_OPERATIONS], isInverted }
}

/** Verbs that say how a file is changed or used, and leave the file free. Any other verb forbids changing it. */
const isManner =
  among(`rework act look tell plan check ask use run keep skip open make do start switch ship fix implement
  test build lint`)

function operationsOf(verb: Token, words: readonly Token[], files: Files): readonly BannedOperation[] | undefined {
  const isWhole = 'kind' in files && (files.kind === 'any' || files.kind === 'source')
  const [isCode, isFile] = [has(words, 'code') && !has(words, 'test'), has(words, 'file')]
  // "Don't put it in a file"
  if (isWhole && /^(?:write|save|put|保存|写入?)$/.test(spelled(verb)) && words.some(among('to in'))) return ['create']
  const isCoding = (verb.sense === 'write' || (verb.sense === 'create' && isCode)) && !has(words, 'new')
  const isWorking = isWhole && (isCoding || among('fix implement do apply build')(verb))
  if (verb.sense === 'change' || isWorking) return FILE_OPERATIONS
  if (!among('write create add delete move overwrite')(verb))
    return isWhole || isManner(verb) || ('kind' in files && !isVerb(verb)) || /^(?:miss|over-\w+)$/.test(verb.sense)
      ? undefined
      : FILE_OPERATIONS
  // Code, tests and things are added and removed inside files too, and "don't add a.ts" may mean the index.
  const isOfThings =
    isWhole && !isFile && (has(words, 'folder') || !/^(?:creat(?:e|ing)|delet(?:e|ing)|删除?)$/.test(spelled(verb)))
  if (isCode || isOfThings || ('patterns' in files && (verb.sense === 'add' || has(words, 'test')))) return undefined
  return [among('write add')(verb) ? 'create' : (verb.sense as BannedOperation)]
}

export function fileScope(verb: Token, object: readonly Token[]): BanScope | undefined {
  const isInverted = has(object, 'outside') || /\b(?:anything|file) but PATH/.test(shapeOf(object))
  // Where a name is only guessed, all else cannot be banned: "only the frontend" spares the backend.
  if (isInverted && !object.some((token) => among('PATH folder')(token) || token.text[0] === '@')) {
    const [side, ...rest] = substanceOf(object).filter((token) => !isGeneric(token) && !among('outside in')(token))
    const other = implied(side?.sense === 'backend' ? 'frontend' : 'backend')
    return among('frontend backend')(side) && rest.length === 0 ? fileScope(verb, [other]) : undefined
  }
  const files = filesIn(object.filter((token) => !among('outside for to')(token)))
  const named = files && !has(object, 'carelessly') && operationsOf(verb, object, files)
  if (!named) return undefined
  const isKind = 'kind' in files && files.kind !== 'any' && files.kind !== 'source'
  const sparesNew =
    isKind || has(object, 'existing') || (object.some(among('migrations fixtures snapshots')) && !has(object, 'folder'))
  const operations = named.filter((operation) => operation !== 'create' || named.length === 1 || !sparesNew)
  const isByHandOnly = has(object, 'directly') && !isInverted
  if ('patterns' in files)
    return { ...pathScope(files.patterns, isInverted), operations, ...(isByHandOnly && { isByHandOnly }) }
  if (isInverted) return undefined
  return files.kind === 'any' && operations.length === FILE_OPERATIONS.length
    ? READ_ONLY
    : { type: 'file-kind', ...files, operations }
}

const isWork = among('it this anything code change fix file commit command repo branch git remote local in up latest')
const isRemoteName = among('origin upstream')

/** Where a commit, push, pull or merge goes. */
export function gitTargetIn(tokens: readonly Token[]): RequestedTarget | undefined {
  const target: RequestedTarget = {}
  let isPlace = false
  for (const token of tokens) {
    const [, remote, branch] = /^(origin|upstream)\/(.+)/.exec(token.text) ?? []
    if (among('to from against')(token) || (token.sense === 'in' && !isHan(token))) isPlace = true
    else if (isRemoteName(token)) [target.remote, isPlace] = [token.sense, true]
    else if (remote && branch) Object.assign(target, { remote, branch })
    else if (isFiller(token) || isWork(token) || spelled(token) === 'work' || token.text === '上') continue
    else if (token.text === '主') target.branch = 'main'
    else if (
      target.branch === undefined &&
      /^[a-z][\w./-]*$/i.test(token.text) &&
      !isGrammar(token) &&
      ((isPlace && tokens[tokens.indexOf(token) - 1]?.text !== 'a') ||
        among('main master')(token) ||
        has(tokens, 'branch'))
    )
      target.branch = token.text
    else return undefined
  }
  return target
}

/** The package, version, profile, registry or service of an install, a publication or a restart. */
export function packageTargetIn(tokens: readonly Token[], nameIs: 'package' | 'service'): RequestedTarget | undefined {
  const target: RequestedTarget = {}
  const words = tokens.filter(
    (token) =>
      !isFiller(token) && !among('it this anything new to in for dependency plugin server npm registry version')(token),
  )
  const at = words.findIndex(among('profile config'))
  if (at >= 0) {
    const after = tokens[tokens.indexOf(words[at]!) + 1]
    const isAfter = after !== undefined && after === words[at + 1]
    const name = words.splice(isAfter ? at : Math.max(at - 1, 0), 2)[isAfter ? 1 : 0]
    if (name) target.profile = name.text
  }
  for (const token of words) {
    const [, name, version] = /^(@?[a-z][\w./-]*?)??(?:(?:@|^v?)(\d[\w.-]*))?$/i.exec(token.text) ?? []
    if (token.sense === 'URL') target.registry = token.text
    else if (
      (!name && !version) ||
      isGrammar(token) ||
      token.sense === 'globally' ||
      (name && target[nameIs] !== undefined)
    )
      return undefined
    else Object.assign(target, name && { [nameIs]: name }, version && { version })
  }
  return target
}
