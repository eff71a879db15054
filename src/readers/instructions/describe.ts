// A ban in the guard's own words, so that the human can see what was understood.
import { say, sayList, stock, type Wording } from '../sentence.ts'
import type { Ban, BanScope, Guess } from './types.ts'

const KINDS = {
  test: say`tests`,
  prose: say`documents`,
  source: say`source code`,
  config: say`configuration and data files`,
  lockfile: say`lockfiles`,
  any: say`files`,
}

const ENDINGS: Record<Ban['duration'], Wording> = {
  waiting: say`until your go-ahead`,
  task: say`until your next request`,
  'for-now': say`until you ask for it`,
  standing: say`until you ask for it`,
  rule: say`unless you allow it`,
  never: say`until you lift it`,
}

function refused(scope: Exclude<BanScope, { type: 'unchecked' }>): Wording {
  if (scope.type === 'read-only') return say`every change`
  if (scope.type === 'command' && scope.words[0] === '*') return say`every command`
  if (scope.type === 'command') return `\`${scope.words.join(' ')}\``
  if (scope.type === 'action')
    return Object.values(scope.target).reduce((all, part) => say`${all} ${part}`, stock(scope.action))
  const files = scope.type === 'paths' ? sayList(scope.patterns) : KINDS[scope.kind]
  if (scope.type === 'paths' && scope.isInverted) return say`changes outside ${files}`
  if (scope.operations.includes('modify')) return say`changes to ${files}`
  const [operation] = scope.operations
  if (operation === 'create') return say`creating ${files}`
  return operation === 'delete'
    ? say`deleting ${files}`
    : operation === 'move'
      ? say`moving ${files}`
      : say`overwriting ${files}`
}

function guessed({ scope, names }: Guess): Wording {
  const kind = refused(scope as Parameters<typeof refused>[0])
  if (names.length === 0) return kind
  return scope.type === 'file-kind' ? say`${kind} named ${names.join(' ')}` : say`a call that names ${names.join(' ')}`
}

export function describeBan({
  scope,
  duration,
  exceptions,
  guesses,
}: Pick<Ban, 'scope' | 'duration' | 'guesses'> & { exceptions: readonly string[] }): Wording {
  if (guesses) return say`asks you before ${sayList(guesses.map(guessed))}, which may be what it means`
  if (scope.type === 'unchecked') return say`not enforced: it names nothing that a call would show`
  if (exceptions.length === 0) return say`refuses ${refused(scope)} ${ENDINGS[duration]}`
  return say`refuses ${refused(scope)}, except ${sayList(exceptions)}, ${ENDINGS[duration]}`
}
