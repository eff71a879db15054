/** A task's steps are known only when it is called, so a request for the task is weighed then. */
import { NEGATED, proposalIn } from '../../readers/instructions/answers.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { HumanMessage } from '../../world/facts.ts'
import type { ConsentJudge } from '../consent.ts'
import type { Deed } from './deeds.ts'

const typed = (command: ShellCommand): ShellCommand => (command.task ? typed(command.task.command) : command)

/** The task as the agent typed it, where it is one of its steps that does the deed. */
export function taskBehind(deed: Deed, commands: readonly ShellCommand[]): string | undefined {
  const step = commands.find((one) =>
    deed.type === 'command' ? one === deed.command : deed.type === 'action' && one.action === deed.action,
  )
  const task = step?.task && typed(step)
  return task && [task.program, ...task.args.map(({ text }) => text)].join(' ')
}

/** `all` where the message names the task's command or agrees to it, and `maybe` where it asks for its name. */
export function needOfTask(
  task: string,
  { reading }: HumanMessage,
  { asked, isYes }: ConsentJudge['answer'],
): 'all' | 'maybe' | undefined {
  const offer = isYes ? proposalIn(asked) : ''
  const isAsked = reading.needs.some(
    ({ scope, isCertain }) => isCertain && scope.type === 'command' && scope.words.join(' ') === task,
  )
  if (isAsked || (offer.includes(task) && !NEGATED.test(offer))) return 'all'
  const name = task.split(' ').at(-1)!
  const isNamed = reading.items.some(
    (item) => item.kind !== 'prohibition' && item.demand.type !== 'answer' && item.subjects.includes(name),
  )
  return isNamed ? 'maybe' : undefined
}
