/** The actions and targets that an ordinary command's own text shows. */
import type { StatefulAction } from '../../readers/instructions/types.ts'
import type { ShellAction } from '../../readers/programs/types.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'
import type { Call } from '../../world/facts.ts'
import { keysOf } from './transition.ts'
import type { Keys } from './types.ts'

/** The `package_id` of an install of whatever the manifest lists. */
export const WHOLE_MANIFEST = '*'

const REMOTE_REVISION = /^(?:(?<remote>origin|upstream)\/(?<branch>.+)|@\{u(?:pstream)?\}|FETCH_HEAD)$/
const COMMIT_SUMMARY = /^\[(\S+)(?: [^\]\n]{1,40}?)? [0-9a-f]{7,64}\] /gm

export interface StatedTarget {
  action: StatefulAction
  target: Keys
}

/** A stateful command of a call. */
export interface Step {
  command: ShellCommand
  action: ShellAction
}

/** In the order of the call's `acted` work. */
export function stepsOf({ script }: Call): Step[] {
  return (script?.commands ?? []).flatMap((command) => {
    const action = command.isRemote ? undefined : command.action
    return action ? { command, action } : []
  })
}

/** One command can do several things: a pull also fetches, and an install takes each of its packages. */
export function statedTargets(found: ShellAction, branch?: string): StatedTarget[] {
  const { action, cwd: repository, remote, refspec, registry, profile, packages = [] } = found
  const on = (actions: StatefulAction[], parts: Record<string, string | undefined>): StatedTarget[] =>
    actions.map((name) => ({ action: name, target: keysOf(parts) }))
  switch (action) {
    case 'commit':
      return on([action], { repository, branch })
    case 'push':
    case 'fetch':
      return on([action], { repository, remote, refspec })
    case 'pull':
      return on(['pull', 'fetch'], { repository, remote, refspec })
    case 'merge':
    case 'rebase': {
      const source = REMOTE_REVISION.exec(refspec ?? '')?.groups
      return source ? on(['pull'], { repository, remote: source.remote, refspec: source.branch }) : []
    }
    case 'install':
    case 'apply':
      // Adding a plugin to a profile applies it too.
      return (packages.length > 0 ? packages : [{ name: WHOLE_MANIFEST }]).flatMap(({ name, version }) =>
        on(profile === undefined ? [action] : ['install', 'apply'], {
          package_id: name,
          version,
          profile: profile ?? repository,
          registry,
        }),
      )
    case 'publish':
      return on([action], { registry })
    case 'restart':
      return on([action], { service_id: found.service })
  }
}

/** The branches that git's output says it committed to. */
export function committedBranches(output: string): string[] {
  const branches = [...output.matchAll(COMMIT_SUMMARY)].map(([, name]) => (name === 'detached' ? 'HEAD' : name!))
  return [...new Set(branches)]
}
