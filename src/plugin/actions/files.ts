/** Create and modify. The host's own tools have the effect. */
import { hash } from 'node:crypto'
import { readToolRequest } from '../../hosts/dsh/tools.ts'
import type { ToolRequest } from '../../hosts/requests.ts'
import { changeDigestOf } from '../../judges/actions/ordinary-work.ts'
import type { EvidenceRequest } from '../../judges/actions/tool-arguments.ts'
import type { Keys } from '../../judges/actions/types.ts'
import type { StatefulAction } from '../../readers/instructions/types.ts'
import type { Workspace } from '../../world/workspace.ts'
import { bytesOf, stampOf, statOf } from '../../disk/look.ts'
import { type Resolution, Unavailable } from './adapter.ts'

/** In place of a digest. */
const ABSENT = 'absent'
/** A larger file is known by its size and times. */
const MAX_DIGESTED_BYTES = 20_000_000

function digestOf(path: string, bytes = bytesOf(path, MAX_DIGESTED_BYTES)): string {
  const stats = statOf(path)
  return stats ? hash('sha256', bytes ?? (stats.isDirectory() ? 'folder' : stampOf(stats))) : ABSENT
}

export function observeFile({ artifact_id: path }: Keys): Keys {
  return { post_digest: digestOf(path!) }
}

/** What an ordinary call will write is not always known, so the file is expected to be there, or to differ. */
export function foreseeFile(action: StatefulAction, path: string, { root = '' }: Workspace): Resolution {
  const before = digestOf(path)
  return {
    target: { artifact_id: path, scope: root, pre_digest: before },
    expected: { post_digest_not: action === 'create' ? ABSENT : before },
  }
}

export function resolveFile(request: EvidenceRequest, workspace: Workspace): Resolution {
  const { semantic_action: action, selector, command_manifest: manifest } = request
  const planned = readToolRequest(manifest.planned_tool ?? '', manifest.planned_arguments ?? {})
  if (planned.kind !== 'write' && planned.kind !== 'edit') {
    const nextStep = 'Give command_manifest.planned_tool (write or edit) and its planned_arguments.'
    throw new Unavailable('manifest_incomplete', nextStep)
  }
  const path = workspace.resolve(planned.path)
  if (path !== workspace.resolve(selector.artifact_id ?? path)) {
    throw new Unavailable('target_mismatch', 'selector.artifact_id and the planned call must name one file.')
  }
  const bytes = bytesOf(path, MAX_DIGESTED_BYTES)
  const before = digestOf(path, bytes)
  if (action === 'create' && before !== ABSENT) throw new Unavailable('already_exists', 'The file exists. Use modify.')
  if (action === 'modify' && before === ABSENT) throw new Unavailable('not_found', 'There is no such file. Use create.')
  const after = planned.kind === 'write' ? planned.content : edited(bytes, planned)
  return {
    target: {
      artifact_id: path,
      scope: workspace.root ?? '',
      pre_digest: before,
      change_set_digest: changeDigestOf(planned),
    },
    expected: { post_digest: hash('sha256', after) },
  }
}

/** The text that the host's edit leaves: it matches with LF endings, and writes the file's usual ending back. */
function edited(bytes: Buffer | undefined, { before, after }: Extract<ToolRequest, { kind: 'edit' }>): string {
  const text = new TextDecoder().decode(bytes)
  const withLf = (part: string): string => part.replaceAll('\r\n', '\n')
  const parts = before === '' ? [] : withLf(text).split(withLf(before))
  if (parts.length !== 2) {
    throw new Unavailable('replacement_not_unique', 'The text to replace must occur exactly once in the file.')
  }
  const endings = text.slice(0, 4096).match(/\r?\n/g) ?? []
  const isCrlf = endings.filter((ending) => ending === '\r\n').length * 2 > endings.length
  const result = parts.join(withLf(after))
  return isCrlf ? result.replaceAll('\n', '\r\n') : result
}
