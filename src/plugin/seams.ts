/** Joins the guard to the host's agent loop and tool pipeline. */
import type { Language } from '../catalogue/language.ts'
import { inLanguage } from '../catalogue/sentences/in-language.ts'
import { refusalText } from '../hosts/events.ts'
import { correctionNotice } from '../views/correction.ts'
import { redact } from '../views/redact.ts'
import type { Objection } from '../world/facts.ts'
import type { AfterRun, CallContext, Feature } from './feature.ts'
import type { Guard } from './guard.ts'
import type { ApprovalService, ToolExecution } from './host.ts'
import { onSessionStart } from './later-hosts.ts'
import type { Notice } from './live-session.ts'
import { isHiddenReceipt } from './receipt-channel.ts'

export function followSessions(guard: Guard): void {
  const { ctx } = guard
  ctx.on('session/event', (session, row) => guard.find(session)?.follow(row))
  onSessionStart(ctx, (agent) => guard.enter(agent))
}

export function joinAgentLoop(guard: Guard, features: readonly Feature[]): void {
  const { ctx } = guard
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const live = guard.enter(agent)
    const decision = await next()
    if (!live || decision.kind === 'reject') return decision
    const incoming = decision.messages.filter((message) => !isHiddenReceipt(message))
    const notices: Notice[] = []
    // A notice of ours must not start a turn that would otherwise make no request.
    if (step > 1 || incoming.length > 0) {
      for (const feature of features) {
        notices.push(...((await guard.shield(live, 'pre-step', () => feature.beforeStep?.(live, incoming))) ?? []))
      }
    }
    return { ...decision, messages: [...incoming, ...notices.map((notice) => live.message(notice))] }
  })

  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const live = guard.enter(agent)
    if (!live) return
    for (const feature of features) await guard.shield(live, 'turn-stopping', () => feature.beforeStop?.(live, signal))
    await guard.shield(live, 'the gate', () => {
      const notice = correctionNotice(live.ledger)
      if (notice && !signal.aborted) agent.steer(live.message(notice))
    })
  })
}

export function joinToolPipeline(guard: Guard, features: readonly Feature[]): void {
  const { ctx } = guard
  ctx.on('tools/pre-execute', async (execution, next) => {
    const context = contextOf(guard, execution)
    if (!context) return next()
    for (const { beforeCall } of features)
      if (beforeCall) await guard.shield(context.live, 'pre-execute', () => beforeCall(context))
    await guard.shield(context.live, 'pre-execute', () => askAboutGuess(context, guard.language))
    const objections = [...context.call.objections.values()]
    const refusals = objections.filter(({ asksHuman }) => !asksHuman)
    if (refusals.length > 0) {
      const codes = refusals.map(({ code }) => code)
      const text = refusalText(refusals.map(({ message }) => message).join('\n'), codes)
      return {
        kind: 'deny',
        reason: redact(text, context.live.ledger),
        info: { name: 'GuardRefusal', code: codes[0]! },
      }
    }
    const decision = await next()
    if (objections.every(({ isGuess }) => isGuess) || decision.kind === 'deny' || decision.kind === 'cancel')
      return decision
    return { kind: 'ask', reason: redact(questionOf(objections, guard.language), context.live.ledger) }
  })

  ctx.on('tools/execute', async (execution, next) => {
    const context = contextOf(guard, execution)
    if (!context) return next()
    const afterRuns: (AfterRun | undefined)[] = []
    for (const { aroundCall } of features) {
      if (aroundCall) afterRuns.push(await guard.shield(context.live, 'execute', () => aroundCall(context)))
    }
    const result = await next()
    for (const afterRun of afterRuns) if (afterRun) await guard.shield(context.live, 'execute', () => afterRun(result))
    return result
  })
}

/** Undefined for a call that is in no session's log, as when another plugin runs a tool for itself. */
export function contextOf(guard: Guard, execution: ToolExecution): CallContext | undefined {
  const live = execution.agent && guard.enter(execution.agent)
  const call = live?.ledger.calls.pending(execution.callId)
  return live && call && { live, call, execution }
}

/**
 * The host denies an `ask` that nobody can answer, so a guess goes to its approval service directly. Every judge hears
 * the answer, so beside another objection the guess waits, and is part of that one's question.
 */
async function askAboutGuess({ live, call, execution }: CallContext, language: Language): Promise<void> {
  const objections = [...call.objections.values()]
  if (objections.length === 0 || !objections.every(({ isGuess }) => isGuess)) return
  const approval: ApprovalService | undefined = live.ctx.get('approval')
  const { agent, callId, signal } = execution
  const reason = redact(questionOf(objections, language), live.ledger)
  await approval?.request({ agent, toolName: call.name, callId, reason, signal })
}

/** The human reads this one, and not the model. */
function questionOf(objections: readonly Objection[], language: Language): string {
  return objections.map(({ reason, message }) => inLanguage(reason ?? message, language)).join('\n')
}
