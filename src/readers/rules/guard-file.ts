// The rules in the entries of a `.dsh-guard.yml`.
import type { GuardFile } from '../../receipts/rules.ts'
import { commandScopes } from '../instructions/scopes.ts'
import { type BanScope, FILE_OPERATIONS } from '../instructions/types.ts'
import { baseName } from '../paths.ts'
import type { Rule } from './types.ts'

/** As in a .gitignore, a slash before the end ties a pattern to the file's folder. */
function anchored(pattern: string): string {
  const path = pattern.replaceAll('\\', '/')
  return /^(?:\*\*\/|\.\/|~\/)/.test(path) || !/\/./.test(path) ? path : `./${path.replace(/^\//, '')}`
}

function protecting(pattern: string, isByHandOnly: boolean): BanScope {
  return { type: 'paths', patterns: [pattern], operations: [...FILE_OPERATIONS], isInverted: false, isByHandOnly }
}

/** The one rule that the guard adds, and that the file does not say. */
export const ownRuleOf = (file: string): string => `${baseName(file)} is the user's to change`

export function rulesOfGuardFile({ file, protect, forbid, require }: GuardFile): Rule[] {
  const name = baseName(file)
  return [
    ...protect.map(({ line, text }): Rule => ({
      type: 'ban',
      line,
      text: `protect: ${text}`,
      scope: protecting(anchored(text), true),
      isFirm: true,
    })),
    ...forbid.flatMap(({ line, text }) =>
      commandScopes(text).map((scope): Rule => ({ type: 'ban', line, text: `forbid: ${text}`, scope, isFirm: true })),
    ),
    ...require.map(({ line, text, when }): Rule => {
      const demand = { type: 'command', command: text, mustPass: true } as const
      return {
        type: 'order',
        line,
        text: `require: ${text}`,
        order: { demand, due: 'change', when: when.map(anchored) },
      }
    }),
    {
      type: 'ban',
      line: 1,
      text: ownRuleOf(file),
      scope: protecting(`./${name}`, false),
      isFirm: false,
    },
  ]
}
