import type { Feature } from '../feature.ts'

export function reviewFeature(): Feature {
  return {}
}
