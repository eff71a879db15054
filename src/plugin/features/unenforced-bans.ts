/** Tells the human, as they give a ban, that it cannot be enforced. */
import { isCheckable, readMessage } from '../../readers/instructions/read-message.ts'
import { COMMAND_NAME } from '../../readers/slash-command.ts'
import { clip, listOf } from '../../readers/text.ts'
import { quoted } from '../../views/debts.ts'
import { redact } from '../../views/redact.ts'
import type { Feature } from '../feature.ts'

const QUOTE_LENGTH = 80

export const unenforcedBansFeature: Feature = {
  // The notice goes with the request that the message starts anyway, and the message is not in the ledger yet.
  beforeStep({ ledger }, incoming) {
    if (!ledger.activation.isContractOn || ledger.session.header.isSubagent) return []
    const bans = incoming
      .filter(({ source }) => source.kind === 'user')
      .flatMap(({ content }) => readMessage(content.flatMap(({ text }) => text ?? []).join('\n')).items)
      .filter((item) => item.kind === 'prohibition')
      // A guess with no names covers all that was said.
      .filter((ban) => !isCheckable(ban) && (ban.guesses?.some(({ names }) => names.length > 0) ?? true))
    if (bans.length === 0) return []
    const words = listOf(quoted([...new Set(bans.map(({ text }) => clip(redact(text, ledger), QUOTE_LENGTH)))]))
    const text = `The guard cannot enforce ${words}, so keep to it yourself. The user can ban a path or a command with /${COMMAND_NAME} ban.`
    return [{ summary: `Not enforced: ${words}`, text }]
  },
}
