/** `dsh-guard explain`. It may be started for each command of an agent, so it loads one reader and no schema library. */
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { text as readAll } from 'node:stream/consumers'
import type { Policy } from '../policy.ts'
import type { ShellKind } from '../readers/shell/types.ts'
import { redactStrings } from '../views/redact-strings.ts'
import { EXIT_UNREADABLE, jsonText, paint, print, printFailure, safe } from './output.ts'

interface ExplainOptions {
  jsonl?: boolean
  shell: string
  exit: string
  config?: string
  previous?: string
  answer?: string
}

type Question = Readonly<Record<string, unknown>>

/** Checks a question, and gives the machine's answer, redacted, with the lines for a person. */
type Explainer = (question: Question) => { answer: object; lines(): string[] }

const EXPLAINERS = {
  async command(config?: Policy): Promise<Explainer> {
    const { explainCommand } = await import('../readers/risk/explain.ts')
    return (question) => {
      const shell = shellOf(question)
      const command = textOf(question, 'command')
      const place = { cwd: textOf(question, 'cwd', process.cwd()), home: textOf(question, 'home', '') || undefined }
      const { level, stop, rule, reason, isQuoting } = explainCommand({ shell, command, ...place }, config?.risk)
      const answer = { level, stop, rule, reason }
      const verdict = stop ? 'stopped' : 'allowed'
      return {
        answer: isQuoting || config ? redactStrings(answer) : answer,
        lines: () => [`${paint(stop ? 'red' : 'green', level)}  ${verdict} (${safe(rule)})`, safe(reason)],
      }
    }
  },
  async check(): Promise<Explainer> {
    const { explainCheck } = await import('../readers/checks/explain.ts')
    return (question) => {
      const run = {
        shell: shellOf(question),
        command: textOf(question, 'command'),
        output: textOf(question, 'output', ''),
      }
      const exit = (question.exit ?? null) as number | null
      if (exit !== null && !Number.isSafeInteger(exit)) throw new Error('exit: expected a whole number')
      const answer = redactStrings(explainCheck({ ...run, exit }))
      const colour = ({ pass: 'green', fail: 'red', inconclusive: 'yellow' } as const)[answer.result]
      return { answer, lines: () => [`${paint(colour, answer.result.toUpperCase())}  ${safe(answer.reason)}`] }
    }
  },
  async message(): Promise<Explainer> {
    const { explainMessage } = await import('../readers/instructions/explain.ts')
    const { earlierBans } = await import('./explain-reply.ts')
    return (question) => {
      const text = textOf(question, 'text')
      const previous = textOf(question, 'previous', '')
      const earlier = previous === '' ? undefined : earlierBans(previous, textOf(question, 'answer', ''), text)
      const answer = { ...explainMessage(text), ...(earlier && { earlier }) }
      const lines = (): string[] => [
        ...answer.items.flatMap((item) => [
          `${item.kind.padEnd(11)}  ${item.checkable ? 'checkable' : 'general  '}  ${safe(item.text)}`,
          `${' '.repeat(24)}${safe(item.understood)}`,
        ]),
        ...(earlier ?? []).map((ban) => `earlier ban  ${ban.now.padEnd(9)}  ${safe(ban.text)}`),
        ...(answer.items.length === 0 ? ['No requirement, acceptance or prohibition.'] : []),
        ...(answer.overLimit === undefined ? [] : [answer.overLimit]),
      ]
      return { answer: redactStrings(answer), lines }
    }
  },
}

export async function explain(
  what: keyof typeof EXPLAINERS,
  text: string | undefined,
  options: ExplainOptions,
): Promise<void> {
  const config =
    options.config === undefined ? undefined : await (await import('./config-file.ts')).readConfig(options.config)
  const explainer = await EXPLAINERS[what](config)
  if (options.jsonl) return answerLines(explainer)
  if (text === undefined && (what === 'check' || process.stdin.isTTY)) {
    throw new Error(`Give the ${what === 'message' ? 'message' : 'command'} as an argument, or use --jsonl.`)
  }
  const input = (what === 'check' || text === undefined) && !process.stdin.isTTY ? await readAll(process.stdin) : ''
  const given = text ?? input
  print(explainer({ ...options, command: given, text: given, output: input, exit: Number(options.exit) }).lines())
}

/** A bad line is answered with an error, so that the answers still line up with the questions. */
async function answerLines(explainer: Explainer): Promise<void> {
  const answers: string[] = []
  let number = 0
  const input = createInterface({ input: process.stdin, crlfDelay: Infinity }).on('line', (line) => {
    number++
    if (line.trim() === '') return
    // The lines that arrived together are answered in one write, and none waits for the next.
    if (answers.length === 0) queueMicrotask(() => print(answers.splice(0)))
    try {
      answers.push(jsonText(explainer(Object(JSON.parse(line.trim()))).answer))
    } catch (error) {
      const problem = `line ${number}: ${(error as Error).message}`
      answers.push(jsonText({ error: safe(problem) }))
      printFailure(problem, EXIT_UNREADABLE)
    }
  })
  await once(input, 'close')
}

function textOf(question: Question, name: string, fallback?: string): string {
  const value = question[name] ?? fallback
  if (typeof value !== 'string') throw new Error(`${name}: expected a string`)
  return value
}

function shellOf(question: Question): ShellKind {
  const shell = textOf(question, 'shell', 'bash').toLowerCase()
  if (shell !== 'bash' && shell !== 'pwsh') throw new Error('shell: expected bash or pwsh')
  return shell
}
