/** No failure showed. These rules decide whether that is a pass, or whether one could have been hidden. */

import type { ShellOutcome } from '../../hosts/events.ts'
import type { ShellScript } from '../shell/types.ts'
import { type Evidence, isTest, type Ruling } from './evidence.ts'
import { RUNNERS } from './runners/index.ts'
import { isCutAt, type Sight } from './sight.ts'
import { EXCEPTION, FOREIGN_ERROR, SUCCESS, TRACE_OF_ERROR } from './signs.ts'
import { isTask } from './tasks.ts'

const EXITED_WELL: Ruling = { cause: 'passed', reason: 'it exited with status 0' }
const TESTS_PASSED: Ruling = { cause: 'passed', reason: 'the tests passed' }
const NO_ERROR: Ruling = { cause: 'passed', reason: 'it showed no error' }
const STATUS_LOST: Ruling = {
  cause: 'hidden',
  reason: 'its output does not say how it ended, and a later command hid its exit status',
}
const NO_TESTS: Ruling = { cause: 'no-tests', reason: 'no test ran, or all were skipped' }
/** Fewer last lines than this can miss a crash or an error altogether. */
const TELLING_LINES = 3
const END_LENGTH = 2000
/** A package passes even when all its tests were skipped. */
const GO_JSON_PASS = /"Action":"pass","Package":"[^"]*","Test"/
const COMPLAINT = /^ {0,8}(?:--> )?[\w./-]{1,300}\.\w{1,8}:\d+:\d|^ {1,8}\d+:\d+ |[a-z]Error\b/m
const LOG_FILE = /\.(?:log|txt|out|tap|output)$|(?:\/tmp\/|\/(?=[\w-]*(?:log|out|result)))[^./]+$/
const FILE_PRINTERS = /^(?:cat|tail|head|grep|sed|get-content)$/
/** These fail without a word. */
const CONDITIONS = /^(?:false|test|\[\[?|grep|which|command|cmp)$/
/** One passing test, as verbose pytest and Go print it. */
const PASSING_TEST = /^ {0,20}(?:--- PASS: |PASSED \S+::|[\w./-]+::\S+ PASSED)/m

/** What these compilers print on every error, so that a filter which lets it through hides none. */
const USUAL_ERRORS: Partial<Record<string, string>> = {
  'javascript typecheck': '): error TS',
  'rust typecheck': 'error: could not compile',
  'rust build': 'error: could not compile',
  'dotnet build': '): error CS',
}

export function ruleOnTests(script: ShellScript, run: Evidence): Ruling {
  const { summaries, status, sight, text, hasPasses, rivals } = run
  if (summaries.length === 0) return ruleWithoutSummary(run)
  const isWhole = summaries.some((summary) => !summary.format.isPartial)
  const losesEnd = isCutAt(sight.firstLines, text)
  const losesStart = isCutAt(sight.lastLines, text)
  if (!hasPasses || skippedAll(run)) {
    if (isWhole || !(losesEnd || losesStart || sight.isFiltered)) return NO_TESTS
    return hidden(sight)
  }
  if (status === 0) return TESTS_PASSED
  const mayLackOwnSummary = losesEnd || (sight.isFiltered && !isTask(run.check))
  const trusted = summaries.filter(
    ({ passed, start, format: { failureLine, followsFailures, isGeneric } }) =>
      passed > 0 &&
      sight.shows(failureLine) &&
      !(followsFailures && losesStart && start === 0) &&
      !(isGeneric && mayLackOwnSummary),
  )
  if (losesStart && goesOnAfterFailure(script, run)) return hidden(sight)
  if (sight.isBlind || trusted.length === 0 || (losesEnd && !isWhole)) return hidden(sight)
  if (summaries.length <= rivals.filter(isTest).length) {
    return { cause: 'unclear', reason: 'its result cannot be told from the others on the line' }
  }
  if (printsOtherResults(script, run)) {
    return { cause: 'unclear', reason: 'the summary may come from another command of the line' }
  }
  return TESTS_PASSED
}

/** The end of such a run speaks only for its last package. */
function goesOnAfterFailure({ commands }: ShellScript, { command }: Evidence): boolean {
  const steps = commands.filter((step) => step === command || step.task?.command === command)
  return steps.some(
    ({ program, args }) => program === 'npm' && args.some(({ text }) => /^(?:--workspaces|-ws)$/.test(text)),
  )
}

function ruleWithoutSummary(run: Evidence): Ruling {
  const { check, status, sight, text } = run
  const isAllSeen = !sight.isBlind && !sight.losesErrors && !sight.isFiltered && !isCutAt(sight.firstLines, text)
  const isSilent = text.trim() === ''
  // Python and Ruby run a file of test functions without calling any, and Go names every package that it tested.
  const isTestFile = /python|ruby/.test(check.languages?.[0] ?? '') && !RUNNERS.has(check.tool) && !isTask(check)
  const mustSpeak = (isTestFile && isSilent) || (check.tool === 'go test' && !GO_JSON_PASS.test(text))
  if (ignoresErrors(run) && !isAllSeen) return hidden(sight)
  if (status === 0) return isAllSeen && mustSpeak && !isCutAt(sight.lastLines, text) ? NO_TESTS : EXITED_WELL
  const isJavaBuild = isTask(check) && check.languages?.[0] === 'java'
  const isEndSeen = sight.lastLines >= TELLING_LINES && !mayHaveTimedOut(run)
  if (isAllSeen && isJavaBuild && (isSilent ? isEndSeen : SUCCESS.test(text))) return TESTS_PASSED
  // make ends with an error of its own whenever a recipe fails.
  const isWhole = isAllSeen && isEndSeen && !isCutAt(sight.lastLines, text)
  if (
    isWhole &&
    run.command.program === 'make' &&
    !isSilent &&
    run.command.runs === 'always' &&
    run.rivals.length === 0
  )
    return NO_ERROR
  const listsEveryTest = sight.isFiltered && !sight.isBlind && sight.shows('--- FAIL: FAILED') && !mayHaveTimedOut(run)
  const isCut = isCutAt(Math.min(sight.firstLines, sight.lastLines), text)
  if (listsEveryTest && !isCut && !run.rivals.some(isTest) && PASSING_TEST.test(text)) return TESTS_PASSED
  if (sight.obstacle) return hidden(sight)
  return STATUS_LOST
}

/** Some runners count a skipped test, or a file in which none was selected, as a pass. */
function skippedAll({ text, check }: Evidence): boolean {
  if (text.includes('--- SKIP')) return !text.includes('--- PASS')
  if (text.includes('The following tests did not run')) {
    const skipped = text.match(/^\s{1,9}\d+ - .{1,300} \(Skipped\)$/gm)?.length ?? 0
    return text.includes(`failed out of ${skipped}\n`)
  }
  if (check.filters.some((filter) => check.tool === 'node --test' || filter.startsWith('--test-name-pattern'))) {
    return (
      /^[ℹ#] (?:tests|pass) 1$|^(?:✔|ok \d+ -) /m.test(text) &&
      !/^ {0,40}(?:✔|ok \d+ -) (?!\S+\.[cm]?[jt]s\b)/m.test(text)
    )
  }
  return /^ok \d+ # skip/im.test(text) && !/^ok \d+\b(?!.*# skip)/im.test(text)
}

/** An old log, or code that prints a summary of its own. */
function printsOtherResults(script: ShellScript, { command }: Evidence): boolean {
  const fresh = new Set<string>()
  return script.commands.some((other) => {
    if (other === command || other.stdout === 'file') {
      for (const effect of other.index < command.index && !other.isOpaque ? [] : other.effects) {
        if (effect.kind === 'write' && effect.how === 'replace') fresh.add(effect.path)
      }
      return false
    }
    if (other.task) return false
    if (other.inlineCode) return /\d passed/.test(other.inlineCode.code)
    return other.effects.some((effect) => {
      if (effect.kind === 'write' && other.program === 'tee') fresh.add(effect.path)
      const readsLog = effect.kind === 'read' && LOG_FILE.test(effect.path) && !fresh.has(effect.path)
      return readsLog && FILE_PRINTERS.test(other.program)
    })
  })
}

/** Builds, linters and scripts pass by not failing, so a failure must have been able to show. */
export function ruleOnSilence(script: ShellScript, run: Evidence, outcome: ShellOutcome): Ruling {
  const { check, status, sight, text, rivals } = run
  // What a filter finds in a page, the page has shown.
  if (status === 0 || (check.tool === 'browser' && outcome.exit === 0 && text.trim() !== '')) return EXITED_WELL
  if (sight.isBlind || sight.losesErrors) return { cause: 'hidden', reason: 'a redirect hid the outcome' }
  if (isCutAt(sight.firstLines, text)) return hidden(sight)
  const isTool = check.kind !== 'run'
  const usualError = USUAL_ERRORS[`${check.languages?.[0]} ${check.kind}`]
  const showsErrors = usualError
    ? sight.shows(usualError)
    : sight.shows('error: Error FAIL failed Traceback') && sight.shows('a.c:1:1')
  if (isTool && rivals.length === 0 && SUCCESS.test(text) && (showsErrors || !isTask(check))) {
    return { cause: 'passed', reason: 'it reported success' }
  }
  if (run.command.args.some((word) => word.text === '--deny-warnings') && !sight.shows('warning')) return hidden(sight)
  // A report in JSON is one line, which any filter may drop whole.
  if (sight.isFiltered && run.command.args.some((word) => /(?:^|=)json$/.test(word.text))) return hidden(sight)
  if (!showsErrors) return hidden(sight)
  // A compiler's last lines may be warnings that follow an error.
  const isDirect = isTool && !isTask(check) && rivals.length === 0 && !check.tool.startsWith('setup.py')
  if (isDirect && text !== '' && isCutAt(sight.lastLines, text)) return hidden(sight)
  // A tool that is silent on success has said something that no table knows.
  const mayObject = isDirect && COMPLAINT.test(text) && !/warning/i.test(text)
  if (mayObject || mayEndInError(run)) return sight.obstacle ? hidden(sight) : STATUS_LOST
  if (mayHaveTimedOut(run) && (isTool || text.trim() === '')) {
    return { cause: 'hidden', reason: 'its exit status was lost, so it may have timed out' }
  }
  if (mayNotHaveRun(script, run, outcome)) return { cause: 'unclear', reason: 'nothing shows that it ran' }
  return NO_ERROR
}

/** Whether the end of the output may be all that is left of a failure. */
function mayEndInError({ text, sight }: Evidence): boolean {
  const isCut = isCutAt(sight.lastLines, text)
  if (isCut && sight.lastLines < TELLING_LINES) return true
  const end = text.slice(-END_LENGTH).trimEnd()
  const lastLine = end.slice(end.lastIndexOf('\n') + 1)
  if (FOREIGN_ERROR.test(end) || lastLine.startsWith('Error: ') || (isCut && lastLine.search(EXCEPTION) === 0))
    return true
  return TRACE_OF_ERROR.test(end.split('\n').slice(-TELLING_LINES).join('\n'))
}

function ignoresErrors({ command }: Evidence): boolean {
  return command.program === 'make' && command.args.some(({ text }) => text === '-i' || text === '--ignore-errors')
}

function mayNotHaveRun(script: ShellScript, { command, text }: Evidence, { exit }: ShellOutcome): boolean {
  if (command.runs === 'always') return false
  if (command.runs === 'on-failure' || exit !== 0) return true
  const isConditional = command.runs === 'maybe' || CONDITIONS.test(script.commands[command.index - 1]?.program ?? '')
  return isConditional && text.trim() === ''
}

function mayHaveTimedOut({ command }: Evidence): boolean {
  return command.wrappers.includes('timeout')
}

function hidden(sight: Sight): Ruling {
  return { cause: 'hidden', reason: `${sight.obstacle ?? 'a redirect'} hid the outcome` }
}
