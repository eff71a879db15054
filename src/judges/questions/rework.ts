/** How much logic a turn has written into each source file, as far as its calls show. */
import { changesOnlyLooks, linesOfLogic } from '../../readers/checks/looks.ts'
import { entryIn } from '../../readers/collections.ts'
import { baseName } from '../../readers/paths.ts'
import type { Fact, WorkOf } from '../../world/facts.ts'
import type { World } from '../../world/world.ts'

/** What an edit by script is taken for. */
const LINES_OF_AN_UNSEEN_EDIT = 3
const MAX_NAMES = 20
/** Samples, test data, a tool's settings and the agent's own hooks are run elsewhere, if at all. Styles and translations hold no logic. */
const ASIDE =
  /\.(?:example|sample|template)\.\w+$|\/_?(?:tmp|scratch)[_-][^/]+$|\/(?:testdata|(?:__)?fixtures(?:__)?)\/|\.(?:config|css|styles?)\.[cm]?[jt]s$|\/(?:i18n|locales?|lang)\/[a-z]{2}(?:[-_]\w+)?\.\w+$|\/\.(?:claude|codex|dsh|opencode)\/(?!worktrees\/)/

export class Rework {
  /** When source was last reworked, or git last moved the files. */
  movedAt = 0
  readonly #world: World
  readonly #edits = new Map<string, { at: number; lines: number }[]>()

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (fact.type === 'work' && fact.work.type === 'changed') this.#note(fact.work)
    else if (fact.type === 'result' && fact.call.script?.commands.some(({ git }) => git?.move))
      this.movedAt = this.#world.session.clock
    else if (fact.type === 'turn-ended') this.#edits.clear()
  }

  /** Of the files that the turn reworked last. */
  get names(): string[] {
    return [...this.#edits.keys()].slice(-MAX_NAMES).map(baseName)
  }

  linesOf(path: string, since = 0): number {
    return (this.#edits.get(path) ?? []).reduce((sum, { at, lines }) => (at > since ? sum + lines : sum), 0)
  }

  #note({ path, replacements, text, from, isMove }: WorkOf<'changed'>): void {
    const { kind, language } = this.#world.files.factsOf(path)
    const isCopy = from !== undefined && !isMove
    if (kind !== 'source' || language === 'shell' || isCopy || ASIDE.test(path)) return
    if (replacements && changesOnlyLooks(path, replacements)) return
    const shown = replacements ?? (text === undefined ? undefined : [{ before: '', after: text }])
    const lines = shown ? linesOfLogic(shown) : LINES_OF_AN_UNSEEN_EDIT
    if (lines === 0) return
    this.movedAt = this.#world.session.clock
    entryIn(this.#edits, path, () => []).push({ at: this.movedAt, lines })
  }
}
