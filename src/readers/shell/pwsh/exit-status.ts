import type { ShellCommand } from '../types.ts'
import type { Statement } from './syntax.ts'

type Share = Pick<ShellCommand, 'successShowsInExit' | 'ownsExit'>

const LAST_EXIT_CODE = /^\$lastexitcode$/i
const FAILURE_TEST = /^(?:\$lastexitcode(?:\s*-ne\s*0)?|(?:-not|!)\s*\$\?)$/i
const FAILURE_STATUS = /^(?:[1-9]\d*|\$lastexitcode)$/i

/**
 * What the exit status says about each statement. `pwsh -Command` exits with 0 exactly when its last pipeline
 * succeeded, so an earlier one shows only through `&&`, `exit $LASTEXITCODE` or an `if` that leaves on failure.
 */
export function exitShares(statements: readonly Statement[]): Share[] {
  const shares: Share[] = []
  let carried: Share = { successShowsInExit: true, ownsExit: true }
  for (const statement of statements.toReversed()) {
    const link = statement.kind === 'pipeline' ? statement.link : undefined
    const successShowsInExit = carried.successShowsInExit && link !== '||'
    shares.push({ successShowsInExit, ownsExit: carried.ownsExit })
    const isForwarded =
      statement.kind === 'jump' && statement.keyword === 'exit' && LAST_EXIT_CODE.test(sourceOf(statement.value))
    carried = {
      successShowsInExit: isForwarded || leavesOnFailure(statement) || (successShowsInExit && link === '&&'),
      ownsExit: isForwarded,
    }
  }
  return shares.reverse()
}

function leavesOnFailure(statement: Statement): boolean {
  if (statement.kind !== 'control' || statement.keyword !== 'if') return false
  const [condition, body] = statement.clauses
  const last = body?.statements.at(-1)
  if (last?.kind !== 'jump' || !FAILURE_TEST.test(sourceOf(condition?.statements[0]))) return false
  return last.keyword === 'throw' || (last.keyword === 'exit' && FAILURE_STATUS.test(sourceOf(last.value)))
}

function sourceOf(statement: Statement | undefined): string {
  return (statement?.kind === 'pipeline' && statement.stages[0]?.source) || ''
}
