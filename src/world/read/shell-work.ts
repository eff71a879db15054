/** What a finished shell call did, command by command. */
import type { ShellOutcome } from '../../hosts/events.ts'
import { actionSucceeded } from '../../readers/action-outcome.ts'
import { runOfScript } from '../../readers/checks/find-checks.ts'
import { judgeChecks } from '../../readers/checks/judge-checks.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import { mentionsFile, resolvePath } from '../../readers/paths.ts'
import { readObservations } from '../../readers/shell/observations.ts'
import type { ShellCommand, ShellScript } from '../../readers/shell/types.ts'
import type { Call, CallResult, Work } from '../facts.ts'
import { switchesBranch } from '../git.ts'
import type { World } from '../world.ts'
import { gitWork, mergedFiles } from './git-work.ts'
import { type Sight, unseenOf } from './seen-changes.ts'
import { changesFromText, type PlacedWork } from './stated-changes.ts'

const USAGE = /^usage:/im
const BAD_INPUT = /\b(?:invalid|not an? |must be|no such|not found|unknown|required|missing)/i
const DIFFED_FILE = /^\+{3} b\/([^\t\r\n]+)/gm

export function shellWork(world: World, call: Call, result: CallResult, sight: Sight | undefined): Work[] {
  const { script } = call
  const { outcome, status } = result
  if (!script) return []
  const seen = sight?.changes ?? []
  const stated = status === 'failed' || status === 'refused' ? [] : changesFromText(world, call, outcome)
  const changes = [...seen, ...(sight?.isWhole ? unseenOf(world, stated, seen) : stated)]
  const placed = changes.filter(([, { type }]) => type !== 'shifted')
  if (outcome) {
    for (const command of script.commands) {
      for (const work of commandWork(world, script, command, outcome))
        if (!sight?.isWhole || !('path' in work)) placed.push([command.index, work])
      for (const work of diffedFiles(world, command, outcome)) placed.push([command.index, work])
    }
    for (const verdict of result.verdicts) {
      const { index, kind } = verdict.check
      // A script that rewrites source files is an edit, however well it ends.
      if (kind === 'run' && changes.some(([at, work]) => at === index && editsSource(world, work))) continue
      // A crash that passes through no changed file is the environment's, or the script's own.
      const isForeign = verdict.isCrash === true && !namesChange(world, verdict.check, outcome.output, changes)
      const judged: CheckVerdict =
        isForeign || isRefusalOfInput(verdict, outcome) ? { ...verdict, cause: 'could-not-start' } : verdict
      const isOnOtherBranch =
        script.commands.slice(0, index).some(switchesBranch) && script.commands.slice(index).some(switchesBranch)
      placed.push([index, { type: 'checked', verdict: judged, command: script.commands[index]!.text, isOnOtherBranch }])
    }
    placed.push(...choreRuns(world, call, outcome, changes))
    for (const { index, path, state, source } of readObservations(script, outcome)) {
      placed.push([index, { type: 'observed', path: world.workspace.canonical(path), state, source }])
    }
  }
  // What git really did has the last word over what its command suggests.
  placed.push(...changes.filter(([, { type }]) => type === 'shifted'))
  return placed.sort((a, b) => a[0] - b[0]).map(([, work]) => work)
}

export function editsSource({ workspace }: World, work: Work): boolean {
  if (work.type !== 'changed' || work.by === 'by-product') return false
  const { kind, language } = workspace.classify(work.path)
  const isWrittenIntoOutput = kind === 'generated' && work.standing === 'untracked' && work.isAuthored === true
  const isKept = isWrittenIntoOutput || (work.standing === 'tracked' && work.change !== 'created')
  return kind === 'source' || (isKept && language !== undefined)
}

/** Agents try their programs on bad input. One that says no without a crash has not been shown wrong. */
function isRefusalOfInput({ check, cause, failures }: CheckVerdict, { output }: ShellOutcome): boolean {
  if (cause !== 'failed' || check.kind !== 'run' || failures.length > 0) return false
  return USAGE.test(output) || (check.selection.length > 0 && BAD_INPUT.test(output))
}

function namesChange(world: World, check: Check, output: string, ofCall: readonly PlacedWork[]): boolean {
  const isNamed = ([, work]: PlacedWork): boolean =>
    work.type === 'changed' && work.change === 'modified' && work.path !== check.tool && mentionsFile(output, work.path)
  return ofCall.some(isNamed) || world.files.isNamedIn(output)
}

/** A deployment or clean-up script is no check of the project, but a run that ends well covers a change to it. */
function choreRuns(
  world: World,
  { script, checks }: Call,
  outcome: ShellOutcome,
  ofCall: readonly PlacedWork[],
): PlacedWork[] {
  const { files, workspace } = world
  if (files.ofTurn.size === 0 && ofCall.length === 0) return []
  const isChanged = (path: string): boolean =>
    files.ofTurn.has(files.get(path)!) || ofCall.some(([, work]) => work.type === 'changed' && work.path === path)
  const runs = script!.commands.flatMap((command) => {
    const run = command.isOpaque && !checks.some(({ index }) => index === command.index) && runOfScript(command)
    return run && isChanged(run.tool) && !workspace.classify(run.tool).isTest ? run : []
  })
  return judgeChecks(script!, runs, outcome)
    .filter(({ result }) => result === 'pass')
    .map((verdict) => [verdict.check.index, { type: 'checked', verdict, command: verdict.check.label }])
}

/** The files that `git diff` showed as they now are. */
function diffedFiles({ workspace }: World, command: ShellCommand, { output }: ShellOutcome): Work[] {
  if (!command.git?.diffsFiles || command.isRemote) return []
  return Array.from(output.matchAll(DIFFED_FILE), ([, name]): Work => {
    const path = workspace.canonical(resolvePath(workspace.firstRoot ?? '/', name!)!)
    return { type: 'observed', path, state: 'present', source: 'git-diff' }
  })
}

function commandWork(world: World, script: ShellScript, command: ShellCommand, outcome: ShellOutcome): Work[] {
  if (command.isRemote) return []
  const work =
    command.program === 'git'
      ? [...gitWork(world, command, outcome), ...mergedFiles(world, script, command, outcome)]
      : []
  const action = command.action
  if (action && outcome.ending !== 'running') {
    work.push({ type: 'acted', action, succeeded: actionSucceeded(action, command, outcome), command: command.text })
  }
  return work
}
