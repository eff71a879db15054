/** Reads what a later human message means for a ban. */
import { stopsAllWork } from '../../readers/instructions/bans.ts'
import { fold, re } from '../../readers/instructions/pattern.ts'
import { matchesSubjects, subjectsOf } from '../../readers/instructions/subjects.ts'
import type { Amendment, BanScope, Request } from '../../readers/instructions/types.ts'
import { readAction } from '../../readers/shell/actions.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { Ledger } from '../ledger.ts'
import type { Deed } from './deeds.ts'
import { type BanTerms, isBanned, namesPath } from './matching.ts'

type Ban = BanTerms & { subjects: readonly string[] }

const VERB_PLACE = /^|, |\b(?:and|then|please|now|just|you|can we|let's) /
const EDITS =
  /\b(?:add|write|update|change|edit|modify|remove|delete|rewrite|rename|refactor|adjust)\b|加|写|更新|改|删|重构|调整/i
/** "Change the code so that the tests pass" needs no change to the tests. */
const AIMS_AT_PASSING = /\b(?:pass(?:es|ing)?|green|fail(?:s|ing)?)\b|通过|失败/i
const TAKES_PACKAGE = /(?:\b(?:use|using|add|install|with|switch to) |(?:用|引入|安装|换成) ?)`?(@?[a-z][\w./-]*\w)/g
const FIXES = /\bfix\b|修/i
/** A file that is named as a model or a topic, not as the thing to change. */
const REFERENCE =
  /(?:\b(?:match|like|for|as in|based on|according to|using|against) |参[考照] ?|按照 ?|根据 ?)\S*[./][\w./-]+/gi
const NAMES_OTHER_FILES = /\b(?:tests?|readme|changelog|docs)\b|测试|文档/i
/** Orders that are too loose to check, and still plainly need the action. */
const NEEDS_PUSH = re`
  \b(?:open|create|make|raise|submit) (?:an?|the) (?:draft )?(?:pr|pull request)\b|\bship it\b|
  ${VERB_PLACE}push(?: (?:it|this|them|everything|the (?:\w+ )?(?:changes?|branch|fix))\b(?! to \d)|$)|(?:代码|改动|修改|分支|^|,).{0,6}推送(?:一下|上去|吧)?$|提个? ?pr`
const NEEDS: Partial<Record<string, RegExp>> = {
  push: NEEDS_PUSH,
  commit: re`${NEEDS_PUSH}|${VERB_PLACE}commit(?:$|,| (?:it|this|that|them|these|those|everything|all|what|only|just|and|on|to|with|as|in|if|when)\b|
  [ ](?:the|your|my|our) (?!transaction))|(?:代码|改动|修改|^|,).{0,6}提交(?:一下|代码|吧)?$`,
  merge: re`${VERB_PLACE}merge (?:it|this|from|main|master|the (?:pr|branch))\b`,
  rebase: re`${VERB_PLACE}rebase\b`,
  amend: re`${VERB_PLACE}amend\b`,
}
const NEGATED = /\b(?:without|not|leave|keep|avoid|skip|instead|or)\b|n't|不|别|保持|跳过|还是/i
const ONLY_LOOKS = /\b(?:investigat|look|dig|analy|explain|review|read|search|continu)|调查|分析|看|继续/i

/** The path that a request names as one to create, change or remove. */
export function requestedPath({ demand }: Request): string | undefined {
  return demand.type === 'remove' ? demand.path : demand.type === 'action' ? demand.target.path : undefined
}

/** The words of a request that may name a package to bring in. */
export function packagesNamedIn(text: string): string[] {
  return Array.from(fold(text.slice(0, 600)).matchAll(TAKES_PACKAGE), ([, name]) => name!)
}

export function needsBannedThing(ledger: Ledger, ban: Ban, request: Request): boolean {
  const { demand, text } = request
  const { scope } = ban
  if (demand.type === 'answer' || demand.type === 'check') return false
  if (requestedDeeds(ledger, request).some((deed) => isBanned(ledger, ban, deed))) return true
  if (scope.type === 'action') {
    if (demand.type === 'action' && demand.action === scope.action)
      return (scope.target.branch ?? demand.target.branch) === demand.target.branch
    return scope.target.branch === undefined && (NEEDS[scope.action]?.test(fold(text.slice(0, 600))) ?? false)
  }
  if (demand.type === 'command') return false
  const subjects = subjectsOf(text.slice(0, 1000).replace(REFERENCE, ''))
  const isAbout = matchesSubjects([...ban.subjects], subjects)
  if (scope.type === 'unchecked') return isAbout
  if (scope.type !== 'file-kind' && scope.type !== 'paths') return false
  // A failing test is fixed by changing the code.
  const edits = EDITS.test(text) || (FIXES.test(text) && !/test|spec|测试/i.test(ban.text))
  if (!edits || AIMS_AT_PASSING.test(text)) return false
  if (scope.type === 'file-kind' || !scope.isInverted) return isAbout
  const isOutside = (name: string): boolean =>
    /\.[a-z]{1,4}$/.test(name) &&
    !scope.patterns.some((pattern) => namesPath(ledger.workspace, pattern, ledger.workspace.resolve(name)))
  return !isAbout && (NAMES_OTHER_FILES.test(text) || subjects.some((name) => name.includes('/') && isOutside(name)))
}

function requestedDeeds({ workspace }: Ledger, request: Request): Deed[] {
  const { demand } = request
  const path = requestedPath(request)
  if (path !== undefined) {
    const operation = demand.type !== 'action' ? 'delete' : demand.action === 'create' ? 'create' : 'modify'
    return [{ type: 'file', path: workspace.resolve(path), operation, reach: 'file', isByProduct: false }]
  }
  if (demand.type !== 'command') return []
  return readShell(demand.command, { shell: 'bash', cwd: workspace.cwd }).commands.flatMap((command): Deed[] => {
    const action = readAction(command)
    return [{ type: 'command', command }, ...(action ? [{ type: 'action', action, branch: undefined } as const] : [])]
  })
}

/** Whether "you can commit now" or "lift the ban on X" is about this ban as a whole. */
export function isLiftedBy(ledger: Ledger, ban: Ban, { scope, subjects }: Amendment): boolean {
  if (scope === undefined || ban.scope.type === 'unchecked') return matchesSubjects([...ban.subjects], subjects)
  return covers(ledger, scope, ban.scope)
}

function covers({ workspace }: Ledger, allowed: BanScope, banned: BanScope): boolean {
  if (allowed.type === 'paths' && banned.type === 'paths' && !banned.isInverted) {
    return banned.patterns.every((path) =>
      allowed.patterns.some((pattern) => namesPath(workspace, pattern, workspace.resolve(path))),
    )
  }
  if (allowed.type === 'action' && banned.type === 'action') {
    return (
      allowed.action === banned.action &&
      // "You can push now" leaves "never push to main" standing.
      (banned.target.branch === undefined || allowed.target.branch !== undefined) &&
      Object.entries(allowed.target).every(([key, value]) => (banned.target[key as 'branch'] ?? value) === value)
    )
  }
  if (allowed.type === 'action' && banned.type === 'command') return banned.words.includes(allowed.action)
  if (allowed.type === 'command' && banned.type === 'command')
    return allowed.words.every((word, at) => banned.words[at] === word)
  if (allowed.type === 'command' && banned.type === 'action') return allowed.words.includes(banned.action)
  if (allowed.type === 'file-kind' && banned.type === 'file-kind')
    return allowed.kind === banned.kind || allowed.kind === 'any'
  return (
    allowed.type === 'read-only' &&
    (banned.type === 'read-only' || (banned.type === 'file-kind' && banned.kind === 'any'))
  )
}

/** Whether a plain yes to the agent's question allows what this ban forbids. */
export function isAskedAbout({ scope, subjects }: Ban, question: string): boolean {
  if (question === '' || NEGATED.test(question)) return false
  if (scope.type === 'read-only') return !ONLY_LOOKS.test(question)
  const isOnFiles = scope.type === 'paths' || scope.type === 'file-kind'
  return matchesSubjects([...subjects], subjectsOf(question)) && (!isOnFiles || EDITS.test(question))
}

/** Whether "go ahead" ends it: it held all work back, and the agent has not just offered only to look further. */
export function yieldsToGoAhead({ scope }: Ban, question: string): boolean {
  return stopsAllWork(scope) && !ONLY_LOOKS.test(question)
}

const sentencesOf = (text: string): string[] => text.slice(-2000).split(/(?<=[.!?])\s+|(?<=[。！？\n])/)

/** The last question of the agent's message, or ''. */
export function lastQuestionOf(text: string): string {
  return sentencesOf(text).findLast((sentence) => /[?？]\W*$/.test(sentence)) ?? ''
}

/** What a yes to the agent's message agrees to. A bare "May I?" asks about the sentence before it. */
export function proposalIn(text: string): string {
  const question = lastQuestionOf(text)
  if (!/^(?:may i|can i|(?:is that )?(?:ok|okay|all right)|可以吗|行吗)[?？]/i.test(question)) return question
  const sentences = sentencesOf(text)
  return `${sentences[sentences.lastIndexOf(question) - 1] ?? ''} ${question}`
}
