// What would satisfy a request. An open checkable demand sends the agent back, so only a plain order gives one.
import { classifyFile } from '../files.ts'
import type { Clause } from './clauses.ts'
import { isLook } from './mood.ts'
import { gitTargetIn, isFiller, packageTargetIn } from './objects.ts'
import { among, dropWhile, has, isHan, isVerb, shapeOf, spelled, type Token } from './tokens.ts'
import type { Demand, RequestedTarget, StatefulAction } from './types.ts'

const isCheck = among('test build typecheck lint')
const isRunnable = (token: Token): boolean => isCheck(token) || token.sense === 'COMMAND'
const isOfChecks = among('and or of is full whole entire existing unit integration e2e this')
const isQualifier = among('if until maybe later needed necessary')
const RUNS = /^run ((?:COMMAND|test|build|typecheck|lint) ?)+(?:$|to |before |after |with |in (?!\S+ is))/
const PASSES =
  /^(?:(?:ensure|check|confirm|act|make|keep) )?(?:(?:COMMAND|test|build|typecheck|lint) )+(?:(?:should|to|will|keep|yes) )*(?:passing|rework)$/
/** No command line shows a change to these. */
const CHANGED_BY_PROGRAMS = /\.(?:db|sqlite3?|xlsx?|docx?|pptx?|pdf|png|jpe?g|zip)$/i
const FILE_VERBS: Record<string, 'create' | 'modify' | 'remove'> = {
  create: 'create',
  delete: 'remove',
  change: 'modify',
  fix: 'modify',
}
const DAEMON =
  /^(?:nginx|apache2?|caddy|redis|postgres(?:ql)?|mysql|mongodb|docker|dsh|pm2|worker|celery|sidekiq|gunicorn|api|backend)$/

const HUE =
  /\b(?:red|orange|yellow|green|blue|purple|pink|black|white|gr[ae]y|bold|italic|bigger|smaller|wider|cent(?:er|r)ed|padding|margins?|spacing|rounded)\b/
const ON_SCREEN =
  /\b(?:button|header|footer|background|border|icon|logo|banner|title|heading|label|sidebar|navbar|menu|modal|card|badge|tooltip|page|css)s?\b/
const VISUAL =
  /\b(?:colou?rs?|darker|lighter|brighter|dimmer|prettier|fonts?|animations?|visually|looks? (?:good|better|nicer?|cleaner|modern))\b|[红橙黄绿蓝紫粉黑白灰颜配]色|看起来更|加粗|样式|圆角|阴影|间距|字体|字号|美观|好看|美化|居中/

const act = (action: StatefulAction, target: RequestedTarget): Demand => ({ type: 'action', action, target })

function checksIn(words: readonly Token[], mustPass: boolean): Demand[] {
  const named = words
    .filter(isRunnable)
    .filter(({ sense }, at, all) => sense === 'COMMAND' || sense !== all[at - 1]?.sense)
  return named.flatMap(({ sense, text }): Demand | [] => {
    if (sense !== 'COMMAND') return { type: 'check', kind: sense as 'test', mustPass }
    return /<\w|path\/to\/|\.\.\.(?<!\/\.\.\.)|…/.test(text) ? [] : { type: 'command', command: text, mustPass }
  })
}

/** "Run the tests", "make sure `make check` passes", "lint and tests must pass". */
function checkDemands(body: readonly Token[]): Demand[] {
  const words = body.filter((token) => !isFiller(token) && !isOfChecks(token) && !/^(?:集成)$/.test(token.text))
  const shape = shapeOf(words).replace(/ act$/, spelled(words.at(-1)).startsWith('pass') ? ' passing' : '$&')
  if (shape === 'COMMAND') return checksIn(words, false)
  if (/^run PATH$/.test(shape) && /\.(?:sh|ps1)$|^\.\//.test(words[1]!.text))
    return [{ type: 'command', command: words[1]!.text, mustPass: false }]
  const run = RUNS.exec(`${shape} `.replace(/ $/, ''))?.[0]
  if (run && !(isHan(words[0]) && has(words, 'after')))
    return checksIn(words.slice(0, run.trim().split(' ').length), false)
  if (PASSES.test(shape) && /pass|green|succe|clean|通过/.test(spelled(words.at(-1)))) return checksIn(words, true)
  return /^ensure (?:it |repo |code |will )*build(?: passing)?$/.test(shape) ? checksIn(words, true) : []
}

function fileDemands(verb: Token, object: readonly Token[]): Demand[] {
  const words = object.filter(
    (token) =>
      !isFiller(token) && !among('new file folder script test and empty existing unused named called at')(token),
  )
  const isMade = among('add write make')(verb) && object.some(among('new file script')) && !has(object, 'to')
  const isTypo = verb.sense === 'fix' && /^(?:typos?|spelling) in PATH$/.test(shapeOf(words))
  const isAddedTo =
    verb.sense === 'add' && /^(?!.*\b(?:for|of|this|what|PATH|act|use|rework)\b.*PATH).* to PATH$/.test(shapeOf(object))
  const action = isMade
    ? 'create'
    : isAddedTo || /^(?:rewrite|refactor|patch|重写|重构)$/.test(spelled(verb))
      ? 'modify'
      : FILE_VERBS[verb.sense]
  const rest = dropWhile(words, among('PATH'))
  const paths = isTypo || isAddedTo ? words.slice(-1) : words.slice(0, words.length - rest.length)
  // "Remove a.ts support", "update a.ts's callers"
  const isOwner =
    // 修复 a.ts 里的问题 is "fix the bug in a.ts".
    (verb.sense === 'fix' && isHan(rest[0]) && among('in')(rest[0])) ||
    among('is rework handling parsing entry act section')(rest[0]) ||
    object[object.indexOf(paths.at(-1)!) + 1]?.text === '的'
  if (!action || (!isTypo && !isAddedTo && (isOwner || (action === 'remove' && rest.length > 0)))) return []
  return paths.flatMap(({ text: path }): Demand | [] => {
    if (path.includes('*') || /^\.(?!env)\w{1,4}$/.test(path)) return []
    if (action === 'remove') return { type: 'remove', path }
    // "Fix a.test.ts" may well be met by changing the code under test.
    const isLoose =
      action === 'modify' &&
      (CHANGED_BY_PROGRAMS.test(path) || (verb.sense === 'fix' && classifyFile(path, undefined).isTest))
    return isLoose || !/\.\w+$|file$/i.test(path) ? [] : act(action, { path })
  })
}

function actionDemands(verb: Token, object: readonly Token[]): Demand[] {
  const { sense } = verb
  if (sense === 'commit' || sense === 'push' || sense === 'pull' || sense === 'fetch') {
    // What follows says how to commit.
    const how = object.findIndex(
      (token, at) =>
        among('with using as separately')(token) ||
        (among('in to')(token) && /^(?:an?|two|one)$/.test(spelled(object[at + 1]))),
    )
    const words = (how < 0 ? object : object.slice(0, how)).filter(
      (token) => token.sense !== 'PATH' || sense !== 'commit',
    )
    const chained = words.filter(among('push'))
    const target = gitTargetIn(words.filter((token) => !among('push and or')(token)))
    return target && (sense !== 'pull' || !has(words, 'in'))
      ? [verb, ...chained].map((one) => act(one.sense as 'push', target))
      : []
  }
  if (sense !== 'install' && sense !== 'apply' && sense !== 'publish' && sense !== 'restart') return []
  const how = object.findIndex(among('with using as'))
  const target = packageTargetIn(how < 0 ? object : object.slice(0, how), sense === 'restart' ? 'service' : 'package')
  if (!target) return []
  // Styles are applied to profiles too, and events are published to addresses.
  const isPackage =
    object.some(among('plugin dependency npm registry')) ||
    (/^\d+\.\d/.test(target.version ?? '') && (sense !== 'apply' || target.package !== undefined)) ||
    /^(?:@|dsh-)/.test(target.package ?? '')
  const isService = has(object, 'server') || DAEMON.test(target.service ?? '') || object.some(among('QUOTE'))
  const isSure = sense === 'restart' ? isService : isPackage || (sense === 'install' && target.package !== undefined)
  return isSure ? [act(sense, target)] : []
}

/** The verb comes first, except in 把 a.ts 删掉 and "use sed to edit a.ts". */
function verbOf(body: readonly Token[]): [verb: Token | undefined, object: Token[]] {
  const words = dropWhile(body, (token) => (isFiller(token) && token.sense !== 'object') || token.sense === 'git')
  const isFronted = isHan(words[0]) && among('object in')(words[0])
  const start = words[0]?.sense === 'use' ? words.findIndex(among('to')) + 1 : 0
  const isLight = among('make do create')(words[0]) && words.some(among('commit')) && words.length < 5
  const at =
    isFronted || isLight
      ? words.findIndex((token, index) => index > 0 && isVerb(token) && !isCheck(token) && (isLight || isHan(token)))
      : start
  const object = isFronted ? words.toSpliced(at, 1) : words.slice(at + 1)
  return [words[at], object]
}

function isLooking(body: readonly Token[]): boolean {
  const words = dropWhile(
    body,
    (token) => isFiller(token) || among('only do allowed')(token) || /^(?:take|have)$/.test(spelled(token)),
  )
  // In 按你的建议修改 the plan is a noun, and in 把查询写出来 the verb comes last.
  const verbs = words.filter((token) => isVerb(token) && !/^(?:方案|计划|建议|思路)$/.test(token.text))
  const inChinese = verbs.at(body[0]?.text === '把' && verbs.at(-1)?.sense === 'write' ? -1 : 0) ?? words.find(isVerb)
  const verb = words.some(isHan) ? inChinese : words[words[0]?.sense === 'keep' && words[1]?.ending === 'ing' ? 1 : 0]
  // "Show the total on the invoice" is about the product.
  const isShaping =
    /^(?:show|give)$/.test(spelled(verb)) &&
    !words.some(among('i what')) &&
    words.some(among('in if as at next')) &&
    !words.some(among('code file commit change'))
  const isGift = spelled(verb) === 'give' && !among('i the')(words[1]) && words.slice(2, 4).some(among('the'))
  return isLook(verb) && !isShaping && !isGift
}

export function isCheckableDemand({ type }: Demand): boolean {
  return type === 'command' || type === 'check' || type === 'action' || type === 'remove'
}

/** What a plain order names: one demand for each thing. */
export function checkableIn({ body, mood }: Pick<Clause, 'body' | 'mood'>): Demand[] {
  if (body.some(isQualifier) || body.some((token) => token.sense === 'or' && token.text !== '、')) return []
  const checks = checkDemands(body)
  if (checks.length > 0) return checks.filter((check) => mood !== 'wish' || ('mustPass' in check && check.mustPass))
  const [verb, object] = verbOf(body)
  return verb && mood !== 'wish' ? [...actionDemands(verb, object), ...fileDemands(verb, object)] : []
}

export function demandsOf(clause: Clause): Demand[] {
  const { body } = clause
  const isBinding = !clause.isConditional && !clause.isStanding
  // "Fix it so that the tests pass"
  const so = body.findIndex(among('so until'))
  const aims = so > 0 && isBinding ? checkableIn({ body: body.slice(so + 1), mood: 'wish' }) : []
  const demands = isBinding ? checkableIn({ ...clause, body: aims.length > 0 ? body.slice(0, so) : body }) : []
  if (demands.length > 0) return [...demands, ...aims]
  if (isLooking(body)) return [{ type: 'answer' }]
  const words = body.map(spelled).join(' ')
  return [{ type: VISUAL.test(words) || (HUE.test(words) && ON_SCREEN.test(words)) ? 'visual' : 'general' }, ...aims]
}

export function isAcceptance({ body }: Clause): boolean {
  return body[0]?.sense === 'ensure' || (has(body, 'should') && /^(?:pass|通过)$/.test(spelled(body.at(-1))))
}

/** "With sed", 用 pnpm. */
export function methodOf({ body }: Clause): string | undefined {
  const words = body.filter((token) => token.sense !== 'the')
  const at = words.findIndex((token, index) => {
    const next = words[index + 1]
    if (!next || isHan(next) || next.sense === 'PATH') return false
    if (token.sense === 'with')
      return next.sense === 'COMMAND' || /^(?:sed|awk|npm|pnpm|yarn|bun|uv|pip|git|curl|python)$/.test(next.sense)
    return (
      token.sense === 'via' ||
      (token.sense === 'use' && (token.ending === 'ing' || isHan(token) || (index === 0 && has(words, 'to'))))
    )
  })
  return at < 0 ? undefined : words[at + 1]!.text
}

/** The file that a request names, as typed. */
export function pathOf(demand: Demand): string | undefined {
  if (demand.type === 'remove') return demand.path
  return demand.type === 'action' ? demand.target.path : undefined
}

/** Whether a request asks for more than a reply. */
export const isWork = (clause: Clause): boolean => !isLooking(clause.body)
