/**
 * Proposals to split or restate an item. The tool answers from `plan`, and the fold works the same plan out again from
 * the logged arguments, so the tool's own words count for nothing.
 */
import { hash } from 'node:crypto'
import { z } from 'zod'
import { rebindProposal } from '../../../machines/rebind-proposal.ts'
import type { InstanceOf } from '../../charts/instance.ts'
import { subjectsOf } from '../../readers/instructions/subjects.ts'
import { say } from '../../readers/sentence.ts'
import type { Call, Fact, HumanMessage } from '../../world/facts.ts'
import type { ActivationJudge } from '../activation.ts'
import { gradeOf } from '../items/item.ts'
import type { ItemJudge } from '../items/judge.ts'
import type { Court, Judge, ToolRefusal } from '../judge.ts'
import { optional } from '../optional-arguments.ts'
import { type Part, partition } from './partition.ts'

export const REBIND_TOOL = 'context_guard_rebind'

const MAX_CLAUSES = 8
const MAX_PROPOSAL_BYTES = 8192

const idOrNone = z.preprocess((id) => id ?? '', z.string())

export const rebindArguments = z.discriminatedUnion('operation', [
  z.object({
    operation: z.literal('propose'),
    item_id: z.string(),
    clauses: z.array(z.string().regex(/\S/, 'must not be blank')).min(1).max(MAX_CLAUSES),
    clarification_item_ids: optional(z.array(idOrNone).max(MAX_CLAUSES)),
  }),
  z.object({ operation: z.literal('query'), proposal_id: optional(z.string()), item_id: optional(z.string()) }),
  z.object({ operation: z.literal('withdraw'), proposal_id: z.string() }),
])

export type RebindRequest = z.output<typeof rebindArguments>

export interface ProposalRecord {
  id: string
  digest: string
  session: string
  epoch: number
  contractRevision: number
  /** A question about the proposal is a new revision too, and must not void it. */
  questionRevisions: number
  itemId: string
  itemRevision: number
  /** The human's messages behind the item and its clarifications. */
  sourceRefs: readonly string[]
  parts: readonly Part[]
  /** It was made in the session that this one was forked from. */
  isInherited: boolean
}

export type Proposal = InstanceOf<typeof rebindProposal, ProposalRecord>

type RebindCourt = Court & { activation: ActivationJudge; items: ItemJudge }

export class RebindJudge implements Judge {
  readonly #court: RebindCourt
  readonly #byId = new Map<string, Proposal>()
  readonly #latestByItem = new Map<string, Proposal>()
  readonly #waiting = new Set<Proposal>()

  constructor(court: RebindCourt) {
    this.#court = court
  }

  take(fact: Fact): void {
    if (fact.type === 'result' && fact.call.name === REBIND_TOOL && fact.result.status === 'ran')
      this.#follow(fact.call)
    if (this.#waiting.size > 0) this.#expire()
    if (fact.type === 'human') this.#confirm(fact)
  }

  /** The proposals that wait for the human. */
  get waiting(): Proposal[] {
    return [...this.#waiting]
  }

  get(id: string): Proposal | undefined {
    return this.#byId.get(id.toLowerCase())
  }

  latestFor(itemId: string): Proposal | undefined {
    return this.#latestByItem.get(itemId)
  }

  /** The proposal that the call `ref` makes. Changes nothing. */
  plan(request: Extract<RebindRequest, { operation: 'propose' }>, ref: string): ProposalRecord | ToolRefusal {
    const { items, activation } = this.#court
    const { header, event } = this.#court.session
    const { item_id: itemId, clauses, clarification_item_ids: ids = [] } = request
    if (!activation.isContractOn) return { code: 'contract_off', nextStep: 'The user can run /context-guard on.' }
    if (!activation.isDurable) return { code: 'durability_unknown', nextStep: 'The log is not on disk. Tell the user.' }
    const unknownId = [itemId, ...ids.filter(Boolean)].find((id) => !items.get(id))
    if (unknownId !== undefined) {
      return { code: 'unknown_item', nextStep: `There is no item ${unknownId}. context_guard_checkpoint lists them.` }
    }
    const item = items.get(itemId)!
    if (!item.has('open')) return { code: 'item_closed', nextStep: `${itemId} is ${gradeOf(item)}. Leave it.` }
    if (ids.length > 0 && ids.length !== clauses.length) {
      return { code: 'clarification_count', nextStep: 'Give one clarification id for each clause, or "" for none.' }
    }
    const clarifications = ids.map((id) => items.get(id))
    const parts = partition(item, clauses, clarifications)
    if ('code' in parts) return parts
    const body = {
      session: header.id,
      epoch: items.epoch,
      contractRevision: items.revision,
      questionRevisions: items.questionRevisions,
      itemId,
      itemRevision: item.record.revision,
      sourceRefs: [...new Set([item, ...clarifications].flatMap((source) => source?.record.sourceRef ?? []))],
      parts,
    }
    if (Buffer.byteLength(JSON.stringify(body)) > MAX_PROPOSAL_BYTES) {
      return { code: 'proposal_too_large', nextStep: 'A proposal must fit 8 KiB. Ask the user to restate the request.' }
    }
    // The session's id is left out, so that a fork finds its parent's confirmed proposals under the same ids.
    const digest = hash('sha256', JSON.stringify([ref, body.sourceRefs, clauses]), 'hex')
    return { ...body, id: `RB-${digest.slice(0, 24)}`, digest, isInherited: event?.isInherited ?? false }
  }

  #follow({ args, ref }: Call): void {
    const request = rebindArguments.safeParse(args).data
    if (request?.operation === 'withdraw') this.get(request.proposal_id)?.send({ type: 'WITHDRAWN' })
    if (request?.operation !== 'propose') return
    const record = this.plan(request, ref)
    if ('code' in record) return
    const proposal = this.#court.charts.start(rebindProposal, record.id, say`Rebind ${record.itemId}`, record)
    this.#byId.set(record.id.toLowerCase(), proposal)
    this.#latestByItem.set(record.itemId, proposal)
    this.#waiting.add(proposal)
  }

  #expire(): void {
    const { items } = this.#court
    const { event } = this.#court.session
    for (const proposal of this.#waiting) {
      const { epoch, contractRevision, questionRevisions, itemId, isInherited } = proposal.record
      const isSameContract =
        epoch === items.epoch && contractRevision - questionRevisions === items.revision - items.questionRevisions
      if (!isSameContract || !items.get(itemId)!.has('open') || isInherited !== event?.isInherited) {
        proposal.send({ type: 'CONTRACT_MOVED' })
      }
      if (!proposal.isIn('proposed')) this.#waiting.delete(proposal)
    }
  }

  #confirm({ id: confirmationRef, channel, reading }: HumanMessage): void {
    const { items, activation } = this.#court
    const proposal = channel === 'chat' ? this.get(reading.confirmsRebind ?? '') : undefined
    if (!proposal?.send({ type: 'CONFIRMED', isDurable: activation.isDurable }).includes('replaceItem')) return
    const { itemId, parts } = proposal.record
    const item = items.get(itemId)!
    const { kind, method, sourceRef, requestedAt } = item.record
    const reboundFrom = { itemId, proposalId: proposal.id, confirmationRef }
    items.revision++
    const successors = parts.map(({ text, demand, clarificationId }) => {
      if (clarificationId === undefined) {
        const request = { kind, text, demand, method, subjects: subjectsOf(text) }
        return items.add(request, { sourceRef, requestedAt, reboundFrom }).id
      }
      items.get(clarificationId)!.update((record) => void (record.reboundFrom = reboundFrom))
      return clarificationId
    })
    items.supersede(item, [...new Set(successors)])
    this.#expire()
  }
}
