import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts for the current test. */
export function tempFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'guard-logs-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  function write(name: string, content: string | Buffer = '') {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }
  return { folder, write }
}
