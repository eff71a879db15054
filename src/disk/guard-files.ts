/** Finds a project's root as the host does, and reads the `.dsh-guard.yml` of each folder from there to the workspace. */
import path from 'node:path'
import type { GuardFile } from '../receipts/rules.ts'
import { entriesOf, foldersUpFrom, statOf, textOf } from './look.ts'

const NAME = /^\.dsh-guard\.ya?ml$/i
const MAX_BYTES = 65_536

/** The root first. With no `.git` above it, the workspace is its own root. */
export function foldersDownTo(workspace: string): string[] {
  const folders = foldersUpFrom(workspace)
  const root = folders.findIndex((folder) => statOf(path.join(folder, '.git')))
  return folders.slice(0, Math.max(root, 0) + 1).reverse()
}

export async function readGuardFile(file: string, shown: string): Promise<GuardFile> {
  const text = textOf(file, MAX_BYTES)
  const problems = [{ line: 1, text: `It must be a readable file of at most ${MAX_BYTES / 1024} KB.` }]
  if (text === undefined) return { file: shown, protect: [], forbid: [], require: [], problems }
  const { readGuardYaml } = await import('../readers/rules/guard-yaml.ts')
  return readGuardYaml(shown, text)
}

export const slashed = (from: string, to: string): string => path.relative(from, to).split(path.sep).join('/') || '.'

export async function guardFilesOf(workspace: string): Promise<{ root: string; files: GuardFile[] }> {
  const folders = foldersDownTo(workspace)
  const found = folders.flatMap((folder) =>
    entriesOf(folder).flatMap(({ name }) => (NAME.test(name) ? path.join(folder, name) : [])),
  )
  const files = await Promise.all(found.map((file) => readGuardFile(file, slashed(folders[0]!, file))))
  return { root: slashed(workspace, folders[0]!), files }
}
