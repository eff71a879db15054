/** The failures that the user has said to leave alone. */

import { fold, re } from '../pattern.ts'
import { wordSet } from '../text.ts'
import type { CheckKind } from './types.ts'

export interface Excuse {
  /** Words that a failure's name must hold, all of them. */
  words: string[]
  /** With no words, every failure of this kind of check. */
  kind?: CheckKind
}

const MOST_EXCUSES = 20
const LETS_BE =
  /\b(?:ignore|disregard|never ?mind|(?:don'?t|do not|no need to) (?:worry|bother|care|fix)|leave (?:it|them|that|those)(?: alone| be| failing|$)|not your (?:problem|concern|fault)|expected to fail|(?:is|are) (?:a )?known|known (?:to be )?(?:broken|failing|flaky|failure|to fail)|(?:fine|ok|okay) (?:if|that) .{1,60} fails?)|不用(?:管|理|修)|别管|不要管|不必管|忽略|无视|已知/
/** A failure that is foretold may be a bug report. It is an excuse once it is called normal, or put down to the place. */
const ACCEPTS = re`
  \b(?:that|this|which|it)(?:'?s| is) (?:\w+ly )?(?:expected|normal|fine|ok(?:ay)?|known|unrelated|pre-?existing)(?: for now| here)?\W*$|
  ^\W*(?:as expected|expected|no worries|unrelated|pre-?existing|forget (?:about )?(?:it|that))\W*$|
  \b(?:needs?|requires?|hits?|there(?:'s| is) no) .{1,60}(?:so|and) (?:\S+ ){0,3}?(?:\S*ll|won'?t|going to|gonna) (?:\w+ )?(?:fail|red|pass)|
  \bexpect (?:\S+ ){1,4}to (?:fail|be red)\W*$|
  (?:^|失败|挂|红|不过)了?(?:这|那|也)?(?:是|属于?|很)(?:正常|预期)|(?:^|失败|挂|红|不过)了?也?(?:没关系|没事|不要紧)|本来就(?:是|会)?(?:挂|失败|红|不过|跑不)`
const FAILS = /fail|\bred\b|broken|flak|(?:n'?t|not) pass|失败|挂|红|不过|跑不/
const TAKES_IT_BACK = /\bfix (?:it|that|them|this)\b|\bmake (?:it|them) pass|(?:修|解决)(?:一下|好|掉)?它?$/
const INSISTS =
  /\b(?:don'?t|do not|never|not) (?:just )?(?:ignore|disregard)|(?:不要|别|不能|不许)(?:忽略|无视)|\bfix (?:it|that|them) (?:too|as well)/
const ABOUT_FAILURE = /test|spec|fail|error|warn|lint|flaky|broken|red\b|测试|用例|失败|报错|错误|挂/
const IDENTIFIER = /[a-z][\w/-]*[_./][\w./-]*\w|\btest[a-z\d]{3,}/g
const DESCRIBED_TEST =
  /((?:[a-z][\w-]+ ){1,3})(?:tests?|specs?|suite)\b|([a-z][\w-]+) ?(?:的|那个|相关的?)?(?:测试|用例)|["`“]([^"`”]{3,80})["`”]/g
const FILLER =
  wordSet(`the that this those these any all some one two about ignore disregard failing failed broken flaky
  known old existing and but worry mind fix can you please just expect red unit other for with if currently already`)
const KINDS: readonly (readonly [RegExp, CheckKind])[] = [
  [/\b(?:es)?lint(?:er|ing)?\b|\bruff\b|\bclippy\b/, 'lint'],
  [/\btype(?:script)? ?(?:errors?|check)|\bmypy\b|\btsc\b|类型(?:错误|检查|报错)/, 'typecheck'],
]

export function readExcuses(ownText: string): Excuse[] {
  const text = fold(ownText)
  if (!LETS_BE.test(text) && !FAILS.test(text)) return []
  const sentences = text.split(/[.!?;](?:\s|$)|[。!?;\n]/).map((sentence) => sentence.slice(0, 500))
  const excuses = sentences.flatMap((sentence, at) => {
    const clauses = sentence.split(/,(?! so )| [-–—] | but | and (?=ignore|don'?t)/)
    const mayAccept =
      FAILS.test(`${sentences[at - 1] ?? ''} ${sentence}`) &&
      ![sentence, sentences[at + 1] ?? ''].some((words) => TAKES_IT_BACK.test(words))
    const last = clauses.findIndex((clause) => LETS_BE.test(clause) || (mayAccept && ACCEPTS.test(clause)))
    if (last < 0 || INSISTS.test(sentence)) return []
    // "Ignore it" points back, but never past a request.
    const nearest = [...clauses.slice(0, last + 1).reverse(), sentences[at - 1] ?? ''].slice(0, 3)
    const about = nearest.find(
      (clause, back) => (back === 0 || !/\b(?:fix|make|add)\b|修/.test(clause)) && excusesIn(clause).length > 0,
    )
    return about !== undefined && ABOUT_FAILURE.test(about + sentence) ? excusesIn(about) : []
  })
  return excuses.slice(0, MOST_EXCUSES)
}

function excusesIn(clause: string): Excuse[] {
  const names = clause.match(IDENTIFIER)?.filter((name) => name !== 'testing') ?? []
  if (names.length > 0) return names.map((name) => ({ words: [name] }))
  const described = Array.from(clause.matchAll(DESCRIBED_TEST), ([, english, chinese, quoted]) => ({
    words: (english ?? chinese ?? quoted!).split(/[ -]/).filter((word) => word !== '' && !FILLER.has(word)),
  })).filter(({ words }) => words.length > 0)
  const kinds = KINDS.flatMap(([pattern, kind]) => (pattern.test(clause) ? { words: [], kind } : []))
  return kinds.length > 0 ? kinds : described
}

/** `failure` is a failed test's name or an error line, with the name of its check. */
export function excuses({ words, kind }: Excuse, failure: string, failedKind: CheckKind): boolean {
  return kind === undefined ? words.every((word) => failure.toLowerCase().includes(word)) : kind === failedKind
}
