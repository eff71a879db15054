// A DSH plugin that plays the human, on orders from the test process. It stands in for the stock
// headless runner, which takes one task and knows neither slash commands nor resume.
import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { type Agent, type HostContext, type Question, textOf } from './host-types.ts'

export const name = 'rig-driver'
export const inject = ['agents', 'sessions', 'commands', 'agentDefaultModel', 'userQuestions']

/** The test process gives one order at a time, and the driver reports when it is carried out. */
export type Order =
  | { kind: 'open'; sessionId: string; resume: boolean }
  | { kind: 'say'; text: string }
  | { kind: 'settle' }
  | { kind: 'exit' }

export interface Report {
  text?: string
  error?: string
  /** The answers and approvals that are left, for the next process. */
  human: Human
}

export interface Human {
  /** One outcome for every approval, or one for each in turn. */
  approval?: string | string[]
  answers?: (string | string[])[]
}

const QUIET_MS = 20
const QUIET_WITH_ARMED_GOAL_MS = 500

const importFromHost = (name: string) => import(pathToFileURL(createRequire(process.argv[1]!).resolve(name)).href)

export function apply(ctx: HostContext, human: Human): void {
  answerPrompts(ctx, human)
  let agent: Agent
  let openedAt = 0
  const obey = async (order: Order): Promise<string | void> => {
    if (order.kind === 'open') {
      agent = await open(ctx, order.sessionId, order.resume)
      openedAt = agent.session.seq
    }
    if (order.kind === 'say') return say(ctx, agent, order.text)
    if (order.kind !== 'exit') return settle(ctx, agent)
    const end = agent.session.events.slice(openedAt).findLast((event) => event.type === 'turn/end')
    await ctx.sessions.flush(agent.session)
    process.channel?.unref()
    ctx.get('appExit')(!end || end.data.reason.kind === 'completed' ? 0 : 1)
  }
  const report = (outcome: Omit<Report, 'human'>) => process.send?.({ ...outcome, human })
  process.on('message', (order: Order) => {
    obey(order).then(
      (text) => report({ text: text ?? '' }),
      (error) => report({ error: error?.stack ?? String(error) }),
    )
  })
  // A host must not outlive a test process that was killed.
  process.on('disconnect', () => process.exit(1))
  void ctx
    .get('loader')
    .await()
    .then(
      () => report({}),
      () => {},
    )
}

function answerPrompts(ctx: HostContext, { approval, answers }: Human): void {
  if (approval) {
    const decide = async () => (Array.isArray(approval) ? (approval.shift() ?? 'rejected') : approval)
    ctx.on('approval/request', decide, { prepend: true })
  }
  if (!answers) return
  const answer = ({ id, question, options = [] }: Question) => {
    if (answers.length === 0) throw new Error(`No scripted answer is left for: ${question}`)
    const given = [answers.shift()!].flat()
    const selected = given.filter((text) => options.some((option) => option.label === text))
    const custom = given.find((text) => !selected.includes(text))
    return custom === undefined ? { id, selected } : { id, selected, custom }
  }
  ctx.userQuestions.registerProvider({
    ask: async ({ questions }) => ({ answers: questions.map(answer) }),
  })
}

async function open(ctx: HostContext, sessionId: string, resume: boolean): Promise<Agent> {
  // The web profile makes its agents itself, from a preset.
  const running = ctx.agents.get(sessionId)
  if (running) return running
  const { installModelSelection } = await importFromHost('@deepseek-ai/dsh-agent')
  const current = ctx.agentDefaultModel.currentSelection()
  const common = {
    agentOptions: { provider: current.provider, model: current.model },
    setup: (scope: unknown) => void installModelSelection(scope, { current, assembled: undefined }),
  }
  const { agent } = resume
    ? await ctx.agents.resume({ ...common, resumeSessionId: sessionId })
    : await ctx.agents.create({ ...common, sessionId, meta: { cwd: process.cwd() } })
  return agent
}

/** Gives what the human would read: a command's result, and the last reply that followed. */
async function say(ctx: HostContext, agent: Agent, text: string): Promise<string> {
  const from = agent.session.seq
  const shown: string[] = []
  if (text.startsWith('/')) {
    const done = await ctx.commands.execute(agent, text, [], new AbortController().signal)
    if (!done) throw new Error(`Unknown command: ${text}`)
    shown.push(done.result.text ?? '')
  } else {
    const { createUserMessage } = await importFromHost('@deepseek-ai/dsh-llm')
    agent.followup(createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } }))
  }
  await settle(ctx, agent)
  const reply = agent.session.events.slice(from).findLast((event) => event.type === 'assistant/message')
  if (reply) shown.push(textOf(reply.data.message.content))
  return shown.join('\n')
}

// A goal's next round begins only after the agent has turned idle, so wait until the log stops growing.
async function settle(ctx: HostContext, agent: Agent): Promise<void> {
  for (let seen = -1; seen !== agent.session.seq;) {
    await agent.whenIdle()
    seen = agent.session.seq
    await ctx.sessions.flush(agent.session)
    const isArmed = ctx.get('goals')?.get(agent)?.activation === 'armed'
    await sleep(isArmed ? QUIET_WITH_ARMED_GOAL_MS : QUIET_MS)
  }
}
