import type { Feature } from '../feature.ts'

export function bansFeature(): Feature {
  return {}
}
