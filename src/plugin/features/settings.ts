import type { Feature } from '../feature.ts'

export function settingsFeature(): Feature {
  return {}
}
