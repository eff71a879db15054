/** What the auditor's page shows, as plain data. Its text is redacted. The browser's script shares these types. */

export type Tone = 'good' | 'open' | 'bad' | 'plain'

/** One log event, as far as the page keeps it. Others name it by its index in `Report.entries`. */
export interface Entry {
  /** The host's sequence number; -1 for the log's header. */
  seq: number
  time: number
  turn: number
  kind: 'user' | 'agent' | 'call' | 'result' | 'guard' | 'host'
  /** Who or what it is, in a word or two. */
  name: string
  title: string
  /** The start and the end of its text. */
  text: string
  /** The index of the call that it belongs to. */
  call?: number
  /** For a call, the index of its result. */
  result?: number
}

/** One step of a chart. All instances that take it share it. */
export interface MoveView {
  /** The chart's event, with the facts that it carried. */
  event: string
  /** The active leaf states, as dotted paths. */
  from: readonly string[]
  to: readonly string[]
  transitions: readonly string[]
  /** The chart's verdicts. */
  actions: readonly string[]
  /** How much it tells an auditor: 2 for a verdict, 1 where a debt opens or closes, else 0. */
  weight: number
}

export interface InstanceView {
  chart: string
  label: string
  /** The leaf states before its first step. */
  initial: readonly string[]
  /** Indices into `Report.entries` and `Report.moves`, in order. */
  steps: [entry: number, move: number][]
}

/** A place on the timeline, and the instance to show there. */
export interface Place {
  entry: number
  instance?: number | undefined
}

/** A line of the summary. */
export interface Row {
  badge: string
  tone: Tone
  text: string
  /** The text is a path or a command. */
  isCode?: boolean
  detail?: string | undefined
  links: (Place & { label: string })[]
}

export interface Report {
  session: string
  /** Short facts about the session, such as its folder and its mode. */
  facts: string[]
  verdict: { name: string; tone: Tone; meaning: string }
  /** Where the log stops being trustworthy, and why. `entry` is past the last one if the rest cannot be read. */
  distrust: { entry: number; text: string } | undefined
  warnings: string[]
  open: Row[]
  asked: Row[]
  changes: Row[]
  /** Each links first to the event behind it. */
  findings: Row[]
  notes: Row[]
  entries: Entry[]
  instances: InstanceView[]
  moves: MoveView[]
}
