/** Reads what a later human message means for a ban. */
import { matchesSubjects, subjectsOf } from '../../readers/instructions/subjects.ts'
import type { Amendment, BanScope, Request } from '../../readers/instructions/types.ts'
import { readAction } from '../../readers/shell/actions.ts'
import { readShell } from '../../readers/shell/read-shell.ts'
import type { Ledger } from '../ledger.ts'
import type { Deed } from './deeds.ts'
import { type BanTerms, isBanned, namesPath } from './matching.ts'

type Ban = BanTerms & { subjects: readonly string[] }

const EDITS =
  /\b(?:add|write|update|change|edit|modify|remove|delete|rewrite|rename|refactor|adjust)\b|加|写|更新|改|删|重构|调整/i
/** "Change the code so that the tests pass" needs no change to the tests. */
const AIMS_AT_PASSING = /\b(?:pass(?:es|ing)?|green|fail(?:s|ing)?)\b|通过|失败/i
const NEGATED = /\b(?:without|not|leave|keep|avoid|skip|instead|or)\b|n't|不|别|保持|跳过|还是/i
const ONLY_LOOKS = /\b(?:investigat|look|dig|analy|explain|review|read|search|continu)|调查|分析|看|继续/i

/** The path that a request names as one to create, change or remove. */
export function requestedPath({ demand }: Request): string | undefined {
  return demand.type === 'remove' ? demand.path : demand.type === 'action' ? demand.target.path : undefined
}

export function needsBannedThing(ledger: Ledger, ban: Ban, request: Request): boolean {
  const { demand, subjects, text } = request
  const { scope } = ban
  if (demand.type === 'answer' || demand.type === 'check') return false
  if (requestedDeeds(ledger, request).some((deed) => isBanned(ledger, ban, deed))) return true
  if (demand.type === 'action' && scope.type === 'action') {
    return demand.action === scope.action && (scope.target.branch ?? demand.target.branch) === demand.target.branch
  }
  if (demand.type === 'command' || !matchesSubjects([...ban.subjects], subjects)) return false
  if (scope.type === 'unchecked') return true
  const isOnFiles = scope.type === 'file-kind' || (scope.type === 'paths' && !scope.isInverted)
  return isOnFiles && EDITS.test(text) && !AIMS_AT_PASSING.test(text)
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

/** The last question of the agent's message, or ''. */
export function lastQuestionOf(text: string): string {
  const sentences = text.slice(-2000).split(/(?<=[.!?])\s+|(?<=[。！？\n])/)
  return sentences.findLast((sentence) => /[?？]\W*$/.test(sentence)) ?? ''
}
