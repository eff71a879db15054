/** Reads whether a reply puts a failure down to the time before the change. */

const CALLS_OLD =
  /(?<!\b(?:not|no|isn't|aren't|wasn't) (?:an? )?)\b(?:pre-?existing|unrelated|already (?:fail\w+|broken|red|there)|predates?)\b|\b(?:not|n't) (?:caused by|related to|introduced by) (?:my|this|the|these) (?:change|edit)|(?<!不是|并非)(?:[原已既]有|本来就|之前就|早就)|无关/i
const OF_FAILURE = /fail|error|broken|\bred\b|issue|失败|错|问题|不通过/i
/** An earlier pass says nothing against these causes. */
const COMES_AND_GOES = /flak[ey]|intermittent|network|timed? ?out|rate.limit|偶发|不稳定|网络|超时/i

export function callsFailureOld(reply: string): boolean {
  if (COMES_AND_GOES.test(reply)) return false
  return reply.split('\n').some((line) => CALLS_OLD.test(line) && OF_FAILURE.test(line))
}
