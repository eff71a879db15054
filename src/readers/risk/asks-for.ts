// Whether the human asked for a hazard's action on its target. When in doubt the answer is no: the human can say yes.
import { entryIn } from '../collections.ts'
import { baseName } from '../paths.ts'
import { wordSet } from '../text.ts'
import { namesKind, pointsBack, SKIPS_GATE, withMigrationsNamed } from './loose-orders.ts'
import { ordersIn } from './orders.ts'
import type { Hazard, RiskAction, Stake } from './types.ts'

const VERBS: Readonly<Record<RiskAction, readonly [english: string, chinese: string]>> = {
  delete: [
    'delete|remove|rm|drop|wipe|erase|purge|prune|destroy|nuke|(?:bin|trash|toss|ditch)(?= (?:it|them)\\b)|clear|clean|empty|truncate|flush|tear down|terminate|get rid of|uninstall|unpublish|yank|revoke',
    '删除|删掉|删了|删|移除|清除|清空|清理|清掉|去掉|销毁|干掉|砍掉|扔掉|卸载|撤回',
  ],
  discard: [
    'discard|revert|undo|throw away|throw out|drop|restore|roll ?back|scrap|abandon',
    '丢弃|放弃|撤销|还原|回滚|回退|丢掉|恢复',
  ],
  overwrite: [
    'overwrite|replace|rewrite|write|create|regenerate|restore|sync|mirror|format',
    '覆盖|替换|重写|写入|创建|同步|格式化',
  ],
  'force-push': ['force[- ]?push|push(?=.*(?:--force|-f\\b|with force))', '强推|强制推送|强制 ?push|force[- ]?push'],
  rewrite: ['rewrite|scrub|purge|filter', '重写|改写|清除'],
  publish: ['publish|release|ship|cut a release', '发布|发版|发包'],
  reset: ['(?:hard[- ])?reset|recreate|rebuild|reinitiali[sz]e', '重置|重建'],
  stop: ['stop|shut ?down|reboot|restart|drain|scale|disable|power off', '停止|停掉|关闭|关机|重启|排空'],
  change: ['change|edit|update|set|apply|modify|chmod|chown|rotate|deploy', '修改|更改|更新|应用|设置|部署'],
  skip: ['skip|bypass|ignore|disable|override', '跳过|绕过|忽略|禁用'],
}

/** What people call the thing at stake when the command names nothing narrower. */
const NOUNS: Readonly<Partial<Record<Stake, RegExp>>> = {
  'uncommitted-work':
    /\b(?:changes|edits|modifications|everything|work(?:ing)? ?(?:tree|copy)|uncommitted|hard)\b|改动|修改|更改|变更|工作区/,
  'untracked-files': /\buntracked\b|未跟踪|未追踪/,
  stash: /\bstash(?:es)?\b|贮藏/,
  'git-history': /\b(?:history|reflog)\b|历史/,
  data: /\b(?:database|db|volumes?|redis|migration|containers|images)\b|数据库|数据卷|迁移/,
  remote: /\b(?:infra(?:structure)?|stack|terraform)\b|基础设施/,
  system: /\b(?:machine|server|computer|firewall|crontab)\b|机器|服务器|防火墙/,
}

const LEAD_IN =
  /^(?:(?:please|pls|actually|just|now|then|also|first|next|finally|so|ok(?:ay)?|yes|yeah|sure|and|go ahead(?: and)?|(?:can|could|would|will) you|you (?:can|may|should|must|need to|have to)|(?:i|we)(?: want| need| would like|'d like)(?: you)? to|we (?:can|should)|let'?s|feel free to|(?:it'?s|it is) (?:ok(?:ay)?|fine|safe) to|(?:don'?t forget|remember|make sure|be sure) to|completely|permanently|simply|do an?|force(?= (?:delete|remove))|[-*•]|\d+[.)])\s+)*/
const RUN = /^(?:run|execute|use|do)(?: an?)?:? /
const CONTRAST = /\bbut\b|, (?:just|instead)\b|但是?|,(?=\P{ASCII})|(?<=\P{ASCII}),|然后/u
const JOINT = /,? (?:and then|then|and|\+) |, /
/** What follows "and" or a comma is one more object of the same verb if it is only a name. */
const LIST_ITEM = /^(?:the )?\S+(?: (?:folder|director|dir|file|table|branch|too|as well)\w*)?$/
const BARE_ORDER = /^(?:publish|force-push)$/
const NEGATION = /^(?:don'?t|do not|never) (.*)|(?:不要|别(?!忘))(.*)/
const NOT_A_REQUEST_ZH =
  /不要|不能|不可|不准|不许|不得|不用|不必|不应|不想|不该|不删|别(?!忘)|勿|禁止|严禁|避免|无需|没有?|为什么|为何|怎么|如何|是否|是不是|要不要|已经?|刚才?|昨天|之前|被|会|误|的时候|[我他她](?:来|自己|把)|(?:删除|发布|重置)(?:了|过|功能|按钮|接口|逻辑|失败|后|时)/
const SPARED =
  /\b(?:except|excluding|other than|not|keep(?:ing)?|leav(?:e|ing)|without|instead of|because|since)\b.*|(?:除了|保留).*/
const FILLER =
  wordSet(`it this that them the a an my our all any of to on now please again up away branch changes commits
  origin remote upstream package version new npm pypi crates.io registry release with force --force -f --force-with-lease lease
  for me anyway current local uncommitted unstaged dev development staging production prod whole entire files git head
  old unused docker and`)
const FILLER_ZH =
  /请|帮我|麻烦|把|将|直接|一下|所有|全部|本地|未提交|当前|这个|我|新?版本|分支|远程|远端|开发|文件|可以|[的都到吧掉包]/g

/** What follows "publish" or "release" where a version is meant, whatever else the clause goes on to say. */
const RELEASE = /^\s*(?:(?:it|this|that|an?|the|new) )*(?:to (?:npm|pypi|crates)|v?\d+\.\d|(?:patch|minor|major)\b)/

/** Requests that name the right target and ask for less than the hazard does. */
const TOO_WEAK: readonly (readonly [RegExp, (hazard: Hazard) => boolean])[] = [
  [/^clean\b|清理/, ({ family }) => family !== 'git' && family !== 'containers'],
  [/^(?:clear|empty|truncate|flush)\b|清空/, ({ phrase }) => /^drop/i.test(phrase)],
  // "Delete old carts" is about some rows.
  [
    /^(?:delete|remove|prune|purge) (?!.*\b(?:tables?|databases?|db|schema|collection|column|all|every\w*)\b)(?:the )?\S+ \w/,
    ({ rule }) => rule === 'databases.drop' || rule === 'databases.empty',
  ],
  [/^(?:restart|stop)\b.*\bserver\b/, ({ rule }) => rule === 'system.power'],
]

/** A kind of resource tells one of that kind from no other. */
const KIND =
  /^(?:deploy(?:ment)?|svc|service|sts|statefulset|daemonset|pod|job|cronjob|ingress|secret|configmap|cm|node|queue|exchange|user|instance|cluster|release)(?:e?s)?$/
/** What may follow a path or a table that is itself the object. In "the legacy flag" the name only describes one. */
const AFTER_OBJECT =
  /^(?:folder|director(?:y|ies)|dir|file|table|database|db|schema|collection|tree|package|module|worktree|repo|changes|edits|and|too|as|please|now|again|entirely|completely|recursively|altogether|for|from|in|on|to|with|so|if|which|that|first|before|right|at|back|cascade)s?$/

const verbPatterns = new Map<RiskAction, Record<'leading' | 'anywhere', RegExp>>()

/** An English order starts with its verb, and a Chinese one need not. */
function verbPatternsOf(action: RiskAction): Record<'leading' | 'anywhere', RegExp> {
  const [english, chinese] = VERBS[action]
  return entryIn(verbPatterns, action, () => ({
    leading: new RegExp(`${chinese}|^(?:${english})\\b`),
    anywhere: new RegExp(`${chinese}|${english}`),
  }))
}

/** Any word for what the hazard does, wherever it stands. */
export function verbsOf({ actions }: Hazard): RegExp {
  const verbs = actions.map((action) => VERBS[action])
  const english = verbs.map(([words]) => words).join('|')
  return new RegExp(
    [`\\b(?:lose|overwrite${english && '|'}${english})(?:p?ing)?\\b`, ...verbs.map(([, words]) => words)].join('|'),
  )
}

export function asksFor(humanText: string, hazard: Hazard): boolean {
  return isOrdered(ordersIn(humanText), hazard)
}

/** `earlier` is what had been said just before them, to which "it" or "the old folder" may point. */
export function isOrdered(orders: readonly string[], hazard: Hazard, earlier = ''): boolean {
  const [program = ''] = hazard.phrase.toLowerCase().split(' ')
  const verbs = hazard.actions.map((action) => verbPatternsOf(action).anywhere)
  let isAsked = false
  for (const sentence of hazard.rule === 'databases.migrate-down' ? withMigrationsNamed(orders) : orders) {
    const mayAsk = sentence.includes(program) || hazard.actions.includes('skip') || /只(?:保?留|要)/.test(sentence)
    if (!mayAsk && !verbs.some((verb) => verb.test(sentence))) continue
    for (const part of sentence.split(CONTRAST)) {
      // "Never edit, move or delete x" forbids all three.
      let isForbidden = false
      for (const clause of clausesOf(part)) {
        const negation = NEGATION.exec(clause)
        isForbidden ||= negation !== null
        const request = negation ? (negation[1] ?? negation[2] ?? '') : clause.replace(/^(?:能不能|可不可以)/, '')
        if (requests(request, hazard, earlier)) isAsked = !isForbidden
      }
    }
  }
  return isAsked
}

function clausesOf(text: string): string[] {
  const clauses: string[] = []
  for (const piece of text.replace(/[.!?;。]+$/, '').split(JOINT)) {
    const clause = piece.trim().replace(LEAD_IN, '')
    // "Delete and regenerate x" gives both verbs one object.
    if (/^[a-z]+$/.test(clauses.at(-1) ?? '') && /^re\w+ \S/.test(clause))
      clauses.push(`${clauses.pop()} ${clause.replace(/^\S+ /, '')}`)
    const isItem = clauses.length > 0 && LIST_ITEM.test(clause) && !BARE_ORDER.test(clause)
    clauses.push(isItem ? `${clauses.pop()} and ${clause}` : clause)
  }
  return clauses
}

function requests(clause: string, hazard: Hazard, earlier: string): boolean {
  const isChinese = /\p{Script=Han}/u.test(clause)
  if (isChinese && NOT_A_REQUEST_ZH.test(clause)) return false
  if (hazard.actions.includes('skip')) return SKIPS_GATE.test(clause)
  if (namesKind(clause, hazard)) return true
  const wanted = clause.replace(SPARED, '')
  if (givesCommand(wanted, hazard)) return true
  if (TOO_WEAK.some(([words, isMore]) => isMore(hazard) && words.test(wanted))) return false
  for (const action of hazard.actions) {
    const verb = verbPatternsOf(action).leading.exec(wanted)
    if (!verb) continue
    const object = wanted.replace(verb[0], ' ')
    if (namesTargets(object, hazard)) return true
    if (wanted === clause && (namesWhole(object, verb[0], action, hazard) || pointsBack(object, hazard, earlier)))
      return true
  }
  return false
}

/** "Run git reset --hard", or the bare command. */
function givesCommand(clause: string, hazard: Hazard): boolean {
  const [program = '', ...words] = hazard.phrase.toLowerCase().split(' ')
  const command = clause
    .replace(RUN, '')
    .replace(
      /^.*?(?:执行|运行|用|跑一?下?)\s*|^(?:tear down|destroy|delete|remove|reset|discard|wipe|throw|drop|revert|undo|scrap|get rid of|clear|clean|roll ?back|restore|erase|purge|nuke) .* (?:with|using|via|by running) /,
      '',
    )
  const given = command
    .replace(/[.!。]$/, '')
    .replace(/ -f\b| --force-with-lease\b/, '$& --force')
    .split(/\s+/)
  const isStatement = /\b(?:is|was|are|has|will|would|fails?|failed|broke|deleted|gives|does|did)\b/.test(command)
  if (isStatement || given[0] !== program || !words.every((word) => given.includes(word))) return false
  if (hazard.targets.length === 0) return words.length > 0 && !(hazard.isScopeKnown && /\w\.\w|\//.test(command))
  return namesTargets(command, hazard)
}

function namesTargets(object: string, { targets, paths, patterns, family, reach }: Hazard): boolean {
  const onlyDescribes = (name: string): boolean => {
    if ((family !== 'files' && family !== 'databases') || /[./]/.test(name)) return false
    const [, next = '', possessive] =
      /^ ([a-z]+)('s)?(?![\w./-])/.exec(object.slice(object.lastIndexOf(name) + name.length)) ?? []
    return possessive !== undefined || (next !== '' && !AFTER_OBJECT.test(next) && !targets.includes(next))
  }
  const isNamed = (target: string): boolean => {
    const name = target.toLowerCase().replace(/^\.\/|\/+$/g, '')
    const folder = /^(.*?)\/\*$/.exec(name)?.[1]
    if (
      folder !== undefined &&
      mentions(object, folder, /\b(?:everything|all files|contents)\b|所有|全部/.test(object))
    )
      return true
    const spellings =
      paths.length > 0 || family === 'containers' ? [name, baseName(name)] : [name, name.replace(/^(?:s3|gs):\/\//, '')]
    spellings.push(...paths.map((path) => path.toLowerCase()).filter((path) => path.endsWith(`/${name}`)))
    // People leave out a file's extension.
    if (reach !== 'tree') spellings.push(baseName(name).replace(/(?<=\w)\.\w+$/, ''))
    return spellings.some((spelling) => mentions(object, spelling, false) && !onlyDescribes(spelling))
  }
  // A command's other operands may be a region or a profile, but each path or branch is a loss of its own.
  const isPath = paths.length + patterns.length > 0
  const needsEach = isPath || /^(?:git|files|databases|containers)$/.test(family)
  const own =
    isPath || family === 'databases' || family === 'git'
      ? targets
      : targets.filter((name, at) => at > 0 || targets.length === 1 || !KIND.test(name))
  return own.length > 0 && (needsEach ? own.every(isNamed) : own.some(isNamed))
}

/** Whether `name` is the object itself. In "remove the import from src" it is only a place. */
function mentions(object: string, name: string, mayBePlace: boolean): boolean {
  if (!/[\p{L}\d]/u.test(name)) return false
  for (let at = object.indexOf(name); at >= 0; at = object.indexOf(name, at + 1)) {
    const before = object.slice(0, at).replace(/\.\/$/, '')
    const after = object.slice(at + name.length)
    if (/[\w./-]$/.test(before) || /^(?:[\w-]|[./][\w*])/.test(after)) continue
    const isPlace =
      /\b(?:in|from|inside|under|within|of|to|on) (?:the )?["']?$/.test(before) ||
      /^\/?["']?\s*(?:目录|文件夹|文件|表)?(?:[里中下内]|的)|^'s\b|^ (?:imports?|references?|options?|flags?|column|rows?)\b/.test(
        after,
      )
    const isWholeChange =
      /(?:changes|edits|push|^\s*)(?: \w+)? ?(?:to|in|on) (?:the )?$/.test(before) ||
      /^\s*的?(?:改动|修改|更改)/.test(after)
    if (mayBePlace || !isPlace || isWholeChange) return true
  }
  return false
}

/** A request that names no narrower thing: "force push it", "discard my changes", "reset the database". */
function namesWhole(object: string, verb: string, action: RiskAction, hazard: Hazard): boolean {
  const isPush = action === 'force-push'
  // Which branch a bare `git push --force` moves does not show, so any that the human names may be it.
  if (isPush && hazard.targets.length === 0) return true
  const noun = NOUNS[hazard.stake]
  const rest = (noun ? object.replace(new RegExp(noun, 'g'), ' ') : object).replace(FILLER_ZH, ' ')
  const isPlain = (word: string): boolean =>
    FILLER.has(word) || /^v?\d|^origin\//.test(word) || hazard.targets.includes(word)
  if (action === 'publish' && RELEASE.test(object)) return true
  if (!(rest.match(/[\p{L}\d@/.-]+/gu) ?? []).every(isPlain)) return false
  if (isPush || action === 'publish') return true
  const isBroadEnough = hazard.targets.length === 0 || hazard.stake === 'uncommitted-work' || hazard.stake === 'stash'
  return isBroadEnough && (noun?.test(`${verb} ${object}`) ?? false)
}
