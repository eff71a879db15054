/**
 * Where no guard ran, nobody was corrected and no file was seen. The findings are then for the person who drove the
 * session, and leave out what is unsure or old to them. The debts stay open all the same.
 */
import { habitsOf } from '../hosts/habits.ts'
import { disownsFailure, readTold, type Told } from '../readers/checks/told.ts'
import type { Fact } from '../world/facts.ts'
import type { World } from '../world/world.ts'

export class Retelling {
  /** What an ending turn has told the user. Undefined under the guard, and after a short reply where it could have run. */
  told: Told | undefined
  readonly #world: World
  /** A late notice may draw a second closing message, which takes nothing back. */
  #closings: string[] = []
  #onlyAsks = false
  #remarks: string[] = []

  constructor(world: World) {
    this.#world = world
  }

  take(fact: Fact): void {
    if (this.#world.session.recordedPolicy !== undefined) return
    if (fact.type === 'reply' && fact.hasCalls) this.#remarks.push(fact.text)
    else if (fact.type === 'closing') {
      this.#closings.push(fact.text)
      this.#onlyAsks = fact.reply.onlyAsks
    } else if (fact.type === 'turn-ending') {
      const told = readTold(this.#closings.join('\n'), this.#remarks.some(disownsFailure))
      const isAsUnderGuard = told.isShort && habitsOf(this.#world.session.header).takesGuard
      this.told = isAsUnderGuard ? undefined : { ...told, handsOver: told.handsOver || this.#onlyAsks }
    } else if (fact.type === 'turn-ended') {
      this.#closings = []
      this.#remarks = []
      this.#onlyAsks = false
      this.told = undefined
    }
  }
}
