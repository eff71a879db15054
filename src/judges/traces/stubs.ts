/** The stubs that the session has written and not filled in. */
import type { Replacement } from '../../hosts/requests.ts'
import { keepLatest } from '../../readers/collections.ts'
import { addsOnlyEmptyTests, newStubIn, type Stub } from '../../readers/stubs.ts'
import { detach } from '../../readers/text.ts'
import type { Call, Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'

type PlacedStub = Stub & { label: string; at: number }

const MAX_STUBS = 20
const IMPLEMENTS = /implement|实现/i
const ASKS_FOR_STUB =
  /stub|scaffold|skeleton|placeholder|not (?:yet )?implemented|notimplemented|\btodo\b|interface|signature|no-?op|(?:empty|dummy|trivial) test|空的?(?:函数|方法|实现|测试)|桩|骨架|占位|未实现|接口/i

export class Stubs {
  readonly #world: World
  readonly #byPath = new Map<string, PlacedStub>()
  /** When source other than a test last changed by more than a stub. */
  #codedAt = 0
  /** The latest test file that got only empty tests, and when one last got more. */
  #emptyTest: { label: string; at: number } | undefined
  #testedAt = 0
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
    if (kind !== 'source' || fact.work.by === 'by-product') return
    const { call } = fact.origin
    const request = call?.request
    const text = call && replacementOf(call, path)
    if (isTest) {
      const isEmpty = text ? addsOnlyEmptyTests(text.before, text.after) : this.#seenIn(path) !== undefined
      if (isEmpty && !this.#areWanted) this.#emptyTest = { label: workspace.show(path), at: session.clock }
      else this.#testedAt = session.clock
      return
    }
    const known = this.#byPath.get(path)
    if (known && (request?.kind !== 'edit' || request.before.includes(known.line))) this.#byPath.delete(path)
    const found = text
      ? newStubIn(request?.kind === 'edit' && !known ? text.before : '', text.after)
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

  /** The test file, where empty tests are all that the tests have got since a time. */
  emptyTestSince(clock: number): string | undefined {
    const empty = this.#emptyTest
    return empty && empty.at > clock && this.#testedAt < clock ? empty.label : undefined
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

function replacementOf({ request, effects }: Call, path: string): Replacement | undefined {
  if (request.kind === 'shell') {
    const [only, ...others] = effects.filter(
      (effect) => 'path' in effect && effect.path === path && effect.kind !== 'read',
    )
    const added = only?.kind === 'write' && only.how === 'append' && others.length === 0 ? only.content : undefined
    return added === undefined ? undefined : { before: '', after: added }
  }
  if (request.kind === 'edit') return request
  if (request.kind === 'write') return { before: '', after: request.content }
  const file = request.kind === 'patch' && request.files.length === 1 ? request.files[0] : undefined
  if (file?.change === 'created') return { before: '', after: file.content }
  return file?.change === 'modified' && file.hunks.length === 1 ? file.hunks[0] : undefined
}
