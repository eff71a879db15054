// What the rest of a message asks for, from which a ban that says little takes its force.
import type { Clause } from './clauses.ts'
import { checkableIn, isWork, pathOf } from './demands.ts'
import { isEdit, isLook, isOrder } from './mood.ts'
import { needsOf } from './needs.ts'
import { among, has, isHan, isVerb, spelled, type Token } from './tokens.ts'

export interface Company {
  /** A question, or a request that a reply satisfies. */
  looks: boolean
  /** The requests for more than a reply. */
  work: Clause[]
  /** The plain orders to change something. */
  edits: Clause[]
  /** The files that it asks to have changed. */
  paths: string[]
  /** It tells what went wrong, or asks for something again, so "no changes" may be how the last try went. */
  reports: boolean
}

function pathsIn(clause: Clause): string[] {
  const { mood, tokens, body } = clause
  const paths = body.filter(among('PATH'))
  if (mood === 'permission' || (has(tokens, 'only') && has(body, 'outside')))
    return body.some(isEdit) ? paths.map(({ text }) => text) : []
  if (!isOrder(mood) || !isWork(clause)) return []
  const named = checkableIn(clause).flatMap((demand) => pathOf(demand) ?? [])
  const at = body.indexOf(paths.at(-1)!)
  const isPlace =
    among('in to')(body[at - (body[at - 1]?.sense === 'the' ? 2 : 1)]) ||
    (isHan(body[at + 1]) && among('in')(body[at + 1]) && body.some(isEdit))
  return named.length === 0 && at >= 0 && isPlace ? [body[at]!.text] : named
}

export function companyOf(clauses: readonly Clause[]): Company {
  const orders = clauses.filter(({ mood }) => isOrder(mood))
  const work = orders.filter(isWork)
  const isPlainEdit = ({ mood, body, isConditional }: Clause): boolean =>
    mood !== 'wish' && !isConditional && body.slice(0, isHan(body[0]) ? 12 : 3).some(isEdit)
  const isTrouble = ({ sense, ending }: Token): boolean => sense === 'trouble' || (ending ?? sense).endsWith('ed')
  const isAgain = (token: Token): boolean => /^(?:again|redo|retry|重新)$/.test(spelled(token))
  const isOnlyLooking = ({ tokens }: Clause): boolean =>
    (tokens.some(among('only just')) || tokens[0]!.text === '只要') && isLook(tokens.find(isVerb))
  return {
    looks: work.length < orders.length || clauses.some((clause) => clause.mood === 'question' || isOnlyLooking(clause)),
    work,
    edits: work.filter(isPlainEdit),
    paths: clauses.flatMap(pathsIn),
    reports: clauses.some(({ mood, tokens }) => tokens.some(mood === 'statement' ? isTrouble : isAgain)),
  }
}

/** A ban's words in their message. */
export interface Setting extends Company {
  clause: Clause
  /** It says "yet" or 先, or waits for the human's yes. */
  isForNow: boolean
  /** The clause beside it asks only for a look: "don't change it, just explain". */
  isOnlyLooking: boolean
}

export const ON_PAPER =
  /\.(?:mdx?|txt)$|^(?:report|notes?|design|spec|prd|rfc|adr|guide|manual|roadmap|stories|报告|设计|.*(?:说明|手册))$/

export const isOnPaper = ({ body }: Clause): boolean =>
  body.some((token) => among('docs plan readme changelog')(token) || ON_PAPER.test(spelled(token)))

/** Beside an order to commit, "no commit" is about some part of the work. */
export const asksFor = (work: readonly Clause[], action: string): boolean =>
  work
    .flatMap(needsOf)
    .some(
      ({ scope, isCertain }) =>
        isCertain && scope.type === 'action' && scope.action === action && !scope.target.package,
    )

export const asksForDraft = ({ body }: Clause): boolean =>
  among('write create make')(body[0]) &&
  body.slice(0, 5).some((token) => /^(?:plan|spec|方案|计划)$/.test(spelled(token)))
