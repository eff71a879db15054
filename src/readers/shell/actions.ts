import { wordSet } from '../text.ts'
import { type Arguments, byName, flagValue, hasFlag, readArguments } from './arguments.ts'
import { type GitCall, readGit } from './git.ts'
import { pathOf } from './targets.ts'
import type { ShellCommand } from './types.ts'

/** A command that changes a repository, an installation, a registry or a service. */
export interface ShellAction {
  action: 'commit' | 'push' | 'pull' | 'fetch' | 'merge' | 'rebase' | 'install' | 'apply' | 'publish' | 'restart'
  isDryRun: boolean
  isForced: boolean
  isAmend: boolean
  cwd: string | undefined
  remote?: string
  refspec?: string
  /** For a push: every refspec, and whether it takes all branches. */
  refspecs?: string[]
  pushesAll?: boolean
  /** Empty where the command installs what a manifest lists. */
  packages?: { name: string; version?: string }[]
  registry?: string
  profile?: string
  service?: string
}

type Invocation = Pick<ShellCommand, 'program' | 'args' | 'cwd'>

interface Tool {
  valueFlags: ReadonlySet<string>
  /** By the leading operands, joined with `:`. */
  actions: ReadonlyMap<string, ShellAction['action']>
}

const tool = (valueFlags: string, actions: Record<string, ShellAction['action']>): Tool => ({
  valueFlags: wordSet(valueFlags),
  actions: byName(actions),
})
const PIP_VALUES = `-r -c -e -i -f -t -p --requirement --constraint --editable --index-url --extra-index-url --find-links
  --target --python --group --extra --index --publish-url --repository --directory --no-binary --only-binary --timeout`

const TOOLS = byName({
  'npm pnpm yarn bun': tool('-C -F --prefix --dir --cwd --filter --workspace --registry --tag --access --otp --omit', {
    'install i add ci global:add': 'install',
    'publish npm:publish': 'publish',
  }),
  'pip pip3 pipx pipenv': tool(PIP_VALUES, { install: 'install' }),
  'uv poetry pdm hatch flit': tool(PIP_VALUES, {
    'add sync install pip:install tool:install': 'install',
    publish: 'publish',
  }),
  twine: tool('-r -u -p --repository --repository-url', { upload: 'publish' }),
  cargo: tool('-p -F --package --features --version --registry --path --git --token', {
    'add install': 'install',
    publish: 'publish',
  }),
  gem: tool('-v -s --version --source --host', { install: 'install', push: 'publish' }),
  bundle: tool('-v --version', { 'install add': 'install' }),
  go: tool('-C -tags -ldflags', { 'get install': 'install' }),
  composer: tool('-d', { 'install require': 'install' }),
  dotnet: tool('-v -s -k --version --source --api-key', {
    'add:package tool:install': 'install',
    'nuget:push': 'publish',
  }),
  'apt apt-get dnf yum brew choco winget scoop conda mamba micromamba': tool('-o -t -c -n --name --channel', {
    install: 'install',
  }),
  apk: tool('-t -X', { add: 'install' }),
  dsh: tool('--profile --registry', {
    'plugin:add plugin:install plugin:i': 'install',
    // `dsh plugin` hands its arguments to pnpm, and then applies the profile's packages afresh.
    'plugin:update plugin:up plugin:upgrade': 'apply',
  }),
  systemctl: tool('-H -M', { 'restart try-restart reload-or-restart': 'restart' }),
  'pm2 supervisorctl': tool('-c', { 'restart reload': 'restart' }),
  'docker podman docker-compose': tool('-f -p -t --file --project-name --time', {
    'restart compose:restart container:restart': 'restart',
  }),
  kubectl: tool('-n --namespace --context', { 'rollout:restart': 'restart' }),
})

const GIT_ACTIONS = ['commit', 'push', 'pull', 'fetch', 'merge', 'rebase'] as const
const GIT_VALUE_FLAGS = wordSet(
  '-m -F -C -c -o -X --message --file --author --date --push-option --depth --onto --strategy',
)
const PACKAGE_SPEC = /^(@?[\w.][\w./-]*)(?:\[[\w,-]*\])?(?:(?:@|==?|:)(\w[^\s:/]*|[~^][^\s:/]+)|[<>~!][^\s]*)?$/

export function readAction(command: Invocation): ShellAction | undefined {
  const git = readGit(command)
  if (git) return gitAction(git)
  const { program, args, cwd } = command
  if (/^(?:python[\d.]*|py)$/.test(program) && args[0]?.text === '-m' && args[1]) {
    return toolAction({ program: args[1].text, args: args.slice(2), cwd })
  }
  const isServiceRestart = (program === 'service' || program === 'rc-service') && args[1]?.text === 'restart'
  if (isServiceRestart) return { ...plain('restart', cwd), service: args[0]!.text }
  if (program === 'restart-service')
    return withDetail(plain('restart', cwd), 'service', args.find(({ text }) => text[0] !== '-')?.text)
  return program === 'yarn' && args.length === 0 ? { ...plain('install', cwd), packages: [] } : toolAction(command)
}

function plain(action: ShellAction['action'], cwd: string | undefined): ShellAction {
  return { action, isDryRun: false, isForced: false, isAmend: false, cwd }
}

function withDetail(
  action: ShellAction,
  key: 'remote' | 'refspec' | 'registry' | 'profile' | 'service',
  value: string | undefined,
): ShellAction {
  return value === undefined ? action : { ...action, [key]: value }
}

function gitAction({ subcommand, args, cwd }: GitCall): ShellAction | undefined {
  const action = GIT_ACTIONS.find((name) => name === subcommand)
  if (!action) return undefined
  const parsed = readArguments(args, GIT_VALUE_FLAGS)
  if (hasFlag(parsed, '--abort', '--quit', '--help', '-h')) return undefined
  const [first, ...refspecs] = parsed.operands.map(({ text }) => text)
  const found: ShellAction = {
    action,
    // Elsewhere `-n` means something else, such as skipping a commit's hooks.
    isDryRun: hasFlag(parsed, '--dry-run') || (action === 'push' && hasFlag(parsed, '-n')),
    isForced:
      hasFlag(parsed, '-f', '--force', '--force-with-lease', '--mirror') ||
      (action === 'push' && parsed.operands.some(({ text }) => text[0] === '+')),
    isAmend: hasFlag(parsed, '--amend'),
    cwd,
  }
  if (action === 'commit') return found
  if (action === 'merge' || action === 'rebase') return withDetail(found, 'refspec', first)
  const aimed = withDetail(withDetail(found, 'remote', first), 'refspec', refspecs[0])
  return action === 'push'
    ? { ...aimed, refspecs, pushesAll: hasFlag(parsed, '--all', '--branches', '--mirror') }
    : aimed
}

function toolAction({ program, args, cwd }: Invocation): ShellAction | undefined {
  const known = TOOLS.get(program)
  if (!known) return undefined
  const parsed = readArguments(args, known.valueFlags)
  const operands = parsed.operands.map(({ text }) => text)
  const nested = known.actions.get(`${operands[0]}:${operands[1]}`)
  const action = nested ?? known.actions.get(operands[0] ?? '')
  if (!action || hasFlag(parsed, '--help', '-h')) return undefined
  const targets = operands.slice(nested ? 2 : 1)
  const folder = flagValue(parsed, '--prefix', '--dir', '--cwd', '--directory', '-C')
  let found: ShellAction = {
    ...plain(action, folder ? pathOf(folder, cwd) : cwd),
    isDryRun: hasFlag(parsed, '--dry-run', '--simulate') || (program.startsWith('apt') && hasFlag(parsed, '-s')),
    isForced: hasFlag(parsed, '--force', '--force-reinstall'),
  }
  if (action === 'restart') return withDetail(found, 'service', targets[0])
  const registry = flagValue(
    parsed,
    '--registry',
    '--index-url',
    '--repository-url',
    '--publish-url',
    '--repository',
    '--source',
    '--host',
  )
  found = withDetail(withDetail(found, 'registry', registry?.text), 'profile', flagValue(parsed, '--profile')?.text)
  return action === 'publish' ? found : { ...found, packages: targets.map((spec) => readPackage(spec, parsed)) }
}

/** A path or an address stays whole as the name. */
function readPackage(spec: string, parsed: Arguments): { name: string; version?: string } {
  const [, name = spec, version = flagValue(parsed, '--version', '-v')?.text] = /^(?:file|link):/.test(spec)
    ? []
    : (PACKAGE_SPEC.exec(spec) ?? [])
  return version === undefined ? { name } : { name, version }
}
