import type { Feature } from '../feature.ts'

export function riskFeature(): Feature {
  return {}
}
