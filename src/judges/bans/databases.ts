/** The database file that a command writes to through its client. */
import { resolvePath } from '../../readers/paths.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import { wordSet } from '../../readers/text.ts'

const CLIENTS = wordSet('sqlite3 sqlite litecli duckdb')
const VALUE_FLAGS = wordSet('-cmd -init -separator -newline -nullvalue -c -s -e -f')
const CHANGE = String.raw`(?:insert|replace into|update|delete|merge|truncate|drop|alter|vacuum(?! into)|create(?! temp))\b`
const STATEMENT = new RegExp(String.raw`(?:^|;)[ \t]*(?:${CHANGE}|\.(?:import|restore)\b)`, 'im')
const STATEMENT_IN_CODE = new RegExp(String.raw`\.(?:exec\w*|run|prepare)\(\s*f?["'\`]+\s*${CHANGE}`, 'i')
const OPENED_IN_CODE = /\b(?:(?:sqlite3|duckdb)\.connect|Database(?:Sync)?)\(\s*["']([^"':]+)["']/

export const changesData = (sql: string): boolean => STATEMENT.test(sql)

/** Where the statements come from a file or a program, nothing shows whether they write, and `isSure` is false. */
export function databaseWrittenBy(command: ShellCommand): { path: string; isSure: boolean } | undefined {
  const { program, args, cwd, stdin, inlineCode, isRemote } = command
  const written = (file: string | undefined, isSure: boolean): ReturnType<typeof databaseWrittenBy> => {
    const path = file === undefined || file === ':memory:' || isRemote ? undefined : resolvePath(cwd, file)
    return path === undefined ? undefined : { path, isSure }
  }
  if (inlineCode)
    return STATEMENT_IN_CODE.test(inlineCode.code)
      ? written(OPENED_IN_CODE.exec(inlineCode.code)?.[1], true)
      : undefined
  if (!CLIENTS.has(program)) return undefined
  const file = args.find(({ text }, at) => text[0] !== '-' && !VALUE_FLAGS.has(args[at - 1]?.text ?? ''))
  const sql = [...args.filter((word) => word !== file).map(({ text }) => text), stdin ?? ''].join('\n')
  if (!file?.isLiteral || /^--?readonly$/m.test(sql)) return undefined
  if (changesData(sql)) return written(file.text, true)
  const isFed =
    stdin === undefined && (command.pipedFrom !== undefined || command.effects.some(({ kind }) => kind === 'read'))
  return isFed || /^(?:\.read |-init$)/m.test(sql) ? written(file.text, false) : undefined
}
