/** Reads each event into facts, and brings the world up to date with each fact before anything judges it. */
import { Charts } from '../charts/instance.ts'
import type { LogEvent, SessionHeader } from '../hosts/events.ts'
import type { Policy } from '../policy.ts'
import { Activity } from './activity.ts'
import { Calls } from './calls.ts'
import { Checks } from './checks.ts'
import { Contents } from './contents.ts'
import { Digests } from './digests.ts'
import type { Fact, FactOf } from './facts.ts'
import { Files } from './files.ts'
import { Git } from './git.ts'
import { OwnWork } from './own-work.ts'
import { Passes } from './passes.ts'
import { PriorWork } from './prior-work.ts'
import { Projects } from './projects.ts'
import { EventReader } from './read/event-reader.ts'
import { Scout, type Scouted } from './read/scout.ts'
import { Session } from './session.ts'
import { Snapshots } from './snapshots.ts'
import { Stashes } from './stashes.ts'
import { WorkspaceState } from './workspace.ts'
import type { World } from './world.ts'

export class WorldModel {
  readonly world: World
  readonly charts: Charts
  readonly #session: Session
  readonly #digests = new Digests()
  readonly #calls: Calls
  readonly #activity: Activity
  readonly #parts: readonly { take(fact: Fact): void }[]
  readonly #reader: EventReader
  readonly #scout: Scout
  readonly #ahead = new Map<LogEvent, Scouted>()

  constructor(header: SessionHeader, preview: (policy: Policy) => Policy) {
    const session = (this.#session = new Session(header, preview))
    const charts = (this.charts = new Charts(() => session.cause))
    const digests = this.#digests
    const workspace = new WorkspaceState(header.cwd)
    const calls = (this.#calls = new Calls(session))
    const snapshots = new Snapshots(workspace, calls)
    const contents = new Contents(session)
    const files = new Files(session, workspace, contents)
    const git = new Git(session, workspace, files, snapshots)
    const ownWork = new OwnWork({ session, workspace, files })
    const priorWork = new PriorWork({ session, workspace, calls, snapshots, files, ownWork })
    const stashes = new Stashes({ session, workspace, charts, files, priorWork })
    const projects = new Projects(workspace)
    const checks = new Checks({ session, workspace, files, stashes, projects, snapshots })
    const passes = new Passes({ session, contents, files, checks })
    // In this order: checks ask whose a test file was before its change.
    const parts = {
      session,
      workspace,
      digests,
      calls,
      snapshots,
      projects,
      checks,
      files,
      git,
      ownWork,
      priorWork,
      stashes,
      passes,
    }
    this.#activity = new Activity(calls)
    this.world = { ...parts, contents, activity: this.#activity }
    this.#parts = Object.values(parts)
    this.#reader = new EventReader(this.world)
    this.#scout = new Scout(header.cwd)
  }

  readAhead(event: LogEvent): void {
    if (this.#isOwn(event)) this.#ahead.set(event, this.#scout.read(event))
  }

  *follow(event: LogEvent): Generator<Fact> {
    if (!this.#isOwn(event)) return
    const scouted = this.#ahead.get(event) ?? this.#scout.read(event)
    this.#ahead.delete(event)
    const beginsFork = this.#session.event?.isInherited && !event.isInherited
    this.#session.takeEvent(event)
    this.#digests.takeEvent(event)
    this.#activity.takeEvent(event)
    if (beginsFork) yield { type: 'fork' }
    for (const fact of this.#reader.factsOf(event, scouted)) {
      for (const part of this.#parts) part.take(fact)
      yield fact
    }
  }

  noteObjection(judge: string, ruling: FactOf<'objection'>): void {
    this.#calls.takeObjection(judge, ruling)
  }

  /** A forked subagent answers for its own work only. */
  #isOwn(event: LogEvent): boolean {
    return !event.isInherited || !this.#session.header.isSubagent
  }
}
