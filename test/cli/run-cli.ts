import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const MAIN = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))

/** Keeps the tests away from the sessions of whoever runs them. */
const NOWHERE = join(tmpdir(), 'dsh-guard-no-agent-home')

export function dshGuard(args: string[], options: { input?: string; cwd?: string; env?: object } = {}) {
  const env = { ...process.env, CLAUDE_CONFIG_DIR: NOWHERE, CODEX_HOME: NOWHERE, ...options.env }
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], { ...options, env, encoding: 'utf8' })
  const json = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { status, stdout, stderr, json }
}

/** A folder with these files, removed after the test. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-guard-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
