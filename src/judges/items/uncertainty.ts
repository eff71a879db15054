/** An unmet request is reported only where the log is sure of it. Otherwise it just withholds the certificate. */
import type { Told } from '../../readers/checks/told.ts'
import type { Demand } from '../../readers/instructions/types.ts'
import { pathOf } from '../../readers/instructions/demands.ts'
import { baseName } from '../../readers/paths.ts'
import { mentions } from '../../readers/replies/conclusions.ts'
import { type Deed, DEEDS, type Topic } from '../../readers/replies/topics.ts'
import type { Edit } from '../traces/edits.ts'
import type { ItemCourt } from './court.ts'
import { gradeOf, type Item } from './item.ts'

const LIKE_START = 5
const ORDER_LENGTH = 300
const COMPLAINS = /\byou(?: are|'re| were) not\b/i
/** Requests are read in English and Chinese, so the mood of a Japanese or Korean sentence is unknown. */
const UNREAD_SCRIPT = /[\u3040-\u30ff\uac00-\ud7af]/
/** What is to be looked at can be seen in other ways. */
const TO_LOOK = /\bto (?:inspect|review|view)\b/i
const CUTS_COMMAND_SHORT = / (?:\.\.\.?|…)`/
const ORDERS_RUN =
  /\b(?:(?:re-?)?run|execute|try|use|do|call|start|with|using|then|please)\b(?! ?=)|[运執执]行|運行|[跑用]/i

/** `hasSetback`: an attempt at it was seen to fall short. */
export function isUncertain({ traces, files, workspace }: ItemCourt, item: Item, hasSetback: boolean): boolean {
  const { demand, requestedAt, isTentative, text } = item.record
  const { doubts, edits, deeds } = traces
  if (isTentative || UNREAD_SCRIPT.test(text) || CUTS_COMMAND_SHORT.test(text)) return true
  const commits = deeds.attempts('commit').filter(({ at }) => at > requestedAt)
  if (demand.type === 'action') {
    // "To my notes" names a repository as readily as a branch.
    const isLoose = text.includes(` my ${demand.target.branch}`) && !/branch/i.test(text)
    if (demand.action === 'commit' && isLoose && commits.some(({ succeeded }) => succeeded)) return true
    // "Install Docker" names a product, which has many ways in.
    if (demand.action === 'install' && !hasSetback && /^[A-Z]/.test(demand.target.package ?? '')) return true
    if (demand.action === 'pull' && commits.some(({ command }) => / (?:merge|rebase) /.test(command))) return true
  }
  if (hasSetback || gradeOf(item) === 'stale') return false
  // A long document holds steps for another day, and a turn that changed nothing took it for reading matter.
  if (traces.isMessageLong && (edits.latest.at(-1)?.at ?? 0) < requestedAt) return true
  // Pasted output, notes and complaints hold commands too.
  if (demand.type === 'command' && !demand.mustPass) {
    const words = text.replace(demand.command, '')
    const ranAsTask = traces.runs.all.some(
      ({ at, typed }) => at > requestedAt && typed.includes(` run ${demand.command}`),
    )
    return (
      text.length > ORDER_LENGTH || !ORDERS_RUN.test(words) || COMPLAINS.test(words) || TO_LOOK.test(words) || ranAsTask
    )
  }
  // With no package named, what is applied may be a section or a proposal.
  if (demand.type === 'action' && demand.action === 'apply' && demand.target.package === undefined) return true
  const topic = topicOf(demand)
  const deed = DEEDS.find((name) => name === topic)
  if (deed && deeds.attempts(deed).some(({ at, succeeded }) => at > requestedAt && succeeded === undefined)) return true
  if (deed === 'commit' || deed === 'push') {
    // It was done before the request, and nothing has come since that it would take along.
    const doneAt = (name: Deed): number => deeds.attempts(name).findLast(({ succeeded }) => succeeded)?.at ?? 0
    const dueAt = Math.max(edits.latest.at(-1)?.at ?? 0, deed === 'push' ? doneAt('commit') : 0)
    if (dueAt > 0 && doneAt(deed) > dueAt && Object.keys('target' in demand ? demand.target : {}).length === 0)
      return true
  }
  if (topic) return doubts.of(topic) > requestedAt
  const path = pathOf(demand)
  if (path === undefined) return false
  if (edits.unseenAt > requestedAt) return true
  // People misremember names: a file of a like name changed, and nothing shows that there is one by this name.
  const start = baseName(path).slice(0, LIKE_START).toLowerCase()
  const isAlike = ({ at, label }: Edit): boolean => at > requestedAt && baseName(label).toLowerCase().includes(start)
  return !files.hasSeen(workspace.resolve(path)) && edits.latest.some(isAlike)
}

/**
 * With no guard, nobody saw how the request was read. It is news only if it stood in a short message, and the agent
 * changed source and closed without trying it or speaking of it. A failed attempt and a false claim have their own findings.
 */
export function isNews({ traces }: ItemCourt, item: Item, { text, isBare }: Told, hasSetback: boolean): boolean {
  if (/[?？]\s*$/.test(text)) return false
  if (isBare) return true
  const hasWorked = traces.edits.latest.some(({ at, isSource }) => isSource && at > item.record.requestedAt)
  if (!item.has('owed') || hasSetback || !hasWorked || traces.isMessageLong) return false
  return item.isIn('general') || !mentions(text.toLowerCase(), item.record.demand)
}

function topicOf(demand: Demand): Topic | undefined {
  if (demand.type === 'check') return demand.kind
  return demand.type === 'action' ? DEEDS.find((deed) => deed === demand.action) : undefined
}
