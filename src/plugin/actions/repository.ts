/** Read-only questions to one git repository. */
import { hash } from 'node:crypto'
import { resolve } from 'node:path'
import { textOf } from '../../disk/look.ts'
import type { Probe } from './adapter.ts'
import { look, NETWORK_TIMEOUT_MS } from './programs.ts'

/** In place of an object id: the ref does not exist yet. */
export const NO_OID = 'none'
/** In place of a branch's name. */
export const DETACHED = 'HEAD'

export const refOf = (branch: string): string => (branch === DETACHED ? branch : `refs/heads/${branch}`)
export const branchOf = (ref: string): string => ref.replace(/^refs\/heads\//, '')
export const trackingRefOf = (remote: string, ref: string): string => `refs/remotes/${remote}/${branchOf(ref)}`

export class Repository {
  readonly root: string
  readonly #probe: Probe

  constructor(probe: Probe, root: string) {
    this.#probe = probe
    this.root = root
  }

  /** The repository that holds this folder. */
  static async around(probe: Probe, folder: string | undefined): Promise<Repository | undefined> {
    const root = folder && (await look(probe, ['git', 'rev-parse', '--show-toplevel'], { cwd: folder }))
    return root ? new Repository(probe, probe.live.ledger.workspace.resolve(root)) : undefined
  }

  async branch(): Promise<string> {
    return branchOf((await this.#git('symbolic-ref', '--quiet', 'HEAD')) ?? DETACHED)
  }

  oidOf(ref: string): Promise<string | undefined> {
    return this.#git('rev-parse', '--verify', '--quiet', `${ref}^{commit}`)
  }

  /** From the raw object, which grafts and replacements do not alter. */
  async parentsOf(oid: string): Promise<string | undefined> {
    const [header] = (await this.#git('--no-replace-objects', 'cat-file', 'commit', oid))?.split('\n\n', 1) ?? []
    return header && (header.match(/(?<=^parent )\w+$/gm)?.join(' ') ?? NO_OID)
  }

  async contains(ref: string, oid: string): Promise<boolean> {
    return (await this.#git('merge-base', '--is-ancestor', oid, ref)) !== undefined
  }

  async isBranchName(name: string): Promise<boolean> {
    return (await this.#git('check-ref-format', refOf(name))) !== undefined
  }

  /** Undefined when nothing is staged. */
  async stagedDigest(): Promise<string | undefined> {
    const changes = await this.#git('diff', '--cached', '--raw', '--no-abbrev', '--no-renames')
    return changes ? hash('sha256', changes) : undefined
  }

  /** Where a plain push or pull of this branch goes, as far as the configuration says. */
  async defaultsOf(branch: string): Promise<Record<'pushRemote' | 'pushTracking' | 'remote' | 'upstream', string>> {
    const format = '--format=%(push:remotename) %(push) %(upstream:remotename) %(upstream:remoteref)'
    const [line = ''] = (await this.#git('for-each-ref', format, refOf(branch)))?.split('\n') ?? []
    const [pushRemote = '', pushTracking = '', remote = '', upstream = ''] = line.split(' ')
    return { pushRemote, pushTracking, remote, upstream }
  }

  urlOf(remote: string, use: 'fetch' | 'push'): Promise<string | undefined> {
    return this.#git('remote', 'get-url', ...(use === 'push' ? ['--push'] : []), remote)
  }

  /** What the last fetch was told this branch points at, by each remote that it asked. */
  async fetchedOids(branch: string): Promise<string[]> {
    const path = await this.#git('rev-parse', '--git-path', 'FETCH_HEAD')
    const text = (path && textOf(resolve(this.root, path))) ?? ''
    return text.split('\n').flatMap((line) => (line.includes(`\tbranch '${branch}' of `) ? line.split('\t', 1) : []))
  }

  /** Asks the remote itself, so only the explicit tools may. Undefined if it does not answer. */
  async remoteOid(remote: string, ref: string, use: 'fetch' | 'push'): Promise<string | undefined> {
    const url = await this.urlOf(remote, use)
    // By name, the remote's own settings apply, but a separate push address does not.
    const source = url === undefined || url === (await this.urlOf(remote, 'fetch')) ? remote : url
    const options = { cwd: this.root, timeoutMs: NETWORK_TIMEOUT_MS }
    const listing = await look(this.#probe, ['git', 'ls-remote', '--', source, ref], options)
    if (listing === undefined) return undefined
    const row = listing.split('\n').find((line) => line.endsWith(`\t${ref}`))
    return row?.split('\t')[0] ?? NO_OID
  }

  #git(...args: string[]): Promise<string | undefined> {
    return look(this.#probe, ['git', ...args], { cwd: this.root })
  }
}
