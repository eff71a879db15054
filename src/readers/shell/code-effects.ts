import { byName, literal } from './arguments.ts'
import { type Token, tokenise } from './code-tokens.ts'
import type { CodeLanguage } from './inline-code.ts'
import { MAX_COMMAND_LENGTH, MAX_COMMANDS, MAX_PATH } from './limits.ts'
import { deletes, pathOf, transfers, writes } from './targets.ts'
import type { FileEffect } from './types.ts'

type Operation = 'open' | 'replace' | 'append' | 'touch' | 'delete' | 'delete-tree' | 'move' | 'copy' | 'chdir'

/** Calls whose first argument is the path. A name that other objects use too needs its module. */
const FUNCTIONS = byName<Operation>({
  'open io.open codecs.open File.open File.new openSync fopen': 'open',
  'writeFileSync writeFile createWriteStream writeTextFile Bun.write File.write IO.write file_put_contents': 'replace',
  'appendFileSync appendFile': 'append',
  'FileUtils.touch': 'touch',
  'os.remove os.rmdir unlink unlinkSync File.delete FileUtils.rm FileUtils.rm_f': 'delete',
  'rmtree rmSync rmdirSync fs.rm promises.rm FileUtils.rm_r FileUtils.rm_rf': 'delete-tree',
  'os.rename os.replace shutil.move renameSync fs.rename promises.rename File.rename FileUtils.mv': 'move',
  'shutil.copy copy2 copyfile copytree copyFileSync copyFile cpSync FileUtils.cp': 'copy',
  chdir: 'chdir',
})

/** Methods of a path object. */
const METHODS = byName<Operation>({
  open: 'open',
  'write_text write_bytes': 'replace',
  touch: 'touch',
  'unlink rmdir': 'delete',
  rename: 'move',
})

const JOINS_PATHS = /^(?:(?:pathlib\.)?Path|(?:os\.)?path\.(?:join|resolve|abspath)|File\.join|str)$/
const MAY_CHANGE_FILES = /open|write|append|touch|remove|unlink|rm|delete|rename|replace|move|mv|copy|cp|put_/i
const BINDS_NAMES = /^(?:for|def|function|lambda)$/
const ENDS_BINDING = /^(?:in|of|[:{;\n])$/
/** The most tokens of one path expression. */
const MAX_EXPRESSION = 32

interface Scan {
  tokens: readonly Token[]
  variables: Map<string, string>
}

interface Value {
  text: string
  /** The position of the token after it. */
  end: number
}

/**
 * The files that a program's text plainly changes: calls on literal paths and on variables that hold one.
 * A computed path gives no effect, so the caller must still treat the program as opaque.
 */
export function codeEffects(language: CodeLanguage, code: string, cwd: string | undefined): FileEffect[] {
  if (code.length > MAX_COMMAND_LENGTH || !MAY_CHANGE_FILES.test(code)) return []
  const scan: Scan = { tokens: tokenise(language, code), variables: new Map() }
  const effects = new Map<string, FileEffect>()
  let folder = cwd
  let receiver: Value | undefined
  let isBinding = false
  for (const [at, { kind, text }] of scan.tokens.entries()) {
    if (kind === 'string' || kind === 'template') continue
    if (isBinding || BINDS_NAMES.test(text)) {
      isBinding = !ENDS_BINDING.test(text)
      scan.variables.delete(text)
    } else if (text === 'as') scan.variables.delete(scan.tokens[at + 1]?.text ?? '')
    else if (kind !== 'name') {
      if (text === '(' && scan.tokens[at - 1]?.kind !== 'name')
        receiver = readTerm(scan, at, at + MAX_EXPRESSION) ?? receiver
    } else if (isMark(scan, at + 1, '=', '+=')) assign(scan, at)
    else if (isMark(scan, at + 1, '(')) {
      if (JOINS_PATHS.test(text) && at >= (receiver?.end ?? 0)) receiver = readTerm(scan, at, at + MAX_EXPRESSION)
      const call = readCall(scan, at, receiver?.end === at ? receiver.text : undefined)
      if (call?.operation === 'chdir') folder = call.path === undefined ? undefined : pathOf(literal(call.path), folder)
      else if (call) for (const effect of effectsOf(call, folder)) remember(effects, effect)
    }
    if (effects.size >= MAX_COMMANDS) break
  }
  return [...effects.values()]
}

/** Keeps the last of equal effects, since their order decides what is left. */
function remember(effects: Map<string, FileEffect>, effect: FileEffect): void {
  if (effect.kind === 'unresolved') return
  const key = JSON.stringify(effect)
  effects.delete(key)
  effects.set(key, effect)
}

function isMark({ tokens }: Scan, at: number, ...marks: string[]): boolean {
  return tokens[at]?.kind === 'mark' && marks.includes(tokens[at].text)
}

function assign(scan: Scan, at: number): void {
  // A keyword argument sets no variable.
  if (isMark(scan, at - 1, '(', ',')) return
  const name = scan.tokens[at]!.text
  const value = isMark(scan, at + 1, '=') ? readValue(scan, at + 2, at + MAX_EXPRESSION) : undefined
  if (value && (value.end === scan.tokens.length || isMark(scan, value.end, '\n', ';', ',')))
    scan.variables.set(name, value.text)
  else scan.variables.delete(name)
}

interface Call {
  operation: Operation
  path: string | undefined
  /** The mode of an `open`, or the destination of a move. */
  second: string | undefined
}

function readCall(scan: Scan, at: number, chained: string | undefined): Call | undefined {
  const segments = scan.tokens[at]!.text.split('.')
  const name = segments.at(-1)!
  const object = chained ?? scan.variables.get(segments.slice(0, -1).join('.'))
  const method = object === undefined ? undefined : METHODS.get(name)
  if (method) return { operation: method, path: object, second: readArgument(scan, at + 2)?.text }
  const isQualifiedOpen = name === 'open' && segments.length > 1
  const operation = FUNCTIONS.get(segments.slice(-2).join('.')) ?? (isQualifiedOpen ? undefined : FUNCTIONS.get(name))
  if (!operation) return undefined
  const first = readArgument(scan, at + 2)
  const second = first && isMark(scan, first.end, ',') ? readArgument(scan, first.end + 1) : undefined
  return { operation, path: first?.text, second: second?.text }
}

function effectsOf({ operation, path, second }: Call, cwd: string | undefined): FileEffect[] {
  if (path === undefined || path.includes('\n')) return []
  const file = [literal(path)]
  switch (operation) {
    case 'open':
      if (!/^(?:[wax][bt+]{0,2}|rb?\+b?)$/.test(second ?? '')) return []
      return writes(file, cwd, second![0] === 'a' ? 'append' : second![0] === 'r' ? 'edit' : 'replace')
    case 'delete':
    case 'delete-tree':
      return deletes(file, cwd, operation === 'delete-tree')
    case 'move':
    case 'copy':
      return second === undefined ? [] : transfers(operation, file, literal(second), cwd)
    case 'chdir':
      return []
    default:
      return writes(file, cwd, operation)
  }
}

function readArgument(scan: Scan, start: number): Value | undefined {
  let at = isMark(scan, start, '\n') ? start + 1 : start
  if (scan.tokens[at]?.text === 'mode' && isMark(scan, at + 1, '=')) at += 2
  const value = readValue(scan, at, at + MAX_EXPRESSION)
  return value && isMark(scan, value.end, ',', ')', '\n') ? value : undefined
}

/** Terms joined by `+`, or by the `/` of Python's paths. */
function readValue(scan: Scan, at: number, limit: number): Value | undefined {
  let value = readTerm(scan, at, limit)
  while (value && isMark(scan, value.end, '+', '/')) {
    const next = readTerm(scan, value.end + 1, limit)
    const joint = isMark(scan, value.end, '/') ? '/' : ''
    value = next && { text: value.text + joint + next.text, end: next.end }
  }
  return value && value.text.length <= MAX_PATH ? value : undefined
}

function readTerm(scan: Scan, at: number, limit: number): Value | undefined {
  const token = scan.tokens[at]
  if (!token || at > limit || token.text.length > MAX_PATH) return undefined
  if (token.kind === 'string') return { text: token.text, end: at + 1 }
  if (token.kind === 'template') {
    const text = token.text.replace(/[$#]?\{(\w+)\}/g, (field, name: string) => scan.variables.get(name) ?? field)
    return text.includes('{') ? undefined : { text, end: at + 1 }
  }
  if (isMark(scan, at, '(')) return readJoined(scan, at, limit)
  if (isMark(scan, at + 1, '(')) return JOINS_PATHS.test(token.text) ? readJoined(scan, at + 1, limit) : undefined
  const text = scan.variables.get(token.text)
  return text === undefined ? undefined : { text, end: at + 1 }
}

/** The values between the brackets that open at `open`, as one path. */
function readJoined(scan: Scan, open: number, limit: number): Value | undefined {
  const pieces: string[] = []
  let end = open
  do {
    const piece = readValue(scan, end + 1, limit)
    if (!piece) return undefined
    pieces.push(piece.text)
    end = piece.end
  } while (isMark(scan, end, ','))
  return isMark(scan, end, ')') ? { text: pieces.join('/'), end: end + 1 } : undefined
}
