import { resolve } from 'node:path'
import { writeFile } from 'atomically'
import { statementOf } from '../views/in-toto.ts'
import { latestLog } from './audit.ts'
import { EXIT_FINDINGS, print, printError, safe } from './output.ts'
import { replay } from './replay.ts'

/** What could move a terminal's cursor or reorder its text, and `JSON.stringify` leaves as it is. */
const UNSAFE = /[\x7f-\x9f\p{Bidi_Control}]/gu

function withhold(reason: string): void {
  printError(reason)
  process.exitCode = EXIT_FINDINGS
}

/** Exports the latest certificate as it was recorded. Exits with 1 if the log has none that holds. */
export async function certificate(log: string | undefined, options: { out?: string; inToto?: boolean }): Promise<void> {
  const file = log ?? latestLog()
  const { out, inToto } = options
  if (out !== undefined && resolve(out) === resolve(file)) throw new Error(`--out ${out} would replace the log itself.`)
  const { ledger, warnings, damage } = await replay(file)
  if (damage) throw damage
  for (const warning of warnings) printError(`warning: ${warning}`)
  const { latest, current } = ledger.certificates
  if (ledger.activation.isCorrupt) return withhold(`${file} is corrupt. ${ledger.activation.instance.record.problem}`)
  if (!latest) {
    const cause = ledger.recordedPolicy ? 'dsh-guard audit shows what is open' : 'the guard was not running'
    return withhold(`${file} holds no certificate: ${cause}.`)
  }
  if (!current) printError(`warning: The session went on after ${latest.id}, which does not cover what followed.`)
  // Escapes keep the value, and so the digest.
  const text = JSON.stringify(inToto ? statementOf(latest) : latest, null, 2).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  if (out === undefined) return print([text])
  await writeFile(out, `${text}\n`)
  print([`Wrote certificate ${safe(latest.id)} to ${safe(out)}.`])
}
