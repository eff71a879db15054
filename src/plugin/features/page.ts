import type { Feature } from '../feature.ts'

export function pageFeature(): Feature {
  return {}
}
