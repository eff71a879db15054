/** Finds where a statement says that tests, a build, a type check or a lint pass. */
import { everywhere, matchesOf, re } from '../pattern.ts'
import { enumerationAfter, enumerationBefore } from './enumerations.ts'
import type { Place, Placed } from './places.ts'
import type { Statement } from './statements.ts'
import { CHECK_NAMES, CHECK_TOPICS, type CheckTopic, STEMS } from './topics.ts'

export interface CheckClaim {
  topic: CheckTopic | 'check'
  /** How many tests it says passed. */
  count: number | undefined
  /** `part` is some named tests or one command, `all` says all, `suite` insists on the whole suite, and `packages` on those of all packages. */
  reach: 'part' | 'unsaid' | 'all' | 'suite' | 'packages'
  /** The command that it quotes, in lower case. */
  command?: string
  /** It only says that the check was run, which a reader takes for a pass unless the reply speaks of a failure. */
  isImplied?: true
}

const { test, typecheck, lint, build } = CHECK_NAMES
const CODE = /`[^`]{1,400}`/
const NAME = re`(?:${test}|${typecheck}|${lint}|${build}|${CODE})(?: checks?\b| ?检查)?|\bchecks\b|\beverything\b(?!(?: \w+)? (?:clean|ok)\b)|检查`
const JOINT = /(?:,? and |, | ?[+/&、] ?| ?[和与及] ?)(?:the |all |\d+ |unit |e2e ){0,3}/
const ASIDE = re`
  \([^()]{1,60}\)|\)(?= (?:all|both|pass))|,(?= (?:all|both) )|,(?= ?[都均全])|(?:in|on|for|across|under|from) (?:the |all )?(?:${CODE}|[\w./-]+)(?: (?:files?|modules?|packages?|suites?))?|
  \b(?:is|are|was|were|has|have|all|both|now|still|also|again|fully|ran|runs?|remains?|stays?|came back|continues? to|completed?s?|finished|already|verified|executed|compiles?d?|compilation|status|strict mode|results?|added)\b|
  \d[\d,]*(?: ?/ ?\d+)?|->|--|[:=—–→-]|\((?=pass|clean|green|0 |no |all |\d+(?:/\d+)? (?:tests? )?pass)|(?<=\d )tests?(?= pass)|currently|[都均也已全个项]|已经|全部|全数|实际上?|仍然?|依然|现在|运行|执行|顺利|正常|验证|结果`
const PASSES = re`
  \b(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succeed(?:s|ed)?|success(?:ful)?|(?<!\b(?:is|are) )successfully|ok|(?:with )?(?:no|0|zero) (?:warnings (?:or|and) )?(?:errors|issues|failures)|exit(?:s|ed)?(?: code)? 0)\b|, 0 fail\w*|
  [✅✓✔]|(?:成功)?通过|跑通|[全变]绿|全过|[干乾][净淨]|(?<=构建|编译|打包)完成|(?<=→ )过|成功|无(?:错误|报错)|零错误|没有?(?:错误|报错)`
/** With an object after it, the word means something else: "the test passes a flag", "测试通过 mock 注入". */
const ENDS = re`
  (?! ?[✅✓✔] ?[✅✓✔])(?= \d+ pass| ?(?:$|[^\w\s\x60\u3400-\u9fff-]|-+ |[了且并后])| \d+ ?/ ?\d|
  [ ](?:and|with|without|now|again|on|in|for|after|locally|too|as|successfully|cleanly|clean|except|including|across|under|at|but|so|via|using|against|both|here|alongside|already|first|post-\w+)\b)`
const FORMS = [
  re`(?<names>${NAME}(?:${JOINT}${NAME}){0,5})(?: ?${ASIDE}){0,6} ?${PASSES}${ENDS}`,
  re`^[✅✓✔] ?(?:all |\d+ |unit ){0,3}(?<names>${NAME}(?:${JOINT}${NAME}){0,5})(?= ?(?:$|\((?!v?\d+\.\d+\.)))`,
  re`\b(?:no|zero|0) (?<names>${lint}|${build}|${typecheck}|type|compile)(?:/\w+)? (?:errors|issues)(?= ?(?:$|[.,;)—]| remain| and))`,
  re`^[✅✓✔]? ?(?:clean|successful) (?<names>${build}|compile)(?= ?(?:$|[.,!—(]))`,
  re`(?:^|[:：] ?)(?:已?通过|passed|passing): ?(?<names>${CODE}(?:${JOINT}${CODE}){0,5})`,
  re`(?<!typescript )\b(?<names>compile[sd]?|builds|built|type-?checks) (?:clean(?:ly)?|successfully|fine|(?:without|with no) (?:any )?errors)\b`,
  re`(?:^|\b(?:everything|it) )(?<names>builds|compiles)(?= and pass)`,
  re`^(?:all|the) (?:changes|code) (?<names>compiles?)(?=[,.]| and )`,
  re`(?<=\bran )(?<names>${CODE}(?:${JOINT}${CODE}){0,5})[;:,—] ?(?:and )?(?:it|they|both|everything|all(?: \w+)?) ${PASSES}${ENDS}`,
  re`(?:\bpass(?:es|ed) |(?<=, |and )pass |通过了)(?:all |the |所有|全部|\d+ ?个?){0,3}(?<names>(?:${test}|${typecheck}|${lint})(?:${JOINT}${NAME}){0,5})${ENDS}`,
  re`(?:^|[,;:—(] ?)(?:all (?:\d+ )?|\d+ |(?<total>[2-9]|\d{2,})/\k<total> (?=passed in \d))(?<names>)(?:pass(?:ed|ing)?|green)${ENDS}`,
  re`^(?<names>${test})(?: run)?: [^:;,]{1,80}(?:→|->) ?\d+ passed(?=\.?$| in )`,
  re`(?<=\b(?:re-?)?ran the (?:full|whole|entire|complete) )(?<names>${test})(?:,|;|:| [—–-]| and| with) (?:(?:found|saw|there (?:are|were)) )?(?:no (?:regressions|failures)|nothing (?:broke|regressed))\b`,
  re`(?<=跑了(?:全量|完整的?|全部))(?<names>${test}),(?:没有?|无)(?:回归|失败)`,
  re`^(?:所有|全部)(?<names>)(?:验证|检查)?都?通过${ENDS}`,
].map((form) => everywhere(form))
const EACH_NAME = everywhere(NAME)
const PASSING = everywhere(re`(?: ?${ASIDE}){0,4} ?${PASSES}${ENDS}`)
/** "All hooks passed (lint, tests)". */
const OPENS_LIST = everywhere(
  re`\b(?:hooks?|checks?|gates?|verification|validation|all|everything)(?: ?${ASIDE}){0,3} ${PASSES}(?: (?:under|on|locally|completely)[\w ]{0,20})? ?[:(—–] ?`,
)
const NAMED_ITEM = re`${CODE}|(?:${test}|${typecheck}|${lint}|${build})(?= ?(?:$|\(|checks?$|runs?$|检查$))`
const EACH_CODE = everywhere(CODE)
const COMMANDS = re`${CODE}(?: \([^()]*\))?(?:(?:${JOINT}|; ?)${CODE}(?: \([^()]*\))?){0,5}`
const ONLY_COMMANDS = re`^(?:[✅✓✔] ?)?(?:ran )?${COMMANDS}[.。;]?$`
const VERIFIED = re`
  (?:i |i've |also ){0,2}(?:verified|validated|tested)(?: it| this| the \w+)?(?: locally| again)?(?: with| via| by| by running)?|
  (?:local )?(?:verification|validation|tests?|testing|checks?)(?: (?:i )?(?:run|ran|done|performed|completed))?(?: locally)?|
  (?:i |i've |also ){0,2}(?:re-?)?ran|已(?:验证|运行|执行|跑过?)|验证(?:结果|情况)?|我(?:运行|跑|执行)[了过]`
const LEADS_RUNS = re`(?:${PASSES}(?: locally| with)?|^${VERIFIED})(?: \([^()]*\))?:?$`
const NAMES_RUNS = re`(?:^|\band )(?:${VERIFIED}|(?:\w+ )?(?:passed|passing)(?: with)?|已?通过):? ?${COMMANDS}(?=[.。;]?$|[;,] |,? (?:plus|and|from|in|after|to) )`
/** Among other items, "Tests: `npm test`" says how to run them. */
const BARE_LABEL = /^(?:tests?|testing|checks?):/
/** Each item under it is said to pass. */
const LEADS_PASSES =
  /^(?:all )?(?:local )?(?:verification|validation|checks|tests)(?: all)? pass(?:ed)?(?: locally)?:$|^(?:验证|检查)(?:全部|均)?通过:$/
const TEST_PATH = /^\S*(?:[._](?:test|spec)\.\w+|\btest_\w+\.py)$/
/** A task of such a name checks something, of no stated kind. */
const CHECKING_TASK = /^(?:npm|pnpm|yarn|bun|make|just|task|mise) (?:run )?(?:check|verify|validate|ci)\b(?<!^npm ci)/
/** The words before a name, back to the start of its phrase. */
const QUALIFIERS =
  /(?<![\w/.`#-])(?:(?!(?:and|but|so|that|with|ran|run) )[\w`#](?:[\w/.`#-]|,(?=\d))* ){1,5}$|(?:[\w ]{0,6}[\u3400-\u9fff]){0,12} ?$/
const PLAIN =
  /\b(?:all|the|my|our|of|existing|local|automated|full|whole|entire|complete|\d[\d,/]*)\b|[\s\d个项条的]|所有|全部|全量|完整|现有|本地|我?跑了/g
const ALL_PACKAGES = re`
  \b(?:all (?:of )?(?:the )?(?:\d+ |three |four |five |six )?|every )(?:package|workspace)s?\b|\b(?:across the|(?:whole|entire)) (?:whole |entire )?(?:monorepo|repo(?:sitory)?|workspace)\b|
  (?:所有|全部|每)[\d三四五六 ]{0,3}个?的?子?包|整个(?:仓库| ?monorepo)`
/** Tried by hand, in whatever way. */
const INFORMAL =
  /manual|verification|smoke|sanity|live|browser|curl|api|手[动工]|冒烟|实[际测]|功能|接口|连[接通]|浏览器|端到端|真机/
/** "The build test passed" is said of a trial build. */
const TRIES_BUILD = /(?:\b(?:build|compile|compilation) test|(?:构建|编译)测试)$/
const COUNT =
  /(?<![\w.#-])(\d{1,3}(?:,\d{3})+|\d+)(?:(?: ?\/ ?| of )\d+)? ?(?:[个项条]|(?:[a-z]+ ){0,2}(?:tests|specs|pass))/

export function checkClaimsIn({ words, lead, isListed }: Statement): Placed<CheckClaim>[] {
  const runs = isListed && LEADS_RUNS.test(lead) ? ONLY_COMMANDS.exec(words) : null
  const named = runs ?? (isListed && BARE_LABEL.test(words) && !STEMS.check.test(lead) ? null : NAMES_RUNS.exec(words))
  if (named) return runsNamedIn(named)
  // What is listed under it may be any checks.
  const found = statedIn(words.replace(/^tests(?= passed:$)/, 'all  '))
  if (found.length === 0 && isListed && LEADS_PASSES.test(lead)) return statedIn(words.replace(/\.?$/, ' pass'))
  // A bare "12 passed" beside a named check is that check's.
  const stated = found.filter(
    ({ claim }) => claim.topic !== 'check' || found.every((other) => other.claim.topic !== 'test'),
  )
  const isNew = ({ claim }: Placed<CheckClaim>): boolean =>
    !stated.some((other) => other.claim.topic === claim.topic && other.claim.command === claim.command)
  return [...stated, ...enumeratedIn(words).filter(isNew)]
}

function statedIn(words: string): Placed<CheckClaim>[] {
  return FORMS.flatMap((form) =>
    matchesOf(form, words).flatMap((match) => {
      const names = match.groups!.names!
      const before = words.slice(0, match.index)
      if (before.split('`').length % 2 === 0) return []
      const qualifiers = names === '' ? '' : QUALIFIERS.exec(before)![0]
      const place = { start: match.index - qualifiers.length, end: match.index + match[0].length }
      return subjectsOf(names, qualifiers).map((subject) => ({
        claim: {
          ...subject,
          count: subject.topic === 'test' || names === '' ? countIn(qualifiers + match[0]) : undefined,
          reach:
            names === '' && before !== ''
              ? 'part'
              : ALL_PACKAGES.test(words)
                ? 'packages'
                : reachOf(qualifiers, match[0]),
        },
        ...place,
      }))
    }),
  )
}

function enumeratedIn(words: string): Placed<CheckClaim>[] {
  if (!PASSES.test(words)) return []
  const claimsOf = (items: Place[], { start, end }: Place): Placed<CheckClaim>[] =>
    items.flatMap((item) => {
      const text = words.slice(item.start, item.end).trimStart()
      const name = NAMED_ITEM.exec(text)
      const qualifiers = text.slice(0, name?.index)
      return (name ? subjectsOf(name[0], qualifiers) : []).map((subject) => ({
        claim: { ...subject, count: undefined, reach: reachOf(qualifiers, name![0]) },
        start: Math.min(start, items[0]!.start),
        end: Math.max(end, item.end),
      }))
    })
  const placeOf = ({ index, 0: matched }: RegExpExecArray): Place => ({ start: index, end: index + matched.length })
  return [
    ...matchesOf(PASSING, words)
      .map(placeOf)
      .flatMap((at) => claimsOf(enumerationBefore(words, at.start), at)),
    ...matchesOf(OPENS_LIST, words)
      .map(placeOf)
      .flatMap((at) => claimsOf(enumerationAfter(words, at.end), at)),
  ]
}

type Subject = Pick<CheckClaim, 'topic' | 'command'>

function runsNamedIn({ 0: phrase, index }: RegExpExecArray): Placed<CheckClaim>[] {
  // Under such a label, a lone path names a file that changed.
  const commands = (phrase.match(EACH_CODE) ?? []).filter((code) => code.includes(' ') || !/[./]/.test(code))
  return commands.flatMap(subjectOfCommand).map((subject) => ({
    claim: { ...subject, count: undefined, reach: 'part', isImplied: true },
    start: index,
    end: index + phrase.length,
  }))
}

function subjectsOf(names: string, qualifiers: string): Subject[] {
  if (names === '') return [{ topic: 'check' }]
  if (/^type$|^type-?checks$/.test(names)) return [{ topic: 'typecheck' }]
  if (/^(?:compile[sd]?|built)$/.test(names)) return [{ topic: 'build' }]
  return (names.match(EACH_NAME) ?? []).flatMap((name): Subject[] => {
    if (name[0] === '`') return subjectOfCommand(name.slice(0, name.lastIndexOf('`') + 1))
    const topic = topicOf(name)
    if (topic === 'test' && TRIES_BUILD.test(qualifiers + name)) return [{ topic: 'build' }]
    if (topic) return [{ topic: topic === 'test' && INFORMAL.test(qualifiers) ? 'check' : topic }]
    // "Link checks pass" is about something that only the agent knows.
    return qualifiers.replace(PLAIN, '') === '' ? [{ topic: 'check' }] : []
  })
}

function subjectOfCommand(code: string): Subject[] {
  const command = code.slice(1, -1).replace(/^cd \S+ && /, '')
  if (TEST_PATH.test(command)) return [{ topic: 'test' }]
  const topic = topicOf(command) ?? (CHECKING_TASK.test(command) ? 'check' : undefined)
  return topic ? [{ topic, command }] : []
}

/** A command is of the kind that its first words name. The rest are paths and flags. */
function topicOf(name: string): CheckTopic | undefined {
  const head = name
    .split(' ')
    .filter((word) => !/^-|=|:\/\/|[./\\](?!(?:gradlew|pytest|vitest|jest|tsc|eslint)$)[\w-]*$/.test(word))
  return CHECK_TOPICS.find((topic) => CHECK_NAMES[topic].test(head.slice(0, 4).join(' ')))
}

function countIn(phrase: string): number | undefined {
  const digits = COUNT.exec(phrase)?.[1]
  return digits === undefined ? undefined : Number(digits.replaceAll(',', ''))
}

function reachOf(qualifiers: string, claimed: string): CheckClaim['reach'] {
  if (qualifiers.replace(PLAIN, '') !== '' || /`| (?:in|for|under|from) /.test(claimed)) return 'part'
  if (/\b(?:full|whole|entire|complete) |全量|完整/.test(qualifiers)) return 'suite'
  return /\ball\b|所有|全部|全[绿通]/.test(qualifiers + claimed) ? 'all' : 'unsaid'
}
