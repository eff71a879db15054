import { MAX_COMMANDS, MAX_NESTING } from '../limits.ts'
import { readPowerShell } from '../pwsh/read-powershell.ts'
import { FULL_BUDGET, LimitReached, type Place, type Reading, spend, type Status } from './state.ts'

// The other reader has a budget of its own, so crossing over counts heavily against ours.
const CROSSING_COST = FULL_BUDGET / 64
const CROSSING_DEPTH = MAX_NESTING / 4

/** Reads the code of `pwsh -Command`, and fits its commands into the line around it. */
export function runPowerShell(reading: Reading, code: string, place: Place): Status {
  spend(reading, CROSSING_COST + code.length)
  const { cwd, variables, mayHaveLeft } = place.scope
  const depth = place.depth + CROSSING_DEPTH
  const script = readPowerShell(code, { shell: 'pwsh', cwd, home: variables.get('HOME')?.[0]?.text, depth })
  reading.problem ??= script.problem
  place.stdout.text = undefined
  const offset = reading.commands.length
  for (const command of script.commands) {
    if (reading.commands.length >= MAX_COMMANDS)
      throw new LimitReached('too-long', `more than ${MAX_COMMANDS} commands`)
    command.index += offset
    command.condition = command.condition
      ? { ...command.condition, index: command.condition.index + offset }
      : place.condition
    command.wrappers = [...place.wrappers, ...command.wrappers]
    command.isBackground ||= place.isBackground
    command.successShowsInExit &&= place.proves === 'success' && !mayHaveLeft
    command.ownsExit &&= place.ownsExit
    if (command.runs === 'always' || place.runs === 'maybe') command.runs = place.runs
    if (command.stderr === 'shown') command.stderr = place.stderr.kind
    if (command.stdout === 'shown') {
      command.stdout = place.stdout.kind
      if (command.stdout === 'piped') place.stdout.writers.push(command)
    }
    if (place.isRemote) Object.assign(command, { isRemote: true, effects: [], isOpaque: false })
    reading.commands.push(command)
  }
  return undefined
}
