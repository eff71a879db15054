import { basename } from 'node:path'
import { pageOf } from '../../visualize/page/page.ts'
import type { Language } from '../catalogue/language.ts'
import { REPORT_WORDS } from '../catalogue/report.ts'
import { messageInLanguage } from '../catalogue/sentences/in-language.ts'
import { Excerpts } from '../views/report/excerpts.ts'
import { reportOf } from '../views/report/report.ts'
import { latestSession } from './latest.ts'
import { print, printWarnings, safe } from './output.ts'
import { type PreviewOptions, previewOf, replay } from './replay.ts'
import { writeOutput } from './write-output.ts'

/** A damaged log is an error, and still gets its page. A file that is no log at all leaves `out` as it was. */
export async function report(
  log: string | undefined,
  options: PreviewOptions & { out: string; lang?: Language },
): Promise<void> {
  const file = log ?? latestSession()
  const { lang: language = 'en' } = options
  const excerpts = new Excerpts()
  const { ledger, warnings, damage } = await replay(file, await previewOf(options), (event, soFar) =>
    excerpts.add(event, soFar),
  )
  // The page is made to be passed on, so it does not say where the log was kept.
  const withoutFolder = (message: string): string =>
    messageInLanguage(basename(file) + message.slice(file.length), language)
  const result = reportOf(ledger, excerpts, {
    language,
    damage: damage && withoutFolder(damage.message),
    warnings: warnings.map(withoutFolder),
  })
  await writeOutput(options.out, pageOf(result))
  printWarnings(warnings)
  print([safe(REPORT_WORDS[language].wrotePage(result.verdict.name, options.out))])
  if (damage) throw damage
}
