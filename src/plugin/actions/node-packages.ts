/** Reads what is in a tarball, on a registry, and in a folder's node_modules. */
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { attempt, textOf } from '../../disk/look.ts'
import { parseJson } from '../../hosts/json.ts'
import { type Probe, Unavailable } from './adapter.ts'
import { look, NETWORK_TIMEOUT_MS, runProgram } from './programs.ts'

export const PACKAGE_NAME = /^(?:@[\w~][\w.~-]*\/)?[\w~][\w.~-]*$/
export const EXACT_VERSION = /^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/

const dependencies = z.record(z.string(), z.unknown()).default({})
const manifestSchema = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  dependencies,
  devDependencies: dependencies,
})
const entry = z.object({
  version: z.string().optional(),
  integrity: z.string().optional(),
  resolution: z.object({ integrity: z.string().optional() }).optional(),
})
const lockSchema = z.object({ packages: z.record(z.string(), entry) })

export type Manifest = z.output<typeof manifestSchema>

export interface Release {
  name: string
  version: string
  integrity: string
}

/** Undefined for text that is missing or has another shape. */
function parsed<Value>(schema: z.ZodType<Value>, text = ''): Value | undefined {
  return schema.safeParse(parseJson(text)).data
}

export function manifestIn(folder: string): Manifest | undefined {
  return parsed(manifestSchema, textOf(join(folder, 'package.json')))
}

/** Looks upward as Node does, since a workspace hoists its packages. */
export function installedVersion(folder: string, name: string): string | undefined {
  const { version } = manifestIn(join(folder, 'node_modules', name)) ?? {}
  return version ?? (dirname(folder) === folder ? undefined : installedVersion(dirname(folder), name))
}

/** The integrity that npm or pnpm checked when it unpacked the package. */
export async function installedIntegrity(folder: string, name: string, version: string): Promise<string | undefined> {
  const modules = join(folder, 'node_modules')
  const pnpmLock = textOf(join(modules, '.pnpm', 'lock.yaml'))
  if (pnpmLock === undefined) {
    const lock = parsed(lockSchema, textOf(join(modules, '.package-lock.json')))
    return lock?.packages[`node_modules/${name}`]?.integrity
  }
  const { parse } = await import('yaml')
  const isInstalled = ([key, found]: [string, z.output<typeof entry>]): boolean =>
    key === `${name}@${version}` || (key.startsWith(`${name}@file:`) && found.version === version)
  const packages = attempt(() => lockSchema.parse(parse(pnpmLock)).packages) ?? {}
  return Object.entries(packages).find(isInstalled)?.[1].resolution?.integrity
}

/** Undefined unless the file is a tarball as `npm pack` makes them. */
export async function releaseIn(probe: Probe, archive: string): Promise<Release | undefined> {
  // GNU tar takes a path with a drive letter for another machine's.
  const words = ['tar', '-xzOf', `./${basename(archive)}`, 'package/package.json'] as const
  const { name = '', version = '' } = parsed(manifestSchema, await look(probe, words, { cwd: dirname(archive) })) ?? {}
  if (!PACKAGE_NAME.test(name) || !EXACT_VERSION.test(version)) return undefined
  return { name, version, integrity: `sha512-${hash('sha512', await readFile(archive), 'base64')}` }
}

const viewSchema = z.union([z.string(), z.object({ error: z.object({ code: z.literal('E404') }) })])

/** Undefined if the registry has no such version. npm asks, since it knows the user's credentials for the registry. */
export async function publishedIntegrity(probe: Probe, spec: string, registry: string): Promise<string | undefined> {
  const options = ['--json', '--prefer-online', '--fetch-retries=0', '--registry', registry]
  // npm fails where it cannot write its cache, so this look needs the session's rights.
  const output = await runProgram(probe, ['npm', 'view', spec, 'dist.integrity', ...options], {
    timeoutMs: NETWORK_TIMEOUT_MS,
  })
  const answer = parsed(viewSchema, output.stdout)
  // An older npm says nothing at all of a version that is missing.
  if (answer === undefined && !(output.exit === 0 && output.stdout.trim() === '')) {
    throw new Unavailable('registry_unreachable', `${registry} gave no answer about ${spec}. Try again later.`)
  }
  return typeof answer === 'string' ? answer : undefined
}
