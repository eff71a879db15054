/** Longest command line that is read, in UTF-16 code units. */
export const MAX_COMMAND_LENGTH = 250_000

/** Deepest nesting of groups, substitutions, wrappers and shells within shells. */
export const MAX_NESTING = 64

/** Most commands that one line may yield, with its loops unrolled. */
export const MAX_COMMANDS = 5000

/** Most words that one brace expansion or one unrolled loop may yield. */
export const MAX_EXPANSION = 64

/** Most `$(` and `<<` in one bash line. The parser's time grows faster than their number. */
export const MAX_OPENERS = 5000

/** Longest path that is resolved. Linux and macOS refuse a longer one. */
export const MAX_PATH = 4096
