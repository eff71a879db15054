/**
 * A private git folder for one area. It has a copy of the repository's index and reads its objects, but none of its
 * configuration or hooks. So git is as fast as it is for the user, runs nothing of theirs and writes nothing there.
 */
import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { bytesOfName, statOf } from '../disk/look.ts'
import type { Budget } from './budget.ts'
import { batchReader, type GitOutput, type GitRun, outputOf, runGit } from './git.ts'
import { Listing } from './listing.ts'
import type { Settings } from './repository.ts'
import { MEGABYTE, PRIVATE_FILE, PRIVATE_FOLDER } from './store.ts'

const MAX_EXPECTED = 10

export class Shadow {
  readonly folder: string
  readonly #root: string
  readonly #options: string[]
  readonly #fetched = new Map<string, Buffer>()
  #expected: string[] = []

  constructor(folder: string, root: string, objects: string | undefined, { hashName, core }: Settings) {
    this.folder = folder
    this.#root = root
    const settings = { ...core, sparsecheckout: 'false', sharedrepository: '0600', quotepath: 'false' }
    this.#options = Object.entries(settings).flatMap(([name, value]) => ['-c', `core.${name}=${value}`])
    rmSync(folder, { recursive: true, force: true })
    for (const name of ['objects/info', 'refs', 'info'])
      mkdirSync(`${folder}/${name}`, { recursive: true, mode: PRIVATE_FOLDER })
    const format =
      hashName === 'sha1' ? '' : `[core]\nrepositoryformatversion=1\n[extensions]\nobjectformat=${hashName}\n`
    this.write('config', format)
    this.write('objects/info/alternates', objects ?? '')
    this.setHead(undefined)
  }

  write(name: string, content: string | Buffer): void {
    writeFileSync(`${this.folder}/${name}`, content, { mode: PRIVATE_FILE })
  }

  setHead(commit: string | undefined): void {
    this.write('HEAD', `${commit ?? 'ref: refs/heads/none'}\n`)
  }

  copyIndex(gitDir: string): void {
    const stats = statOf(`${gitDir}/index`)
    rmSync(`${this.folder}/index`, { force: true })
    if (!stats?.isFile()) return
    const shared = readdirSync(gitDir).filter(
      (name) => name.startsWith('sharedindex.') && statOf(`${gitDir}/${name}`)?.isFile(),
    )
    for (const name of ['index', ...shared]) {
      copyFileSync(`${gitDir}/${name}`, `${this.folder}/${name}`)
      chmodSync(`${this.folder}/${name}`, PRIVATE_FILE)
    }
    // Git reads again each file that is no older than the index. A later time would hide an edit made just after it.
    utimesSync(`${this.folder}/index`, stats.atime, Math.floor(stats.mtimeMs / 1000))
  }

  run(args: readonly string[], run: Pick<GitRun, 'budget' | 'input' | 'onOutput'>): Promise<GitOutput> {
    const { folder } = this
    const env = {
      GIT_DIR: folder,
      GIT_WORK_TREE: this.#root,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_GLOBAL: `${folder}/config`,
      GIT_ATTR_NOSYSTEM: '1',
      // Git before 2.32 knows no GIT_CONFIG_GLOBAL.
      HOME: folder,
      XDG_CONFIG_HOME: folder,
    }
    return runGit(['-C', this.#root, ...this.#options, ...args], { ...run, cwd: folder, env })
  }

  /** Runs a command that takes `-z --stdin`. */
  async runOnPaths(args: readonly string[], paths: readonly string[], budget: Budget): Promise<string> {
    const input = bytesOfName(paths.map((path) => `${path}\0`).join(''))
    return outputOf(await this.run([...args, '-z', '--stdin'], { budget, input }))
  }

  async listCommit(commit: string, budget: Budget): Promise<Listing> {
    return Listing.ofTree(outputOf(await this.run(['ls-tree', '-r', '-z', commit], { budget })))
  }

  /** Has the next read also fetch these blobs for the one after it, which then need not start git. */
  expect(ids: readonly string[]): void {
    this.#expected = ids.slice(0, MAX_EXPECTED)
    this.#fetched.clear()
  }

  /** Hands over each object that is there and is no larger than `maxBytes`. */
  async readObjects(
    names: readonly string[],
    maxBytes: number,
    budget: Budget,
    take: (name: string, bytes: Buffer) => void,
  ): Promise<void> {
    const wanted = names.filter((name) => !this.#fetched.has(name))
    for (const [name, bytes] of this.#fetched) if (names.includes(name) && bytes.length <= maxBytes) take(name, bytes)
    if (wanted.length === 0) return
    const asked = [...wanted, ...this.#expected.splice(0)]
    let at = 0
    const onOutput = batchReader(maxBytes, (bytes) => {
      const name = asked[at++]!
      if (bytes && at <= wanted.length) take(name, bytes)
      else if (bytes && bytes.length <= MEGABYTE) this.#fetched.set(name, bytes)
    })
    const input = bytesOfName(asked.map((name) => `${name}\n`).join(''))
    outputOf(await this.run(['cat-file', '--batch', '--buffer'], { budget, input, onOutput }))
  }
}
