import { statementOf } from '../views/in-toto.ts'
import { latestLog } from './latest.ts'
import { jsonText, print, printError, printFailure, printWarnings, safe } from './output.ts'
import { replay } from './replay.ts'
import { writeOutput } from './write-output.ts'

/** Exports the latest certificate as it was recorded. Exits with 1 if the log has none that holds. */
export async function certificate(log: string | undefined, options: { out?: string; inToto?: boolean }): Promise<void> {
  const file = log ?? latestLog()
  const { out, inToto } = options
  const { ledger, warnings, damage } = await replay(file)
  if (damage) throw damage
  printWarnings(warnings)
  const { latest, current } = ledger.certificates
  if (ledger.activation.isCorrupt)
    return printFailure(`${file} is corrupt. ${ledger.activation.instance.record.problem}`)
  if (!latest) {
    const cause = ledger.session.recordedPolicy ? 'dsh-guard audit shows what is open' : 'the guard was not running'
    return printFailure(`${file} holds no certificate: ${cause}.`)
  }
  if (!current) printError(`warning: The session went on after ${latest.id}, which does not cover what followed.`)
  const text = jsonText(inToto ? statementOf(latest) : latest, 2)
  if (out === undefined) return print([text])
  await writeOutput(out, `${text}\n`)
  print([`Wrote certificate ${safe(latest.id)} to ${safe(out)}.`])
}
