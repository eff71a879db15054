import { createInterface } from 'node:readline'
import { text as readAll } from 'node:stream/consumers'
import { z } from 'zod'
import type { Policy } from '../policy.ts'
import { explainCheck } from '../readers/checks/explain.ts'
import { explainMessage } from '../readers/instructions/explain.ts'
import { explainCommand } from '../readers/risk/explain.ts'
import { redactStrings } from '../views/redact-strings.ts'
import { EXIT_UNREADABLE, paint, jsonText, print, printError, safe } from './output.ts'
import { readConfig } from './config-file.ts'

interface ExplainOptions {
  jsonl?: boolean
  shell: string
  exit: string
  config?: string
}

/** Checks a question, and gives the machine's answer with the lines for a person. */
type Explainer = (question: unknown, policy: Policy | undefined) => { answer: object; lines(): string[] }

const shell = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['bash', 'pwsh']))
  .default('bash')
const commandQuestion = z.object({ shell, command: z.string(), cwd: z.string().nullish(), home: z.string().nullish() })
const checkQuestion = z.object({
  shell,
  command: z.string(),
  output: z.string().default(''),
  exit: z.int().nullable().default(null),
})
const messageQuestion = z.object({ text: z.string() })

const EXPLAINERS: Record<'command' | 'check' | 'message', Explainer> = {
  command(question, policy) {
    const { cwd, home, ...rest } = commandQuestion.parse(question)
    const answer = explainCommand({ ...rest, cwd: cwd ?? process.cwd(), ...(home ? { home } : {}) }, policy?.risk)
    const { level, stop, rule, reason } = answer
    return {
      answer,
      lines: () => [
        `${paint(stop ? 'red' : 'green', level)}  ${stop ? 'stopped' : 'allowed'} (${safe(rule)})`,
        safe(reason),
      ],
    }
  },
  check(question) {
    const answer = explainCheck(checkQuestion.parse(question))
    const colour = ({ pass: 'green', fail: 'red', inconclusive: 'yellow' } as const)[answer.result]
    return { answer, lines: () => [`${paint(colour, answer.result.toUpperCase())}  ${safe(answer.reason)}`] }
  },
  message(question) {
    const answer = explainMessage(messageQuestion.parse(question).text)
    const lines = (): string[] => [
      ...answer.items.map(
        ({ kind, checkable, text }) => `${kind.padEnd(11)}  ${checkable ? 'checkable' : 'general  '}  ${safe(text)}`,
      ),
      ...(answer.items.length === 0 ? ['No requirement, acceptance or prohibition.'] : []),
      ...(answer.overLimit === undefined ? [] : [answer.overLimit]),
    ]
    return { answer, lines }
  },
}

export async function explain(
  what: keyof typeof EXPLAINERS,
  text: string | undefined,
  options: ExplainOptions,
): Promise<void> {
  const policy = options.config === undefined ? undefined : await readConfig(options.config)
  if (options.jsonl) return answerLines((question) => EXPLAINERS[what](question, policy).answer)
  if (text === undefined && (what === 'check' || process.stdin.isTTY)) {
    throw new Error(`Give the ${what === 'message' ? 'message' : 'command'} as an argument, or use --jsonl.`)
  }
  const input = (what === 'check' || text === undefined) && !process.stdin.isTTY ? await readAll(process.stdin) : ''
  const question = {
    shell: options.shell,
    command: text ?? input,
    text: text ?? input,
    output: input,
    exit: Number(options.exit),
  }
  try {
    print(EXPLAINERS[what](question, policy).lines())
  } catch (error) {
    throw new Error(problemOf(error), { cause: error })
  }
}

/** A bad line is answered with an error, so that the answers still line up with the questions. */
async function answerLines(answer: (question: unknown) => object): Promise<void> {
  let number = 0
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++
    if (line.trim() === '') continue
    try {
      print([jsonText(redactStrings(answer(JSON.parse(line.trim()))))])
    } catch (error) {
      const problem = `line ${number}: ${problemOf(error)}`
      print([jsonText({ error: safe(problem) })])
      printError(problem)
      process.exitCode = EXIT_UNREADABLE
    }
  }
}

function problemOf(error: unknown): string {
  if (!(error instanceof z.ZodError)) return (error as Error).message
  return error.issues.map(({ path, message }) => `${path.join('.') || 'the line'}: ${message}`).join('; ')
}
