import type { Limits, LoopEvent } from '../../../machines/loop-watch.ts'
import type { LogBuilder } from '../../support/log-builder.ts'
import type { Place, Scene } from '../types.ts'

const REPEATED = { type: 'REPEATED' } as const
const PROGRESSED = { type: 'PROGRESSED' } as const
const NO_LIMIT = { isNoOpRun: false, isBlindRetry: false, isIdentical: false, isReworded: false, isStall: false }

interface Setting {
  name: string
  limit: keyof Limits
  /** How many runs with one result are allowed. */
  allowed: number
  run(log: LogBuilder, output: string): unknown
}

/** The runs that count: those since the last progress, less each that a wait excused. */
function countedRuns({ steps }: Place): number {
  let runs = 2
  let isExcused = false
  for (const step of steps) {
    if (step === 'compacts') isExcused = runs > 1
    else if (step === 'repeats' && !isExcused) runs++
    else if (step !== 'repeats') runs = step === 'advances' ? 1 : 0
    if (step !== 'compacts') isExcused = false
  }
  return runs
}

function scene({ name, limit, allowed, run }: Setting): Scene<LoopEvent> {
  const attempt = (at: Place): LoopEvent => ({ type: 'ATTEMPTED', ...NO_LIMIT, [limit]: countedRuns(at) >= allowed })
  const output = (advances: number) => `state ${advances}`
  return {
    name,
    opening: {
      write(log) {
        log.user('Why is it down?')
        run(log, output(0))
        run(log, output(0))
      },
      events: [REPEATED],
    },
    memory: (at) => Math.min(countedRuns(at), allowed + 1),
    steps: {
      repeats: {
        write: (log, at) => run(log, output(at.count('advances'))),
        events: (at) => (countedRuns(at) > 0 ? [attempt(at), REPEATED] : []),
      },
      advances: {
        write: (log, at) => run(log, output(at.count('advances') + 1)),
        events: (at) => [attempt(at), PROGRESSED],
      },
      edits: { write: (log, at) => log.edit('src/a.ts', 'a', `b${at.steps.length}`), events: [PROGRESSED] },
      'the human speaks': { write: (log) => log.user('And now?'), events: [PROGRESSED] },
      compacts: { write: (log) => log.compact(), events: [{ type: 'EXCUSED' }] },
    },
  }
}

const noOps: Scene<LoopEvent> = {
  name: 'shell calls that do nothing',
  opening: { write: (log) => log.user('Why is it down?').bash('true'), events: [REPEATED] },
  memory: (at) => Math.min(at.steps.length, 3),
  steps: {
    echoes: {
      write: (log, at) => log.bash(`echo ${at.steps.length}`, `${at.steps.length}`),
      events: (at) => [{ type: 'ATTEMPTED', ...NO_LIMIT, isNoOpRun: at.steps.length >= 2 }, REPEATED],
    },
  },
}

const cycle = (log: LogBuilder) => log.read('a.yml').read('b.yml').read('c.yml').read('d.yml').read('e.yml')

const stall: Scene<LoopEvent> = {
  name: 'five calls that take turns',
  opening: { write: (log) => cycle(cycle(log.user('Why is it down?'))), events: [REPEATED] },
  steps: {
    'goes round again': { write: cycle, events: [{ type: 'ATTEMPTED', ...NO_LIMIT, isStall: true }] },
  },
}

export const scenes = [
  scene({ name: 'one call', limit: 'isIdentical', allowed: 4, run: (log, output) => log.bash('cat state', output) }),
  scene({
    name: 'one call in many spellings',
    limit: 'isReworded',
    allowed: 3,
    run: (log, output) => log.bash(`cat state # ${log.rows.length}`, output),
  }),
  scene({
    name: 'a failing call',
    limit: 'isBlindRetry',
    allowed: 3,
    run: (log, output) => log.bash('cat state', output, 2),
  }),
  noOps,
  stall,
]
