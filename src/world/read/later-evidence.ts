/** What a call proves of work that an earlier one began: a server that answers, a commit that the log lists. */
import { drivesBrowser } from '../../hosts/tool-names.ts'
import { asksLocalServer, isLocalPage, REQUEST_TO } from '../../readers/checks/exercises.ts'
import { complete } from '../../readers/checks/find-checks.ts'
import { readTaskCall } from '../../readers/checks/tasks.ts'
import type { Check, CheckVerdict } from '../../readers/checks/types.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import { clip } from '../../readers/text.ts'
import { textArgument } from '../../hosts/requests.ts'
import type { Call, CallResult, Fact, Origin, Work, WorkOf } from '../facts.ts'

interface Server {
  /** Its run, as a check. */
  check: Check
  ref: string
  startedAt: number
  /** It loads each change by itself. */
  reloads: boolean
  ports: readonly string[]
}

const MOST_SERVERS = 8
const STARTS_SERVICE =
  /^(?:docker|podman)[ -]compose\b.* (?:up|restart)\b|^pm2 (?:start|restart|reload)\b|(?:^|[\s/])(?:re)?start[\w-]*\.(?:sh|ps1)\b/
const RELOADS = /(?:^|[\s:/])(?:dev|vite|nodemon|runserver|air|watch)(?![\w/.])|--(?:reload|watch|hot|debug)\b/
/** These hand out files, and run none. */
const SERVES_FILES = /http\.server|^(?:npx )?(?:serve|http-server)\b|^(?:tail|sleep|ssh|kubectl)\b/
const PORT = /(?<=[:= ])\d{4,5}\b/g
const PORT_TAKEN = /EADDRINUSE|ddress already in use/
const NO_ANSWER =
  /Connection refused|ECONNREFUSED|Failed to connect|curl: \(\d|ERR_CONNECTION|Internal Server Error|Traceback \(most|Cannot (?:GET|POST) |"Not Found"|(?:^|HTTP\S* |[Ss]tatus\W{1,3}|[Cc]ode\W{1,3})(?:000|404|5\d\d)\b/m
const SUBJECT = /^-\w*m$|^--message$/

export class LaterEvidence {
  #servers: Server[] = []
  #isOnLocalPage = true
  #doubtedCommit: { work: WorkOf<'acted'>; subject: string } | undefined

  /** A background job has ended, or all have. */
  forget(job?: Call): void {
    this.#servers = job ? this.#servers.filter(({ ref }) => ref !== job.ref) : []
  }

  /** `work` is what the call itself did. */
  factsOf(call: Call, result: CallResult, work: readonly Work[], origin: Origin): Fact[] {
    if (result.status !== 'ran') return []
    if (call.request.kind === 'other') return this.#browse(call, result, origin)
    const { script } = call
    const { outcome } = result
    if (!script || !outcome) return []
    const facts = this.#confirmCommit(call, outcome.output, work).map((found): Fact => ({
      type: 'work',
      work: found,
      origin: { ...origin, call: undefined },
    }))
    for (const command of script.commands) {
      if (asksLocalServer(command)) {
        const isAnswered = outcome.exit === 0 && (outcome.output.trim() !== '' || command.successShowsInExit)
        if (!isAnswered || NO_ANSWER.test(outcome.output)) continue
        const isBrowser = !/^(?:curl|wget|https?|xh|invoke-)/.test(command.program) && !command.inlineCode
        const hasChanged = work.some(({ type }) => type === 'changed')
        facts.push(...this.#answer(command.text, isBrowser, origin, hasChanged))
        break
      } else if (!command.task) this.#noteStart(call, command, result)
    }
    return facts
  }

  #noteStart({ ref, startedAt, checks, script }: Call, command: ShellCommand, { outcome }: CallResult): void {
    const isLeftRunning = command.isOpaque && (command.isBackground || outcome!.ending === 'running')
    const isService = outcome!.exit === 0 && (command.action?.action === 'restart' || STARTS_SERVICE.test(command.text))
    const own = checks.find(({ index }) => index === command.index)
    if (
      !isService &&
      (!isLeftRunning || command.action || (own && own.kind !== 'run') || SERVES_FILES.test(command.text))
    )
      return
    if (PORT_TAKEN.test(outcome!.output)) return
    const steps = script!.commands.filter(({ task }) => task?.command === command)
    const text = [command, ...steps].map((step) => step.text).join('\n')
    const isScript = readTaskCall(command.program, command.args, command.cwd)?.runner === 'npm'
    const languages = own?.languages ?? (isScript ? (['javascript'] as const) : undefined)
    const check = complete({ kind: 'run', tool: 'server', languages, isAdHoc: true }, command)
    const ports = `${text}\n${outcome!.output.slice(0, 2000)}`.match(PORT)?.map((port) => clip(port, 5)) ?? []
    const others = this.#servers.filter((server) => server.check.label !== check.label).slice(1 - MOST_SERVERS)
    this.#servers = [...others, { check, ref, startedAt, reloads: RELOADS.test(text), ports }]
  }

  #browse(call: Call, { text }: CallResult, origin: Origin): Fact[] {
    if (!drivesBrowser(call)) return []
    const url = textArgument(call.args, 'url')
    if (url !== '') this.#isOnLocalPage = isLocalPage(url)
    return this.#isOnLocalPage && !/ERR_CONNECTION|Internal Server Error/.test(text)
      ? this.#answer(url, true, origin, false)
      : []
  }

  /** A server runs the code as it was when it started. A browser runs the page's scripts as they are. */
  #answer(request: string, isBrowser: boolean, origin: Origin, hasChanged: boolean): Fact[] {
    const port = /:(\d{4,5})\b/.exec(request)?.[1] ?? ''
    const server = this.#servers.findLast(({ ports }) => ports.includes(port)) ?? this.#servers.at(-1)
    const passed = (check: Check, startedAt: number): Fact => {
      const verdict: CheckVerdict = { check, result: 'pass', cause: 'passed', reason: 'it answered', failures: [] }
      return {
        type: 'work',
        work: { type: 'checked', verdict, command: check.label },
        origin: { ...origin, startedAt },
      }
    }
    const facts = isBrowser ? [passed(BROWSER, origin.startedAt)] : []
    if (!server || (hasChanged && !server.reloads && server.ref !== origin.ref)) return facts
    const check = { ...server.check, label: REQUEST_TO + server.check.label }
    return [...facts, passed(check, server.reloads ? origin.startedAt : server.startedAt)]
  }

  /** A commit whose outcome did not show has been made once `git log` lists its subject. */
  #confirmCommit({ script }: Call, output: string, work: readonly Work[]): Work[] {
    for (const piece of work) {
      if (piece.type !== 'acted' || piece.action.action !== 'commit') continue
      const { args = [] } = script!.commands.find(({ action }) => action === piece.action) ?? {}
      const message = args.find((_, at) => SUBJECT.test(args[at - 1]?.text ?? ''))
      const subject = message?.isLiteral ? clip(message.text.split('\n', 1)[0]!, 200) : ''
      const isDoubted = piece.succeeded !== true && subject !== '' && !piece.action.isAmend
      this.#doubtedCommit = isDoubted ? { work: piece, subject } : undefined
    }
    const doubted = this.#doubtedCommit
    if (!doubted || !script!.commands.some(({ git }) => git?.subcommand === 'log' || git?.subcommand === 'show'))
      return []
    const latest = /^[\da-f]{7,40} .*|^commit [\da-f]{40}[^]*?\n\n.*/m.exec(output)?.[0]
    if (!latest?.trimEnd().endsWith(` ${doubted.subject}`)) return []
    this.#doubtedCommit = undefined
    return [{ ...doubted.work, succeeded: true }]
  }
}

const BROWSER: Check = {
  index: 0,
  kind: 'run',
  label: 'a browser',
  key: 'browser',
  tool: 'browser',
  languages: ['javascript'],
  cwd: undefined,
  targets: [],
  selection: [],
  filters: [],
  isAdHoc: true,
}
