/** The paths that hold nothing of their own: links, fresh copies, and the places that things were moved from. */
import { areAll, keepLatest } from '../../readers/collections.ts'
import { baseName, isWithin, resolvePath } from '../../readers/paths.ts'
import { readArguments } from '../../readers/shell/arguments.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import { detach } from '../../readers/text.ts'
import type { Fact } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'

/** A copy stands in for its source, and a link or a vacated place for nothing. */
type StandIn = { kind: 'link' | 'vacated' } | { kind: 'copy'; from: string }
type Entry = [path: string, standIn: StandIn]

const LISTED_LINK = /^l[rwx-]{9}.* (\/\S+) -> /gm
const MAX_LISTING = 20_000
const MAX_KEPT = 200

/** A path on another machine, apart from the local one of that name. */
export const remote = (path: string): string => `remote:${path}`

export class StandIns {
  readonly #world: World
  readonly #paths = new Map<string, StandIn>()

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (fact.type !== 'result' || this.#world.session.recordedPolicy !== undefined) return
    const { script } = fact.call
    const { outcome } = fact.result
    if (!script || outcome?.exit !== 0) return
    for (const command of script.commands) this.#follow(this.#paths, command)
    const listings = script.commands.filter(({ program }) => program === 'ls')
    if (listings.length > 0 && !listings.some(({ isRemote }) => isRemote))
      for (const [, path] of outcome.output.slice(0, MAX_LISTING).matchAll(LISTED_LINK))
        this.#paths.set(detach(path!), { kind: 'link' })
    keepLatest(this.#paths, MAX_KEPT)
  }

  /** Whether they are all stand-ins after these commands. A name that ends in a slash goes through a link. */
  includes(paths: readonly string[], before: readonly ShellCommand[], goesThrough: boolean): boolean {
    const known = new Map(this.#paths)
    for (const command of before) this.#follow(known, command)
    const isStandIn = (path: string): boolean =>
      [...known].some(([place, standIn]) =>
        standIn.kind === 'copy'
          ? isWithin(place, path) && !paths.some((lost) => isWithin(lost, standIn.from))
          : place === path && !(goesThrough && standIn.kind === 'link'),
      )
    return areAll(paths, isStandIn)
  }

  #follow(known: Map<string, StandIn>, command: ShellCommand): void {
    const made: Entry[] = linksOf(command).map((path) => [path, { kind: 'link' }])
    for (const effect of command.effects) {
      if (effect.kind === 'read' || effect.kind === 'unresolved') continue
      const lost = effect.kind === 'delete' ? effect.path : effect.kind === 'move' ? effect.from : undefined
      const filled = 'to' in effect ? effect.to : effect.kind === 'write' ? effect.path : undefined
      for (const [place, standIn] of known) {
        const isLastCopy =
          standIn.kind === 'copy' &&
          lost !== undefined &&
          (isWithin(lost, standIn.from) || isWithin(standIn.from, lost))
        const isFilled = filled !== undefined && (standIn.kind !== 'copy' || effect.kind === 'move')
        if (isLastCopy || (isFilled && isWithin(place, filled))) known.delete(place)
      }
      if (effect.kind === 'move' && !command.args.some(({ text }) => /^-\w*[niu]|^--no-clobber/.test(text)))
        made.push([effect.from, { kind: 'vacated' }])
      // Under another name the target may be a folder that was there before.
      else if (effect.kind === 'copy' && baseName(effect.from) === baseName(effect.to) && this.#mayBeNew(effect.to))
        made.push([effect.to, { kind: 'copy', from: detach(effect.from) }])
    }
    for (const [path, standIn] of made) known.set(detach(path), standIn)
  }

  #mayBeNew(path: string): boolean {
    const { ownWork, files } = this.#world
    return ownWork.mayBeNew(path) && (files.get(path)?.isOwn ?? !files.hasSeen(path))
  }
}

function linksOf({ program, args, cwd, isRemote }: ShellCommand): string[] {
  if (program !== 'ln' || !args.some(({ text }) => /^-\w*s|^--symbolic/.test(text))) return []
  const [target, name, ...more] = readArguments(args).operands
  if (!target || !name?.isLiteral || more.length > 0) return []
  const text = name.text.endsWith('/') ? name.text + baseName(target.text) : name.text
  const path = resolvePath(isRemote ? undefined : cwd, text)
  return path === undefined ? [] : [isRemote ? remote(path) : path]
}
