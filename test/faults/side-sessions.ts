/**
 * A host plugin whose `/sessions` command opens further sessions in the same process, each in its own folder below the
 * workspace, and runs one turn in all of them at once.
 */
export function sideSessions(sessions: { id: string; folder: string; text: string }[]) {
  const source = `
    import { installModelSelection } from '@deepseek-ai/dsh-agent'
    import { createUserMessage } from '@deepseek-ai/dsh-llm'
    export const inject = ['agents', 'sessions', 'commands', 'agentDefaultModel']
    export function apply(ctx, { sessions }) {
      async function play({ id, folder, text }) {
        const current = ctx.agentDefaultModel.currentSelection()
        const { agent } = await ctx.agents.create({
          sessionId: id,
          meta: { cwd: process.cwd() + '/' + folder },
          agentOptions: { provider: current.provider, model: current.model },
          setup: (scope) => void installModelSelection(scope, { current, assembled: undefined }),
        })
        agent.followup(createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } }))
        await agent.whenIdle()
        await ctx.sessions.flush(agent.session)
      }
      const handler = () => Promise.all(sessions.map(play)).then(() => ({ kind: 'success', text: 'Played.' }))
      ctx.commands.register({ name: 'sessions', description: 'Play sessions', handler })
    }`
  return { source, config: { sessions } }
}
