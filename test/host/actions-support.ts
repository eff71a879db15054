import path from 'node:path'
import { gradeOf } from '../../src/judges/items/item.ts'
import { ledgerOfRun } from './support.ts'
import { call, git, type Model, type Result, resultTexts } from './rig/rig.ts'

type Place = Parameters<typeof git>[0]
type Messages = Parameters<Model>[0]

/** Gives the workspace a bare `origin` beside it, and a second clone from which others can push. */
export async function addRemote(place: Place) {
  await git(place, 'init', '--bare', '--initial-branch=main', '../origin.git')
  await git(place, 'remote', 'add', 'origin', path.join(place.root, 'origin.git'))
  await git(place, 'push', '--set-upstream', 'origin', 'main')
  await git(place, 'clone', '../origin.git', '../other')
}

export async function pushFromElsewhere(place: Place) {
  await git(place, '-C', '../other', 'pull', '--ff-only')
  await git(place, '-C', '../other', 'commit', '--allow-empty', '--message=Elsewhere')
  await git(place, '-C', '../other', 'push')
}

export const remoteHead = (place: Place) => git(place, '-C', '../origin.git', 'rev-parse', 'main')

/** "text: state" for each item that asks for a stateful action. */
export async function actionGrades(result: Result) {
  const { items } = await ledgerOfRun(result)
  return items.all.flatMap((item) =>
    item.record.demand.type === 'action' ? `${item.record.demand.action} ${gradeOf(item)}` : [],
  )
}

/** What the guard's tools answered, in order. */
export const answersOf = (result: Result) =>
  resultTexts(result).flatMap((text) => (text.startsWith('{"status"') ? JSON.parse(text) : []))

export const reasonsOf = (result: Result) => answersOf(result).map((answer) => answer.reason_code)

export const resolve = (action: string, selector = {}, manifest = {}) =>
  call('context_guard_evidence', {
    semantic_action: action,
    evidence_role: 'resolution',
    selector,
    command_manifest: manifest,
  })

const lastResolution = (messages: Messages) =>
  JSON.parse(
    messages.findLast(({ role, content }) => role === 'tool' && content!.includes('"resolution_recorded"'))!.content!,
  )

/** Carries out the latest resolution, for an item at a revision. */
export const act =
  (action: string, item: string, revision: number, more = {}): Model =>
  (messages) => {
    const { resolution_call_id, target_digest } = lastResolution(messages)
    const args = { resolution_call_id, target_digest, contract_item_id: item, contract_item_revision: revision }
    return call('context_guard_action', { semantic_action: action, ...args, ...more })
  }

export const confirm =
  (action: string, role: string, more = {}): Model =>
  (messages) =>
    call('context_guard_evidence', {
      semantic_action: action,
      evidence_role: role,
      resolution_call_id: lastResolution(messages).resolution_call_id,
      ...more,
    })
