import type { ShellCommand, ShellScript } from '../shell/types.ts'
import { programName } from '../shell/arguments.ts'
import { wordSet } from '../text.ts'

export interface Operand {
  text: string
  lower: string
  /** The flag just before it, whose value it may be. No table can know which flags of every tool take one. */
  after: string | undefined
}

/** A command's arguments, sorted without knowing its program. */
export interface Call {
  command: ShellCommand
  script: ShellScript
  /** The program without a script's extension. */
  program: string
  words: readonly string[]
  operands: readonly Operand[]
  /** Each flag alone and as `flag=value`, in lower case if long; a cluster such as `-rf` also by letter. */
  flags: ReadonlySet<string>
}

const SCRIPT_EXTENSION = /\.(?:sh|bat|ps1|py|rb|js|mjs|ts|phar|pl)$/
const CLUSTER = /^-[a-zA-Z]{2,6}$/
/** No flag's value that a rule names is longer. */
const MAX_FLAG_VALUE = 40

export function callOf(command: ShellCommand, script: ShellScript): Call {
  const { program } = command
  const words = command.args.map(({ text }) => text)
  const operands: Operand[] = []
  const flags = new Set<string>()
  let after: string | undefined
  let hasFlagsEnded = false
  for (const text of words) {
    if (hasFlagsEnded || text[0] !== '-' || text === '-') {
      const lower = text.toLowerCase()
      operands.push({ text, lower, after })
      if (after !== undefined && text.length <= MAX_FLAG_VALUE) flags.add(`${after}=${lower}`)
      after = undefined
    } else if (text === '--') {
      hasFlagsEnded = true
      after = undefined
    } else {
      const flag = text.length > 2 ? text.toLowerCase() : text
      const equals = flag.indexOf('=')
      flags.add(flag)
      if (equals > 0) flags.add(flag.slice(0, equals))
      if (command.shell === 'pwsh' && program.includes('-')) flags.add(text.toLowerCase())
      else if (CLUSTER.test(text)) for (const letter of text.slice(1)) flags.add(`-${letter}`)
      after = equals > 0 ? undefined : flag
    }
  }
  return { command, script, program: program.replace(SCRIPT_EXTENSION, ''), words, operands, flags }
}

/** The same command read as a call of `program` with the arguments from `start` on, as a runner passes them. */
export function innerCall({ command, script }: Call, program: string, start: number): Call {
  return callOf({ ...command, program: programName(program), args: command.args.slice(start) }, script)
}

/** How far back a command's source of paths, or its backup, is looked for. */
const MAX_LOOK_BACK = 32

/** The commands before this one, nearest first. */
export function commandsBefore({ index }: ShellCommand, { commands }: ShellScript): ShellCommand[] {
  return commands.slice(Math.max(index - MAX_LOOK_BACK, 0), index).reverse()
}

export function hasFlag(call: Call, ...names: string[]): boolean {
  return names.some((name) => call.flags.has(name))
}

/** The values of the named flags, as written. */
export function valuesOf(call: Call, ...names: string[]): string[] {
  const values: string[] = []
  call.words.forEach((word, at) => {
    if (word[0] !== '-') return
    const flag = word.length > 2 ? word.toLowerCase() : word
    for (const name of names) {
      if (flag === name) values.push(call.words[at + 1] ?? '')
      else if (flag.startsWith(`${name}=`)) values.push(word.slice(name.length + 1))
      else if (name.length === 2 && word.startsWith(name)) values.push(word.slice(2))
    }
  })
  return values
}

const PREVIEW_FLAGS = [
  ...wordSet(`--help -help -? --usage --dry-run -dry-run --dryrun --dry_run --dry -whatif -whatif:$true --what-if
    --whatif --simulate --pretend --noop --no-op --no-act --preview-only --validate-only --print-only --list-only
    --generate-cli-skeleton`),
]
const SWITCHED_OFF = ['false', 'none', 'no', '0']
const PREVIEWS_WITH_N = wordSet('rsync rclone borg restic make just zfs zpool wipefs mke2fs mkfs.ext4 gmake kopia')

/** Whether the call only prints help or what it would do. */
export function isPreview(call: Call): boolean {
  const { flags, words } = call
  // BSD rm takes a flag after a path for another path.
  if (call.program === 'rm' && words.length > 1) return false
  if (
    words.at(-1) === '-h' ||
    words[0] === 'help' ||
    (call.program === 'aws' && words.at(-1) === 'help') ||
    words.at(-1) === '/?'
  )
    return true
  if (words.length === 1 && flags.has('--version')) return true
  if (flags.has('-n') && PREVIEWS_WITH_N.has(call.program)) return true
  return PREVIEW_FLAGS.some((flag) => flags.has(flag) && !SWITCHED_OFF.some((off) => flags.has(`${flag}=${off}`)))
}
