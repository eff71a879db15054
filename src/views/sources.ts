/** Which of the project's files each finding is about, and what is open without being a finding. */
import type { Instance } from '../charts/instance.ts'
import type { LogEvent } from '../hosts/events.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { isWithin } from '../readers/paths.ts'
import type { Call } from '../world/facts.ts'
import type { Audit } from './audit.ts'
import { type Debt, debtsOf } from './debts.ts'
import { findingsOf, type StandingFinding } from './findings.ts'
import { redactStrings } from './redact-strings.ts'

/** Paths are relative to the workspace. */
interface Located {
  /** For each finding of the audit, in its order. */
  sources: string[][]
  unreported: (Debt & { sources: string[] })[]
}

export interface AuditedLog extends Located {
  file: string
  audit: Audit
}

/** A command does not say whether its target is a file or a folder. */
const HAS_EXTENSION = /\.\w+$/

export class Sources {
  /** By call id. The ledger lets a call's text go with its result. */
  readonly #ofCall = new Map<string, string[]>()

  /** Takes each event after the ledger has. */
  add(event: LogEvent, { calls, workspace }: Ledger): void {
    const call = event.type === 'call' ? calls.pending(event.callId) : undefined
    if (!call || call.objections.size === 0) return
    const { root } = workspace
    const paths = pathsOf(call).map((path) => workspace.resolve(path))
    const inside = paths.flatMap((path) => (root !== undefined && isWithin(root, path) ? workspace.show(path) : []))
    this.#ofCall.set(call.id, inside)
  }

  of(ledger: Ledger): Located {
    const findings = findingsOf(ledger)
    const unresolved = findings.filter(({ isResolved }) => !isResolved).flatMap(({ instances }) => instances)
    const reported = new Set(unresolved.map(keyOf))
    const open = new Map([...ledger.charts.open].map((instance) => [keyOf(instance), instance]))
    const unreported = debtsOf(ledger)
      .filter((debt) => !reported.has(keyOf(debt)))
      .map((debt) => ({ ...debt, sources: changedPaths([open.get(keyOf(debt)) ?? []].flat()) }))
    return redactStrings({ sources: findings.map((finding) => this.#ofFinding(finding)), unreported }, ledger)
  }

  #ofFinding({ callId, message, instances }: StandingFinding): string[] {
    const touched = this.#ofCall.get(callId ?? '') ?? []
    const named = touched.filter((path) => message.includes(path))
    return [...new Set([...(named.length > 0 ? named : touched), ...changedPaths(instances)])]
  }
}

const keyOf = ({ chart, id }: Pick<Debt, 'chart' | 'id'>): string => `${chart} ${id}`

function pathsOf({ request, effects }: Call): string[] {
  if (request.kind === 'patch') return request.files.map(({ path }) => path)
  if ('path' in request) return [request.path]
  return effects.flatMap((effect) => ('path' in effect && HAS_EXTENSION.test(effect.path) ? effect.path : []))
}

/** The label of a path outside the workspace is absolute. */
function changedPaths(instances: readonly Instance[]): string[] {
  return instances
    .filter(({ chart, label }) => chart === 'mutation-obligation' && !/^(?:[a-z]:)?\//i.test(label))
    .map(({ label }) => label)
}
