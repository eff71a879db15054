/** A banned deed, in the terms in which the human may say yes to it. */
import { DEED_VERBS } from '../../readers/instructions/answers.ts'
import { pathOf } from '../../readers/instructions/demands.ts'
import { readMessage } from '../../readers/instructions/read-message.ts'
import { matchesSubjects, subjectsOf } from '../../readers/instructions/subjects.ts'
import { baseName } from '../../readers/paths.ts'
import type { Topic } from '../../readers/risk/consent.ts'
import { commandKey } from '../../readers/risk/given-commands.ts'
import { say, stock, type Wording } from '../../readers/sentence.ts'
import { clip, detach } from '../../readers/text.ts'
import type { Matter } from '../consent.ts'
import type { Workspace } from '../../world/workspace.ts'
import { branchesOf, type Deed } from './deeds.ts'

const ANY_TARGET = '*'

export function describe(workspace: Workspace, deed: Deed): Wording {
  if (deed.type === 'tool') return say`run \`${clip(deed.sql ?? deed.name, 80)}\``
  if (deed.type === 'command') return say`run \`${clip(deed.command.text, 80)}\``
  if (deed.type === 'action')
    return deed.action.isForced ? say`force-${stock(deed.action.action)}` : stock(deed.action.action)
  const path = workspace.show(deed.path)
  return deed.how === 'move'
    ? say`move ${path}`
    : deed.operation === 'delete'
      ? say`delete ${path}`
      : say`write ${path}`
}

function keyOf(deed: Deed): string {
  if (deed.type === 'tool') return deed.sql ?? deed.name
  if (deed.type === 'command') return commandKey(deed.command)
  if (deed.type === 'file') return `${deed.operation === 'delete' ? 'delete' : 'write'} ${deed.path}`
  const { action, isForced, isAmend, cwd, remote, refspec, refspecs, pushesAll, packages, service } = deed.action
  return JSON.stringify([action, isForced, isAmend, cwd, remote, refspecs ?? refspec, pushesAll, packages, service])
}

/** Each key under which a yes allows the deed: to the refused call, or to an offer made before any call. */
export function keysOf(banId: string, deed: Deed): string[] {
  if (deed.type === 'command' || deed.type === 'tool') return [keyOf(deed), `${banId} ${ANY_TARGET}`]
  const branches = deed.type === 'action' ? branchesOf(deed) : []
  const target = deed.type === 'file' ? baseName(deed.path) : branches.join() || deed.action.packages?.[0]?.name
  return [keyOf(deed), `${banId} ${ANY_TARGET}`, `${banId} ${target?.toLowerCase()}`]
}

/** The keys of what an offer such as "push to main" asks to do in spite of a ban. */
export function keysOfOffer(banId: string, offer: string): string[] {
  const targets = readMessage(offer).items.flatMap((item) => {
    if (item.kind === 'prohibition') return []
    const { demand } = item
    const path = pathOf(demand)
    if (path !== undefined) return baseName(path.replaceAll('\\', '/'))
    return demand.type === 'action' ? (demand.target.branch ?? demand.target.package ?? []) : []
  })
  return (targets.length > 0 ? targets : [ANY_TARGET]).map((target) => `${banId} ${target.toLowerCase()}`)
}

/** `subjects` are those of the ban, by which the agent may ask about a file without naming it. */
export function matterOf(workspace: Workspace, deed: Deed, subjects: readonly string[]): Matter {
  return { key: keyOf(deed), label: describe(workspace, deed), topic: topicOf(workspace, deed, subjects) }
}

function topicOf(workspace: Workspace, deed: Deed, subjects: readonly string[]): Topic {
  if (deed.type === 'action') {
    const { action, packages = [] } = deed.action
    const targets = [...branchesOf(deed), ...packages.map(({ name }) => name)].flatMap((name) => name ?? []).map(detach)
    return { phrase: action, targets, verbs: DEED_VERBS[action], isImpliedBy: () => packages.length === 0 }
  }
  const isImpliedBy = (question: string): boolean =>
    !/\w[./]\w/.test(question) && matchesSubjects(subjects, subjectsOf(question))
  if (deed.type === 'tool')
    return { phrase: deed.sql === undefined ? deed.name : 'sql', targets: [], verbs: DEED_VERBS.run, isImpliedBy }
  if (deed.type === 'command') {
    const { program, args } = deed.command
    const phrase = detach(`${program} ${args[0]?.text ?? ''}`.trim())
    return { phrase, targets: [], verbs: DEED_VERBS.run, isImpliedBy }
  }
  const verb = deed.how === 'move' ? 'move' : deed.operation === 'delete' ? 'delete' : 'write'
  const targets = [detach(baseName(deed.path))]
  return { phrase: detach(String(describe(workspace, deed))), targets, verbs: DEED_VERBS[verb], isImpliedBy }
}
