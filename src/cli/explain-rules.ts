/** `dsh-guard explain rules`: what a project's files enforce, what they require, and what is only carried. */
import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { defaultDshHome } from '../hosts/dsh/find-logs.ts'
import type { InstructionFile } from '../hosts/events.ts'
import { foldersDownTo, guardFilesOf, readGuardFile, slashed } from '../disk/guard-files.ts'
import type { ActiveBan } from '../judges/bans/judge.ts'
import type { RuleNote } from '../judges/rules/judge.ts'
import { RECEIPT_FORMAT } from '../receipts/receipt.ts'
import { type GuardFile, rulesReceipt } from '../receipts/rules.ts'
import { redactStrings } from '../views/redact-strings.ts'
import { problemLine } from '../views/rules.ts'
import { imaginedSession } from './imagined-session.ts'
import { EXIT_FINDINGS, jsonText, paint, print, raiseExitStatus, safe } from './output.ts'

/** The host's defaults. */
const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md', 'AGENTS.local.md', 'CLAUDE.local.md']

type Rule = Pick<ActiveBan, 'source' | 'text' | 'understood'>
type Row = RuleNote & { understood?: string }

interface Project {
  folder: string
  root: string
  files: GuardFile[]
  instructions: InstructionFile[]
}

const instructionFile = (file: string, shown: string): InstructionFile => ({
  path: shown,
  text: readFileSync(file, 'utf8'),
  isForAllWork: true,
})

async function projectAt(given: string): Promise<Project> {
  const place = path.resolve(given)
  if (!existsSync(place)) throw new Error(`${given}: There is no such file or folder.`)
  if (statSync(place).isFile()) {
    const one = { folder: path.dirname(place), root: '.', files: [], instructions: [] }
    const name = path.basename(place)
    return /\.ya?ml$/i.test(name)
      ? { ...one, files: [await readGuardFile(place, name)] }
      : { ...one, instructions: [instructionFile(place, name)] }
  }
  const folders = foldersDownTo(place)
  const own = path.join(defaultDshHome(process.env), 'AGENTS.md')
  const files = folders.flatMap((folder) => INSTRUCTION_FILES.map((name) => path.join(folder, name)))
  const instructions = [own, ...files]
    .filter((file) => existsSync(file))
    .map((file) => instructionFile(file, file === own ? '~/.dsh/AGENTS.md' : slashed(folders[0]!, file)))
  return { folder: place, ...(await guardFilesOf(place)), instructions }
}

export async function explainRules(place = '.', isJson = false): Promise<void> {
  const { folder, root, files, instructions } = await projectAt(place)
  const { ledger, apply } = imaginedSession(folder)
  apply({ type: 'receipt', id: 'rules', name: rulesReceipt.name, format: RECEIPT_FORMAT, body: { root, files } })
  apply({ type: 'notice', id: 'instructions', author: '', role: undefined, summary: '', text: '', files: instructions })
  const { bans, orders, rules } = ledger
  const row = ({ source, text, understood }: Rule): Row => ({ ...source!, text, understood: String(understood) })
  const answer = redactStrings({
    enforced: bans.active().map(row),
    required: orders.active().map(row),
    carried: rules.carried,
    problems: rules.problems,
  })
  if (answer.problems.length > 0) raiseExitStatus(EXIT_FINDINGS)
  if (isJson) return print([jsonText(answer)])
  if (files.length + instructions.length === 0)
    return print([`There is no AGENTS.md, CLAUDE.md or .dsh-guard.yml for ${safe(folder)}.`])
  const section = (title: string, rows: readonly Row[]): string[] => [
    `${title}:${rows.length === 0 ? ' nothing' : ''}`,
    ...rows.flatMap(({ file, line, text, understood }) => [
      safe(`  ${file}:${line}  ${text}`),
      ...(understood ? [safe(`      ${understood}`)] : []),
    ]),
  ]
  print([
    ...section('Enforced', answer.enforced),
    ...section('Required', answer.required),
    ...section('Only carried, since no call would show them, or they ask for something risky', answer.carried),
    ...answer.problems.map((problem) => paint('red', safe(problemLine(problem)))),
  ])
}
