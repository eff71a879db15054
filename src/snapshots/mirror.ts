/** Keeps a shadow in step with the user's repository, asking git again only for what has changed there. */
import { mkdirSync } from 'node:fs'
import { absolute, below, bytesOf, stampsOf, statOf } from '../disk/look.ts'
import { askAttributes, type Attributes, attributesFrom } from './attributes.ts'
import type { Budget } from './budget.ts'
import { NEVER_SOURCE } from './by-products.ts'
import { outputOf } from './git.ts'
import { Listing } from './listing.ts'
import {
  headFiles,
  headOf,
  isOn,
  reflogSizeOf,
  type Repository,
  type Settings,
  settingsOf,
  stashOf,
} from './repository.ts'
import { Shadow } from './shadow.ts'
import type { AreaFacts } from './state.ts'
import { MODES } from './version.ts'
import { type Status, statusOf } from './status.ts'
import { MEGABYTE, PRIVATE_FOLDER } from './store.ts'
import { TreeIds } from './tree-id.ts'

const ATTRIBUTES = '.gitattributes'

export class Mirror {
  readonly root: string
  readonly repository: Repository | undefined
  readonly settings: Settings
  readonly shadow: Shadow
  readonly trees: TreeIds
  position: Pick<AreaFacts, 'head' | 'branch' | 'stash' | 'reflogSize'> = { reflogSize: 0 }
  tracked = Listing.EMPTY
  /** Found in the index, by paths from the root. */
  special = { submodules: [] as string[], links: [] as string[], attributes: [] as string[] }
  readonly #stamps = new Map<string, string>()
  readonly #attributes = new Map<string, Attributes>()
  readonly #plain: Attributes
  #hasAttributes = false

  private constructor(folder: string, root: string, repository: Repository | undefined, settings: Settings) {
    this.root = root
    this.repository = repository
    this.settings = settings
    this.shadow = new Shadow(folder, root, this.objects, settings)
    this.trees = new TreeIds(settings.hashName)
    this.#plain = attributesFrom({}, settings)
    this.#hasChanged('setup', this.#setupFiles())
  }

  static async open(folder: string, root: string, repository: Repository | undefined, budget: Budget): Promise<Mirror> {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER })
    const mirror = new Mirror(folder, root, repository, await settingsOf(repository, { cwd: folder, budget }))
    const rules = (name: string): Buffer | undefined =>
      repository && bytesOf(`${repository.commonDir}/${name}`, MEGABYTE)
    const never = Buffer.from(NEVER_SOURCE.map((name) => `${name}/\n`).join(''))
    mirror.shadow.write('info/exclude', Buffer.concat([never, rules('info/exclude') ?? Buffer.of()]))
    mirror.shadow.write('info/attributes', rules('info/attributes') ?? '')
    return mirror
  }

  get objects(): string | undefined {
    return this.repository && `${this.repository.commonDir}/objects`
  }

  /** False once the repository, its settings or the shadow are other than when this was opened. */
  fits(repository: Repository | undefined): boolean {
    return repository?.gitDir === this.repository?.gitDir && !this.#hasChanged('setup', this.#setupFiles())
  }

  async status(budget: Budget): Promise<Status> {
    const { repository, shadow } = this
    if (repository && this.#hasChanged('head', headFiles(repository))) {
      const reflogSize = reflogSizeOf(repository)
      this.position = {
        ...(await headOf(repository, { cwd: shadow.folder, budget })),
        stash: stashOf(repository),
        reflogSize,
      }
      shadow.setHead(this.position.head)
    }
    const hasNewIndex = repository && this.#hasChanged('index', [`${repository.gitDir}/index`])
    const status = await (hasNewIndex ? this.#statusOfNewIndex(repository, budget) : statusOf(shadow, budget))
    const files = [...this.special.attributes, ...status.untracked.filter((path) => path.endsWith(ATTRIBUTES))]
    const paths = files.map((path) => below(this.root, path))
    if (this.#hasChanged('attributes', paths)) {
      this.#attributes.clear()
      const others = [`${shadow.folder}/info/attributes`, absolute(this.root, this.settings.core.attributesfile!)]
      this.#hasAttributes = files.length > 0 || others.some((path) => statOf(path)?.size)
    }
    return status
  }

  /** Prepares `attributesOf` for these paths from the root. */
  async learnAttributes(paths: readonly string[], budget: Budget): Promise<void> {
    const unknown = this.#hasAttributes ? paths.filter((path) => !this.#attributes.has(path)) : []
    if (unknown.length === 0) return
    for (const [path, given] of await askAttributes(this.shadow, unknown, budget))
      this.#attributes.set(path, attributesFrom(given, this.settings))
  }

  attributesOf(path: string): Attributes {
    return this.#attributes.get(path) ?? this.#plain
  }

  async #statusOfNewIndex({ gitDir }: Repository, budget: Budget): Promise<Status> {
    const { shadow } = this
    shadow.copyIndex(gitDir)
    const list = async (): Promise<string[]> => {
      const tracked = new Listing(outputOf(await shadow.run(['ls-files', '-v', '-s', '-z'], { budget })))
      this.tracked = tracked
      this.special = {
        submodules: tracked.withMode(MODES.submodule),
        links: tracked.withMode(MODES.link),
        attributes: tracked.named(ATTRIBUTES),
      }
      // What a sparse checkout leaves out is not deleted.
      const isSparse = isOn(this.settings.core.sparsecheckout)
      return tracked.overlooked().filter((path) => !isSparse || statOf(below(this.root, path)))
    }
    const [status, overlooked] = await Promise.all([statusOf(shadow, budget), list()])
    if (overlooked.length === 0) return status
    for (const flag of ['--no-assume-unchanged', '--no-skip-worktree'])
      await shadow.runOnPaths(['update-index', flag], overlooked, budget)
    return statusOf(shadow, budget)
  }

  #setupFiles(): string[] {
    const theirs = ['config', 'info/exclude', 'info/attributes'].map((name) => `${this.repository?.commonDir}/${name}`)
    return [`${this.shadow.folder}/config`, ...(this.repository ? theirs : [])]
  }

  #hasChanged(subject: string, files: readonly string[]): boolean {
    const [was, is] = [this.#stamps.get(subject), stampsOf(files)]
    this.#stamps.set(subject, is)
    return was !== is
  }
}
