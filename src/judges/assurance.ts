/** How strongly changes were checked. Tested is not built, and built is not linted. */
import { isWholeSuite, type Strength, strengthOf } from '../readers/checks/strength.ts'
import type { CheckVerdict } from '../readers/checks/types.ts'
import { isWithin } from '../readers/paths.ts'
import type { Pass } from '../world/facts.ts'
import type { ChangeJudge } from './changes/judge.ts'
import type { Obligation } from './changes/obligation-index.ts'
import type { Court } from './judge.ts'

/** From the strongest to the weakest. */
const ASSURANCES = ['tested', 'ran', 'built', 'linted', 'seen'] as const

export type Assurance = (typeof ASSURANCES)[number]

/** A check that gives an assurance. */
export interface Basis {
  command: string
  /** The folder that it ran in, where that is below the workspace. */
  folder?: string
  /** The tests that failed were excused, or fail without the changes too. */
  counts?: CheckVerdict['counts']
}

/** An assurance, with the checks that give it, or else the files that were only seen. */
export type Proof =
  | { code: Strength; checks: Basis[] }
  | { code: 'seen'; isSource: boolean; files: string[]; areDeleted?: boolean }

const BY_KIND: Record<string, Strength> = {
  test: 'tested',
  run: 'ran',
  build: 'built',
  typecheck: 'built',
  lint: 'linted',
}

const rankOf = ({ code }: Proof): number => ASSURANCES.indexOf(code)

export class Assurances {
  readonly #court: Court & { changes: ChangeJudge }

  constructor(court: Court & { changes: ChangeJudge }) {
    this.#court = court
  }

  /** That of the weakest change to code, which a move, a deletion or a comment is not. Undefined where nothing changed. */
  of(changes: readonly Obligation[]): Proof | undefined {
    const proofs = changes.filter(({ record }) => record.isCode).map((change) => this.#proofOf(change))
    if (proofs.length === 0) return changes.length > 0 ? this.#withoutCode(changes) : undefined
    const weakest = proofs.reduce((weaker, proof) => (rankOf(proof) >= rankOf(weaker) ? proof : weaker))
    if (weakest.code === 'seen') return weakest
    const checks = proofs.flatMap((proof) => (proof.code === weakest.code ? proof.checks : []))
    return { ...weakest, checks: [...new Map(checks.map((one) => [`${one.folder} ${one.command}`, one])).values()] }
  }

  /** A migration is no code, but a database can run it. */
  #withoutCode(changes: readonly Obligation[]): Proof {
    const { passes, checks } = this.#court
    const applied = passes
      .all()
      .findLast(
        ({ verdict: { check }, at }) =>
          check.tool.startsWith('migration ') &&
          changes.some(({ record }) => record.path.endsWith('.sql') && checks.covers(check, record.path) === 'yes') &&
          changes.every(({ record }) => !record.path.endsWith('.sql') || record.changedAt < at),
      )
    if (applied) return this.#proofBy(applied.verdict)
    const tried = this.#ofDependencies(changes)
    if (tried) return tried
    const areDeleted = changes.every(({ record }) => record.expected === 'absent')
    return { code: 'seen', isSource: false, files: changes.map(({ label }) => label), areDeleted }
  }

  /** Nor is a list of dependencies or a compiler's settings, but a later check has run on them. */
  #ofDependencies(changes: readonly Obligation[]): Proof | undefined {
    const { passes, checks, contents } = this.#court
    const manifests = changes.filter(({ record: { kind, path } }) => {
      const history = contents.of(path)
      return kind === 'data' && history?.now.code !== history?.found.code
    })
    if (manifests.length === 0) return undefined
    const hasSeenAll = ({ verdict, at }: Pass): boolean =>
      manifests.every(({ record }) => record.changedAt < at && checks.covers(verdict.check, record.path) !== 'no')
    return passes
      .holding()
      .filter(hasSeenAll)
      .map(({ verdict }) => this.#proofBy(verdict))
      .toSorted((a, b) => rankOf(b) - rankOf(a))
      .findLast(({ code }) => code !== 'linted')
  }

  #proofBy(verdict: CheckVerdict): Proof {
    const { check } = verdict
    const counts = verdict.sharesCounts ? undefined : verdict.counts
    const { workspace } = this.#court
    const { label: command, cwd } = check
    const { root } = workspace
    const folder = cwd && root && cwd !== root && isWithin(root, cwd) ? workspace.show(cwd) : ''
    return { code: strengthOf(check), checks: [{ command, counts, ...(!command.includes(folder) && { folder }) }] }
  }

  #proofOf(change: Obligation): Proof {
    const { changes, evidence } = this.#court
    const { source = '', evidenceId = '' } = change.record
    if (!change.isIn('debt.checked')) return { code: 'seen', isSource: true, files: [change.label] }
    const proofs = changes
      .passesOf(change)
      .toSorted((a, b) => Number(isWholeSuite(a.verdict.check)) - Number(isWholeSuite(b.verdict.check)))
      .map(({ verdict }) => this.#proofBy(verdict))
    if (proofs.length === 0) {
      const command = evidence.get(evidenceId)?.summary.replace(/: \w+$/, '') ?? ''
      return { code: BY_KIND[source] ?? 'ran', checks: [{ command }] }
    }
    return proofs.reduce((best, proof) => (rankOf(proof) <= rankOf(best) ? proof : best))
  }
}
