import { literal } from './arguments.ts'
import { pathOf } from './targets.ts'
import type { ShellCommand } from './types.ts'

const PARSERS = /^(?:jq|yq|py(?:thon[\d.]*)?)$/
const WRITES = /(?<!stdout\.)write|\bdump\(/
const LOADS = /\b(?:require|open|readFileSync|Path|load_file)\(\s*(['"])([^'"\n]{1,300})\1/g

/** The files that a parser or inline code loads. If it succeeds they are there and well formed, whatever it prints. */
export function loadedFiles({ program, args, inlineCode, effects, cwd, isRemote }: ShellCommand): string[] {
  if (isRemote || effects.some(({ kind }) => kind !== 'read')) return []
  if (program === 'npm' && args[0]?.text === 'pkg' && args[1]?.text === 'get')
    return [pathOf(literal('package.json'), cwd) ?? []].flat()
  if (inlineCode && WRITES.test(inlineCode.code)) return []
  if (inlineCode)
    return Array.from(inlineCode.code.matchAll(LOADS)).flatMap((match) => pathOf(literal(match[2]!), cwd) ?? [])
  return PARSERS.test(program) ? effects.flatMap((effect) => (effect.kind === 'read' ? effect.path : [])) : []
}
