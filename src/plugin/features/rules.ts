/** Puts `.dsh-guard.yml` on record at the start of each turn, and tells the agent and the user what it says. */
import { rulesReceipt } from '../../receipts/rules.ts'
import { redactStrings } from '../../views/redact-strings.ts'
import { guardFileNotices, problemLine } from '../../views/rules.ts'
import type { Feature } from '../feature.ts'
import { guardFilesOf } from '../../disk/guard-files.ts'
import type { LiveSession } from '../live-session.ts'

const NOTHING = JSON.stringify({ root: '.', files: [] })

const readIn = new WeakMap<LiveSession, number>()

export const rulesFeature: Feature = {
  async beforeStep(live) {
    const { ledger } = live
    const { turn, header } = ledger.session
    if (header.cwd === undefined || readIn.get(live) === turn) return []
    readIn.set(live, turn)
    const found = await guardFilesOf(header.cwd)
    // A subagent is handed its bans.
    const body = header.isSubagent ? { ...found, files: [] } : found
    if (JSON.stringify(redactStrings(body, ledger)) === (ledger.rules.recorded ?? NOTHING)) return []
    live.record(rulesReceipt, body)
    for (const problem of ledger.rules.problems) live.guard.tellUser(problemLine(problem), live)
    return guardFileNotices(body.files, ledger.rules.problems)
  },
}
