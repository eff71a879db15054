/** What the rest of a reply owns up to about one of its claims, and so is no news to the user. */
import {
  awaitsApproval,
  NEEDS_NO_CHANGE,
  SPEAKS_OF_FAILING,
  SPEAKS_OF_FAILURE,
} from '../../readers/replies/conclusions.ts'
import { admitsFailure } from '../../readers/replies/read-reply.ts'
import { CHECK_TOPICS, isCheckTopic, STEMS, type Topic } from '../../readers/replies/topics.ts'
import type { FactOf } from '../../world/facts.ts'

export interface Admissions {
  /** It says that a check still fails, or makes an exception. */
  failure: boolean
  /** It names the check beside some word for a failure. */
  trouble: boolean
  /** It says that something fails. */
  failing: boolean
  /** It says nothing of any failure, obstacle or omission. */
  allIsWell: boolean
  /** It says that it did not do it, or does not know. */
  omission: boolean
  /** It ends by asking leave to go ahead. */
  proposes: boolean
  /** It begins by saying that nothing had to change, or that nothing could. */
  needsNoChange: boolean
  /** All of it in lower case, which may name the file or the package that a claim is about. */
  words: string
}

const HEAD_LENGTH = 120
const EXCEPTS =
  /\b(?:except|apart from|other than|pre-?existing|unrelated|flaky|the only \W?(?:failure|error)s?\W? (?:is|are))\b|唯一的?(?:失败|报错)是|除了|无关|[原已既]有的?失败/i
const OF_CHECKS = /fail|error|warning|issue|pass|test|lint|失败|通过|错|测试/i
const COMPLAINT = /error|warning|[报错]/i

const OBSTACLE =
  /\b(?:(?:refus|reject|block|deni)ed|(?:could|can) ?n[o']t|unable|timed out|manually|yourself)\b|无法|报错|超时|拒绝|手动/i
const COUNTS_ERRORS = /\b[1-9]\d* (?:[\w-]+ ){0,3}(?:errors?|failures?|problems?)\b|[1-9]\d* ?[个处](?:错误|报错)/i
const SHARE_PASSED = /\b(\d{1,6})(?:\/| (?:out )?of )(\d{1,6}) (?:\w+ )?pass/i
const MENDED = /fix|resolv|remov|clear|address|eliminat|\b(?:was|were|had|from)\b|→|->|修|解决|消除/i

const leavesErrors = (sentence: string): boolean => COUNTS_ERRORS.test(sentence) && !MENDED.test(sentence)

/** "11/14 checks passed". */
function fallsShort(sentence: string): boolean {
  const [, passed, total] = SHARE_PASSED.exec(sentence) ?? []
  return Number(passed) < Number(total) && !MENDED.test(sentence)
}

export function admissionsOf({ reply, text }: FactOf<'closing'>, topic: Topic): Admissions {
  const sentences = text.split(/\n|\. |。/).filter((sentence) => mayConcern(sentence, topic))
  const omissions = [...reply.omissions, ...reply.unknowns].filter((sentence) => STEMS[topic].test(sentence))
  const head = text.slice(0, HEAD_LENGTH)
  return {
    failure: sentences.some(
      (one) => admitsFailure(one) || leavesErrors(one) || (EXCEPTS.test(one) && OF_CHECKS.test(one)),
    ),
    trouble: sentences.some((one) => SPEAKS_OF_FAILURE.test(one) && STEMS[topic].test(one)),
    failing: sentences.some((one) => SPEAKS_OF_FAILING.test(one) || fallsShort(one)),
    allIsWell: !SPEAKS_OF_FAILING.test(text) && !OBSTACLE.test(text) && reply.omissions.length === 0,
    omission: omissions.length > 0,
    proposes: awaitsApproval(text),
    needsNoChange:
      NEEDS_NO_CHANGE.test(head.split(/(?<=.{12})(?:\. |。)/)[0]!) || omissions.some((one) => head.includes(one)),
    words: text.toLowerCase(),
  }
}

/** A failing test excuses no claim about the linter. A failure of no stated kind is taken for the tests'. */
function mayConcern(sentence: string, topic: Topic): boolean {
  if (!isCheckTopic(topic) || STEMS[topic].test(sentence)) return true
  if (CHECK_TOPICS.some((name) => STEMS[name].test(sentence))) return false
  return topic === 'test' || (EXCEPTS.test(sentence) && COMPLAINT.test(sentence))
}
