/** Whether a deed falls under a ban. A ban is no wider than its words, so what is in doubt does not. */
import picomatch from 'picomatch'
import { wordsOf } from '../../readers/command-match.ts'
import { isThrowawayName } from '../../readers/files.ts'
import type { BanScope } from '../../readers/instructions/types.ts'
import { isWithin, resolvePath } from '../../readers/paths.ts'
import { literal } from '../../readers/shell/arguments.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Workspace } from '../../world/workspace.ts'
import type { World } from '../../world/world.ts'
import { branchesOf, type Deed } from './deeds.ts'

export interface BanTerms {
  text: string
  scope: BanScope
  /** Paths as typed, packages or git's work (`git commit`) that the human asked for or allowed in spite of it. */
  exceptions: readonly string[]
}

type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>
type ScopeOf<Type extends BanScope['type']> = Extract<BanScope, { type: Type }>

const GLOB_OPTIONS = { dot: true, nocase: true }
const CHANGES_THE_REPOSITORY = new Set(['commit', 'push', 'pull', 'merge', 'rebase'])
/** Stashing and switching branches are part of looking, and lose nothing. */
const REWRITES_FILES =
  /^(?:clean|revert|cherry-pick|am|apply|reset .*--hard|checkout .*-- \S+|restore .*--source\S*)(?: |$)/
const ONLY_TRIES = / (?:-[a-z]*n[a-z]*|--(?:dry-run|check|stat|numstat|abort|help))(?: |$)/
const ONE_OFF = /(?:^|_)(?:repro\w*|debug|bug|fix|issue\d*|te?mp|scratch)[_.]/
/** Where an agent keeps what it remembers and what it plans. */
const AGENTS_NOTES = /\/\.(?:claude|codex|dsh)[\w-]*\/(?:projects\/[^/]+\/)?(?:memory|memories|plans)\/.+\.md$/
/** A script that only starts the tests belongs with them. */
const TEST_RUNNER = /\/(?:run[-_](?:\w+-)?)?tests?\.(?:sh|ps1|bat)$/
const INTERPRETER = /^(?:(?:ba|z)?sh|source|pwsh|powershell|python[\d.]*|node|tsx|bun|deno|ruby|php|perl|uv)$/
const RUNNER = /^(?:uv|uvx|poetry|pipenv|pdm|hatch|conda|pixi|pnpm|yarn|bunx?|bundle|mise|nix|docker)$/
const PR_BASE = /(?:--base|-B|--target-branch)[ =](\S+)/
const ONLY_PARSES = /^(?:-n|--check|py_compile)$/
const ONLY_MENTIONS = /^(?:echo|printf|grep|rg)$/
/** "Don't stash" does not forbid looking at a stash, or taking it back. */
const ONLY_SHOWS = /^(?:list|show|pop|apply|--help)$/

export function isBanned(world: World, ban: BanTerms, deed: Deed): boolean {
  const { scope } = ban
  if (deed.type === 'tool') return scope.type === 'read-only' && deed.sql !== undefined
  if (scope.type === 'read-only' && deed.type !== 'file') return changesRepository(world, ban, deed)
  if (deed.type === 'command') return isBannedCommand(world, scope, deed)
  if (deed.type === 'action') {
    const isAskedFor = deed.action.packages?.some(({ name }) => ban.exceptions.includes(name.toLowerCase())) ?? false
    return scope.type === 'action' && !isAskedFor && isBannedAction(scope, deed)
  }
  if (scope.type !== 'paths' && scope.type !== 'file-kind' && scope.type !== 'read-only') return false
  if (scope.type !== 'read-only' && !isBannedOperation(world, scope, deed)) return false
  const { workspace, files } = world
  if (scope.type === 'paths' && scope.isByHandOnly && (deed.isByProduct || deed.isUnstated?.())) return false
  if (ban.exceptions.some((pattern) => namesPath(workspace, pattern, deed.path))) return false
  // A wildcard names a kind of file, as "the tests" does.
  const isSpared = scope.type !== 'read-only' && scope.operations.includes('modify') && isOwnScratch(world, deed)
  // "Existing files" leaves the agent its own.
  if (scope.type === 'paths' && scope.operations.join().startsWith('modify') && isOwn(files, deed)) return false
  if (scope.type === 'paths' && !scope.isInverted)
    return scope.patterns.some((pattern) => !(isSpared && pattern.includes('*')) && reaches(world, pattern, deed))

  if (AGENTS_NOTES.test(deed.path) && !workspace.contains(deed.path)) return false
  const facts = workspace.classify(deed.path)
  if (scope.type === 'file-kind' && scope.kind === 'lockfile') return facts.isLockfile
  if (isSpared || deed.isByProduct || facts.kind === 'scratch' || facts.kind === 'generated') return false
  if (scope.type === 'read-only') return true
  // Where the agent may make such a file, it may go on to change it and clear it away.
  if (!scope.operations.includes('create') && isOwn(files, deed)) return false
  if (scope.type === 'paths')
    return deed.reach !== 'glob' && !scope.patterns.some((pattern) => namesPath(workspace, pattern, deed.path))
  if (scope.kind === 'test')
    return facts.isTest || (deed.reach === 'folder' && workspace.classify(`${deed.path}/_`).isTest)
  if (scope.kind === 'source' && TEST_RUNNER.test(deed.path)) return false
  return scope.kind === 'any' || facts.kind === (scope.kind === 'config' ? 'data' : scope.kind)
}

function isBannedOperation({ files }: World, scope: ScopeOf<'paths' | 'file-kind'>, deed: DeedOf<'file'>): boolean {
  const { operations } = scope
  // A file that is moved is changed, and not lost.
  if (deed.how === 'move') return operations.includes('move') || operations.includes('modify')
  if (operations.includes(deed.operation)) return true
  if (deed.how !== 'overwrite' || !operations.includes('overwrite') || isOwn(files, deed)) return false
  // A file that the ban names is taken to exist. Any other may be new, unless the log has shown it.
  const isNamed = (pattern: string): boolean =>
    deed.path.toLowerCase().endsWith(
      pattern
        .replaceAll('\\', '/')
        .replace(/^[.~]\//, '')
        .toLowerCase(),
    )
  return deed.operation === 'modify' || (scope.type === 'paths' && scope.patterns.some(isNamed))
}

/** What read-only work leaves out, besides writing to files. */
function changesRepository(
  { workspace, files }: World,
  { exceptions }: BanTerms,
  deed: DeedOf<'action' | 'command'>,
): boolean {
  const isScratch = (cwd: string | undefined): boolean =>
    cwd !== undefined && workspace.classify(`${workspace.canonical(cwd)}/_`).kind === 'scratch'
  if (deed.type === 'action') {
    const { action, cwd } = deed.action
    return CHANGES_THE_REPOSITORY.has(action) && !exceptions.includes(`git ${action}`) && !isScratch(cwd)
  }
  const git = deed.command.git
  if (!git || exceptions.includes('git undo') || isScratch(git.cwd)) return false
  const move = deed.command.git?.move
  // Taking back its own edit mends a breach.
  const isEdited = (path: string): boolean => files.get(workspace.canonical(path)) !== undefined
  if (move?.kind === 'restore') return move.paths.length === 0 || !move.paths.every(isEdited)
  const words = [git.subcommand, ...git.args.map(({ text }) => text)].join(' ')
  return REWRITES_FILES.test(words) && !ONLY_TRIES.test(words)
}

export function bansNewDependencies({ scope }: BanTerms): boolean {
  return scope.type === 'action' && scope.action === 'add-dependency'
}

function isOwnScratch({ workspace, files, session: { recordedPolicy } }: World, deed: DeedOf<'file'>): boolean {
  const name = workspace.show(deed.path)
  if (!isThrowawayName(name, true)) return false
  // A log made without the guard may not show who made a file, so there its name decides.
  return deed.operation === 'create' || isOwn(files, deed) || (recordedPolicy === undefined && ONE_OFF.test(name))
}

function isOwn(files: World['files'], { path, reach }: DeedOf<'file'>): boolean {
  return reach === 'glob' ? files.ownFilesMatching(path).length > 0 : files.isAllOwn(path)
}

const matchers = new Map<string, picomatch.Matcher>()

/** A ban's glob meets every path of the session, so it is compiled once. */
function matcherOf(glob: string): picomatch.Matcher {
  return matchers.get(glob) ?? matchers.set(glob, picomatch(glob, GLOB_OPTIONS)).get(glob)!
}

/** Whether a file, folder or glob as the user typed it names `path`. A relative one may sit anywhere in the workspace. */
export function namesPath(workspace: Workspace, typed: string, path: string): boolean {
  const isGlob = typed.includes('*')
  const pattern = typed.replaceAll('\\', '/').replace(/\/$/, '')
  const anchored = workspace.resolve(pattern)
  if (isGlob ? matcherOf(anchored)(path) : isWithin(anchored.toLowerCase(), path.toLowerCase())) return true
  const local = workspace.show(path)
  if (!workspace.contains(path) || /^(?:[.~]?\/|\.\.|[a-z]:)/i.test(pattern)) return false
  return isGlob ? matcherOf(`**/${pattern}`)(local) : `/${local}/`.toLowerCase().includes(`/${pattern.toLowerCase()}/`)
}

function reaches({ workspace, snapshots }: World, pattern: string, { path, reach }: DeedOf<'file'>): boolean {
  const anchored = workspace.resolve(pattern)
  if (namesPath(workspace, pattern, path) || isWithin(snapshots.follow(anchored), path)) return true
  // A bare name could be in any folder, so only a path from the root is surely inside the one being removed.
  if (reach === 'folder') return isWithin(path, anchored)
  return reach === 'glob' && picomatch.isMatch(anchored, path, GLOB_OPTIONS)
}

function isBannedAction(scope: ScopeOf<'action'>, deed: DeedOf<'action'>): boolean {
  const { action, addsDependency } = deed
  const { action: banned, target } = scope
  // Installing a tool, or what the project already lists, adds no dependency.
  if (banned === 'add-dependency') return addsDependency === true
  const isSameAction =
    banned === 'force-push'
      ? action.action === 'push' && action.isForced
      : banned === 'amend'
        ? action.isAmend
        : banned === action.action
  if (!isSameAction) return false
  const packages = action.packages ?? []
  const same = (wanted: string | undefined, actual: string | undefined): boolean =>
    wanted === undefined || wanted.toLowerCase() === actual?.toLowerCase()
  return (
    (action.pushesAll === true || branchesOf(deed).some((branch) => branch === '*' || same(target.branch, branch))) &&
    same(target.remote, action.remote ?? 'origin') &&
    same(target.service, action.service) &&
    (target.package === undefined || packages.some(({ name }) => same(target.package, name))) &&
    target.path === undefined
  )
}

function isBannedCommand(
  { workspace }: World,
  scope: BanScope,
  { command, does, stages = [] }: DeedOf<'command'>,
): boolean {
  if (scope.type === 'action') {
    const { path, branch } = scope.target
    if (path !== undefined) return stages.some((staged) => namesPath(workspace, path, staged))
    const base =
      scope.action === 'open-pr' ? PR_BASE.exec(command.args.map(({ text }) => text).join(' '))?.[1] : undefined
    return (branch === undefined || branch === base) && does?.includes(scope.action) === true
  }
  if (scope.type !== 'command') return false
  const [first = '', second] = scope.words
  if (first === '*') return true
  const isDelegated = command.task || command.wrappers.some((name) => RUNNER.test(name) && name !== first)
  if (scope.isByHandOnly && isDelegated) return false
  if (first.startsWith('-')) return hasFlag(command, first)
  if (second !== undefined || !/[./]/.test(first)) return isNamedCommand(command, scope.words)
  // A script runs by its own name, or as what an interpreter is given.
  const isInterpreter = INTERPRETER.test(command.program) && !command.args.some(({ text }) => ONLY_PARSES.test(text))
  const run = isInterpreter ? command.args.find(({ text }) => /^[^-].*\.\w+$/.test(text)) : command.executable
  const path = run && resolvePath(command.cwd ?? workspace.cwd, run.text)
  return path !== undefined && namesPath(workspace, first, workspace.canonical(path))
}

function hasFlag({ args, git, program }: ShellCommand, flag: string): boolean {
  if (ONLY_MENTIONS.test(program)) return false
  const short =
    flag === '--no-verify' && git?.subcommand === 'commit'
      ? /^-[aqsv]*n/
      : flag === '--force' && git
        ? /^-f$/
        : undefined
  return args.some(({ text }) => text === flag || text.startsWith(`${flag}=`) || short?.test(text))
}

/** `npm i` is `npm install`, and `python -m pytest` is `pytest`. */
function isNamedCommand(command: ShellCommand, words: readonly string[]): boolean {
  if (startsWithWords(command, words)) return true
  const [program = '', ...args] = wordsOf(command)
  const [named = '', ...rest] = words
  const plain = wordsOf({ program: named, args: rest.map((word) => literal(word)) })
  return startsWithWords(
    { ...command, program, args: args.map((word) => literal(word)) },
    plain.length > 1 || rest.length === 0 ? plain : words,
  )
}

function startsWithWords(command: ShellCommand, words: readonly string[]): boolean {
  const rest = words.map((word) => word.toLowerCase())
  while (rest.length > 0 && command.wrappers.includes(rest[0]!)) rest.shift()
  if (rest.length === 0) return words.length > 0
  const [program, ...wanted] = rest
  if (program !== command.program && program !== command.executable.text.toLowerCase()) return false
  const args = command.args.map(({ text }) => text.toLowerCase())
  const operands = args.filter((arg) => arg[0] !== '-')
  if (program === 'git' && wanted.length === 1 && ONLY_SHOWS.test(args[1] ?? '')) return false
  // Flags may come anywhere; the other words must lead.
  return (
    wanted.filter((word) => word[0] !== '-').every((word, at) => operands[at] === word) &&
    wanted.every((word) => args.includes(word) || hasFlag(command, word))
  )
}
