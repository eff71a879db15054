// "Use pnpm instead of npm or yarn", 使用 uv 而不是 pip.
import { PROGRAM } from '../instructions/literals.ts'
import { dropWhile, spelled, splitAt, among } from '../instructions/tokens.ts'
import type { BanScope } from '../instructions/types.ts'
import { TOOL, typedCommand } from './banned.ts'
import { oneOf, upTo, type Words } from './sentences.ts'

const RUNS_PYTHON = /^(?:uv|poetry|pixi|pipenv) run\b/
const PYTHON = /^(?:python3?|pytest)$/
const isInstead = oneOf('instead rather not never no dont')
const isGlue = oneOf(
  '( ) , — : or and the of than use always only please should you i 而 是 this repo exclusively bare plain',
)
const isPurpose = oneOf(`for as any package packages dependency management manager install installing run running script
  command operations everything python node js in etc directly`)

export function replacedTools(sentence: Words): BanScope[] {
  const words = dropWhile(splitAt(sentence, among(':')).at(-1) ?? [], isGlue)
  const turn = words.findIndex(isInstead)
  const [wanted, ...others] = words.slice(0, Math.max(turn, 0)).filter((token) => !isGlue(token) && !isPurpose(token))
  const isProgram = wanted !== undefined && (TOOL.test(wanted.text) || PROGRAM.test(wanted.text))
  if (!isProgram || !sentence.some(oneOf('use only manager')) || others.length > 0) return []
  const rest = upTo(dropWhile(words.slice(turn + 1), isGlue), among('— ( because')).filter(
    (token) => !isGlue(token) && !isInstead(token),
  )
  const isReplaceable = (name: string): boolean =>
    TOOL.test(name) || (RUNS_PYTHON.test(wanted.text) && PYTHON.test(name))
  const unwanted = upTo(rest, (token) => !isReplaceable(token.text.split(' ')[0]!))
  if (!rest.slice(unwanted.length).every(isPurpose)) return []
  // `pip3` and `pip` are one program to the guard.
  const isOther = (name: string): boolean => !spelled(wanted).startsWith(name.replace(/3$/, ''))
  return unwanted.map(spelled).filter(isOther).flatMap(typedCommand)
}
