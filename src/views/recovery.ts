/** Restates the contract to a model that may have lost it, within the policy's budget. */
import { countOf } from '../catalogue/language.ts'
import { wellFormed } from '../judges/digest.ts'
import type { Item } from '../judges/items/item.ts'
import { RECOVERY_SUMMARY } from '../judges/recovery.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { clip, listOf } from '../readers/text.ts'
import type { BanSource } from '../world/facts.ts'
import { redact } from './redact.ts'

const RULE = "The user's earlier instructions still stand, unless a newer message changes them."
const POINTER = 'context_guard_checkpoint lists all.'
const ALLOWED = 'The user has since allowed a call that this seemed to forbid.'
const MAX_LINE = 400
/** No budget has room for more lines than this many for each character. */
const LINES_PER_CHARACTER = 1 / 16

/** One line, which gives up its `words` before its `head` and `tail`. */
interface Entry {
  head: string
  words: string
  tail: string
}

/** The packet that is due now, unless there is nothing to recover or the model holds the same one. */
export function recoveryNotice(ledger: Ledger): { summary: string; text: string } | undefined {
  const { occasion, lastPacket } = ledger.recovery
  const text = occasion && ledger.activation.isContractOn ? recoveryPacket(ledger) : undefined
  if (text === undefined || text === lastPacket) return undefined
  return { summary: `${RECOVERY_SUMMARY} after ${occasion?.cause}`, text }
}

function recoveryPacket(ledger: Ledger): string | undefined {
  const { maxChars } = ledger.session.policy.recovery
  // The host shows its instruction files again by itself.
  const isLost = ({ source }: { source: BanSource | undefined }): boolean => !source?.file.endsWith('.md')
  const bans = ledger.bans.active().filter(isLost).toReversed()
  const orders = ledger.orders.active().filter(isLost)
  const items = itemsToRestate(ledger)
  const changes = ledger.changes.obligations().filter((change) => change.has('open'))
  changes.push(...[...ledger.changes.unresolved.values()].filter((change) => change.has('open')))
  const { instance: activation } = ledger.activation
  const problem =
    activation.has('doubtful') || activation.has('corrupt') ? activation.record.problem?.toString() : undefined
  if (bans.length + orders.length + items.length + changes.length === 0 && problem === undefined) return undefined

  const most = maxChars * LINES_PER_CHARACTER
  const [keyBan, ...otherBans] = bans
    .toSorted((a, b) => Number(b.isEnforced) - Number(a.isEnforced))
    .slice(0, most)
    .map(({ id, text, wasAllowed }) => ({ head: `Ban ${id}: "`, words: text, tail: wasAllowed ? `" ${ALLOWED}` : '"' }))
  const [newest, ...otherItems] = items.slice(0, most).map((item) => itemEntry(ledger, item))
  const notes: Entry[] = orders.map(({ id, text }) => ({ head: `Standing order ${id}: "`, words: text, tail: '"' }))
  if (problem !== undefined) notes.push({ head: 'Nothing can be certified: ', words: problem, tail: '' })
  const paths = changes.map(({ label }) => label)
  if (paths.length > 0) notes.push({ head: 'Not verified: ', words: listOf(paths, 5), tail: '' })

  const counts = [
    countOf(bans.length, 'ban'),
    countOf(items.length, 'request'),
    countOf(changes.length, 'unverified change'),
  ]
  const totals = `In all: ${counts.join(', ')}. ${POINTER}`
  const kept = [keyBan, newest].flatMap((entry) => entry ?? [])
  const optional = [...notes, ...alternate(otherBans, otherItems), ...refusals(ledger)]
  const room = maxChars - RULE.length - totals.length - 1
  const lines = fit(ledger, kept.length > 0 ? kept : optional.splice(0, 1), optional, room)
  return [RULE, ...lines.sort(), totals].join('\n')
}

/** Newest first: what is open, then this turn's general requests, which part of their work may already support. */
function itemsToRestate({ items }: Ledger): Item[] {
  const inScope = items.inScope().toReversed()
  const underWay = inScope.filter((item) => item.isIn('general.supported') && items.isOfTurn(item))
  return [...inScope.filter((item) => item.has('open')), ...underWay]
}

/** The explicit bindings that the last checkpoint refused, for items that are still open. */
function refusals({ certificates, items }: Ledger): Entry[] {
  return (certificates.lastRejection?.bindings ?? [])
    .filter(({ itemId }) => items.get(itemId)?.has('open'))
    .map(({ itemId, reasonCode, hint }) => ({
      head: `Refused binding of ${itemId} (${reasonCode}): `,
      words: hint,
      tail: '',
    }))
}

function itemEntry({ items }: Ledger, item: Item): Entry {
  const isOpen = item.has('open')
  const head = `${isOpen ? 'Open' : 'Under way'} ${item.id}: "`
  return { head, words: item.record.text, tail: isOpen ? `" ${clip(items.lackOf(item).wayOn, 70)}` : '"' }
}

/** Every `kept` entry gets a share of the room; the others follow whole while they fit. Each line counts its break. */
function fit(ledger: Ledger, kept: readonly Entry[], optional: readonly Entry[], room: number): string[] {
  const share = Math.min(Math.floor(room / kept.length) - 1, MAX_LINE)
  const lines = kept.map((entry) => render(ledger, entry, share))
  let left = room - lines.reduce((sum, line) => sum + line.length + 1, 0)
  for (const entry of optional) {
    const line = render(ledger, entry, MAX_LINE)
    if (line.length >= left) continue
    lines.push(line)
    left -= line.length + 1
  }
  return lines
}

// Redaction can lengthen a text, and a cut can hide a secret from it, so it comes first.
function render(ledger: Ledger, { head, words, tail }: Entry, limit: number): string {
  const end = redact(tail, ledger)
  const room = limit - head.length - end.length
  const line = clip(redact(words, ledger), Infinity)
  // Unlike `clip`, this cuts inside a word: a ban on one long path would otherwise lose its target.
  return head + (line.length <= room ? line : `${wellFormed(line.slice(0, Math.max(0, room - 1)))}…`) + end
}

function alternate(first: readonly Entry[], second: readonly Entry[]): Entry[] {
  const length = Math.max(first.length, second.length)
  return Array.from({ length }, (_, index) => [first[index] ?? [], second[index] ?? []].flat()).flat()
}
