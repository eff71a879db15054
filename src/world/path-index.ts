/** Values by resolved path, so that those below a folder are found without a look at the others. */
import { entryIn } from '../readers/collections.ts'
import { parentOf } from '../readers/paths.ts'

export class PathIndex<Value> {
  readonly #byPath = new Map<string, Value>()
  readonly #byFolder = new Map<string, Value[]>()

  get(path: string): Value | undefined {
    return this.#byPath.get(path)
  }

  all(): Value[] {
    return [...this.#byPath.values()]
  }

  /** The value of `path`, and of everything below it. */
  within(path: string): readonly Value[] {
    const own = this.#byPath.get(path)
    const below = this.#byFolder.get(path) ?? []
    return own ? [own, ...below] : below
  }

  add(path: string, value: Value): void {
    this.#byPath.set(path, value)
    for (let inner = path, folder = parentOf(path); folder !== inner; inner = folder, folder = parentOf(folder))
      entryIn(this.#byFolder, folder, () => []).push(value)
  }
}

export function keepIf<Member>(members: Set<Member>, member: Member, belongs: boolean): void {
  if (belongs) members.add(member)
  else members.delete(member)
}
