/**
 * A certificate of format 1 has no digest of the log's order. What it cites still shows two things under any rules:
 * evidence comes after its change, and it lists the last plain edit of each file.
 */
import { isWindowsPath } from '../../readers/paths.ts'
import { say, type Wording } from '../../readers/sentence.ts'
import type { Certificate } from '../../receipts/certificates.ts'
import type { Fact, FactOf } from '../../world/facts.ts'
import type { CertificateCourt } from './court.ts'
import { isRedactionOf } from './recheck.ts'

export class CitedOrder {
  readonly #court: CertificateCourt
  /** When each call began and each report of a subagent came, by its ref. */
  readonly #times = new Map<string, number>()
  /** By path, the latest call since the last certificate that wrote the file by name. */
  readonly #edits = new Map<string, string>()

  constructor(court: CertificateCourt) {
    this.#court = court
  }

  take(fact: Fact): void {
    const { session, snapshots } = this.#court
    // No release that takes snapshots issues format 1.
    if (!session.recordedPolicy || snapshots.isWatching) return
    if (fact.type === 'call') this.#times.set(fact.call.ref, session.clock)
    else if (fact.type === 'receipt:delegated') this.#times.set(fact.id, session.clock)
    else if (fact.type === 'work' && 'path' in fact.work && this.#isPlainEdit(fact))
      this.#edits.set(fact.work.path, fact.origin.ref)
  }

  /** The answer ends a sentence that starts with the certificate. It answers for no edit before `beganAt`. */
  faultIn({ changes, evidence }: Certificate, beganAt: number): Wording | undefined {
    const refs = new Map(evidence.map(({ id, ref }) => [id, ref]))
    for (const { path, ref, evidence: ids } of changes) {
      const early = ids.map((id) => refs.get(id) ?? '').find((cited) => this.#timeOf(cited) < this.#timeOf(ref))
      if (early !== undefined) return say`cites ${early} as evidence for ${path}, and the log has it before the change`
    }
    const listed = new Map(changes.map(({ path, ref }) => [path, ref]))
    const cited = new Set(listed.values())
    for (const [path, ref] of this.#edits) {
      const change = this.#court.changes.get(path)
      if (!change?.has('standing') || change.record.changedAt < beganAt || cited.has(ref)) continue
      // Format 1 lists a Windows path in lower case.
      const name = isWindowsPath(path) ? change.label.toLowerCase() : change.label
      const last = listed.get(name) ?? changes.find((one) => isRedactionOf(one.path, name))?.ref
      if (last === undefined || this.#timeOf(last) < this.#timeOf(ref))
        return say`does not list the edit of ${change.label} in ${ref}, which the log has before it`
    }
    return undefined
  }

  close(): void {
    this.#edits.clear()
  }

  /** NaN, which is neither before nor after anything, for an entry that has no place in the order. */
  #timeOf(ref: string): number {
    return this.#times.get(ref.replace(/:job$/, '')) ?? Number.NaN
  }

  /** One that every release takes for a change that owes something, by the file's name and the call's text alone. */
  #isPlainEdit({ work, origin: { call } }: FactOf<'work'>): boolean {
    const { files, workspace } = this.#court
    if (work.type !== 'changed' || work.by === 'by-product' || !call) return false
    const isWork = [workspace.classify(work.path), files.factsOf(work.path)].every(
      ({ kind }) => kind === 'source' || kind === 'data',
    )
    if (!isWork || (work.change === 'deleted' && files.get(work.path)?.isOwn)) return false
    if (call.script === undefined) return call.request.kind === 'edit' || call.request.kind === 'write'
    return call.effects.some(
      (effect) =>
        effect.kind !== 'read' &&
        effect.kind !== 'unresolved' &&
        ('path' in effect ? effect.path : effect.to) === work.path &&
        !call.script!.commands[effect.index]!.isFormatter &&
        !call.checks.some(({ index }) => index === effect.index),
    )
  }
}
