import type { Feature } from '../feature.ts'

export function certificatesFeature(): Feature {
  return {}
}
