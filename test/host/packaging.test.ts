import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { folderWith } from '../cli/run-cli.ts'
import { session } from '../support/log-builder.ts'
import { call, dsh, packedPlugin, RESTART, run, script } from './rig/rig.ts'
import { auditOfRun, SUM_PROJECT as files } from './support.ts'

const ROOT = join(import.meta.dirname, '../..')
const INSTALL_TIMEOUT_MS = 600_000

const STRICT = ['--noEmit', '--strict', '--module', 'nodenext']
const CONSUMER = `
import { Config, type RestartVerifier } from 'dsh-statechart-guard'
export const mode: 'balanced' | 'strict' | 'maximum' = Config.parse({}).mode
// @ts-expect-error: a verifier needs more than an id
export const verifier: RestartVerifier = { id: 'mine' }
`

const exec = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

/** The URL of a new repository that holds the sources as they are now. */
function gitUrl(): string {
  const repository = folderWith({})
  const sources = [
    'package.json',
    'pnpm-lock.yaml',
    'tsconfig.json',
    'cordis.patch.yml',
    '.gitignore',
    '.ci',
    'src',
    'machines',
    'visualize',
  ]
  for (const name of sources) cpSync(join(ROOT, name), join(repository, name), { recursive: true })
  exec(repository, 'git', 'init', '-q')
  exec(repository, 'git', 'add', '.')
  exec(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Sources')
  return `git+${pathToFileURL(repository).href}`
}

it('packs only what runs, with types and no host package among its dependencies', async () => {
  const tarball = await packedPlugin()
  const names = exec(ROOT, 'tar', '-tzf', tarball).trim().split('\n')
  expect(names).toEqual(
    expect.arrayContaining(['package/dist/index.d.ts', 'package/dist/reader-thread.js', 'package/cordis.patch.yml']),
  )
  expect(
    names.filter(
      (name) =>
        !/^package\/(?:dist\/.*\.(?:js|d\.ts|svg|css)|package\.json|cordis\.patch\.yml|README.*|LICENSE|dist\/LICENSE-[\w-]+)$/.test(
          name,
        ),
    ),
  ).toEqual([])
  const { dependencies, peerDependencies = {} } = JSON.parse(
    exec(ROOT, 'tar', '-xzOf', tarball, 'package/package.json'),
  )
  expect(Object.keys(dependencies).filter((name) => name.startsWith('@deepseek-ai/'))).toEqual([])
  expect(Object.keys(peerDependencies).filter((name) => name.startsWith('@deepseek-ai/dsh'))).toEqual([])
})

it.each([
  ['tarball', packedPlugin],
  ['git URL', gitUrl],
])(
  'audits a log after npm install of the %s',
  async (_, spec) => {
    const log = session({}).user('Hello').edit('a.ts').reply('Done.').end().toJsonl()
    const project = folderWith({ 'package.json': '{}', 'log.jsonl': log, 'consumer.mts': CONSUMER })
    exec(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await spec())
    const audit = () => exec(project, join(project, 'node_modules/.bin/dsh-guard'), 'audit', 'log.jsonl')
    expect(audit).toThrow(expect.objectContaining({ status: 1, stdout: expect.stringContaining('a.ts changed') }))
    const exported = "console.log(Object.keys(await import('dsh-statechart-guard')).join())"
    expect(exec(project, process.execPath, '--input-type=module', '-e', exported).trim()).toBe(
      'Config,apply,inject,name',
    )
    expect(exec(project, join(ROOT, 'node_modules/.bin/tsc'), ...STRICT, 'consumer.mts')).toBe('')
  },
  INSTALL_TIMEOUT_MS,
)

it(
  'runs as a command after npm install -g of a git URL',
  () => {
    const log = session({}).user('Hello').edit('a.ts').reply('Done.').end().toJsonl()
    const prefix = folderWith({ 'log.jsonl': log })
    exec(prefix, 'npm', 'install', '-g', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund', gitUrl())
    const audit = () => exec(prefix, join(prefix, 'bin/dsh-guard'), 'audit', 'log.jsonl')
    expect(audit).toThrow(expect.objectContaining({ status: 1, stdout: expect.stringContaining('a.ts changed') }))
    expect(readdirSync(join(prefix, 'lib/node_modules/dsh-statechart-guard/node_modules'))).not.toContain('rolldown')
  },
  INSTALL_TIMEOUT_MS,
)

it(
  'guards a session after dsh plugin add of a git URL, once the build is allowed',
  async () => {
    const url = gitUrl()
    const install = async ({ home }: { home: string }) => {
      const add = () => dsh(home, 'plugin', '--profile', 'headless', 'add', '--prefer-offline', url)
      const refusal = await add().then(String, String)
      const key = /dsh-statechart-guard@git\+\S+#[0-9a-f]{40}/.exec(refusal)?.[0]
      expect(key, refusal).toBeDefined()
      appendFileSync(join(home, 'profiles/headless/pnpm-workspace.yaml'), `\nallowBuilds:\n  '${key}': true\n`)
      await add()
    }
    const edit = call('edit', { file_path: 'sum.mjs', old_string: '-', new_string: '+' })
    const result = await run({
      plugin: false,
      files,
      steps: ['Hello', install, RESTART, 'The sum is wrong.'],
      model: script('Hello.', call('read', { file_path: 'sum.mjs' }), edit),
      timeoutMs: INSTALL_TIMEOUT_MS,
    })
    expect((await auditOfRun(result)).corrections).toHaveLength(1)
  },
  INSTALL_TIMEOUT_MS,
)
