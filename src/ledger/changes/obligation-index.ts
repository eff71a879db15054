/** Finds the obligations that an event concerns without looking at the others. */
import type { mutationObligation } from '../../../machines/mutation-obligation.ts'
import type { FileFacts, Language } from '../../readers/files.ts'
import { parentOf } from '../../readers/paths.ts'
import type { InstanceOf } from '../instance.ts'

export interface ObligationRecord extends FileFacts {
  /** The resolved path; for a change of unknown scope, the command. */
  path: string
  package: string
  expected: 'present' | 'absent'
  /** The session made the file. */
  isOwn: boolean
  /** It was deleted recursively, so it may have been a folder. */
  mayBeFolder: boolean
  /** The ledger's clock, and the call, of the latest change. */
  changedAt: number
  ref: string
  number: number
  /** The id of the evidence that settled it, and where that came from: `test`, `read`, `shell-false` and so on. */
  evidenceId: string | undefined
  source: string | undefined
}

export type Obligation = InstanceOf<typeof mutationObligation, ObligationRecord>

/** The obligations of one language in one package that a check could move. */
interface Group {
  language: Language | undefined
  package: string
  coverable: Set<Obligation>
  unjudged: Set<Obligation>
}

export class ObligationIndex {
  readonly byPath = new Map<string, Obligation>()
  readonly groups = new Map<string, Group>()
  /** Those whose change is still in the files. */
  readonly standing = new Set<Obligation>()
  /** Those that wait for a check. The book empties it at each turn's end. */
  readonly unchecked = new Set<Obligation>()
  readonly awaitingAbsence = new Set<Obligation>()
  readonly #byFolder = new Map<string, Obligation[]>()

  add(obligation: Obligation): void {
    const { path } = obligation.record
    this.byPath.set(path, obligation)
    for (let inner = path, folder = parentOf(path); folder !== inner; inner = folder, folder = parentOf(folder)) {
      const members = this.#byFolder.get(folder)
      if (members) members.push(obligation)
      else this.#byFolder.set(folder, [obligation])
    }
  }

  /** The obligation of `path`, and of everything below it. */
  within(path: string): Obligation[] {
    const own = this.byPath.get(path)
    return [...(own ? [own] : []), ...(this.#byFolder.get(path) ?? [])]
  }

  /** Files the obligation by its state's tags, after each step. */
  refile(obligation: Obligation): void {
    const { language, package: name } = obligation.record
    const key = `${language} ${name}`
    let group = this.groups.get(key)
    if (!group) this.groups.set(key, (group = { language, package: name, coverable: new Set(), unjudged: new Set() }))
    file(group.coverable, obligation, obligation.has('coverable'))
    file(group.unjudged, obligation, obligation.has('unjudged'))
    file(this.standing, obligation, obligation.has('standing'))
    file(this.unchecked, obligation, obligation.has('unchecked'))
    file(this.awaitingAbsence, obligation, obligation.has('open') && obligation.record.expected === 'absent')
  }
}

function file(members: Set<Obligation>, obligation: Obligation, belongs: boolean): void {
  if (belongs) members.add(obligation)
  else members.delete(obligation)
}
