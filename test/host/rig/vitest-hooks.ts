// Applies to every test file that imports the rig, with or without a vitest configuration.
import { afterAll, vi } from 'vitest'
import { removeLeftovers } from './leftovers.ts'

// The first run may have to install the host, on a small and busy machine.
const TIMEOUT_MS = 300_000

vi.setConfig({ testTimeout: TIMEOUT_MS, hookTimeout: TIMEOUT_MS })
afterAll(removeLeftovers)
