/** The scripts that stand alone: nothing that the session wrote, and no failure, says that other code loads them. */
import { baseName } from '../readers/paths.ts'
import { detach } from '../readers/text.ts'
import type { Call, Fact } from './facts.ts'
import type { TouchedFile } from './files.ts'

const LOADS = /\b(?:import|from|require\w*|source|include|load|[Mm]odule(?: named)?)\b[^\n;]{1,200}/g
const NAME = /[\p{L}\p{N}_-]+/gu
/** In these languages a file takes part only where something names it. */
const SCRIPT = /\.(?:py|[cm]?[jt]s|sh|bash|rb|php|pl|lua|ps1)$/
const LOADED_BY_CONVENTION =
  /^(?:\.|__|(?:conftest|\w+customize|setup\w*|settings|index|middleware)\.)|\.(?:config|setup|d)\.\w+$/
const PLACE_OF_SCRIPTS =
  /^(?:(?:scripts?|tools|bin)\/)?[^/]+$|(?:^|[/_.-])(?:probe|repro|scratch|debug|try|te?mp)[\d_.-][^/]*$/

export class LooseScripts {
  readonly #loadedNames = new Set<string>()
  readonly #run = new Set<string>()
  #lastRead: string | undefined

  take(fact: Fact): void {
    if (fact.type !== 'work') return
    const { work, origin } = fact
    if (work.type === 'changed' && origin.call && origin.call.ref !== this.#lastRead) {
      this.#lastRead = origin.call.ref
      this.#read(writtenBy(origin.call))
    } else if (work.type === 'checked') {
      const { check, reason, failures } = work.verdict
      if (check.kind === 'run') this.#run.add(check.tool)
      if (work.verdict.result === 'fail') this.#read([reason, ...failures].join('\n'))
    }
  }

  /** One among the source may be what older code lacked, unless it was run or is named as a trial. */
  has({ path, label }: TouchedFile): boolean {
    const name = baseName(path)
    if (LOADED_BY_CONVENTION.test(name) || this.#loadedNames.has(name.split('.')[0]!)) return false
    return this.#run.has(path) || (SCRIPT.test(name) && PLACE_OF_SCRIPTS.test(label))
  }

  #read(text: string): void {
    for (const [statement] of text.matchAll(LOADS))
      for (const [name] of statement.matchAll(NAME))
        if (!this.#loadedNames.has(name)) this.#loadedNames.add(detach(name))
  }
}

function writtenBy({ request }: Call): string {
  if (request.kind === 'shell') return request.command
  if (request.kind === 'write') return request.content
  if (request.kind === 'edit') return request.after
  if (request.kind !== 'patch') return ''
  return request.files.flatMap((file) => ('hunks' in file ? file.hunks.map(({ after }) => after) : [])).join('\n')
}
