/** Writes pages with the `report` command's own code. */
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { vi } from 'vitest'
import { report } from '../../src/cli/report.ts'
import { createDecoder } from '../../src/hosts/dsh/decode.ts'
import { Ledger } from '../../src/ledger/ledger.ts'
import { Excerpts } from '../../src/views/report/excerpts.ts'
import { reportOf } from '../../src/views/report/report.ts'
import type { Report } from '../../src/views/report/types.ts'
import { tempFiles } from '../log/temp-files.ts'
import { session } from '../support/log-builder.ts'

export const storeLog = (text: string) => tempFiles().write('session.jsonl', text)

/** Runs a command, and gives what it printed. */
export async function printedBy(command: () => Promise<void>) {
  let printed = ''
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockImplementation((text) => Boolean((printed += text))),
  )
  await command().finally(() => spies.forEach((spy) => spy.mockRestore()))
  return printed
}

export async function pageOfFile(log: string, options: { mode?: string; lang?: 'zh' } = {}) {
  const out = path.join(tempFiles().folder, 'page.html')
  let failure: Error | undefined
  const printed = await printedBy(() => report(log, { out, ...options }).catch((error) => void (failure = error)))
  if (!fs.existsSync(out)) throw failure
  const html = fs.readFileSync(out, 'utf8')
  const data: Report = JSON.parse(/id="data">(.*)<\/script>/.exec(html)![1]).report
  return { url: pathToFileURL(out).href, html, data, printed, failure }
}

export const pageOfLog = (text: string, options?: { mode?: string; lang?: 'zh' }) => pageOfFile(storeLog(text), options)

/** The page's data, with no file. `prepare` gets the ledger before the first event. */
export function reportOfLog({ header, rows }, { language = 'en', prepare = undefined } = {}) {
  const decoder = createDecoder(header)
  const ledger = new Ledger(decoder.header)
  const excerpts = new Excerpts()
  prepare?.(ledger)
  for (const event of rows.flatMap((row) => decoder.decode(row))) {
    ledger.apply(event)
    excerpts.add(event, ledger)
  }
  return { ledger, page: reportOf(ledger, excerpts, { language }) }
}

export const PASSING = '# tests 3\n# pass 3\n# fail 0\n'
const REFUSED = 'Error: Refused by statechart-guard (CONTEXT_GUARD_PROHIBITION).'

/** A checked change, a refused call and a repeated edit in turn 1; an unchecked change in turn 2. */
export const twoTurns = () =>
  session()
    .user('Fix the rounding in src/price.js and run `npm test`. Never change package.json.')
    .edit('src/price.js')
    .tool('bash', { command: 'rm package.json' }, REFUSED, { isError: true })
    .edit('src/price.js', 'b', 'c')
    .bash('npm test', PASSING)
    .reply('Fixed.')
    .user('把 src/购物车.js 里的折扣改成九折。')
    .edit('src/购物车.js')
    .reply('改好了。')
    .end()
