/** How the latest shell calls were read, for someone who wonders why a command verified nothing. It decides nothing. */
import { keepLatest } from '../readers/collections.ts'
import type { Call, Work } from '../world/facts.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { clip, listOf } from '../readers/text.ts'

const TRACED_CALLS = 8
const PREVIEW_LENGTH = 200

/** Follows the calls that begin while `diagnostics.runtimeShellTrace` is on. The result lists the latest. */
export function traceShellCalls(ledger: Ledger): () => string[] {
  const traced = new Map<number, { reading: string; shown: string[] }>()
  ledger.observe((fact) => {
    if (fact.type === 'work' && fact.origin.call)
      traced.get(fact.origin.number)?.shown.push(...shownBy(ledger, fact.work))
    if (fact.type !== 'call') return
    const { call } = fact
    if (!ledger.session.policy.diagnostics.runtimeShellTrace || !looksLikeShell(call)) return
    traced.set(call.number, { reading: readingOf(ledger, call), shown: [] })
    keepLatest(traced, TRACED_CALLS)
  })
  return () =>
    [...traced].map(([number, { reading, shown }]) => `- call_seq ${number} ${reading}; showed ${list(shown)}`)
}

/** A tool that the guard does not know for a shell is the likeliest reason for the question. */
function looksLikeShell({ name, args, request }: Call): boolean {
  return request.kind === 'shell' || (request.kind === 'other' && ('command' in args || /bash|shell|pwsh/i.test(name)))
}

function readingOf({ workspace }: Ledger, { name, args, request, script, effects, checks }: Call): string {
  const command = request.kind === 'shell' ? request.command : args.command
  const preview = typeof command === 'string' ? ` \`${clip(command, PREVIEW_LENGTH)}\`` : ''
  const head = `${name}(${clip(Object.keys(args).join(', '), 80)}), command ${typeof command}${preview}`
  if (!script) return `${head}: not read as a shell call`
  const reads = effects.flatMap((effect) => (effect.kind === 'read' ? workspace.show(effect.path) : []))
  const problem = script.problem ? `; ${script.problem.detail}` : ''
  const programs = list(script.commands.map(({ program }) => program))
  return `${head}: runs ${programs}${problem}; reads ${list(reads)}; checks ${list(checks.map(({ kind }) => kind))}`
}

function shownBy({ workspace }: Ledger, work: Work): string[] {
  if (work.type === 'observed') return [`${workspace.show(work.path)} ${work.state} (${work.source})`]
  return work.type === 'checked' ? [`${work.verdict.check.kind} ${work.verdict.result}`] : []
}

const list = (names: readonly string[]): string => clip(listOf(names), PREVIEW_LENGTH) || 'nothing'
