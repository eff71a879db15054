import { MAX_COMMAND_LENGTH, MAX_COMMANDS, MAX_NESTING } from '../limits.ts'

const DETAILS = {
  'too-deep': `it nests more than ${MAX_NESTING} levels deep`,
  'too-long': `it is over ${MAX_COMMAND_LENGTH} characters or ${MAX_COMMANDS} commands, counting what it expands to`,
}

/** Ends the reading of a command line at once. `readPowerShell` turns it into the script's `problem`. */
export class LimitError extends Error {
  readonly kind: keyof typeof DETAILS

  constructor(kind: keyof typeof DETAILS) {
    super(DETAILS[kind])
    this.kind = kind
  }
}
