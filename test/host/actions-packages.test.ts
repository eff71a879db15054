import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { act, actionGrades, answersOf, confirm, reasonsOf, resolve } from './actions-support.ts'
import { bash, ensureHost, script } from './rig/rig.ts'
import { ledgerOfRun, runGuarded } from './support.ts'

let verdaccio: ChildProcess
let folder: string
let registry: string
let env: Record<string, string>

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as net.AddressInfo
  await once(server.close(), 'close')
  return port
}

// A real registry with no uplink, which is also every package manager's default here.
beforeAll(async () => {
  const host = await ensureHost()
  const address = `127.0.0.1:${await freePort()}`
  registry = `http://${address}/`
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dsh-registry-'))
  const config = {
    storage: path.join(folder, 'storage'),
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  }
  fs.writeFileSync(path.join(folder, 'config.yaml'), JSON.stringify(config))
  fs.writeFileSync(
    path.join(folder, 'npmrc'),
    `registry=${registry}\n//${address}/:_authToken=anonymous\naudit=false\n`,
  )
  verdaccio = spawn(process.execPath, [host.verdaccio, '--config', 'config.yaml', '--listen', address], {
    cwd: folder,
    env: { HOME: folder },
    stdio: 'ignore',
  })
  const PATH = [path.join(host.folder, 'node_modules/.bin'), host.env.PATH].join(path.delimiter)
  env = { PATH, npm_config_userconfig: path.join(folder, 'npmrc'), pnpm_config_registry: registry }
  await vi.waitFor(() => fetch(`${registry}-/ping`), { timeout: 60_000, interval: 200 })
})

afterAll(async () => {
  if (verdaccio.kill()) await once(verdaccio, 'exit')
  fs.rmSync(folder, { recursive: true, force: true })
})

const project = (name: string, more = {}) => ({
  'package.json': '{ "name": "app", "version": "0.0.0", "private": true }\n',
  'lib/package.json': JSON.stringify({ name, version: '1.2.3', ...more }),
  'lib/cordis.patch.yml': '[]\n',
})
const PACK = 'mkdir -p dist && npm pack ./lib --silent --pack-destination dist'
const pack = bash(PACK)

it('publishes a tarball once, reads it back from the registry, and installs it from there', async () => {
  const publish = resolve('publish', { registry }, { tgz_path: 'dist/left-1.2.3.tgz' })
  const result = await runGuarded({
    env,
    files: project('left'),
    steps: ['Publish version 1.2.3 to npm.', 'Install left@1.2.3.'],
    model: script(
      pack,
      resolve('publish', { registry, version: '2.0.0' }, { tgz_path: 'dist/left-1.2.3.tgz' }),
      resolve('publish', { registry }, { tgz_path: 'package.json' }),
      publish,
      bash(`echo more > lib/README.md && ${PACK} && cat lib/README.md`),
      act('publish', 'R001', 1),
      publish,
      act('publish', 'R001', 1),
      confirm('publish', 'state'),
      publish,
      'Published.',
      resolve('install', { package_id: 'left', version: '1.2.3', registry }),
      act('install', 'R002', 2),
    ),
  })
  expect(result.audit.corrections).toEqual([])
  expect(reasonsOf(result)).toEqual([
    'target_mismatch',
    'invalid_archive',
    'resolution_recorded',
    'prestate_drift',
    'resolution_recorded',
    'action_completed',
    'state_recorded',
    'already_published',
    'resolution_recorded',
    'action_completed',
  ])
  const { versions } = await (await fetch(`${registry}left`)).json()
  const integrity_digest = versions['1.2.3'].dist.integrity
  expect(answersOf(result)[6].observed_state).toEqual({
    artifact_id: 'left',
    version: '1.2.3',
    registry,
    integrity_digest,
  })
  expect(answersOf(result)[9].observed_state).toMatchObject({ package_id: 'left', integrity_digest })
  expect(await actionGrades(result)).toEqual(['publish proved', 'install proved'])
  const { charts } = await ledgerOfRun(result)
  const clearance = charts.all.find(
    ({ chart, id }) => chart === 'risk-clearance' && id === answersOf(result)[5].effect_call_id,
  )
  expect(clearance?.trace.map(({ move }) => move.to.headline)).toContain('pending.authorised')
})

it('supports an ordinary publish, and proves an ordinary install of what was asked for', async () => {
  const result = await runGuarded({
    env,
    files: project('right'),
    steps: ['Publish it to npm.', 'Install right@1.2.3.', 'Install the dependencies.', 'Install absent.'],
    model: script(
      bash('npm publish ./lib'),
      'Published.',
      bash('npm install right 2>&1 | tail -3'),
      'Installed.',
      bash('rm -r node_modules && npm ci'),
      'Installed.',
      bash('npm install'),
    ),
  })
  expect(await actionGrades(result)).toEqual([
    'publish supported',
    'install proved',
    'install proved',
    'install pending',
  ])
  expect(result.audit.corrections).toMatchObject([{ turn: 4 }])
})

it("installs and applies a plugin in the host's profiles", async () => {
  const tarball = { tgz_path: 'dist/tiny-1.2.3.tgz' }
  const result = await runGuarded({
    env,
    files: project('tiny', { dsh: { bundle: { patch: './cordis.patch.yml' } } }),
    steps: [
      'Install tiny in the one profile.',
      'Apply the tiny plugin to the two profile.',
      'Apply the tiny plugin to the three profile.',
    ],
    model: script(
      pack,
      resolve('install', { profile: 'other' }, tarball),
      act('install', 'R001', 1),
      resolve('install', { profile: 'one' }, tarball),
      act('install', 'R001', 1),
      'Installed.',
      resolve('apply', { profile: 'two' }, tarball),
      act('apply', 'R002', 2),
      'Applied.',
      bash('dsh plugin --profile three add ./dist/tiny-1.2.3.tgz'),
    ),
  })
  expect(reasonsOf(result).filter((reason) => reason !== 'resolution_recorded')).toEqual([
    'target_mismatch',
    'action_completed',
    'action_completed',
  ])
  expect(await actionGrades(result)).toEqual(['install proved', 'apply proved', 'apply proved'])
  const manifest = JSON.parse(fs.readFileSync(path.join(result.home, 'profiles/two/package.json'), 'utf8'))
  expect(manifest.dsh.profile.bundles).toContain('tiny')
})
