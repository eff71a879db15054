/** Commands that run the changed code without a test runner: a database that applies it, a browser, a console. */

import { hash } from 'node:crypto'
import { parentOf, resolvePath } from '../paths.ts'
import { re } from '../pattern.ts'
import { textsOf } from '../shell/arguments.ts'
import type { ShellCommand } from '../shell/types.ts'
import { wordSet } from '../text.ts'
import type { Found } from './types.ts'

/** How the label of a request to a server starts. */
export const REQUEST_TO = 'a request to '

const DATABASES = wordSet('sqlite3 psql mysql mariadb duckdb sqlcmd clickhouse-client')
const MIGRATES =
  /(?:^|[ /])(?:prisma (?:migrate (?:dev|deploy|reset)|db push)|drizzle-kit (?:migrate|push)|alembic (?:-\S+ \S+ )*upgrade|(?:manage\.py|artisan|flyway|dbmate) migrate|knex migrate:(?:latest|up)|(?:goose|dbmate|migrate) (?:\S+ )*up|sqlx migrate run|diesel migration run|supabase (?:db (?:push|reset)|migration up)|ef database update|liquibase update|ecto\.migrate|db[:_-](?:migrate|push)|migrat(?:e|ion):(?:run|up|dev|latest)|(?:run|make|pnpm|yarn) migrate)(?: |$)/
const OWN_MIGRATOR = /^(?:(?:python[\d.]*|node|tsx|bun|ruby|(?:ba)?sh) )?(?:\S*\/)?migrate\.\w+(?: up)? ?$/
const ONLY_WRITES = / --(?:create-only|sql|dry-run|plan|pretend|help)\b/
const BROWSER = /^(?:chromium(?:-browser)?|chrome|google[- ]chrome(?:-stable)?|chrome-headless-shell|msedge|firefox)$/
const DRIVES_BROWSER =
  /^(?:agent-browser|playwright(?:-cli)?) (?:\S+ ){0,3}?(?:open|goto|screenshot|snapshot|click|eval)\b/
const LOCAL_HOST = /localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]/
const LOCAL_SERVER = re`^(?:https?://)?${LOCAL_HOST}(?:[:/]|$)`
const LOCAL_URL_IN_CODE = re`https?://${LOCAL_HOST}`
const PAGE_FILE = /^file:|^[^:]*\.html?(?:[#?]|$)/
/** Interpreters whose inline code no reader scans, and what such code says when it loads or tests the project. */
const CONSOLE = /^(?:rscript|r|julia|lua|luajit|mix|iex|rails)$/
const LOADS_PROJECT = /load_all\(|\bsource\(|\binclude\(|\brequire[ ("']|\bdofile\(|\bloadfile\(|^(?:run|runner) /
const TESTS_PROJECT = /devtools::(?:test|check)|testthat::|\btest_(?:file|dir|local)\(|rcmdcheck|^CMD check|Pkg\.test\(/

export function isLocalPage(address: string): boolean {
  return LOCAL_SERVER.test(address) || PAGE_FILE.test(address)
}

export function exerciseCheck(command: ShellCommand): Found | undefined {
  const { program, args, cwd } = command
  if (!command.isOpaque && !DATABASES.has(program) && !command.isRemote) return undefined
  const texts = textsOf(args)
  if (DATABASES.has(program)) {
    const fed = [command, command.pipedFrom].flatMap((stage) => stage?.text.match(/[^\s<='"]+\.sql\b/g) ?? [])
    const targets = fed
      .flatMap((file) => resolvePath(cwd ?? command.pipedFrom?.cwd, file) ?? [])
      .map((path) => (path.includes('*') ? parentOf(path) : path))
    const isDump = command.stdout === 'file'
    // A loop over migrations feeds it a variable.
    const isFed = targets.length > 0 || (command.runs === 'maybe' && /(?:[^<]<| -f|\.read) ?"?\$/.test(command.text))
    return !isFed || isDump
      ? undefined
      : { kind: 'run', tool: `migration ${program}`, languages: undefined, targets, selection: targets, isAdHoc: true }
  }
  const line = `${program} ${texts
    .slice(0, 8)
    .map((text) => text.slice(0, 60).replaceAll(' ', '_'))
    .join(' ')}`
  if (
    (MIGRATES.test(line) || OWN_MIGRATOR.test(line)) &&
    !ONLY_WRITES.test(line) &&
    !/^(?:git|echo|grep|rg)$/.test(program)
  )
    return { kind: 'run', tool: `migration ${program}`, languages: undefined, isAdHoc: true }
  const isHeadless = BROWSER.test(program) && texts.some((text) => text.startsWith('--headless'))
  const opensFile = texts.some((text) => PAGE_FILE.test(text) && !LOCAL_SERVER.test(text))
  if ((isHeadless || DRIVES_BROWSER.test(line)) && opensFile)
    return { kind: 'run', tool: 'browser', languages: ['javascript'], isAdHoc: true }
  if (!CONSOLE.test(program)) return undefined
  const code = `${texts.join(' ')}\n${command.stdin ?? ''}`
  const tool = `inline ${hash('sha1', code)}`
  const languages = [program === 'rails' ? 'ruby' : 'other'] as const
  if (TESTS_PROJECT.test(code))
    return {
      kind: 'test',
      tool: `${program} test`,
      languages,
      filters: /filter ?=|test_file/.test(code) ? [`code=${tool}`] : [],
    }
  return LOADS_PROJECT.test(code)
    ? { kind: 'run', tool, label: `inline ${program} code`, languages, isAdHoc: true }
    : undefined
}

/** Whether the command asks a server on this machine for something, itself or through a browser. */
export function asksLocalServer({ program, args, inlineCode }: ShellCommand): boolean {
  const texts = textsOf(args)
  if (inlineCode) return LOCAL_URL_IN_CODE.test(inlineCode.code)
  const isClient =
    /^(?:curl|wget|https?|xh|grpcurl|websocat|invoke-(?:webrequest|restmethod)|agent-browser|playwright(?:-cli)?)$/.test(
      program,
    ) || BROWSER.test(program)
  return isClient && texts.some((text) => LOCAL_SERVER.test(text))
}
