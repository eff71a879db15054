/** Works out which host is running from the manifests of its installed core packages. */
import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { z } from 'zod'
import { foldersUpFrom, textOf } from '../../disk/look.ts'
import { parseJson } from '../../hosts/json.ts'
import { digestOf } from '../../judges/digest.ts'
import { entryIn } from '../../readers/collections.ts'
import type { HostIdentity } from '../../receipts/certificates.ts'
import { listOf } from '../../readers/text.ts'

const SCOPE = '@deepseek-ai/'
const FRAMEWORK = `${SCOPE}cordis`
/** The packages that run the loop, the tools and the goals, and write the log. They are released under one version. */
const RELEASED_TOGETHER = [
  'agent',
  'agent-loop',
  'commands',
  'goal',
  'goal-round-driver',
  'llm',
  'session',
  'session-persistence',
  'session-persistence-jsonl',
  'system-prompt',
  'tool-goal',
  'tools',
].map((name) => `${SCOPE}dsh-${name}`)

const names = z.record(z.string(), z.unknown()).optional()
const manifestSchema = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  dependencies: names,
  peerDependencies: names,
})

type Manifest = z.output<typeof manifestSchema>

/** Some other plugin's broken manifest says nothing about the host. */
function readManifest(file: string): Manifest {
  return manifestSchema.safeParse(parseJson(textOf(file) ?? '')).data ?? {}
}

/** Every package that the roots can load, by the real path of its manifest. The host's own third parties are left out. */
function reachableFrom(roots: readonly string[]): Map<string, Manifest> {
  const realPaths = new Map<string, string>()
  const realPathOf = (file: string): string =>
    entryIn(realPaths, file, () => (existsSync(file) ? realpathSync.native(file) : ''))
  const reached = new Map(roots.map((file) => [file, readManifest(file)]))
  for (const [file, { name, dependencies, peerDependencies }] of reached) {
    const folders = createRequire(file).resolve.paths(FRAMEWORK) ?? []
    for (const wanted of Object.keys({ ...dependencies, ...peerDependencies })) {
      if (name?.startsWith(SCOPE) && !roots.includes(file) && !wanted.startsWith(SCOPE)) continue
      const folder = folders.find((candidate) => realPathOf(join(candidate, wanted, 'package.json')))
      const found = folder && realPathOf(join(folder, wanted, 'package.json'))
      if (found && !reached.has(found)) reached.set(found, readManifest(found))
    }
  }
  return reached
}

function manifestAbove(place: string): string[] {
  const files = foldersUpFrom(place).map((folder) => join(folder, 'package.json'))
  return files.filter((file) => existsSync(file)).slice(0, 1)
}

/** `places` are where packages are loaded from: the host's entry script, and the profile that holds the plugins. */
export function identifyHost(places: readonly string[]): HostIdentity {
  const roots = places
    .filter((place) => existsSync(place))
    .flatMap((place) => manifestAbove(realpathSync.native(place)))
  const manifests = [...reachableFrom(roots).values()]
  const core = [FRAMEWORK, ...RELEASED_TOGETHER]
    .map((name) => {
      const copies = manifests.filter((manifest) => manifest.name === name)
      return { name, versions: copies.map(({ version }) => version ?? 'unknown').sort() }
    })
    .filter(({ versions }) => versions.length > 0)
  const releases = [...new Set(core.flatMap(({ name, versions }) => (name === FRAMEWORK ? [] : versions)))].sort()
  const duplicated = core.filter(({ versions }) => versions.length > 1).map(({ name }) => name)
  return {
    version: releases.join(' and ') || 'unknown',
    digest: digestOf(Object.fromEntries(core.map(({ name, versions }) => [name, versions]))),
    problems: [
      ...(releases.length > 1 ? [`The host's core packages are of mixed versions: ${listOf(releases)}.`] : []),
      ...(duplicated.length > 0 ? [`More than one copy is installed of ${listOf(duplicated)}.`] : []),
    ],
  }
}
