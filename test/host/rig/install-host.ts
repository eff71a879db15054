// The real host, installed once into the cache. Its manifest stays apart from the package's own,
// because npm's resolver takes minutes over it and a git install would pay for that.
import path from 'node:path'
import { CACHE, cached } from '../../../.ci/cache.mjs'
import { pnpmFolder } from '../../../.ci/toolchain.mjs'
import { digestOf, readFiles, writeFiles } from './files.ts'
import { mustRun } from './processes.ts'

export interface Installation {
  folder: string
  /** Scripts to run with Node. */
  dsh: string
  verdaccio: string
  /** Variables that every host process gets: this Node and pnpm first on PATH, and no telemetry. */
  env: Record<string, string>
}

let installation: Promise<Installation> | undefined

export const ensureHost = (): Promise<Installation> => (installation ??= install())

async function install(): Promise<Installation> {
  const manifest = readFiles(path.join(import.meta.dirname, 'installation'), ['package.json', 'pnpm-lock.yaml'])
  const env = {
    PATH: [await pnpmFolder(), path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    NODE_COMPILE_CACHE: path.join(CACHE, 'compiled'),
    DSH_TELEMETRY_DISABLED: '1',
    npm_config_update_notifier: 'false',
  }
  const folder = await cached(`host-${digestOf(manifest)}`, async (cwd: string) => {
    writeFiles(cwd, manifest)
    const flags = ['--frozen-lockfile', '--ignore-workspace', '--config.node-linker=hoisted']
    await mustRun('pnpm', ['install', ...flags], { cwd, env: { ...process.env, ...env } })
  })
  const modules = path.join(folder, 'node_modules')
  return {
    folder,
    dsh: path.join(modules, '@deepseek-ai/dsh/lib/bin.js'),
    verdaccio: path.join(modules, 'verdaccio/bin/verdaccio'),
    env,
  }
}

/** Runs `dsh` on a home, outside any session. It sees the caller's environment, for pnpm's registry settings. */
export async function dsh(home: string, ...args: string[]): Promise<string> {
  const host = await ensureHost()
  writeFiles(home, {})
  return mustRun(process.execPath, [host.dsh, ...args], {
    cwd: home,
    env: { ...process.env, ...host.env, DSH_HOME: home },
  })
}
