/** What the timeline says of each kind of log event. Not yet redacted. */
import type { EventWords } from '../../catalogue/events.ts'
import type { Language } from '../../catalogue/language.ts'
import { inLanguage } from '../../catalogue/sentences/in-language.ts'
import type { EventOf, LogEvent } from '../../hosts/events.ts'
import { subjectOf } from '../../hosts/requests.ts'
import { stock } from '../../readers/sentence.ts'
import { type Snapshot, snapshotReceipt } from '../../receipts/snapshots.ts'
import type { Workspace } from '../../world/workspace.ts'
import type { Entry } from './types.ts'

/** Words of ours, in whichever language the page is asked for. */
export type Own = (words: EventWords, language: Language) => string

/** With no title, the text's start is one. */
export interface EventText extends Pick<Entry, 'kind' | 'isPath' | 'isRoutine'> {
  name: string | Own
  title?: string | Own
  text: string | Own
}

type Telling = Omit<EventText, 'kind' | 'name'>

const NAMED_PATHS = 5
const LEADING_CD = /^\s*cd\s+(["']?)([^"'\s;&]+)\1\s*&&\s*/

function fieldsOf(value: unknown): string {
  return Object.entries(Object(value))
    .map(([key, inner]) => `${key}: ${typeof inner === 'string' ? inner : JSON.stringify(inner)}`)
    .join('\n')
}

/** Paths are relative, so that a file's name shows. A command loses only a `cd` to where it runs anyway. */
function callText(call: EventOf<'call'>, workspace: Workspace): EventText {
  const { name, args, request } = call
  const relative = (path: string): string => workspace.show(workspace.resolve(path))
  const common = { kind: 'call', name, text: fieldsOf(args) } as const
  if ('path' in request) return { ...common, title: relative(request.path), isPath: true }
  if (request.kind === 'patch') return { ...common, title: request.files.map(({ path }) => relative(path)).join(', ') }
  const title = subjectOf(call).replace(LEADING_CD, (cd, _, folder) => (relative(folder) === '.' ? '' : cd))
  return { ...common, ...(title && { title }) }
}

function snapshotText({ isBaseline, changes, discarded, uncommitted, unseen = [] }: Snapshot): Telling {
  const lines = [
    ...changes.map(({ path, before, after }) => [!after ? 'deleted' : before ? 'modified' : 'created', path] as const),
    ...discarded.map(({ path }) => ['discarded', path] as const),
    ...(isBaseline ? uncommitted : []).map(({ path }) => ['uncommitted', path] as const),
    ...unseen.map(({ path, why }) => ['unseen', `${path} (${why})`] as const),
  ]
  const paths = [...new Set([...changes, ...discarded].map(({ path }) => path))]
  return {
    title: ({ snapshot }) => {
      if (isBaseline) return snapshot.baseline(uncommitted.length)
      return paths.length === 0 ? snapshot.same : snapshot.differs(paths.length, paths.slice(0, NAMED_PATHS).join(', '))
    },
    text: ({ snapshot }) => lines.map(([how, path]) => `${snapshot[how]}: ${path}`).join('\n'),
    ...(lines.length === 0 && { isRoutine: true }),
  }
}

function receiptText({ name, body }: EventOf<'receipt'>): Telling {
  const snapshot = name === snapshotReceipt.name ? snapshotReceipt.schema.safeParse(body).data : undefined
  if (snapshot) return snapshotText(snapshot)
  return {
    title: ({ receipts }) => (Object.hasOwn(receipts, name) ? receipts[name as keyof typeof receipts] : name),
    text: fieldsOf(body),
  }
}

const named =
  (name: keyof EventWords['names']): Own =>
  ({ names }) =>
    names[name]

export const SESSION_START: EventText = {
  kind: 'host',
  name: named('host'),
  title: (words) => words.sessionBegins,
  text: '',
}

export function textOf(event: LogEvent, workspace: Workspace): EventText {
  const host = { kind: 'host', name: named('host'), text: '' } as const
  switch (event.type) {
    case 'human':
      return { kind: 'user', name: named('user'), text: event.text }
    case 'command':
      return { kind: 'user', name: named('user'), text: `/${event.name} ${event.args}` }
    case 'approval-decided':
      return { kind: 'user', name: named('approval'), text: ({ decisions }) => decisions[event.decision] }
    case 'reply':
      return { kind: 'agent', name: named('agent'), text: event.text }
    case 'call':
      return callText(event, workspace)
    case 'result':
      return { kind: 'result', name: named(event.status === 'ran' ? 'result' : 'error'), text: event.text }
    case 'job-end': {
      const { output, exit, ending } = event.outcome
      return {
        ...host,
        name: named('job'),
        title: (words, language) => words.jobEnds(event.jobId, inLanguage(stock(ending), language), exit),
        text: output,
      }
    }
    case 'notice':
      return event.role === 'guard'
        ? { kind: 'guard', name: named('guard'), text: event.text }
        : { ...host, name: named('notice'), text: `${event.author}:\n${event.text}` }
    case 'receipt':
      return { kind: 'guard', name: named('receipt'), ...receiptText(event) }
    case 'turn-start':
      return { ...host, title: (words) => words.turnBegins(event.turn) }
    case 'turn-end':
      return {
        ...host,
        title: (words, language) => words.turnEnds(event.turn, inLanguage(stock(event.reason), language)),
      }
    default: {
      const { type, seq: _seq, time: _time, isInherited: _isInherited, ...fields } = event
      return { ...host, title: ({ hostEvents }) => hostEvents[type], text: fieldsOf(fields) }
    }
  }
}
