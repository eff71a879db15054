/** The check that a project's own manifest offers for a file, as a command to type in the workspace. */
import { kindByName, strongestOf } from '../readers/checks/tasks.ts'
import type { Language } from '../readers/files.ts'
import { baseName, parentOf } from '../readers/paths.ts'
import type { Manifest } from '../readers/projects/manifests.ts'
import type { Projects } from './projects.ts'
import type { ReadOnly } from './read-only.ts'
import type { Workspace } from './workspace.ts'

const PLAIN_TASK = /^(?:test|check|typecheck|build|lint)$/
const BY_MANIFEST: Record<string, { language?: Language; runs?: string; tests?: string }> = {
  'package.json': { language: 'javascript', runs: 'npm run' },
  'composer.json': { language: 'php', runs: 'composer' },
  'cargo.toml': { language: 'rust', tests: 'cargo test' },
  'go.mod': { language: 'go', tests: 'go test ./...' },
  'pom.xml': { language: 'java', tests: 'mvn test' },
  makefile: { runs: 'make' },
  justfile: { runs: 'just' },
}

export function usualCheck(projects: ReadOnly<Projects>, workspace: Workspace, path: string): string | undefined {
  const { language } = workspace.classify(path)
  const tree = projects.treeOf(path)
  for (let folder = parentOf(path); folder.length >= tree.length; folder = parentOf(folder)) {
    const command = [...projects.manifestsIn(folder)]
      .map(([file, manifest]) => commandOf(file, manifest, language))
      .find(Boolean)
    if (command) return folder === workspace.root ? command : `cd ${workspace.show(folder)} && ${command}`
    if (parentOf(folder) === folder) break
  }
  return undefined
}

function commandOf(file: string, { tasks }: Manifest, language: Language | undefined): string | undefined {
  const known = BY_MANIFEST[baseName(file).toLowerCase()]
  if (!known || (known.language && known.language !== language)) return undefined
  // A repository's word is no reason to order anything but a plainly named check.
  const names = Object.keys(tasks).filter(
    (name) => PLAIN_TASK.test(name) && !/^(?:\( )?echo\b[^&]*(?:&& exit \d)?$/.test(tasks[name]!),
  )
  const name = strongestOf(names, kindByName)
  return known.tests ?? (name && `${known.runs} ${name}`.replace('npm run test', 'npm test'))
}
