import { wordSet } from '../text.ts'
import { byName, hasFlag, readArguments } from './arguments.ts'
import type { ShellCommand, Word } from './types.ts'

export type CodeLanguage = NonNullable<ShellCommand['inlineCode']>['language']

interface Interpreter {
  language: CodeLanguage
  codeFlags: readonly string[]
  valueFlags: ReadonlySet<string>
}

function interpreter(language: CodeLanguage, codeFlags: string, otherValueFlags: string): Interpreter {
  return { language, codeFlags: codeFlags.split(' '), valueFlags: wordSet(`${codeFlags} ${otherValueFlags}`) }
}

const INTERPRETERS = byName({
  'python py pypy': interpreter('python', '-c', '-m -W -X'),
  'node nodejs bun tsx ts-node': interpreter(
    'javascript',
    '-e --eval -p --print -pe',
    '-r --require --import --loader --input-type',
  ),
  ruby: interpreter('ruby', '-e', '-r -I -C'),
  perl: interpreter('perl', '-e -E', '-I -M -m -F'),
  php: interpreter('php', '-r', '-d -c -f'),
})

/** The code that an interpreter is given by flag or on standard input. */
export function readInlineCode(
  program: string,
  args: readonly Word[],
  stdin: string | undefined,
): ShellCommand['inlineCode'] {
  if (program === 'deno' && args[0]?.text === 'eval') return { language: 'javascript', code: args.at(-1)!.text }
  const known = INTERPRETERS.get(program) ?? INTERPRETERS.get(/^[a-z]+(?=\d[\d.]*$)/.exec(program)?.[0] ?? '')
  if (!known) return undefined
  const { language } = known
  const parsed = readArguments(args, known.valueFlags, true)
  if (language === 'python' && hasFlag(parsed, '-m')) return undefined
  const pieces = known.codeFlags.flatMap((flag) => parsed.flags.get(flag) ?? [])
  if (pieces.length > 0) return { language, code: pieces.map(({ text }) => text).join('\n') }
  const script = parsed.operands[0]?.text ?? '-'
  return stdin !== undefined && (script === '-' || script === '/dev/stdin') ? { language, code: stdin } : undefined
}
