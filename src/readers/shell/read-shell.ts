import { readBash } from './bash/read-bash.ts'
import { MAX_COMMAND_LENGTH } from './limits.ts'
import { readPowerShell } from './pwsh/read-powershell.ts'
import type { ShellOptions, ShellScript } from './types.ts'

/** What a command line runs and does to files, as far as its text shows. It never throws. */
export function readShell(command: string, options: ShellOptions): ShellScript {
  if (command.length > MAX_COMMAND_LENGTH) {
    return {
      commands: [],
      comments: [],
      problem: { kind: 'too-long', detail: `more than ${MAX_COMMAND_LENGTH} characters` },
      endState: { cwd: undefined, variables: new Map() },
    }
  }
  return options.shell === 'pwsh' ? readPowerShell(command, options) : readBash(command, options)
}
