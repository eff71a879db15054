import type { Feature } from '../feature.ts'

export function actionsFeature(): Feature {
  return {}
}
