import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'

export type Files = Record<string, string | Uint8Array>

export function writeFiles(folder: string, files: Files): void {
  fs.mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    const isScript = typeof content === 'string' && content.startsWith('#!')
    fs.writeFileSync(file, content, { mode: isScript ? 0o755 : 0o644 })
  }
}

/** Reads the named files, and all files in the named folders. Names that do not exist are left out. */
export function readFiles(folder: string, names: string[]): Files {
  const entries = names.flatMap((name): [string, string | Uint8Array][] => {
    const file = path.join(folder, name)
    if (!fs.existsSync(file)) return []
    if (fs.statSync(file).isFile()) return [[name, fs.readFileSync(file)]]
    const inner = fs.readdirSync(file).map((entry) => path.join(name, entry))
    return Object.entries(readFiles(folder, inner.sort()))
  })
  return Object.fromEntries(entries)
}

export function digestOf(files: Files): string {
  const hash = createHash('sha256')
  for (const [name, content] of Object.entries(files)) hash.update(`${name}\0${content.length}\0`).update(content)
  return hash.digest('hex').slice(0, 16)
}
