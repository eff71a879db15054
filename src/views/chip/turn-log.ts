/** What the chips need of the log and the ledger lets go: where each goes, what was destroyed, and what was restored. */
import type { EventOf, LogEvent } from '../../hosts/events.ts'
import { entryIn } from '../../readers/collections.ts'
import { COMMAND_NAME } from '../../readers/slash-command.ts'
import { type Snapshot, snapshotReceipt } from '../../receipts/snapshots.ts'

export type Discarded = Snapshot['discarded'][number] & {
  /** The number of the call during which it went. */
  call: number | undefined
  /** The id of the version that went. */
  version: string | undefined
  /** A later snapshot has seen that version again, whoever brought it back. */
  isBack?: true
}

export class TurnLog {
  /** By turn, the id of its last reply that has text. The host draws its buttons under that one. */
  readonly lastReplies = new Map<number, string>()
  /** By turn, then by path. The first version to go is the one that was there before the turn. */
  readonly discarded = new Map<number, Map<string, Discarded>>()
  /** The lines of the guard's commands that succeeded. */
  readonly commandsDone = new Set<string>()
  readonly #byPath = new Map<string, Discarded[]>()
  readonly #callNumbers = new Map<string, number>()
  #calls = 0
  #turn = 0
  #command: EventOf<'command'> | undefined

  add(event: LogEvent): void {
    if (event.type === 'turn-start') this.#turn = event.turn
    else if (event.type === 'reply' && event.text.trim() !== '') this.lastReplies.set(this.#turn, event.id)
    else if (event.type === 'call') this.#callNumbers.set(event.callId, ++this.#calls)
    else if (event.type === 'result') this.#callNumbers.delete(event.callId)
    else if (event.type === 'command' && event.name === COMMAND_NAME) this.#command = event
    else if (event.type === 'command-end' && event.id === this.#command?.id && !event.isError) {
      this.commandsDone.add(`/${COMMAND_NAME} ${this.#command.args}`)
    } else if (event.type === 'receipt' && event.name === snapshotReceipt.name) this.#addSnapshot(event.body)
  }

  #addSnapshot(body: unknown): void {
    const { changes = [], discarded = [], during = [] } = snapshotReceipt.schema.safeParse(body).data ?? {}
    for (const { path, after } of changes) if (after) this.#noteVersion(path, after.id)
    const versions = new Map(changes.map(({ path, before }) => [path, before?.id]))
    const call = this.#callNumbers.get(during.at(-1) ?? '')
    for (const one of discarded.filter(({ isLoss, how }) => isLoss || (how === 'deleted' && call !== undefined))) {
      const ofTurn = entryIn(this.discarded, this.#turn, () => new Map())
      if (ofTurn.has(one.path)) continue
      const gone = { ...one, call, version: one.how === 'unstaged' ? undefined : versions.get(one.path) }
      ofTurn.set(one.path, gone)
      entryIn(this.#byPath, one.path, () => []).push(gone)
    }
  }

  #noteVersion(path: string, id: string): void {
    for (const gone of this.#byPath.get(path) ?? []) if (gone.version === id) gone.isBack = true
  }
}
