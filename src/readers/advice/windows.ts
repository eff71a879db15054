import { wordSet } from '../text.ts'
import type { ShellCommand, ShellScript } from '../shell/types.ts'

export type WindowsRule = 'encoding' | 'crlf-patch' | 'quoting' | 'path-separator' | 'bash-syntax' | 'fresh-process'

export interface WindowsAdvice {
  rule: WindowsRule
  message: string
}

interface Line {
  script: ShellScript
  text: string
  /** The commands that each shell runs itself, not through another. */
  pwsh: readonly ShellCommand[]
  bash: readonly ShellCommand[]
}

const NON_ASCII_LETTER = /(?!\p{ASCII})\p{L}/u
const SETS_ENCODING = /-enc\w*[\s:]|encoding\]::|encoding\(|:encoding'|chcp\s+65001/i
const TEXT_WRITERS = wordSet('set-content add-content out-file tee-object export-csv')
const MOVES = wordSet('set-location push-location cd pushd')
const LF_PATTERN =
  /-c?replace\s*(?:'[^'\n]{0,200}(?<!\\r\??|\[\^?)\\n|"[^"\n]{0,200}(?<![`\\]r\??|\[\^?)[`\\]n)(?!\]|\\r)|\.replace\(\s*"[^"\n]{0,200}(?<!`r)`n/i
const HANDLES_CR = /[`\\]r\??[`\\]n/
const IGNORES_LINE_ENDS = /^--(?:ignore-whitespace|ignore-space-change|binary|stat|numstat|summary|check)$|^-l$/
const SINGLE_QUOTED = /'[^']*'/g
const QUOTED = /'[^']*'|"[^"]*"/g
// In "C:\dir\" the backslash ends a path; in "say \"hi\"" a word follows the quote.
const BACKSLASH_QUOTE = /\\"[\w{[]/
const DRIVE_WITH_BACKSLASH = /(?:^|[\s=])[a-z]:\\\w/i
const GIT_BASH_DRIVE = /^\/(?:mnt\/)?[c-z]\/\w\w/
const BASH_WORDS = wordSet('export source unset then fi done esac')
const ONLY_ASSIGNS = /^(?:\$env:\w+\s*\+?=[^;\n|]*[;\s]*)$/i
const ACTIVATES = /(?:^|[\\/])activate(?:\.ps1|\.bat)?$/i
const unquoted = (command: ShellCommand): string => command.text.replace(QUOTED, '')

const RULES: readonly (WindowsAdvice & { applies: (line: Line) => boolean })[] = [
  {
    rule: 'encoding',
    message:
      'Non-ASCII text is written with no encoding given, which Windows PowerShell 5.1 garbles. Add -Encoding utf8 or use the write tool, and read the file back.',
    applies: ({ pwsh, text }) =>
      !SETS_ENCODING.test(text) && pwsh.some((command) => writesText(command) && feedsNonAscii(command)),
  },
  {
    rule: 'crlf-patch',
    message:
      'This replacement looks for LF line ends, so it changes nothing in a CRLF file. Match \\r?\\n or use the edit tool.',
    applies: ({ pwsh, text }) =>
      pwsh.some((command) => command.effects.some(({ kind }) => kind === 'write')) &&
      LF_PATTERN.test(text) &&
      !HANDLES_CR.test(text),
  },
  {
    rule: 'crlf-patch',
    message:
      'PowerShell ends piped lines with CRLF, so this patch may not apply. Pass it as a file or use the edit tool.',
    applies: ({ pwsh }) => pwsh.some((command) => command.pipedFrom?.program.includes('-') && isPatch(command)),
  },
  {
    rule: 'quoting',
    message: 'A backslash does not escape a quote in PowerShell, so \\" ends the string. Use `" or single quotes.',
    applies: ({ pwsh, script, text }) =>
      (pwsh.length > 0 || script.commands[0]?.shell === 'pwsh') &&
      !text.includes('@"') &&
      BACKSLASH_QUOTE.test(text.replace(SINGLE_QUOTED, '')),
  },
  {
    rule: 'path-separator',
    message: 'Bash drops the backslashes of an unquoted Windows path. Quote the path or use forward slashes.',
    applies: ({ bash }) => bash.some((command) => DRIVE_WITH_BACKSLASH.test(unquoted(command).split('\n', 1)[0]!)),
  },
  {
    rule: 'path-separator',
    message: 'PowerShell does not read /c/ as a drive. Write the path as C:\\ and so on.',
    applies: ({ pwsh }) =>
      pwsh.some(
        ({ program, args }) =>
          /-(?:item|childitem|content|location)$/.test(program) &&
          GIT_BASH_DRIVE.test(args.find(({ text }) => text[0] !== '-')?.text ?? ''),
      ),
  },
  {
    rule: 'bash-syntax',
    message: "PowerShell has no << or < redirection. Pipe the input in, as in @'...'@ | program.",
    applies: ({ script }) => script.problem?.detail === 'PowerShell has no < operator',
  },
  {
    rule: 'bash-syntax',
    message: "This is bash syntax. In PowerShell set a variable with $env:NAME = 'value' and write blocks in braces.",
    applies: ({ pwsh }) =>
      pwsh.some(({ executable }) => BASH_WORDS.has(executable.text) || /^[A-Za-z_]\w*=/.test(executable.text)),
  },
  {
    rule: 'bash-syntax',
    message: 'Windows has no /dev/null. Redirect to $null.',
    applies: ({ pwsh }) => pwsh.some((command) => /> ?\/dev\/null/.test(unquoted(command))),
  },
  {
    rule: 'bash-syntax',
    message: 'In PowerShell rm is Remove-Item, which has no -rf. Use -Recurse -Force.',
    applies: ({ pwsh }) =>
      pwsh.some(
        ({ executable, args }) => executable.text === 'rm' && args.some(({ text }) => /^-(?:rf|fr)$/.test(text)),
      ),
  },
  {
    rule: 'fresh-process',
    message: 'Each call starts a new process, so this change of folder is already gone. Pass workdir instead.',
    applies: ({ script: { commands } }) => commands.length > 0 && commands.every(({ program }) => MOVES.has(program)),
  },
  {
    rule: 'fresh-process',
    message:
      'Each call starts a new process, so this environment change is already gone. Put it in the call that needs it.',
    applies({ script: { commands }, text }) {
      if (commands.length > 0) return commands.length === 1 && ACTIVATES.test(commands[0]!.executable.text)
      return text.trim() !== '' && text.split(/[;\n]/).every((part) => !part.trim() || ONLY_ASSIGNS.test(part.trim()))
    },
  },
]

/**
 * What may go wrong with a command line on Windows, at most once for each rule.
 * `fresh-process` does not hold in a persistent shell, which only the caller knows of.
 */
export function windowsAdvice(script: ShellScript, text: string): WindowsAdvice[] {
  const own = script.commands.filter((command) => command.wrappers.length === 0)
  const line = {
    script,
    text,
    pwsh: own.filter(({ shell }) => shell === 'pwsh'),
    bash: own.filter(({ shell }) => shell === 'bash'),
  }
  const advice: WindowsAdvice[] = []
  for (const { rule, message, applies } of RULES) {
    if (advice.at(-1)?.rule !== rule && applies(line)) advice.push({ rule, message })
  }
  return advice
}

function writesText(command: ShellCommand): boolean {
  return TEXT_WRITERS.has(command.program) || (command.stdout === 'file' && command.program === 'write-output')
}

/** A non-ASCII file name is harmless; only the text written matters. */
function feedsNonAscii(command: ShellCommand): boolean {
  const contents = command.effects.flatMap((effect) =>
    effect.kind === 'write' && effect.content !== undefined ? [effect.content] : [],
  )
  if (contents.length > 0) return contents.some((content) => NON_ASCII_LETTER.test(content))
  if (command.args.some((word) => !word.isLiteral && NON_ASCII_LETTER.test(word.text))) return true
  for (let stage = command.pipedFrom; stage; stage = stage.pipedFrom) {
    if (/^(?:write-output|foreach-object)$/.test(stage.program) && NON_ASCII_LETTER.test(stage.text)) return true
  }
  return false
}

function isPatch({ program, args }: ShellCommand): boolean {
  return (
    (program === 'patch' || (program === 'git' && args[0]?.text === 'apply')) &&
    !args.some(({ text }) => IGNORES_LINE_ENDS.test(text))
  )
}
