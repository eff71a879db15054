import { parsePolicy } from '../../../src/policy.ts'
import { readRisk } from '../../../src/readers/risk/read-risk.ts'
import { readShell } from '../../../src/readers/shell/read-shell.ts'

export function contextWith(risk = {}) {
  const settings = parsePolicy({ risk }).risk
  return { workspaces: ['/home/me/shop'], home: '/home/me', hostHome: '/home/me/.dsh', settings }
}

/** Commands in these tests are only read, never run. */
export function rate(command: string, risk = {}) {
  const script = readShell(command, { shell: 'bash', cwd: '/home/me/shop', home: '/home/me' })
  return readRisk(script, contextWith(risk), command)
}

export function hazardOf(command: string) {
  const [hazard] = rate(command).hazards
  if (!hazard) throw new Error(`no hazard in: ${command}`)
  return hazard
}

export function lines(text: string) {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}
