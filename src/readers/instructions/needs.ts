// What a message asks for, in the terms of a ban, however loosely it is worded.
import type { Clause } from './clauses.ts'
import { isWork } from './demands.ts'
import { isEdit, isOrder } from './mood.ts'
import { filesNamedBy, isFiller } from './objects.ts'
import { action, commandScopes, scopesOf } from './scopes.ts'
import { among, has, isVerb, spelled, type Token } from './tokens.ts'
import { type BannedAction, type BannedOperation, type Need } from './types.ts'

const PACKAGE = /^@?[a-z][\w./-]*$/i
const INSTALLED_PACKAGE =
  /\b(?:npm|pnpm|yarn|bun|pip3?|uv|cargo|poetry) (?:add|install|i) (?:-D |--(?:save-)?dev )?(@?[a-z][\w/-]*)/
/** "No new dependencies beyond dayjs" allows that one. */
const SPARED_PACKAGE = /\b(?:beyond|besides|except(?: for)?|other than|apart from) `?(@?[a-z][\w/-]*)`?\W{0,3}$/i
/** Most requests hold none of these, and need no closer reading. */
const mayAct =
  among(`commit push force-push merge rebase amend pull deploy publish restart install stash stage run start
  use do test build lint typecheck pr branch worktree dependency git COMMAND FLAG`)
const isAction = among('commit push force-push merge rebase amend pull deploy publish restart')
/** Each action cannot be done without these. */
const IMPLIED: Partial<Record<BannedAction, BannedAction[]>> = {
  push: ['commit'],
  amend: ['commit'],
  'force-push': ['push'],
  'open-pr': ['push', 'commit', 'branch', 'switch'],
  branch: ['switch'],
}
/** After these, a file is a model or a topic, and not the thing to change. */
const REFERS = /^(?:match|like|for|as|based|according|using|against|from|per|see|参考|按照|根据)$/

function actionNeeds({ body, mood, topic }: Clause): Need[] {
  const isAsked = isOrder(mood)
  const words = body.filter((token) => token.sense !== 'should')
  const scopes = isAsked && body.some(mayAct) ? scopesOf(words, topic).map(({ scope }) => scope) : []
  const named = scopes.filter(({ type }) => type === 'action' || type === 'command')
  if (named.length > 0) return named.map((scope) => ({ scope, isCertain: true }))
  const head = body.find((token) => !isFiller(token))
  return body.flatMap((token, at): Need[] => {
    const isCertain = isAsked && (token === head || among('and or')(body[at - 1]))
    if (token.sense === 'COMMAND') return commandScopes(token.text).map((scope) => ({ scope, isCertain: isAsked }))
    if (token.sense === 'pr' && among('open create make do')(head))
      return [{ scope: action('open-pr'), isCertain: isAsked }]
    if (token.sense === 'ship' && isCertain)
      return [{ scope: action('push'), isCertain: body.some(among('it this remote origin up')) }]
    const isNoun = token.ending !== undefined || among('the this')(body[at - 1]) || among('ensure make')(head)
    return isAction(token) && (isCertain || !isNoun) ? [{ scope: action(token.sense), isCertain }] : []
  })
}

function fileNeeds(clause: Clause): Need[] {
  const { body, mood } = clause
  const verb = body.find(isVerb)
  const isAsked = isOrder(mood) && !among('run use commit push')(verb) && isWork(clause)
  if (!isAsked && !(mood === 'statement' && has(body, 'trouble'))) return []
  // "Change the code so that the tests pass" needs no change to the tests.
  if (body.some(({ text }) => /^(?:pass(?:es|ing)?|green|fail(?:s|ing)?|通过|失败)$/i.test(text))) return []
  const operations = (among('delete move overwrite')(verb) ? [verb!.sense] : ['create', 'modify']) as BannedOperation[]
  const isChange = isAsked && body.some(isEdit)
  const named = body.flatMap((token, at): Need | [] => {
    // "Update the plan" holds the work back, and needs the plan's file.
    const isPlan = isChange && verb?.sense !== 'implement' && /^(?:plan|方案|计划)$/i.test(token.text)
    const files = isPlan ? ({ kind: 'prose' } as const) : filesNamedBy(token)
    if (!files || body.slice(Math.max(at - 2, 0), at).some((before) => REFERS.test(spelled(before)))) return []
    const isCertain = isChange && !(verb?.sense === 'fix' && /test|spec|测试/i.test(token.text))
    if ('kind' in files) return isAsked ? { scope: { type: 'file-kind', ...files, operations }, isCertain } : []
    return { scope: { type: 'paths', ...files, operations, isInverted: false }, isCertain }
  })
  if (named.length > 0 || !isAsked || !among('create delete')(verb)) return named
  return [
    { scope: { type: 'file-kind', kind: 'any', operations: operations.slice(0, 1) }, isCertain: has(body, 'file') },
  ]
}

export function needsOf(clause: Clause): Need[] {
  if (clause.mood === 'ban')
    return has(clause.body, 'dependency') ? packageNeeds(SPARED_PACKAGE.exec(clause.text)?.slice(1) ?? []) : []
  if (clause.mood === 'question' || clause.mood === 'chatter') return []
  const actions = actionNeeds(clause).flatMap((need) => {
    const implied = need.scope.type === 'action' ? (IMPLIED[need.scope.action] ?? []) : []
    return [need, ...implied.map((name) => ({ ...need, scope: action(name) }))]
  })
  return [...actions, ...fileNeeds(clause), ...packagesIn(clause)]
}

/** "Just use dayjs" asks for that package. */
function packagesIn({ body, mood, text }: Clause): Need[] {
  const isName = (token: Token, at: number): boolean =>
    (among('use add install with to')(body[at - 1]) || body[at - 1]?.text === '换成') && PACKAGE.test(token.text)
  if (!isOrder(mood)) return []
  const names = body.filter((token, at) => isName(token, at) && !isFiller(token)).map((token) => token.text)
  const installed = among('run use install')(body[0]) ? INSTALLED_PACKAGE.exec(text)?.slice(1) : undefined
  return packageNeeds([...new Set([...names, ...(installed ?? [])])])
}

function packageNeeds(names: readonly string[]): Need[] {
  return names.map((name) => ({
    scope: action('add-dependency', { package: name.toLowerCase() }),
    isCertain: true,
  }))
}
