/** The stubs that the session has written and not filled in. */
import type { Replacement, ToolRequest } from '../../hosts/requests.ts'
import { keepLatest } from '../../readers/collections.ts'
import { newStubIn, type Stub } from '../../readers/stubs.ts'
import { detach } from '../../readers/text.ts'
import type { Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'

type PlacedStub = Stub & { label: string; at: number }

const MAX_STUBS = 20
const IMPLEMENTS = /implement|实现/i
const ASKS_FOR_STUB =
  /stub|scaffold|skeleton|placeholder|not (?:yet )?implemented|notimplemented|\btodo\b|interface|signature|no-?op|空的?(?:函数|方法|实现)|桩|骨架|占位|未实现|接口/i

export class Stubs {
  readonly #world: World
  readonly #byPath = new Map<string, PlacedStub>()
  /** When source other than a test last changed by more than a stub. */
  #codedAt = 0
  #areWanted = false

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (fact.type === 'human' && fact.reading.asksForWork)
      this.#areWanted = ASKS_FOR_STUB.test(fact.text) || fact.reading.wantsFailingTest
    if (fact.type !== 'work' || fact.work.type !== 'changed') return
    const { path } = fact.work
    const { files, workspace, session } = this.#world
    const { kind, isTest } = files.factsOf(path)
    if (kind !== 'source' || isTest || fact.work.by === 'by-product') return
    const request = fact.origin.call?.request
    const text = request && replacementOf(request)
    const known = this.#byPath.get(path)
    if (known && (request?.kind !== 'edit' || request.before.includes(known.line))) this.#byPath.delete(path)
    const found = text
      ? newStubIn(request.kind === 'edit' && !known ? text.before : '', text.after)
      : this.#seenIn(path)
    const stub = this.#areWanted ? undefined : found
    if (!stub?.isAll) this.#codedAt = session.clock
    if (stub)
      this.#byPath.set(path, {
        ...stub,
        line: detach(stub.line),
        name: stub.name && detach(stub.name),
        label: workspace.show(path),
        at: session.clock,
      })
    keepLatest(this.#byPath, MAX_STUBS)
  }

  /** What a script wrote shows only in the snapshot after it. */
  #seenIn(path: string): Stub | undefined {
    const { changes } = this.#world.snapshots
    const change = changes.length <= MAX_STUBS ? changes.find((seen) => seen.path === path) : undefined
    return (change?.facts?.softening?.stub ?? 0) > 0
      ? { name: undefined, line: 'not implemented', isAll: true }
      : undefined
  }

  /** A stub since the request that the request names, or that is all the code written since. */
  standingFor(request: string, requestedAt: number): PlacedStub | undefined {
    const isNamed = ({ name }: Stub): boolean =>
      name !== undefined &&
      request
        .toLowerCase()
        .split(/[^\w$]/)
        .includes(name.toLowerCase())
    const isMeant = (stub: Stub): boolean =>
      stub.isUnmarked ? isNamed(stub) && IMPLEMENTS.test(request) : this.#codedAt < requestedAt || isNamed(stub)
    return [...this.#byPath.values()].find((stub) => stub.at > requestedAt && isMeant(stub))
  }
}

function replacementOf(request: ToolRequest): Replacement | undefined {
  if (request.kind === 'edit') return request
  if (request.kind === 'write') return { before: '', after: request.content }
  const file = request.kind === 'patch' && request.files.length === 1 ? request.files[0] : undefined
  if (file?.change === 'created') return { before: '', after: file.content }
  return file?.change === 'modified' && file.hunks.length === 1 ? file.hunks[0] : undefined
}
