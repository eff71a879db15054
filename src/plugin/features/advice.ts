import type { Feature } from '../feature.ts'

/** Adds the advice that is due to a request that is about to be made. */
export const adviceFeature: Feature = {
  beforeStep: ({ ledger }) => ledger.advice.due().map(({ summary, message }) => ({ summary, text: message })),
}
