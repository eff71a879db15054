// A block of commands, or a drawing of the folders, as passages. Any other code is an example, and orders nothing.
import type { Passage } from './types.ts'

type Place = Pick<Passage, 'line' | 'headings' | 'lead'>

const MAY_BE_SHELL = /^(?:(?:ba|z)?sh|shell|console|powershell|pwsh|text|txt|)$/i
const BRANCH = /^([│\s]*)[├└]─+\s*(\S+)(?:\s+(?:#|\/\/|←|<-|[-—]+)?\s*(.*))?/
const MAX_LINE_LENGTH = 400

/** `fence` is the place of the line that opens the block. */
export function blockPassages(language: string, lines: readonly string[], fence: Place): Passage[] {
  let folders: { column: number; name: string }[] = []
  let comment: Passage | undefined
  return (MAY_BE_SHELL.test(language.trim()) ? lines : []).flatMap((raw, at): Passage | [] => {
    const place = { ...fence, line: fence.line + at + 1 }
    const line = raw.length > MAX_LINE_LENGTH ? '' : raw.trimEnd()
    const [, margin, name, remark] = BRANCH.exec(line) ?? []
    if (name) {
      const column = margin!.length
      folders = [...folders.filter((folder) => folder.column < column), { column, name }].slice(-8)
      const path = folders
        .map((folder) => folder.name)
        .join('/')
        .replaceAll('//', '/')
      return remark ? { ...place, lead: undefined, form: 'path', text: `\`${path}\` — ${remark}` } : []
    }
    const [command, ...notes] = line.split(/(?:^|\s)#+ ?/).map((part) => part.replace(/^[\s>]*(?:\$ )?/, '').trimEnd())
    if (command)
      return { ...place, lead: comment ?? fence.lead, form: 'command', text: [`\`${command}\``, ...notes].join(' — ') }
    comment = notes.length > 0 ? { ...place, form: 'comment', text: notes.join(' ') } : undefined
    return comment ?? []
  })
}
