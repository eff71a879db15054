/** What the model is told on every request. It depends on the verbosity alone, so the host's prefix cache holds. */
import type { Policy } from '../policy.ts'

const MINIMAL = `A guard checks your work from the session log. Work with the ordinary tools; its own are needed only when it says so.
- After your last code change, run a check (test, build, lint or the code) and let its result show. Read back other files you change or delete.
- If you cannot verify something, end with a line "unverified: <what>". Say what still fails.
- Keep to the user's requests and bans.
- Before a step that cannot be undone, make a backup or ask. Do not repeat a call that shows nothing new.`

const COMPACT = `

How the guard judges:
- A check counts only if it began after the change. No tests run, all skipped, a timeout, green under git stash, and green after skipping the failing test prove nothing. head and grep can hide the outcome.
- A failed check stays open until it or a wider one passes, or you explain it.
- Commands, files, commits and pushes that the user asked for must be seen to happen. Bans outlive compaction, and a call that breaks one is refused.
- A refusal says what could be lost and how to go on. Where no fact shows a way back, state the rollback and the verification in the call's description. Only the user can clear a force push or the loss of data.
- Retrieve facts about the outside world, such as the latest version of a package, or label them "not freshly verified".`

const FULL = `

The guard's tools:
- reliability_guard lists changes, the checks that cover them, and the ids of what is open.
- reliability_guard_reconcile declares the targets of a command whose effects could not be read, or records why a failure or an unknown is closed. A declared target must then be read back in a later call.
- context_guard_checkpoint certifies the work, binding evidence by itself when you pass no bindings. A goal completes only when a certificate can be issued.
- context_guard_boundary records a wait that the user or a background job calls for; context_guard_external_operation reads such a job.
- context_guard_evidence and context_guard_action resolve, perform and read back an install, commit, push, pull, fetch, publish or restart on one exact target.
- context_guard_rebind proposes to split a requirement. Only the user can confirm it.
The guard reports what was verified and how strongly. It never says that the work is correct, and neither should you on its word.`

const TEXTS = { minimal: MINIMAL, compact: MINIMAL + COMPACT, full: MINIMAL + COMPACT + FULL }

export function policyText(verbosity: Policy['prompt']['verbosity']): string {
  return TEXTS[verbosity]
}
