import { relativeTo } from '../../../src/readers/paths.ts'
import { readShell } from '../../../src/readers/shell/read-shell.ts'
import type { FileEffect } from '../../../src/readers/shell/types.ts'

export const read = (line: string) => readShell(line, { shell: 'bash', cwd: '/proj', home: '/home/me' })

export const lastCommand = (line: string) => read(line).commands.at(-1)!

export const local = (path: string) => relativeTo('/proj', path)

/** An effect in a few words, with paths relative to the working folder. */
export function describeEffect(effect: FileEffect) {
  switch (effect.kind) {
    case 'read':
      return `read ${local(effect.path)}`
    case 'write':
      return `${effect.how} ${local(effect.path)}`
    case 'delete':
      return `${effect.isRecursive ? 'delete-tree' : 'delete'} ${local(effect.path)}`
    case 'unresolved':
      return `${effect.action}? ${effect.pattern ? local(effect.pattern) : effect.text}`
    default:
      return `${effect.kind} ${local(effect.from)} to ${local(effect.to)}`
  }
}
