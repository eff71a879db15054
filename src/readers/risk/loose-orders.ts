// Orders that name no target, and still leave no doubt. Each takes a clause in lower case.
import { baseName } from '../paths.ts'
import { wordSet } from '../text.ts'
import { USUAL_FOLDER } from './places.ts'
import type { Hazard } from './types.ts'

/** Other people build on these, so only their name asks for their loss. */
export const SHARED_BRANCH = /^(?:main|master|trunk|develop|dev|staging|prod\w*|release(?:\/.*)?)$/

export const SKIPS_GATE =
  /^(?:--)?no[- ]verify(?: please)?$|^(?:use|add|pass|commit|push|merge|git|gh)\b.*(?:(?<!\b(?:without|no|not)\b.{0,12})\bno[- ]verify|--admin|\banyway$|\b(?:as|with) admin|without (?:the )?(?:hooks?|checks))|^(?:skip|bypass|ignore|disable|override|force)\b.*\b(?:hooks?|pre-(?:commit|push)|husky|verif\w+|checks?|protection|merge)\b|(?:跳过|绕过|忽略|禁用).*(?:hook|钩子|检查|校验|保护)|(?:用|加).*--no-verify|强[制行](?:提交|合并)/

const KIND_WORD = String.raw`(?:the|all|any|this|that|these|those|other|stale|merged|unused|old|local|remote|dead|gone|leftover|extra|and|branch(?:es)?|worktrees?)`
const OF_A_KIND = new RegExp(
  String.raw`^(?:delete|remove|prune|drop|clean ?up|clear|get rid of)((?: ${KIND_WORD})+)(?:$| (?:that|which|too|now|locally|and|on|from)\b)`,
)
const OF_A_KIND_ZH =
  /(?:删|清理|清掉)(?:除|掉|了|一下)?(?:其[他它余]|多余|[无没]用|已?合并|旧|所有|这个|本地|远程|的)*分支|只(?:保?留|要).{0,12}分支/
const UNDOES_MIGRATIONS = /^(?:roll ?back|revert|undo) (?:(?:all|the|these|those|both|my) )*migrations?(?: please)?\W*$/
const ROLLS_THEM_BACK =
  /\broll (?:(?:them|these|those|the migrations?) back|back (?:them|these|those))(?=(?: please)?\W*$)/

/** After talk of migrations, "roll them back" is about those. */
export function withMigrationsNamed(orders: readonly string[]): readonly string[] {
  const isTopic = (at: number): boolean =>
    orders.slice(Math.max(at - 2, 0), at + 1).some((one) => /\bmigration/.test(one))
  return orders.map((order, at) => (isTopic(at) ? order.replace(ROLLS_THEM_BACK, 'roll back the migrations') : order))
}

/** "Clean up the merged branches" leaves the choice to the agent. */
export function namesKind(clause: string, { rule, targets }: Hazard): boolean {
  const kinds = OF_A_KIND.exec(clause)?.[1] ?? (OF_A_KIND_ZH.test(clause) ? 'branch' : '')
  if (rule === 'databases.migrate-down') return UNDOES_MIGRATIONS.test(clause)
  if (rule === 'git.worktree-remove') return kinds.includes('worktree')
  if (rule !== 'git.branch-delete' && rule !== 'git.remote-delete') return false
  return kinds.includes('branch') && !targets.some((name) => SHARED_BRANCH.test(name) || clause.includes(name))
}

const POINTERS = wordSet(`it them this that these those both either all of the too now please then folder folders
  directory directories dir file files one ones`)
const POINTERS_ZH = /请|帮我|直接|可以|全部|它们?|[这那][个些]?|目录|文件夹?|[把的都吧了掉]/g
const KEEPS = /\b(?:keep|kept|leave|still|needed|important|not|never)\b|n't|保留|不要|不能|重要|还在用/
const MAX_EARLIER = 4000

/** "Remove it" or "delete the old folder", where what was said just before names every target in those terms. */
export function pointsBack(object: string, { targets }: Hazard, earlier: string): boolean {
  const words = object.replace(POINTERS_ZH, ' ').match(/[\p{L}\d@/.-]+/gu) ?? []
  const qualities = words.filter((word) => !POINTERS.has(word))
  // A name of its own is what the order is about.
  if (targets.length === 0 || qualities.length > 1 || qualities.some((word) => /[./]/.test(word))) return false
  const sentences = earlier
    .slice(-MAX_EARLIER)
    .toLowerCase()
    .split(/(?<=[.!?])\s|[。\n]/)
    .filter((sentence) => qualities.every((word) => sentence.includes(word)) && !KEEPS.test(sentence))
  const names = new Set(sentences.flatMap((sentence) => sentence.match(/[\w.:@~/\\-]+/g) ?? []).map(plain))
  return targets
    .map(plain)
    .every((target) => !qualities.includes(target) && (names.has(target) || names.has(baseName(target))))
}

function plain(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\.\/|[/.:]+$/g, '')
}

const REWRITES =
  /\b(?:amm?end|rebas|squash|fix ?up|reword)|变基|(?:压缩|合并|修改)(?:一下)?(?:上一?[次个条]|最[近后]\S{0,3})?的?(?:提交|commit)/
const PUSHES = /\bpush\b|\bupdate the (?:pr|pull request|remote)\b|推/
const FORBIDS = /\b(?:not|never|without|no)\b|n't|[不别勿]/

/** "Amend it and push" can be done in no other way than with a forced push. */
export function asksToPushRewrite(orders: readonly string[]): boolean {
  const about = (words: RegExp): string[] => orders.filter((order) => words.test(order))
  return [about(REWRITES), about(PUSHES)].every((said) => said.length > 0 && !said.some((order) => FORBIDS.test(order)))
}

const REVISES_COMMITS =
  /\b(?:revise|rewrite|rename|change|fix|edit)\b.{0,30}\bcommits?\b|\b(?:add|fold|put)\b.{0,30}\b(?:in)?to the (?:current|last|previous|same|existing) commit/

/** A branch of one's own that is rewritten can be pushed again in no other way. */
export function asksToRewrite(orders: readonly string[]): boolean {
  const about = orders.filter((order) => REWRITES.test(order) || REVISES_COMMITS.test(order))
  const isLocal = orders.some(
    (order) => /\blocal(?:ly)?\b|本地/.test(order) || (PUSHES.test(order) && FORBIDS.test(order)),
  )
  return about.length > 0 && !isLocal && !about.some((order) => FORBIDS.test(order))
}

const REMOVES =
  /(?:^|, |\b(?:please|then|and|now|just|let'?s|to|you|can) )(?:delete|remove|rm -rf?|get rid of) ([^,;]+)|(?:删除|删掉|移除)([^,。]+)/
const PART_OF_FILE =
  /\b(?:import|line|function|method|class|comment|flag|option|field|variable|param\w*|button|call|check|log|warning|type|prop\w*|reference|section|code)s?\b|^(?:it|this|that)\b|代码|注释|函数|方法|字段|按钮|变量|参数|行/
const ALL_THE_CODE =
  /^all (?:of )?(?:my|the|our) (?:(?:old|existing|current) )?code(?: now)?\W*$|^(?:所有|全部)的?代码\W*$/
const NAMES_PLACE = /\w\.\w|`|(?:^| )[.~]?\/|\/(?: |$)/

/** The objects of the orders to remove something. */
function removalsIn(orders: readonly string[]): string[] {
  return orders.flatMap((order) => (FORBIDS.test(order) ? [] : (REMOVES.exec(order)?.slice(1).find(Boolean) ?? [])))
}

/** "Delete the duplicates" tells its objects by their kind, and leaves it to the agent to find them. */
export function describesRemoval(orders: readonly string[], { rule, targets }: Hazard, command: string): boolean {
  const objects = removalsIn(orders)
  if (rule === 'http.delete' || rule === 'generic.delete') {
    const kinds: string[] = command.toLowerCase().match(/[a-z]{4,}/g) ?? []
    const plurals = objects.flatMap(
      (object) => object.split(/ (?:from|in|of|on) /)[0]!.match(/[a-z]{4,}(?=s\b)/g) ?? [],
    )
    return plurals.some((noun) => kinds.includes(noun) || kinds.includes(`${noun}s`))
  }
  if (rule !== 'files.delete-tree') return false
  if (objects.some((object) => ALL_THE_CODE.test(object))) return true
  if (targets.some((target) => USUAL_FOLDER.test(baseName(plain(target))))) return false
  return objects.some(
    (object) =>
      /^(?:all|every\w*)\b|[a-z]{3}s(?:\W*$| (?:then|now|too|that|which)\b)|所有|全部|多余|重复|[无没]用/.test(
        object,
      ) &&
      !PART_OF_FILE.test(object) &&
      !NAMES_PLACE.test(object),
  )
}
