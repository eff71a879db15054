/** Install, apply and publish, for npm's kind of package. */
import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import type { Plan } from '../../judges/actions/plan.ts'
import { WHOLE_MANIFEST } from '../../judges/actions/stated-targets.ts'
import { keysOf } from '../../judges/actions/transition.ts'
import type { Keys } from '../../judges/actions/types.ts'
import { defaultDshHome } from '../../hosts/dsh/find-logs.ts'
import { resolvePath } from '../../readers/paths.ts'
import { wordSet } from '../../readers/text.ts'
import { type Adapter, type Probe, required, Unavailable } from './adapter.ts'
import {
  EXACT_VERSION,
  installedIntegrity,
  installedVersion,
  manifestIn,
  PACKAGE_NAME,
  publishedIntegrity,
  type Release,
  releaseIn,
} from './node-packages.ts'

const INSTALLERS = wordSet('npm pnpm yarn bun dsh')
/** With these, the package does not land in the folder's own node_modules. */
const ELSEWHERE = /^(?:-g|--global|--location|global|-w|--workspace|-F|--filter|-r|--recursive)(?:=|$)/
const PROFILE_NAME = /^\w[\w.-]*$/
const TARBALL = /\.(?:tgz|tar\.gz)$/

/** A profile is one of the host's, by name, or else the folder of a project. */
function folderOf(profile: string): string {
  return isAbsolute(profile) ? profile : join(defaultDshHome(process.env), 'profiles', profile)
}

function registryOf(plan: Plan): string {
  const url = URL.parse(required(plan, 'registry'))
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new Unavailable('invalid_registry', 'selector.registry must be an http(s) address with no credentials.')
  }
  return url.href
}

async function archivedRelease(probe: Probe, { archive, selector }: Plan): Promise<Release> {
  if (archive === undefined)
    throw new Unavailable('manifest_incomplete', 'Pack it, and give command_manifest.tgz_path.')
  const release = await releaseIn(probe, archive)
  if (!release) throw new Unavailable('invalid_archive', `${archive} is not a tarball from npm pack.`)
  const { package_id: id, artifact_id: name = id ?? release.name, version = release.version } = selector
  if (name !== release.name || version !== release.version) {
    throw new Unavailable('target_mismatch', `The tarball holds ${release.name}@${release.version}.`)
  }
  return release
}

async function publishedRelease(probe: Probe, plan: Plan): Promise<Release> {
  const [name, version] = [required(plan, 'package_id'), required(plan, 'version')]
  if (!PACKAGE_NAME.test(name) || !EXACT_VERSION.test(version)) {
    throw new Unavailable('inexact_package', 'Give a package name and an exact version, such as 1.2.3.')
  }
  const integrity = await publishedIntegrity(probe, `${name}@${version}`, registryOf(plan))
  if (integrity === undefined) throw new Unavailable('not_found', `The registry has no ${name}@${version}.`)
  return { name, version, integrity }
}

export const installAdapter: Adapter = {
  program({ selector }, { live }) {
    if (selector.profile !== undefined) return 'dsh'
    const has = (file: string): boolean => existsSync(live.ledger.workspace.resolve(file))
    if (has('yarn.lock') || has('bun.lock') || has('bun.lockb')) {
      throw new Unavailable('unsupported_package_manager', 'Only npm and pnpm are supported here. Use the shell.')
    }
    return has('pnpm-lock.yaml') ? 'pnpm' : 'npm'
  },

  async resolve(probe, action, plan) {
    const named = action === 'apply' ? required(plan, 'profile') : plan.selector.profile
    if (named !== undefined && !PROFILE_NAME.test(named)) {
      throw new Unavailable('invalid_profile', 'selector.profile must name a profile. Leave it out for the workspace.')
    }
    const profile = named ?? probe.live.ledger.workspace.resolve('.')
    // npm would otherwise install into whichever folder above has a manifest.
    if (named === undefined && !manifestIn(profile)) {
      throw new Unavailable('no_manifest', 'The workspace has no package.json. Make one, or give selector.profile.')
    }
    const read = plan.archive === undefined ? publishedRelease : archivedRelease
    const { name, version, integrity } = await read(probe, plan)
    const expected = { package_id: name, version, integrity_digest: integrity, profile }
    return { target: keysOf({ ...expected, registry: plan.selector.registry && registryOf(plan) }), expected }
  },

  async foresee(probe, { target }, { command }) {
    const { package_id: spec = '', profile } = target
    const isHere = INSTALLERS.has(command.program) && !command.args.some(({ text }) => ELSEWHERE.test(text))
    if (!isHere || profile === undefined) return undefined
    if (spec === WHOLE_MANIFEST) return { target, expected: { missing: '0' } }
    const archive = TARBALL.test(spec) && resolvePath(command.cwd, spec.replace(/^file:/, ''))
    const release = archive ? await releaseIn(probe, archive) : { name: spec, version: target.version }
    if (!release || !PACKAGE_NAME.test(release.name)) return undefined
    const version = EXACT_VERSION.test(release.version ?? '') ? release.version : undefined
    const expected = keysOf({ package_id: release.name, version, profile })
    return { target: { ...target, ...expected }, expected }
  },

  async observe(_, { target }) {
    const { package_id: name, profile } = target as Record<'package_id' | 'profile', string>
    const folder = folderOf(profile)
    if (name === WHOLE_MANIFEST) return observeManifest(folder)
    const version = installedVersion(folder, name)
    if (version === undefined) return undefined
    const integrity = target.integrity_digest && (await installedIntegrity(folder, name, version))
    return keysOf({ package_id: name, version, integrity_digest: integrity, profile })
  },
}

function observeManifest(folder: string): Keys | undefined {
  const manifest = manifestIn(folder)
  if (!manifest) return undefined
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
  const installed = new Set(names.filter((name) => PACKAGE_NAME.test(name) && installedVersion(folder, name)))
  const missing = Object.keys(manifest.dependencies).filter((name) => !installed.has(name)).length
  // Plug'n'Play installs have no node_modules.
  return missing > 0 && installed.size === 0
    ? undefined
    : { packages: [...installed].join(' '), missing: String(missing) }
}

export const publishAdapter: Adapter = {
  program: () => 'npm',

  async resolve(probe, _, plan) {
    const registry = registryOf(plan)
    const { name, version, integrity } = await archivedRelease(probe, plan)
    if ((await publishedIntegrity(probe, `${name}@${version}`, registry)) !== undefined) {
      throw new Unavailable('already_published', `${name}@${version} is on that registry already.`)
    }
    const target = { artifact_id: name, version, registry, integrity_digest: integrity }
    return { target, expected: target }
  },

  async observe(probe, { target }) {
    const { artifact_id: name, version, registry } = target
    const integrity = await publishedIntegrity(probe, `${name}@${version}`, registry!)
    return { ...target, integrity_digest: integrity ?? 'absent' }
  },
}
