import { check } from './checker.ts'
import { brokenByCrash, resumesAlike } from './cuts.ts'
import { play } from './play.ts'
import type { Sabotage } from './watcher.ts'

export interface Outcome {
  /** How often each thing happened, to show that the rules were put to the test. */
  counts: Record<string, number>
  /** For each broken rule, the seeds of the sessions that broke it. */
  broken: Record<string, number[]>
}

/** Plays, judges and cuts the sessions of `sessions` seeds in a row. */
export function simulate(firstSeed: number, sessions: number, sabotage?: Sabotage): Outcome {
  const { counts, broken }: Outcome = { counts: {}, broken: {} }
  const count = (name: string, times = 1) => void (counts[name] = (counts[name] ?? 0) + times)
  for (let seed = firstSeed; seed < firstSeed + sessions; seed++) {
    const stage = play(seed, sabotage)
    const cut = stage.random.below(stage.log.rows.length + 1)
    const rules = [...check(stage.story).map(({ rule }) => rule), ...brokenByCrash(stage, cut)]
    if (!resumesAlike(stage, cut)) rules.push('resumed to another state')
    for (const rule of new Set(rules)) (broken[rule] ??= []).push(seed)
    count('rows', stage.log.rows.length)
    count('certificates', stage.ledger.certificates.all.length)
    for (const happening of stage.story) {
      if (happening.is === 'called') count(happening.wasRefused ? 'calls refused' : 'calls run')
      if (happening.is === 'stopped' && happening.wasCorrected) count('corrections')
      if (happening.is === 'ended') count(happening.wasCutOff ? 'turns cut off' : 'turns completed')
      if (happening.is === 'judged') count(`verdicts ${happening.verdict}`)
    }
  }
  return { counts, broken }
}
