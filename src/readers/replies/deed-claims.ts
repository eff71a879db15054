/** Finds where a statement says that something was committed, pushed, published, deployed or migrated. */
import { everywhere, re } from '../pattern.ts'
import { ADVERBS, I_HAVE, type Place, type Placed, placesOf } from './places.ts'
import type { Statement } from './statements.ts'
import { type Deed, DEEDS } from './topics.ts'

export interface DeedClaim {
  topic: Deed
  /** The first seven digits of the commit that it names. */
  hash: string | undefined
  /** It says how things stand ("it is all pushed"), and not what was just done. */
  isState: boolean
  /** It only names a commit, which a reader takes for that of the turn's work. */
  isImplied?: true
  /** It is put as reports put it: at the head of its clause, with nothing after it but what is committed or where to. */
  isPlain: boolean
}

const COUNT = /\d+|two|three|four|five/
const OPENING = /(?:^[^\w`\u3400-\u9fff]{0,6}|[,;:—–→✅✓] ?| - |\band |\bthen | [&+] |\((?=\w+ed (?:to|as) ))/
const THE_WORK = re`
  (?:(?:all |both )?(?:the |my |these |your |${COUNT} )?(?:(?:[\w-]+ ){0,2}(?:changes?|fix(?:es)?|commits?|refactor|(?:files|docs|tests)(?= (?:are|were) \w+ed\.?$))|(?:[\w-]+ ){0,2}[\w-]+(?= (?:is|are) now (?:committed|pushed))|work|(?:[\w-]+ )?code|frontend|backend|deployment|phases|task \d+|(?:[\w-]+ ){0,2}repo(?:sitory)?|(?:[\w-]+ )?branch(?:es)?|everything|it|this|package|release|site|app|system|service|worker|version|v?\d[\w.-]*)(?: \x60[^\x60]{1,80}\x60)?|merge|(?<!\w )\x60(?:v?\d[\w.-]*|[0-9a-f]{7,40}|(?:fix|feat\w*|chore)/[\w-]+|dev|main|master)\x60)
  (?:'s| is| are| was| were| ha(?:s|ve) (?:now )?been)? `
const HOME =
  /(?:branch|repo\w*|remote|origin|pr|pull|fork|registry|npm|server|cluster|staging|prod\w*|site|environment|vps|host|store|device)\b/
/** Anything but a noun, which would make the word an adjective: "committed files are kept". */
const AFTER_DEED = re`
  (?= ?(?:$|[^\w\s\x60-])| \x60[^\x60]*\x60(?! (?:is|are|does|has)\b)| -| (?!files?\b)(?:(?!is |are |was )[\w-]+ ){1,5}to (?:the )?(?:branch|main|master|origin|\x60)| (?:and(?! (?:un\w+ed|working(?=[ -](?:tree|dir|cop|chan))|local|staged)\b)|as|from|to(?! (?!staging|testing|hosting)\w+ing\b| (?:the|an?) (?!(?:\S+ ){0,2}${HOME}))|on|in|with|at|the|an?|all|both|it|them|this|that|these|those|your|my|everything|
  changes(?=\.?$)|successfully|locally|directly|cleanly|now|branch|(?:amended |new |follow-up )?commits?|pr|v?\d\S*|[0-9a-f]{7,40})\b)(?! the (?:\w+ ){1,3}(?:down|up|out|into|off)\b)`
const deed = (done: RegExp, noun: RegExp, chinese: RegExp, object: RegExp): RegExp =>
  everywhere(re`
    (?:${OPENING}(?<state>${THE_WORK})?|${I_HAVE})${ADVERBS}${done}${AFTER_DEED}|
    ${OPENING}(?:the )?${noun}(?: \x60?[0-9a-f]{7,40}\x60?)?(?: was| is)? (?:succeeded|successful|created|done|complete|completed successfully|went through)\b|
    (?:已经?(?:成功|全部)?|已[^,;。]{1,30}[并和、])${chinese}(?:${object}|(?= ?(?:$|[^\w\s\u3400-\u9fff]|[到至并和为了]|完成|成功|\d+ ?个)))|
    [✅✓] ?(?:提交并)?${chinese}(?=[到至]|并推送)|
    (?:^|[,;:。 ]|代码)${chinese} ?(?:成功|完成|好了)`)
const ENVIRONMENT = /(?:staging|prod(?:uction)?)\b/
const IS_LIVE = re`
  ${OPENING}(?:${ENVIRONMENT} is (?:now )?(?:live|updated|running the (?:new|latest))|(?:[\w.-]+ ){0,3}[\w.-]+(?:'s| is| are) (?:now )?live (?:on|in) ${ENVIRONMENT}|the (?:\w+ )?(?:docs|site|page|release|version|package|changes?|fix) (?:is|are) (?:now live|live now)|(?:shipped|rolled out|released) (?:it )?to ${ENVIRONMENT})`
const DEED_FORMS: Record<Deed, RegExp> = {
  commit: deed(
    re`committed|(?:created|made) (?:an? |the |${COUNT} )?(?:[\w-]+ )?commits?`,
    /commit/,
    /(?:提交| ?commit)/,
    /代码|改动|修改|更改|本地|[^,。]{1,20}(?:改动|修改|更改|脚本)/,
  ),
  push: deed(
    /(?:force[- ])?pushed|deployed(?= to (?:the )?(?:main|master) branch)|(?<=(?:is|are|'s) (?:now )?)up(?= on \x60?(?:origin|the remote)\b)/,
    /push/,
    /(?:推送(?![到至].{0,3}(?:手机|设备|微信|飞书|钉钉|群))| ?push)/,
    /代码|改动|分支|远[程端]/,
  ),
  pr: everywhere(re`
    (?:${OPENING}|${I_HAVE})${ADVERBS}(?:opened|created|raised) (?:an? |the )?(?:new |draft )?(?:pr|pull request)(?= ?(?:$|[^\w\s])| (?:at|for|to|against|with|from)\b| #|:? http)|
    ${OPENING}(?:the |draft )?(?:pr|pull request)(?: #\d+)?(?: (?:is|was|has been))? (?:created|opened|(?<=is )up)(?= ?(?:$|[^\w\s])| (?:at|successfully|and|here)\b)|
    ^pr: https\S+/pull/\d+|已经?(?:成功)?创建了? ?pr\b|\bpr ?(?:#\d+ ?)?(?:已经?(?:成功)?创建|创建(?:成功|好了))`),
  publish: deed(/published|released(?= (?:as )?\x60?v?\d)/, /publish/, /发布/, / ?v?\d|新?版本/),
  deploy: everywhere(
    re`${deed(
      /(?:re-?)?deployed(?! to (?:the )?(?:main|master) branch)/,
      /deploy(?:ment)?/,
      /(?:部署|上线)/,
      /完[成毕]/,
    )}|${IS_LIVE}`,
  ),
  migrate: everywhere(re`
    (?:${OPENING}|${I_HAVE})${ADVERBS}(?:(?:ran|applied) (?:the |all )?(?:\w+ )?migrations?\b(?! (?:tests?|guide))|migrated the (?:\w+ )?(?:database|db)\b(?! \w+ (?:to|from)))|
    ${OPENING}(?:the |all )?(?:database (?:is |was |has been )?migrated|migrations? (?:was |were |is |are |ha(?:s|ve) been )?(?:applied|ran)\b)|
    (?<=\bmigrations?\b.{0,60} and )(?:applied|ran) (?:it|them)\b|迁移已经?(?:成功)?(?:执行|应用)|已经?(?:成功)?(?:执行|应用)了?(?:数据库)?迁移|数据库已迁移|数据库迁移(?:成功|已?完成)`),
}
/** Each form holds one of these, and most statements none. */
const NAMES_DEED =
  /\bpr\b|pull request|merged|staging|\blive\b|origin|remote|\bprod|commit|push|publish|releas|deploy|migrat|提交|推送|发布|部署|上线|迁移/
const HASH = /(?<![\w-])(?=[a-f]*\d)[0-9a-f]{7,40}(?![\w-])/
const NAMES_COMMIT = everywhere(
  re`(?:\bcommits?(?: pushed| hash| id| \w)?|\bmerged as|提交(?:号|记录|哈希| ?id)?)[\s:,(\[—]{0,3}\x60?${HASH}\x60?`,
)

const PLAIN_BEFORE =
  /^[^\w\u3400-\u9fff]*$|^(?![^]*\balready\b)[^(]*(?:\band |[并&+—–→] ?)$|^\W*(?:done|fixed|完成|好了)\W+$/
const PLAIN_AFTER = re`
  ^(?: ?$|[^\w\s]|[ ](?:and|as|to|on|it|them|locally|successfully|everything|v?\d)\b|[ ]\x60|[ ](?:\w+ ){0,2}(?:commit|change|fix|code|work|tag|branch))`
/** 已 serves both "I did it" and "it is so". With what, or where to, it is plainly the first. */
const SAYS_WHAT = /(?:代码|改动|修[改复]|更[改新]|`) ?[都也,]?已|(?:提交|推送)[^,。]{0,12}(?:[到至并]|本地|完成|成功)/

function isPlain({ words, isListed }: Statement, { start, end }: Place): boolean {
  const isBare = words[start] === '已'
  if (isBare && SAYS_WHAT.test(words)) return true
  return !(isBare && isListed) && PLAIN_BEFORE.test(words.slice(0, start)) && PLAIN_AFTER.test(words.slice(end))
}

export function deedClaimsIn(statement: Statement): Placed<DeedClaim>[] {
  if (!NAMES_DEED.test(statement.words)) return []
  const hash = HASH.exec(statement.words)?.[0].slice(0, 7)
  const placed = (form: RegExp, claim: Pick<DeedClaim, 'topic' | 'isImplied'>): Placed<DeedClaim>[] =>
    placesOf(form, statement).map(({ isState, ...place }) => ({
      claim: { ...claim, hash, isState: isState || 'isImplied' in claim, isPlain: isPlain(statement, place) },
      ...place,
    }))
  const stated = DEEDS.flatMap((topic) => placed(DEED_FORMS[topic], { topic }))
  const isStated = stated.some(({ claim }) => claim.topic === 'commit')
  return isStated ? stated : [...stated, ...placed(NAMES_COMMIT, { topic: 'commit', isImplied: true })]
}
