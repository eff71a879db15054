/** The words of the guard's slash command. */
import { fold } from './pattern.ts'

export const COMMAND_NAME = 'context-guard'

/** The verb of `/context-guard <verb> <rest>`, in lower case, and the rest. */
export function splitCommand(input: string): [verb: string, rest: string] {
  const [, verb = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(input.trim()) ?? []
  return [verb.normalize('NFKC').toLowerCase() || 'status', rest]
}

/** Whether the words after `lift` name this ban or order. */
export function isLifted(id: string, rest: string): boolean {
  const names: string[] = fold(rest).match(/\w+|全部/g) ?? []
  return [id.toLowerCase(), 'all', '全部'].some((name) => names.includes(name))
}

/** These verbs act on the whole contract, so whoever types `clear R001` means something that they cannot do. */
export function hasStrayWords(verb: string, rest: string): boolean {
  return rest !== '' && ['on', 'off', 'clear'].includes(verb)
}

/** The other verbs only show or tighten, so it matters little who sends them. */
export function mayLoosen(verb: string): boolean {
  return !['status', 'diagnose', 'help', 'on', 'ban'].includes(verb)
}
