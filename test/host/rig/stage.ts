// All that outlasts a single host process in a run: the folders, the model, and what has been seen so far.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HostProcess } from './host-process.ts'
import { ensureHost } from './install-host.ts'
import type { Profile } from './install-plugin.ts'
import { track } from './leftovers.ts'
import { serveModel } from './model-server.ts'
import type { Options, Place, Result } from './options.ts'
import { patchRows } from './patch-rows.ts'
import { GIT_ENV, preparePlace } from './place.ts'
import { script } from './replies.ts'
import { type StoredLog, readLogs } from './stored-logs.ts'

const DEFAULT_TIMEOUT_MS = 180_000

// Call ids stay unique when a later run goes on in the same home.
const callCounts = new Map<string, number>()

export async function setStage(options: Options, profile: Profile) {
  const installation = await ensureHost()
  const place = await preparePlace(options, profile)
  const started = performance.now()
  const sessionId = options.resume?.sessionId ?? `session-${randomUUID()}`
  const hosts: HostProcess[] = []
  const replies: string[] = []
  const model = await serveModel(options.model ?? script(), {
    nextCallId: () => `call_${callCounts.set(place.root, (callCounts.get(place.root) ?? 0) + 1).get(place.root)}`,
    crash: (file) => void crash(hosts.at(-1)!, file && path.join(place.workspace, file)),
  })
  const closeModel = track(model.close)
  const env = { ...installation.env, ...isolatedEnv(place, model.url), ...options.env }

  function boot(rows: object[], args: string[], channel: 'ipc' | 'ignore'): HostProcess {
    const patch = path.join(place.root, 'patch.yml')
    fs.writeFileSync(patch, JSON.stringify([...patchRows(options, place.home), ...rows]))
    const host = new HostProcess([installation.dsh, '--profile', profile, '--patch', patch, ...args], {
      cwd: place.workspace,
      env,
      stdio: ['ignore', 'pipe', 'pipe', channel],
      timeout: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    })
    hosts.push(host)
    return host
  }

  /** Ends whatever still runs. */
  function strike(): void {
    for (const host of hosts) host.kill()
    closeModel()
  }

  async function result(): Promise<Result> {
    const exits = await Promise.all(hosts.map((host) => host.exit))
    strike()
    if (model.errors.length > 0) throw model.errors[0]
    return {
      ...place,
      ...sessionLogs(place.home, sessionId),
      exitCode: exits.at(-1)!.exitCode,
      stdout: [...replies.map((reply) => `${reply}\n`), ...exits.map((exit) => exit.stdout)].join(''),
      stderr: exits.map((exit) => exit.stderr).join(''),
      replies,
      requests: model.requests,
      seconds: (performance.now() - started) / 1000,
    }
  }

  return { place, sessionId, replies, requests: model.requests, boot, strike, result }
}

export type Stage = Awaited<ReturnType<typeof setStage>>

// The host sees none of the caller's environment, so no real key or home can reach it.
function isolatedEnv({ root, home }: Place, modelUrl: string): Record<string, string> {
  return {
    ...GIT_ENV,
    HOME: root,
    TMPDIR: root,
    LANG: 'C.UTF-8',
    DSH_HOME: home,
    DEEPSEEK_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
  }
}

async function crash(host: HostProcess, onFile?: string): Promise<void> {
  while (onFile && host.isRunning && !fs.existsSync(onFile)) await sleep(10)
  host.wasCrashed = host.isRunning
  host.kill()
}

/** A host that failed to boot has no log: `events` is then empty. */
export function sessionLogs(home: string, sessionId: string) {
  const logs = readLogs(home)
  // The stock runner picks its own session id.
  const main = logs.find((log) => log.header.id === sessionId) ?? logs.findLast((log) => !log.header.parentSession)
  const family = new Set([main?.header.id])
  const children = logs.filter(
    ({ header }) => header.parentSession && family.has(header.parentSession) && family.add(header.id),
  )
  return { ...({ events: [], ...main } as StoredLog), sessionId: main?.header.id ?? sessionId, children }
}
