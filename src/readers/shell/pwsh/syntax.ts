/** The part of PowerShell's grammar that bears on what runs. Every `source` is the node's own text. */
export type Expression = { source: string } & (
  | { kind: 'text'; value: string; isQuoted: boolean }
  /** `name` is in lower case, without a scope such as `script:`. */
  | { kind: 'variable' | 'splat'; name: string }
  /** A string or bare word with variables or subexpressions in it. */
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'list'; items: Expression[] }
  /** `( )`, `$( )` and `@( )` are groups. */
  | { kind: 'group' | 'block'; body: Statement[] }
  | { kind: 'table'; entries: { key: Expression; value: Statement }[] }
  | { kind: 'type'; name: string }
  | { kind: 'access'; target: Expression; steps: Step[] }
  /** Flat, since only `+` between strings is ever worked out. A cast is an operator such as `[void]`. */
  | { kind: 'operation'; operators: string[]; operands: Expression[] }
)

/** A property, a method call or, with an empty name, an index. */
export interface Step {
  name: string
  args: Expression[] | undefined
}

export interface Redirect {
  /** `1` to `6`, or `*` for all streams. */
  stream: string
  isAppend: boolean
  /** Undefined for a merge such as `2>&1`. */
  target: Expression | undefined
}

export interface Stage {
  /** Undefined where the stage is an expression, which is then the only item of `args`. */
  name: Expression | undefined
  args: Expression[]
  redirects: Redirect[]
  source: string
}

export interface Pipeline {
  kind: 'pipeline'
  stages: Stage[]
  link: '&&' | '||' | undefined
  isBackground: boolean
}

export interface Control {
  kind: 'control'
  keyword: string
  /** Conditions and bodies in source order. */
  clauses: { isBody: boolean; statements: Statement[] }[]
  /** A loop's variable, or a function's parameters. */
  variables: string[]
}

export type Statement =
  | Pipeline
  | Control
  | { kind: 'assignment'; target: Expression; operator: string; value: Statement }
  /** `exit`, `return`, `throw`, `break` and `continue`. */
  | { kind: 'jump'; keyword: string; value: Statement | undefined }
