import type { Feature } from '../feature.ts'

export function contractFeature(): Feature {
  return {}
}
