// What a verb and its object cover. A scope refuses calls, so it is given only when every word is accounted for.
import { SENSES } from './lexicon.ts'
import { isPath, PROGRAM } from './literals.ts'
import { isDeed } from './negation.ts'
import { fileScope, filesIn, gitTargetIn, packageTargetIn, pathScope, substanceOf } from './objects.ts'
import { among, has, implied, isGrammar, isHan, isVerb, shapeOf, spelled, splitAt, type Token } from './tokens.ts'
import { type BannedAction, type BanScope, READ_ONLY, stopsAllWork, UNCHECKED } from './types.ts'

export interface Resolved {
  scope: BanScope
  /** The sense of its verb, or `none`. */
  verb: string
  /** It has no object, or "it", or "the others", so the rest of the message says what it means. */
  vague?: 'bare' | 'pronoun' | 'others' | undefined
}

export const isGitVerb = among('commit push force-push merge rebase amend pull')
export const isCheck = among('test build lint typecheck')
/** Programs that are named as tools, where "python" and "go" also name languages. */
export const isTool =
  among(`npm pnpm yarn bun npx pip pip3 uv poetry conda brew cargo mvn gradle xcodebuild git gh jj svn
  docker kubectl terraform sudo sed awk rm curl wget ssh rsync killall pkill taskkill powershell pwsh playwright prettier
  helm psql mysql cnpm aws gcloud dbt fastlane redis-cli`)

export function action(name: string, target = {}): BanScope {
  return { type: 'action', action: name as BannedAction, target }
}

export const command = (...words: string[]): BanScope => ({ type: 'command', words })

/** A verb and its object, by sense, and what they stand for. */
const PHRASES: readonly [RegExp, ...BanScope[]][] = [
  [
    /^(?:change|fix|implement|apply|write|start|do|go-ahead|execute)(?: it| content)?$|^implement needed$|^start in it$/,
    READ_ONLY,
  ],
  [
    /^(?:implement|apply|start|go-ahead|execute)(?: change| fix| plan| with| task| act| anything| code| it)+$/,
    READ_ONLY,
  ],
  [/^(?:do (?:anything|command)|tell code)$/, READ_ONLY],
  [/^build it$/, action('build'), READ_ONLY],
  [/^(?:ship|git ship)(?: it| code)?(?: to)? remote$/, action('push')],
  [/^run$/, action('serve'), action('test')],
  [/^(?:(?:run|execute|start|do) (?:unit |automated )?)?test(?: test| app| repo| code| it)*$/, action('test')],
  [/^(?:(?:run|execute|start|do) )?build(?: app| repo| code| command)?$/, action('build')],
  [/^(?:(?:run|execute|do) )?lint$/, action('lint')],
  [/^(?:(?:run|execute|do) )?typecheck$/, action('typecheck')],
  [/^(?:run|execute|apply)(?: db| database)? migrat(?:e|ions?)$/, action('migrate')],
  [/^(?:run|start)(?: dev| local)?(?: server| app| repo| code| frontend| backend)+$/, action('serve')],
  [/^(?:run|execute|use)(?: shell| bash| terminal)? command$|^run anything$/, command('*')],
  [/^(?:run|execute|use|change|look|do|none) git(?: command| anything)?$/, command('git')],
  [/^(?:create|open|make|add|write|push|do|none)(?: new)? pr(?: for| needed)?$/, action('open-pr')],
  [/^(?:create|open|make|none) draft-pr$/, command('gh', 'pr', 'create', '--draft')],
  [/^(?:create|make|add|none) tags?$|^tag(?: it| anything| publish)?$/, command('git', 'tag')],
  [/^merge pr$/, action('merge')],
  [/^(?:create|open|make|add|use|none)(?: new)? worktree$/, command('git', 'worktree', 'add')],
  [/^(?:create|open|make|add|use|none)(?: new| git)? branch$/, action('branch')],
  [/^(?:switch|change) branch$/, action('switch')],
  [/^(?:(?:add|pull)(?: in)?(?: new)*|(?:use|install|none)(?: new| other)+) dependency$/, action('add-dependency')],
  [/^deploy(?: it| anything| code| change)?(?: to| in)?(?: server| prod| remote)?$/, action('deploy')],
  [/^stash(?: it| anything| change)?$/, command('git', 'stash')],
  [/^stage(?: anything| change| file)?$/, command('git', 'add')],
]

export function commandScopes(text: string): BanScope[] {
  const words = text.trim().split(/\s+/)
  const [program, subcommand = '', ...rest] = words
  if (program !== 'git' || !isGitVerb(implied(subcommand))) return [command(...words)]
  if (subcommand === 'push' && /^(?:--force|-f)$/.test(rest.join())) return [action('force-push')]
  return [rest.length === 0 ? action(subcommand) : command(...words)]
}

/** Takes the verb out of its object. In "make changes", "do a commit" and "no code edits", the noun is the verb. */
function partOf(tokens: readonly Token[]): [verb: Token | undefined, object: Token[]] {
  const kept = tokens.filter((token) => token.sense !== 'git' || !tokens.some(isGitVerb))
  const words = substanceOf(kept)
  const [first] = words
  if (/^code(?: anything| it| this)?$/.test(shapeOf(words)))
    return [implied('implement'), kept.filter((token) => token !== first)]
  const isChinese = words.some((token) => isHan(token) && isVerb(token))
  const head = words.find((token, at) => (at === 0 || isChinese) && isVerb(token) && !isCheck(token))
  const noun = words.findLast((token) => token !== head && isDeed(token))
  const isLight = among('do make start')(head) || (among('create apply run')(head) && among('commit change fix')(noun))
  const isNamed = !head && !isVerb(first) && among('change commit push merge implement')(noun)
  // English opens with its verb, known or not.
  const isFirst = first !== undefined && kept.every((token) => first.start <= token.start)
  // In "no emojis in a.md" the first word is the object.
  const isUnknown = isFirst && words[1]?.sense !== 'in' && !isTool(first) && /^[a-z-]+$/.test(first?.sense ?? '')
  const opening = isVerb(first) || first?.sense === 'go-ahead' || (isUnknown && !SENSES.has(first!.sense))
  const verb = (isLight || isNamed ? noun : undefined) ?? head ?? (opening ? first : undefined)
  return [verb, kept.filter((token) => token !== verb && token !== head)]
}

/** A command, a flag, a tool or a script that is not to be run. */
function programScopes(verb: string, object: readonly Token[]): BanScope[] | undefined {
  const named = substanceOf(object).filter((token) => !among('command script flag anything it this')(token))
  const namesTool = isTool(implied(spelled(named[0])))
  // "For this", "on these" and "to edit files" leave no other use.
  const words = namesTool && /^\S+ (?:for|in|to change file)$/.test(shapeOf(named)) ? named.slice(0, 1) : named
  const [first, second] = words
  const isOfFlag = (token: Token): boolean => among('FLAG COMMAND commit push with')(token) || isTool(token)
  const flag = words.every(isOfFlag) ? words.find(among('FLAG')) : undefined
  if (flag && /^(?:run|use|do|none|commit|push|add|act|include)$/.test(verb)) return [command(flag.text)]
  if (!first || !/^(?:run|use|do|none)$/.test(verb)) return undefined
  const line = words.map(spelled).join(' ')
  // With no article, what is run is a program.
  const isBare =
    !object.some(among('the any this it')) &&
    /^[a-z][\w.-]*[^s]$/.test(first.sense) &&
    !SENSES.has(first.sense) &&
    !words.some(isHan)
  const isLine =
    verb === 'run' &&
    words.length < 4 &&
    (PROGRAM.test(line) || isBare || namesTool) &&
    (first.sense !== 'COMMAND' || !second) &&
    !words.some(isGrammar)
  if (second) return isLine ? commandScopes(line) : undefined
  // Whoever picks a package manager does not mind another that a task calls.
  const isByHandOnly = verb !== 'run' && /^(?:p?npm|yarn|bun|pip3?)$/.test(line)
  if (namesTool || (isLine && first.sense === line))
    return [{ type: 'command', words: [line], ...(isByHandOnly && { isByHandOnly }) }]
  return first.sense === 'COMMAND' || (first.sense === 'PATH' && verb === 'run') ? commandScopes(first.text) : undefined
}

/** An action with a target: a branch, a package, a service, or the files that are to stay out of a commit. */
function actionScopes(verb: string, object: readonly Token[]): BanScope[] | undefined {
  if (/^(?:install|publish|restart)$/.test(verb)) {
    const target = packageTargetIn(object, verb === 'restart' ? 'service' : 'package')
    return target && (verb !== 'publish' || !target.package) ? [action(verb, target)] : undefined
  }
  // "Don't touch the release branch"
  const { branch } = (verb === 'change' && has(object, 'branch') && gitTargetIn(object)) || {}
  if (branch !== undefined) return ['commit', 'push'].map((name) => action(name, { branch }))
  const isOfPr = /^(?:create|open|make|none)$/.test(verb) && substanceOf(object)[0]?.sense === 'pr'
  const namesSome = has(object, 'PATH') || /^(?:them|these|those)$|^this file/.test(object.map(spelled).join(' '))
  const hasTarget = (isOfPr || isGitVerb(implied(verb))) && !namesSome
  const target = hasTarget && gitTargetIn(object.filter((token) => !isOfPr || token.sense !== 'pr'))
  if (target) return [action(isOfPr ? 'open-pr' : verb, target)]
  const isKeptOut = /^(?:include|add|none)$/.test(verb) ? object.some(among('commit git')) : /commit|stage/.test(verb)
  const files = isKeptOut && filesIn(object.filter((token) => !among('to for git change commit')(token)))
  if (files && 'patterns' in files) return files.patterns.map((path) => action('commit', { path }))
  return files && files.kind === 'prose' ? [action('commit', { path: '*.md' })] : undefined
}

function resolve(verb: Token | undefined, typed: readonly Token[], topic: string | undefined): Resolved[] {
  const sense = verb?.sense ?? 'none'
  const said = substanceOf(typed)
  const isPronoun = said.length > 0 && said.every(among('it this'))
  const pointsBack =
    (said.some(among('it this')) && said.every(among('it this file script code folder'))) ||
    typed.map(spelled).join(' ') === 'the file' ||
    (said.length === 0 && isHan(verb) && among('change delete run')(verb))
  const isOnTopic = topic !== undefined && pointsBack && !among('fix implement push merge build')(verb)
  const object = isOnTopic ? [implied('PATH', topic)] : typed
  const name = /^(?:执行|execut)/.test(spelled(verb)) ? 'execute' : verb?.text === '启动' ? 'run' : sense
  const words = substanceOf(object).filter(
    (token) => token.sense !== 'this' && !(isHan(token) && token.sense === sense),
  )
  const phrase = `${name} ${isPronoun && !isOnTopic ? 'it' : shapeOf(words)}`.trim()
  const [, ...known] = (!has(typed, 'carelessly') && PHRASES.find(([pattern]) => pattern.test(phrase))) || []
  const fileVerb = verb ?? implied(words.some(among('new docs')) ? 'create' : 'use')
  const scopes = known.length > 0 ? known : (programScopes(sense, object) ?? actionScopes(sense, object))
  const isAll = verb?.ending === 's' || typed.some((token) => /^(?:any|任何)/.test(spelled(token)))
  const isBare = phrase === `${name} content` || (phrase === name && !isAll)
  const isOfOthers = has(object, 'other') && !has(object, 'outside') && known.every(stopsAllWork)
  const isOfIt = phrase === `${name} it` || /^do (?:it|th)/.test(spelled(verb))
  const vague = isOfOthers ? 'others' : isOfIt ? 'pronoun' : isBare ? 'bare' : undefined
  return (scopes ?? [fileScope(fileVerb, object) ?? UNCHECKED]).map((scope) => ({ scope, verb: sense, vague }))
}

/** In a list, the parts share what they lack: "edit A or B", "edit or delete A", "other code or docs", "log and env files". */
export function scopesOf(reach: readonly Token[], topic?: string): Resolved[] {
  const isJoint = among('or and')
  const runs = has(reach, 'outside') ? [reach.filter((token) => !isJoint(token))] : splitAt(reach, isJoint)
  const parts = runs.map(partOf)
  const [lastVerb] = parts.at(-1) ?? []
  const lastWords = isVerb(lastVerb) ? [] : substanceOf(runs.at(-1) ?? [])
  const noun = lastWords.length > 1 ? lastWords.slice(-1).filter(among('file folder')) : []
  let verb: Token | undefined
  const resolved = parts.flatMap(([own, rest], at) => {
    const isNoun = at > 0 && (!isVerb(own) || (isCheck(own) && !isGitVerb(verb)))
    const object = isNoun ? [...runs[0]!.filter(among('other')), ...runs[at]!] : rest
    verb = isNoun ? verb : own
    const size = substanceOf(object).length
    const [laterVerb, later] = parts.slice(at + 1).find(([, other]) => substanceOf(other).length > 0) ?? []
    const isAlike =
      laterVerb &&
      (isGitVerb(verb) || verb?.sense === 'stage') === isGitVerb(laterVerb) &&
      !among('run use open')(laterVerb)
    const isShared = size === 0 && isAlike && !later!.some(among('pr branch'))
    return resolve(verb, isShared ? later! : size === 1 ? [...object, ...noun] : object, topic)
  })
  // A place may narrow every object ("the API in A or B"), and "by" or "let" makes the list a means or another's doing.
  const isOwned = runs[0]?.some(({ text }, at) => at > 1 && text === '的')
  const isPlaced = lastWords.length > 0 && (isOwned || reach.some(among('in for with from to')))
  const isNarrowed = isPlaced && resolved.some(({ scope }) => scope === UNCHECKED)
  const isOfMeans = runs[0]?.some(among('by')) || /^(?:let|allow|让)$/.test(spelled(reach[0]))
  return isNarrowed || isOfMeans || parts.length === 0 ? [{ scope: UNCHECKED, verb: 'none' }] : resolved
}

/** The scopes of a path, a command or a flag that is given as such, with no prose around it. */
export function scopesOfLiteral(text: string): BanScope[] {
  const bare = text.trim().replace(/^([`"'])(.*)\1$/s, '$2')
  const words = bare.split(/[\s,，、]+/)
  if (
    bare === text.trim() &&
    words.every((word) => isPath(word) || word.includes('*')) &&
    !/\.(?:sh|ps1)$|^\.\//.test(words.length > 1 ? words[0]! : '')
  )
    return [pathScope(words)]
  const isCommand = PROGRAM.test(bare) || bare.startsWith('-') || (/\s/.test(bare) && bare === text.trim())
  return isCommand ? commandScopes(bare) : [pathScope([bare])]
}
