/** Says what an open item lacks, and the shortest way to meet it. */
import type { Demand, RequestedTarget } from '../../readers/instructions/types.ts'
import { CHECK_NAMES } from '../../readers/rules/describe.ts'
import { say, stock, type Wording } from '../../readers/sentence.ts'
import { clip } from '../../readers/text.ts'
import type { Gap } from '../judge.ts'
import { gradeOf, type Item } from './item.ts'
import type { Setback } from './watchlist.ts'

export type Lack = Pick<Gap, 'fact' | 'wayOn'>

const QUOTE_LENGTH = 120

export function asked({ id, record }: Item): Wording {
  return say`The user asked "${clip(record.text, QUOTE_LENGTH)}" (${id})`
}

/** The request, and then the one reason why it is open. */
export function lacking(item: Item, { fact, wayOn }: Lack): Lack {
  return { fact: say`${asked(item)}, and ${fact}.`, wayOn }
}

/** `attempt` says how the latest attempt fell short. */
export function lackOfCheckable(item: Item, attempt: Setback | undefined): Lack {
  const { demand } = item.record
  const setback = attempt?.text
  if (demand.type === 'command' && !demand.mustPass && setback !== undefined && gradeOf(item) !== 'stale')
    return lacking(item, { fact: say`it did not succeed (${setback})`, wayOn: 'Fix the cause, or say that it failed.' })
  const isStale = gradeOf(item) === 'stale'
  const { fact, wayOn } = missing(demand, isStale)
  if (setback === undefined) return lacking(item, { fact, wayOn })
  if (attempt?.isVoidPass) return lacking(item, { fact: setback, wayOn })
  const isUndone = isStale && demand.type === 'action'
  return lacking(item, { fact: isUndone ? say`that no longer holds: ${setback}` : say`${fact} (${setback})`, wayOn })
}

/** `openChange` names a change since the request that is not covered. */
export function lackOfOther(item: Item, openChange: string | undefined, needsBinding: boolean): Lack {
  const { type } = item.record.demand
  const lack = (fact: Wording, wayOn: string): Lack => lacking(item, { fact, wayOn })
  if (type === 'answer') return lack(say`no reply has followed`, 'Answer it.')
  if (type === 'visual') return lack(say`only a person can judge that`, 'Ask the user whether it looks right.')
  if (openChange !== undefined) return lack(say`the change to ${openChange} is not verified`, 'Verify that change.')
  return needsBinding
    ? lack(say`no evidence is bound to it`, 'Do it, then bind its evidence with context_guard_checkpoint.')
    : lack(say`no work on it has followed`, 'Do it, or say that no change is needed.')
}

function missing(demand: Demand, isStale: boolean): Lack {
  if (demand.type === 'remove') return { fact: say`${demand.path} has not been removed`, wayOn: 'Remove it.' }
  if (demand.type === 'command' || demand.type === 'check') {
    const name = demand.type === 'check' ? CHECK_NAMES[demand.kind] : `\`${clip(demand.command, QUOTE_LENGTH)}\``
    if (isStale) {
      const fact = demand.mustPass
        ? say`the last pass of ${name} is out of date`
        : say`the last run of ${name} is out of date`
      return { fact, wayOn: `Run ${name} again.` }
    }
    return demand.mustPass
      ? { fact: say`no passing run of ${name} has followed`, wayOn: `Get ${name} to pass.` }
      : { fact: say`no run of ${name} has followed`, wayOn: `Run ${name}.` }
  }
  const { action, target } = demand as Extract<Demand, { type: 'action' }>
  if (action === 'create') return { fact: say`${target.path!} has not been created`, wayOn: 'Create it.' }
  if (action === 'modify') return { fact: say`${target.path!} has not been changed`, wayOn: 'Make the change.' }
  return {
    fact: say`no ${stock(action)}${describeTarget(target)} has followed`,
    wayOn: 'Do it, or tell the user why not.',
  }
}

function describeTarget(target: RequestedTarget): string {
  const parts = Object.entries(target).map(([part, value]) => `${part} ${value}`)
  return parts.length === 0 ? '' : ` (${parts.join(', ')})`
}
