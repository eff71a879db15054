// Lays out a run's throw-away home and workspace.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { writeFiles } from './files.ts'
import { type Profile, addPlugin, copyTemplate } from './install-plugin.ts'
import { track } from './leftovers.ts'
import type { Options, Place } from './options.ts'
import { mustRun } from './processes.ts'

/** An identity for commits, and none of the machine's own git settings. */
export const GIT_ENV = {
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
  GIT_CONFIG_NOSYSTEM: '1',
}

export async function preparePlace(options: Options, profile: Profile): Promise<Place & { cleanup(): void }> {
  const earlier = options.resume ?? options.reuse
  const root = earlier?.root ?? fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'dsh-rig-')))
  const cleanup = track(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 }))
  const home = path.join(root, 'home')
  const workspace = options.workspace ?? earlier?.workspace ?? path.join(root, 'ws')
  const place = { root, home, workspace, cleanup }

  writeFiles(workspace, options.files ?? {})
  if (options.git) {
    await git(place, 'init', '--initial-branch=main')
    await git(place, 'add', '--all')
    await git(place, 'commit', '--allow-empty', '--message=Start')
  }

  // A reused home gets the plugin that this run asks for, whatever the last one had.
  fs.rmSync(path.join(home, 'profiles', profile), { recursive: true, force: true })
  if (options.plugin === undefined) await copyTemplate(home, profile)
  else if (options.plugin) await addPlugin(home, profile, options.plugin)
  return place
}

/** Runs git in a run's workspace and gives its trimmed output. */
export async function git({ root, workspace }: Place, ...args: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, HOME: root, ...GIT_ENV }
  return (await mustRun('git', args, { cwd: workspace, env })).trim()
}
