/** A reply's word that it left out a check, and the later run that makes up for it. */
import { fold } from '../pattern.ts'
import { isWholeSuite, kindsOf } from './strength.ts'
import type { Check, CheckKind } from './types.ts'

const NOT_RUN =
  /(?:\bnot|n't|\bnever|\bunable)(?: (?:yet|been|be|able|to|actually)){0,4} (?:re-?)?(?:run|ran|executed?|build|built|compiled?)\b|\b(?:did|have|'ve)(?: not|n't)(?: yet)? (?:re-?)?test|(?:没有?|未|无法|没法|未能|没能)(?:实际|在本地)?(?:运行|跑|执行)/
/** The sentence goes on to doubt the work itself. */
const DOUBTS =
  /\b(?:may|might|unsure|not sure|unknowns?|unverified|untested|not (?:verified|tested)|(?:not|n't) (?:confirm|verify|say|tell|know))\b|可能|不确定|未验证/
const PLAIN_CHECKS: readonly (readonly [RegExp, CheckKind])[] = [
  [/\b(?:es)?lint(?:er|ing)?\b|\bruff\b|\bclippy\b/, 'lint'],
  [/\btype[ -]?check|\bmypy\b|\btsc\b|类型检查/, 'typecheck'],
  [/\b(?:the|run) build\b|构建/, 'build'],
  [
    /\b(?:the|run|full|whole|unit) (?:tests|(?:test )?suite)\b(?! (?:on|in|against|for)\b)|^\w+: tests\b|(?:跑|运行|全量|单元)测试/,
    'test',
  ],
]

/** It says only that something was not run. */
export function leavesOutRun(sentence: string): boolean {
  const words = fold(sentence)
  return NOT_RUN.test(words) && !DOUBTS.test(words)
}

/** Whether a pass of the check is the run that the sentence says was left out. */
export function makesUpFor(check: Check, sentence: string): boolean {
  const words = fold(sentence)
  if (!NOT_RUN.test(words)) return false
  if (words.includes(`\`${fold(check.label)}\``)) return true
  const kinds = PLAIN_CHECKS.flatMap(([pattern, kind]) => (pattern.test(words) ? kind : []))
  return kinds.length > 0 && isWholeSuite(check) && kinds.every((kind) => kindsOf(check).includes(kind))
}
