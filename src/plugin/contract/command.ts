/** The slash command. The host logs it before the handler runs, so the ledger has acted on it and this only reports. */
import type { Context } from '@deepseek-ai/cordis'
import type { Language } from '../../catalogue/language.ts'
import { inLanguage, listIn, messageInLanguage } from '../../catalogue/sentences/in-language.ts'
import { SETTINGS_WORDS } from '../../catalogue/settings.ts'
import { STATUS_WORDS } from '../../catalogue/status.ts'
import { COMMAND_NAME, hasStrayWords, splitCommand } from '../../readers/slash-command.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { HostIdentity } from '../../receipts/certificates.ts'
import type { Naming } from '../../judges/waivers/naming.ts'
import { clip } from '../../readers/text.ts'
import { quoted } from '../../views/debts.ts'
import { shown } from '../../views/redact.ts'
import { Status } from '../../views/status.ts'
import { unknownKeysLine } from '../../views/unknown-keys.ts'
import { runningHost } from '../certificates/issue.ts'
import type { Guard } from '../guard.ts'
import type { HostAgent } from '../host.ts'
import { pageUrl } from '../page/url.ts'
import { restoreInSession } from '../snapshots/restore-command.ts'

interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

interface Typed {
  commandId: string
  rawInput: string
}

interface Surroundings {
  page?: string | undefined
  host?: () => HostIdentity
  unknownKeys?: readonly string[]
  language?: Language
}

interface Commands {
  register(command: {
    name: string
    description: string
    input: { hint: string }
    handler(invocation: Typed & { agent: HostAgent }): CommandResult | Promise<CommandResult>
  }): () => void
}

const USAGE = 'on|off|clear|status|diagnose|ban <what>|lift <id>|waive [what]|restore [path]'

export function registerCommand(ctx: Context, guard: Guard): void {
  ctx.inject(['commands'], (scope) => {
    const commands: Commands = scope.get('commands')
    try {
      commands.register({
        name: COMMAND_NAME,
        description: STATUS_WORDS[guard.language].description,
        input: { hint: USAGE },
        handler(invocation) {
          const live = guard.enter(invocation.agent)
          if (!live) return { kind: 'error', text: STATUS_WORDS[guard.language].unreadable }
          if (live.ledger.activity.doubtedCommand(invocation.commandId)) {
            return { kind: 'error', text: SETTINGS_WORDS[guard.language].agentIsRunning }
          }
          const [verb, rest] = splitCommand(invocation.rawInput)
          if (verb === 'restore') return restoreInSession(live, rest)
          return answerCommand(live.ledger, invocation, {
            page: pageUrl(ctx, live.ledger.session.header.id),
            host: () => runningHost(ctx),
            unknownKeys: guard.unknownKeys,
            language: guard.language,
          })
        },
      })
    } catch (error) {
      // A predecessor that is still installed holds the same name. Its command is folded like ours.
      guard.log('warn', `/${COMMAND_NAME} was not registered: ${(error as Error).message}`)
    }
  })
}

export function answerCommand(
  ledger: Ledger,
  { commandId, rawInput }: Typed,
  { page, host, unknownKeys = [], language = 'en' }: Surroundings,
): CommandResult {
  const [verb, rest] = splitCommand(rawInput)
  const words = STATUS_WORDS[language]
  const status = new Status(ledger, language)
  const reply = (kind: CommandResult['kind'], ...lines: string[]): CommandResult => ({
    kind,
    text: [shown(lines.join('\n'), ledger), ...(page === undefined ? [] : [words.report(page)])].join('\n'),
  })
  if (hasStrayWords(verb, rest)) return reply('error', words.strayWords(verb))
  const ignored = unknownKeys.length > 0 ? [messageInLanguage(unknownKeysLine(unknownKeys), language)] : []
  switch (verb) {
    case 'status':
    case 'on':
    case 'off':
      return reply('success', ...status.atAGlance(), ...ignored)
    case 'diagnose':
      return reply('success', ...status.diagnosis(host?.()), ...ignored)
    case 'help':
      return reply('success', `/${COMMAND_NAME} ${USAGE}`, ...words.help.map((line) => `- ${line}`))
    case 'clear':
      return reply('success', words.cleared, ...status.atAGlance())
    case 'ban':
    case 'lift': {
      const ids = [...ledger.bans.lastCommanded, ...ledger.orders.lastLifted].map(({ id }) => id)
      if (ids.length > 0) return reply('success', words.done[verb](listIn(language, ids)), ...status.bans())
      if (!ledger.activation.isContractOn) return reply('error', words.contractOff)
      return reply('error', words.notDone[verb], ...status.bans())
    }
    case 'waive': {
      const { all, lastNaming } = ledger.waivers
      const waived = all.at(-1)?.ref === commandId ? all.at(-1)!.debts : []
      const names = quoted(waived.map(({ title }) => inLanguage(title, language)))
      const details = [...(lastNaming ? namingLines(lastNaming, language) : []), ...status.atAGlance()]
      if (names.length === 0) return reply('error', words.nothingWaived, ...details)
      return reply('success', words.waived(listIn(language, names)), ...details)
    }
    default:
      return { kind: 'error', text: shown(words.unknownWord(verb, `/${COMMAND_NAME} ${USAGE}`)) }
  }
}

/** The names that fitted nothing, or too much. */
function namingLines({ unmatched, ambiguous }: Naming, language: Language): string[] {
  const words = STATUS_WORDS[language]
  const choices = ambiguous.map(({ name, debts }) => {
    const things = debts.map(({ id, label }) => (id.endsWith(label) ? label : `${id} "${clip(label, 60)}"`))
    return words.ambiguous(name, listIn(language, things))
  })
  return unmatched.length > 0 ? [...choices, words.unmatched(listIn(language, quoted(unmatched)))] : choices
}
