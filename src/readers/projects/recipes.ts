/** The recipes of a Makefile or a justfile, as shell code. */
import { entryIn } from '../collections.ts'

const ASSIGNMENT = /^(?:export +)?([\w.-]+) *(?::{1,2}|\?)?= *(.*)/
const RULE = { make: /^([\w./ -]+?) *::?(?!=)([^;#]*)(?:;(.*))?/, just: /^@?([\w-]+)[^:]*:(?!=)([^#]*)/ }
const VARIABLE = { make: /\$(?:\$|[({]([\w.-]+)[)}])/g, just: /\{\{ *([\w-]+) *\}\}/g }
const CONDITIONAL = /^ *(?:ifn?(?:eq|def)|else|endif)\b/
/** What only make or just can work out: a function, an automatic variable, or another interpreter. */
const UNREADABLE = /\$[(@<^*]|\{\{|^#!/
const MAX_NESTING = 4
const MAX_LENGTH = 10_000

/** The name under which a task list keeps the task that runs when none is named. */
export const DEFAULT_TASK = ''

interface Rule {
  needs: string[]
  lines: string[]
}

export function readRecipes(text: string, runner: 'make' | 'just'): Record<string, string> {
  const variables = new Map([['MAKE', 'make']])
  const rules = new Map<string, Rule>()
  let open: Rule[] = []
  for (const line of text.replace(/\\\n[ \t]*/g, ' ').split('\n')) {
    if (line.trim() === '' || line[0] === '#') continue
    if (CONDITIONAL.test(line)) for (const rule of open) rule.lines.push('$(if)')
    else if (/^[ \t]/.test(line)) for (const rule of open) rule.lines.push(line.trim())
    else {
      const [, name, value] = ASSIGNMENT.exec(line) ?? []
      if (name) variables.set(name, runner === 'just' ? value!.replace(/^["']|["']$/g, '') : value!)
      const [, targets = '', needs = '', inline] = name ? [] : (RULE[runner].exec(line) ?? [])
      open = (targets.match(/(?<!\S)\w\S*/g) ?? []).map((target) => {
        const rule = entryIn(rules, target, () => ({ needs: [], lines: [] }))
        if (!needs.includes('=')) rule.needs.push(...(needs.match(/[^\s|]+/g) ?? []))
        if (inline) rule.lines.push(inline.trim())
        return rule
      })
    }
  }

  const expand = (code: string, depth: number): string =>
    code.replace(VARIABLE[runner], (whole, name: string | undefined) => {
      const value = name === undefined || depth > MAX_NESTING ? undefined : variables.get(name)
      return value === undefined || value.length > MAX_LENGTH / 50
        ? whole
        : expand(value, depth + 1).slice(0, MAX_LENGTH)
    })
  const tasks = new Map<string, string>()
  for (const [name, { needs, lines }] of rules) {
    const steps = lines.filter((line) => !/^@?#(?!!)/.test(line)).map((line) => stepOf(expand(line, 0)))
    // A prerequisite without a rule is a file, which make may well build by a rule of its own.
    const earlier = needs.map((need) => (rules.has(need) ? `${runner} ${need}` : UNKNOWN_STEP))
    tasks.set(name, [...new Set(earlier), ...steps].join(' && '))
  }
  const first = variables.get('.DEFAULT_GOAL') ?? rules.keys().next().value
  if (first !== undefined) tasks.set(DEFAULT_TASK, `${runner} ${first}`)
  return Object.fromEntries(tasks)
}

/** Stands for a step that could be anything. */
const UNKNOWN_STEP = 'unknown-step'

/** Each line has a shell of its own, and a leading `-` ignores its failure. */
function stepOf(line: string): string {
  const [, marks, code] = /^([@+-]*)\s*(.*)/.exec(line)!
  if (UNREADABLE.test(code!.replaceAll('$$', ''))) return UNKNOWN_STEP
  return `( ${code!.replaceAll('$$', '$').replace(/ #[^"']*$/, '')}${marks!.includes('-') ? ' || true' : ''} )`
}
