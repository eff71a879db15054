/** Finds the human's own words in the log. Tool output, other plugins and a subagent's prompt never pass for them. */
import type { EventOf } from '../../hosts/events.ts'
import { readAnswer, readMessage } from '../../readers/instructions/read-message.ts'
import { withOrders } from '../../readers/rules/message-orders.ts'
import { COMMAND_NAME, hasStrayWords, splitCommand } from '../../readers/slash-command.ts'
import type { Fact, HumanMessage } from '../facts.ts'
import type { World } from '../world.ts'

export function humanFacts({ session, activity }: World, event: EventOf<'human' | 'command' | 'command-end'>): Fact[] {
  const { id } = event
  if (session.header.isSubagent) return event.type === 'human' ? [{ type: 'task', text: event.text }] : []
  if (event.type === 'human') {
    return [heard(id, { text: event.text, channel: event.plan === undefined ? 'chat' : 'plan', prompt: event.plan })]
  }
  const doubted = activity.doubtedCommand(id)
  // This release refuses such a command. One that an earlier release accepted stands.
  if (doubted) return event.type === 'command-end' && !event.isError ? commandFacts(doubted) : []
  if (event.type === 'command-end') {
    return event.objective === undefined
      ? []
      : [heard(id, { text: event.objective, channel: 'goal', prompt: undefined })]
  }
  return commandFacts(event)
}

function commandFacts(event: EventOf<'command'>): Fact[] {
  const { id } = event
  const [verb, rest] = splitCommand(event.args)
  if (event.name !== COMMAND_NAME || hasStrayWords(verb, rest)) return []
  return [{ type: 'command', id, verb, rest, text: `/${event.name} ${event.args}` }]
}

export function heard(id: string, words: Pick<HumanMessage, 'text' | 'channel' | 'prompt'>): Fact {
  const { text, channel } = words
  const reading = withOrders((channel === 'answer' ? readAnswer : readMessage)(text))
  return { type: 'human', ...words, id, reading }
}
