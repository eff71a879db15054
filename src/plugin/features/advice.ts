import type { Feature } from '../feature.ts'

export function adviceFeature(): Feature {
  return {}
}
