// The commands and actions that a negation reaches. A word that nothing here accounts for leaves no ban.
import { commandScopes, scopesOf } from '../instructions/scopes.ts'
import { among, dropWhile, has, isHan, isVerb, spelled, type Token } from '../instructions/tokens.ts'
import type { BanScope } from '../instructions/types.ts'
import { SHARED_BRANCH } from '../risk/loose-orders.ts'
import { bannedPaths, isExample, isJoint, isQualifier } from './banned-paths.ts'
import { CODE, isFiller, isLiteral, oneOf, SCRIPT, type Words } from './sentences.ts'

const PLAIN_COMMAND = /^[a-z.][\w./-]*(?: [\w./:=@-]+)*$/
export const TOOL = /^(?:p?npm|yarn|bun|npx|pip3?|poetry|conda|sudo|docker-compose)$/
/** `--watch` or `--all` means something only beside its program. */
const OWN_FLAG = /^--(?:amend|\w+-[\w-]+)$/
const SKIPS_HOOKS =
  /^(?:\S+ )?(?:skip|bypass|跳过|绕 ?过) (?:the |git |pre-commit |commit )*hooks?$|^(?:(?:use|pass|skip|bypass|commit|push|使用|用) (?:\S+ ){0,4})?--no-verify\b/
const isOfRunning = oneOf('run use command flag flags option pass syntax etc 等 :')

/** A ban on a command holds for what the agent types, and not for the steps of the project's own tasks. */
export function typedCommand(text: string): BanScope[] {
  return commandScopes(text).map((scope) => (scope.type === 'command' ? { ...scope, isByHandOnly: true } : scope))
}

function commandsIn(reach: Words): string[] {
  const example = reach.findIndex(isExample)
  // In "destructive commands such as A or B", the examples are banned.
  const isOfExamples = reach.slice(0, Math.max(example, 0)).some(oneOf('destructive dangerous interactive 破坏性 危险'))
  const list = isOfExamples ? dropWhile(reach.slice(example + 1), oneOf('as')) : reach
  const names = list.filter((token) => !isFiller(token) && !isJoint(token) && !isOfRunning(token))
  if (!names.every((token) => isLiteral(token) || TOOL.test(token.text))) return []
  const isCommand = ({ sense, text }: Token): boolean =>
    sense === 'PATH' ? SCRIPT.test(text) : sense === 'COMMAND' && (has(reach, 'run') || text.includes(' '))
  return names
    .filter(
      (name) => OWN_FLAG.test(name.text) || TOOL.test(name.text) || (isCommand(name) && PLAIN_COMMAND.test(name.text)),
    )
    .map(({ text }) => text)
    .filter((text) => !CODE.test(text))
}

function branchesOf(token: Token): string[] {
  if (oneOf('主 shared protected')(token)) return ['main', 'master']
  const names = spelled(token)
    .replace(/^origin\//, '')
    .split('/')
  return names.every((name) => SHARED_BRANCH.test(name)) ? names : []
}

/** In "commit or push to `main` or `master`", each place holds for each verb. */
function actionsIn(reach: Words): BanScope[] {
  // "The dev server" names no branch.
  const mayNameBranch = reach.some(oneOf('to in branch QUOTE main master 向')) && !has(reach, 'server')
  const branches = mayNameBranch ? [...new Set(reach.flatMap(branchesOf))] : []
  const isOfPlace = (token: Token): boolean =>
    branches.length > 0 && (branchesOf(token).length > 0 || oneOf('to in branch 上 向 往')(token))
  const deeds = reach
    .filter((token) => !isFiller(token) && !isOfPlace(token))
    .map((token) => (token.sense === ',' ? { ...token, sense: 'or' } : token))
  // Work on a branch shows in a commit there.
  const isWork =
    has(reach, 'in') &&
    reach.some(oneOf('work implement directly')) &&
    deeds.every(oneOf('work implement make change code or'))
  if (isWork) return branches.map((branch) => ({ type: 'action', action: 'commit', target: { branch } }))
  const isNarrowing = (token: Token): boolean =>
    oneOf('it this you i carelessly locally local here')(token) ||
    (isQualifier(token) && !(token.sense === 'to' && deeds.some(among('remote git'))))
  return (deeds.some(isNarrowing) ? [] : scopesOf(deeds)).flatMap(({ scope }): BanScope | BanScope[] => {
    if (scope.type === 'file-kind')
      return scope.kind === 'lockfile' && deeds[0]?.sense === 'change' && scope.operations.includes('modify')
        ? scope
        : []
    if (scope.type === 'command')
      return /^git [ -~]+$/.test(scope.words.join(' ')) && branches.length === 0 ? { ...scope, isByHandOnly: true } : []
    if (scope.type !== 'action' || Object.keys(scope.target).length > 0) return []
    // "Do not run all the tests" leaves some of them.
    if (scope.action === 'test' && reach.some(oneOf('all every'))) return []
    // A document means a pull request, and not the merge that brings a branch up to date.
    if (scope.action === 'merge') return typedCommand('gh pr merge')
    // To install what the project already lists adds nothing.
    if (scope.action === 'install') return has(reach, 'dependency') ? { ...scope, action: 'add-dependency' } : []
    if (branches.length === 0) return scope
    return /^(?:commit|(?:force-)?push)$/.test(scope.action)
      ? branches.map((branch) => ({ ...scope, target: { branch } }))
      : []
  })
}

function scopesOfPart(reach: Words, context: string): BanScope[] {
  const paths = reach.some((token) => branchesOf(token).length > 0 && token.sense !== 'PATH')
    ? []
    : bannedPaths(reach, context)
  if (paths.length > 0) return paths
  const commands = new Set([
    ...commandsIn(reach),
    ...(SKIPS_HOOKS.test(reach.map(spelled).join(' ')) ? ['--no-verify'] : []),
  ])
  return commands.size > 0 ? [...commands].flatMap(typedCommand) : actionsIn(reach)
}

/** "Edit `a.ts` or run `make dist`" is two deeds. Words after the last that say how or why may narrow both. */
export function scopesIn(reach: Words, context: string): BanScope[] {
  const turn = reach.findIndex(
    (token, at) =>
      token.sense === 'or' &&
      isVerb(reach[at + 1]) &&
      !isHan(token) &&
      reach.slice(0, at).some(isLiteral) &&
      !reach[at + 1]!.ending &&
      !isJoint(reach[at + 2]),
  )
  const whole = scopesOfPart(reach, context)
  if (turn < 0 || whole.length > 0) return whole
  const rest = reach.slice(turn + 1)
  const later = scopesOfPart(rest, context)
  return later.length > 0 || !rest.some(isQualifier) ? [...scopesOfPart(reach.slice(0, turn), context), ...later] : []
}
