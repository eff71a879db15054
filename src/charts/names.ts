/** What a chart calls its events, states, tags and actions, as types, so that a misspelt name does not compile. */
import type { AnyStateMachine, EventFromLogic, MachineImplementationsFrom, StateSchemaFrom, TagsFrom } from 'xstate'

export type AnyChart =
  | typeof import('../../machines/activation.ts').activation
  | typeof import('../../machines/ban-guess.ts').banGuess
  | typeof import('../../machines/certificate.ts').certificate
  | typeof import('../../machines/claim.ts').claim
  | typeof import('../../machines/consent.ts').consent
  | typeof import('../../machines/declined-checks.ts').declinedChecks
  | typeof import('../../machines/evidence-role.ts').evidenceRole
  | typeof import('../../machines/goal-boundary.ts').goalBoundary
  | typeof import('../../machines/loop-watch.ts').loopWatch
  | typeof import('../../machines/mandate.ts').mandate
  | typeof import('../../machines/mutation-obligation.ts').mutationObligation
  | typeof import('../../machines/open-question.ts').openQuestion
  | typeof import('../../machines/prohibition.ts').prohibition
  | typeof import('../../machines/rebind-proposal.ts').rebindProposal
  | typeof import('../../machines/requirement-item.ts').requirementItem
  | typeof import('../../machines/review.ts').review
  | typeof import('../../machines/risk-clearance.ts').riskClearance
  | typeof import('../../machines/standing-order.ts').standingOrder
  | typeof import('../../machines/stash.ts').stash
  | typeof import('../../machines/turn-gate.ts').turnGate

/** The dotted path of every state below a node. */
export type Paths<Node> = Node extends { states: infer States }
  ? { [Key in keyof States & string]: Key | `${Key}.${Paths<States[Key]>}` }[keyof States & string]
  : never

type Leaves<Node, Name = never> = Node extends { states: infer States }
  ? { [Key in keyof States]: Leaves<States[Key], Key> }[keyof States]
  : Name

/** Without a machine, the names of any chart. */
export type Names<Machine = AnyChart> = Machine extends AnyStateMachine
  ? {
      chart: StateSchemaFrom<Machine>['id']
      event: EventFromLogic<Machine>
      path: Paths<StateSchemaFrom<Machine>>
      leaf: Leaves<StateSchemaFrom<Machine>>
      tag: string extends TagsFrom<Machine> ? never : TagsFrom<Machine>
      action: keyof NonNullable<MachineImplementationsFrom<Machine>['actions']>
    }
  : never
