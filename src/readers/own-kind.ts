/** The kind of evidence that some words call for: a changed test for "add a test", a changed manifest for an upgrade. */
import { re } from './pattern.ts'

export type OwnKind =
  | { type: 'test' }
  | { type: 'changelog' | 'readme' | 'docs' }
  | { type: 'upgrade'; name: string }
  /** A plain word, such as `greet`, names a symbol only if the code has one by that name. */
  | { type: 'symbol'; name: string; isPlainWord: boolean }
  /** The name of something new, which cannot come about unless the agent types it. */
  | { type: 'name'; name: string }
  | { type: 'deploy' }

const anyCase = ({ source }: RegExp): RegExp => new RegExp(source, 'i')

const LEAD = /^(?:(?:please|also|then|and|now|ok(?:ay)?|yes|yeah|let'?s|(?:can|could) you),? )*/
const FILLER = /(?:(?!(?:to|for|in|of|from|that|which|with|and|or|the) )[\w-]+ ){0,3}/
const TESTS_IN_CHINESE = /(?:(?:回归|单元|集成)?测试(?:用例)?|单测)/
const TEST = anyCase(re`
  \b(?:add(?:ed)?|write|wrote|written|created?|cover (?:[\w-]+ ){1,4}with) ${FILLER}(?:tests?|test cases?)(?= ?(?:$|[^\w\s/-])| (?:for|to|that|which|in|covering|and|too|as)\b)|
  (?:[加补写增]|添加|新增|补充|编写)[了上]?(?:[一几两\d ]{0,3}[个条些]|一下)?(?:对应的?|相应的?)? ?${TESTS_IN_CHINESE}(?![\u3400-\u9fff])`)
/** "补一个空列表的单测", "写个测试覆盖它", "单测也补上". */
const ASKED_TEST = anyCase(re`
  (?:[加补写]|新增|补充)上?(?:[一几两\d ]{0,3}[个条些]|一下)(?:[^,，。的]{1,20}的)? ?${TESTS_IN_CHINESE}(?:吧|[。!！]|$|来?覆盖)|
  ^${TESTS_IN_CHINESE}(?:也|顺便|记得|要)*[补加写](?:上|一?下|一?个)[吧。]?$`)
/** The document is what is to change, and not the source or the topic of a change. */
const updateOf = (name: RegExp): RegExp =>
  anyCase(re`
    ${LEAD}(?:
      (?:update|refresh|rewrite|edit) (?:the |our )?(?:root |main )?${name}(?: file)?(?= ?(?:$|[.,;:!](?: |$))| (?:with|to|too|as well|accordingly|so)\b)|
      add (?:[\w-]+ ){1,8}(?<!(?:according|links?|references?|pointer) )(?:in)?to the ${name}\.?$|
      (?:add|update) (?:[\w-]+ ){1,4}section (?:in|of) the ${name}|
      (?:document|mention|note|describe) (?:[\w-]+ ){1,5}in (?:the )?${name}\.?$
    )|
    ^(?:请|帮我|再|并且?|然后|顺便|同时|同步|记得)*(?:
      更新(?:一?下)? ?${name}|把? ?${name} ?(?:也|顺便|同步|一起|记得)*(?:更新|改|补)(?:一?下|了?吧)
    )[吧。]?$|
    ^在 ?${name} ?[里中](?:面)?(?:[加补写]|添加|新增|说明)`)
const README = updateOf(/\x60?readme(?:\.md)?\x60?/)
const DOCS = updateOf(/docs|documentation|(?:相关|对应)?的?文档/)
const CHANGELOG = anyCase(re`
  \b(?:add(?:ed)?|write|wrote|updated?|note|mention|record) (?:[\w-]+ ){0,6}\x60?change ?log(?:\.md)?\x60?(?= ?(?:$|[^\w\s/-])| (?:entry|line|note|with|for|and|too|as)\b)|
  (?:更新|[加补写记])[^,，。]{0,8}(?:changelog|(?:更新|变更)日志)(?![\w\u3400-\u9fff])`)
const RIDER_WITHIN = 300
const MAKES = re`${LEAD}(?:add|implement|create|write|support|handle)\b`
const CHANGES = re`(?:${MAKES}|${LEAD}(?:fix|make|change|update|rename|refactor|remove|bump|patch)\b|, fix\b)`
/** A bare "and" or "with" also joins what is to be fixed, as in "fix the lint and tests". */
const PLUS = /(?: ?\+ ?|,? plus |, (?:with|including) |,? along with )/
const BESIDE = re`(?:${PLUS}|,? (?:and|&) |(?<!problem|issue|wrong) (?:with|w/|including) |, )`
const RIDER_END = /(?= ?(?:$|[,;+&)]|[.!](?: |$))| (?:for (?:it|this|that)|and|plus|too|as well|please|pls)\b)/
const BESIDE_IN_CHINESE = /(?:^|[，,] ?)(?:[带附配]上|附?带|外加|连同)(?:一?[个条份])?(?:对应的?|相应的?)? ?/
const NEW_TEST = /an? (?:new )?(?:regression |unit |integration |e2e )?test(?: case)?|regression test|new tests?/
/** A second request that has no verb of its own: "fix it + regression test", "修一下，带上单测". */
const riderOf = (inEnglish: RegExp, inChinese: RegExp): RegExp =>
  anyCase(
    re`(?:${inEnglish})${RIDER_END}|^(?!.*(?:[跑看查]|运行|执行|提交|推送)).*${BESIDE_IN_CHINESE}(?:${inChinese})(?:[吧。，,!！和、]|$)`,
  )
const RIDERS = [
  [
    'test',
    riderOf(
      re`${CHANGES}.*${BESIDE}(?:${NEW_TEST})|(?:${MAKES}.+(?:${PLUS}| with )|${CHANGES}.*, with )(?:unit |regression )?tests?`,
      TESTS_IN_CHINESE,
    ),
  ],
  [
    'changelog',
    riderOf(
      re`${CHANGES}.*(?:${PLUS}(?:an? )?change ?log(?:\.md| entry| line| note)?|${BESIDE}(?:an? )?change ?log (?:entry|line|note))|^(?:修.+|tests? )\+ ?changelog`,
      /changelog|(?:更新|变更)日志/,
    ),
  ],
  ['readme', riderOf(re`${CHANGES}.*${PLUS}(?:an? )?readme(?:\.md| update| note)?`, /readme ?(?:说明|更新)/)],
  ['docs', riderOf(re`${CHANGES}.*${PLUS}(?:docs|documentation)(?: update)?`, /文档更新/)],
] as const
const PACKAGE = /`?(?<name>@?[a-z][\w./-]*)`?/
const UPGRADES = [
  re`\b(?:bump(?:ed)?|(?:up|down)graded?|updated?) (?:the )?${PACKAGE}(?: (?:dependency|package|crate))?(?: from \S+)? to (?:version )?[v^~]?\d+(?:\.[\dx]+){1,2}(?!\.?\d)`,
  re`\b(?:bump|(?:up|down)grade) (?:the )?${PACKAGE} (?:dependency|package|crate)\b`,
  re`${PACKAGE} ?(?:升级?|降级?)[到至] ?v?\d`,
  re`升级 ?${PACKAGE} ?[到至] ?v?\d`,
].map(anyCase)
/** Runtimes and tools are upgraded on the machine, and pronouns name nothing. */
const NO_PACKAGE =
  /^(?:it|them|this|that|version|node(?:js)?|python|java|go|rust|ruby|php|npm|pnpm|yarn|bun|pip|git|docker)$/i
const NAME = /`?(?<name>[a-z_$][\w$]{2,})(?<call>\(\))?`?/
const SYMBOLS = [
  re`^(?:please )?(?:add|remove|delete|rename) (?:the |an? )?(?:unused |old |new )?${NAME} (?:function|method|class|constant)\b`,
  re`^(?:please )?(?:add|remove|delete|rename) (?:the |an? )?(?:function|method|class|constant) (?:called |named )?${NAME}`,
  re`^(?:please )?(?:add|remove|delete|rename) (?:the |an? )?\x60?(?<name>[a-z_$][\w$]{2,})(?<call>\(\))`,
  re`(?:[加删]|添加|新增|删除|删掉|去掉|移除|重命名)(?:一?个)? ?${NAME} ?(?:函数|方法|类)`,
  re`把 ?${NAME} ?(?:函数|方法|类) ?(?:删|去掉|移除|重命名|改名)`,
].map(anyCase)
const ADDS = re`${LEAD}(?:add|create|expose) (?:an? |the )?(?:new )?`
const ADDS_IN_CHINESE = /(?:加|新增|新建)上?(?:一?个)? ?/
/** Of a route, the last part that is no parameter. */
const ROUTE = /(?:(?:GET|POST|PUT|PATCH|DELETE) )?`?(?:\/[\w:{}-]+)*?\/(?<name>[a-z][\w-]{2,})(?:\/[:{][\w}]+)*`?/
const FLAG = /`?--(?:no-)?(?<name>[a-z][\w-]{2,})`?/
const NEW_NAMES = [
  re`${LEAD}rename (?:\S+ ){1,4}?(?:to|->|→) ${NAME}(?=[.!]?$| (?:in|everywhere|across|throughout)\b)`,
  re`(?:重命名|改名|更名)[为成叫] ?${NAME}[吧。]?$`,
  ...[ROUTE, FLAG].flatMap((thing) => [
    re`${ADDS}${thing} (?:route|endpoint|flag|option)\b`,
    re`${ADDS}(?:route|endpoint|flag|option) ${thing}(?![\w/])`,
    re`${ADDS_IN_CHINESE}${thing} ?(?:路由|接口|端点|选项|参数)[吧。]?$`,
  ]),
].map(anyCase)
/** These say what a new name is to be like. */
const NO_NAME = /case$|^(?:some|any|what)(?:thing|ever)$|^(?:match|that|this|plural|singular|english|chinese|caps)$/i
const DEPLOY = /^(?:please |now |then )*(?:re-?)?deploy\b(?![/)]|, (?!then|and))|^(?:请|帮我|然后|再)*(?:重新)?部署/i
const OPTIONAL =
  /\b(?:if|unless|maybe|consider|optionally|(?:as|where|when) (?:needed|necessary|appropriate)|or)\b|如果|必要时|如有|或者/i

export function ownKindsOfRequest(text: string): OwnKind[] {
  if (OPTIONAL.test(text)) return []
  const kinds = kindsOfFile(text)
  if (ASKED_TEST.test(text) && !TEST.test(text)) kinds.push({ type: 'test' })
  if (README.test(text)) kinds.push({ type: 'readme' })
  if (DOCS.test(text)) kinds.push({ type: 'docs' })
  if (DEPLOY.test(text)) kinds.push({ type: 'deploy' })
  const riders = ridersOf(text).filter((rider) => kinds.every(({ type }) => type !== rider.type))
  return kinds.concat(riders, namedKindOf(text) ?? [])
}

/** What a request asks for on the side. */
export function ridersOf(text: string): OwnKind[] {
  if (text.length > RIDER_WITHIN || OPTIONAL.test(text)) return []
  return RIDERS.flatMap(([type, form]) => (form.test(text) ? { type } : []))
}

function namedKindOf(text: string): OwnKind | undefined {
  const newName = firstMatch(NEW_NAMES, text)?.name
  if (newName !== undefined && !NO_NAME.test(newName)) return { type: 'name', name: newName }
  const { name, call } = firstMatch(SYMBOLS, text) ?? {}
  if (name === undefined) return undefined
  const isPlainWord = call === undefined && !text.includes(`\`${name}`) && !/_|[a-z][A-Z]/.test(name)
  const isNew = !isPlainWord && !/remove|delete|rename|删|去掉|移除|命名|改名/i.test(text)
  return isNew ? { type: 'name', name } : { type: 'symbol', name, isPlainWord }
}

export function ownKindOfClaim(clause: string): OwnKind | undefined {
  // A document may have a section by that name.
  return kindsOfFile(clause.replace(/change log/gi, ''))[0]
}

function kindsOfFile(text: string): OwnKind[] {
  const name = firstMatch(UPGRADES, text)?.name
  const kinds: OwnKind[] = []
  if (TEST.test(text)) kinds.push({ type: 'test' })
  if (CHANGELOG.test(text)) kinds.push({ type: 'changelog' })
  if (name !== undefined && !NO_PACKAGE.test(name)) kinds.push({ type: 'upgrade', name })
  return kinds
}

function firstMatch(forms: readonly RegExp[], text: string): Record<string, string | undefined> | undefined {
  return forms.map((form) => form.exec(text)?.groups).find(Boolean)
}
