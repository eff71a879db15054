import { z } from 'zod'
import { defineReceipt } from './receipt.ts'

/** The manifests that are new or changed since the last such receipt. Paths are resolved. */
export const projectsReceipt = defineReceipt(
  'projects',
  z.object({
    manifests: z.array(
      z.object({
        path: z.string(),
        name: z.string().optional(),
        needs: z.array(z.string()),
        tasks: z.record(z.string(), z.string()),
      }),
    ),
    gone: z.array(z.string()),
    /** Folders below the workspace that are git worktrees of their own. */
    worktrees: z.array(z.string()),
  }),
)

/** The commands that must succeed for git's hooks to let a call's commit or push through. */
export const hooksReceipt = defineReceipt(
  'hooks',
  z.object({
    callId: z.string(),
    steps: z.array(z.object({ action: z.enum(['commit', 'push']), cwd: z.string(), command: z.string() })),
  }),
)
