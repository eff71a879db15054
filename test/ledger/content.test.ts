import { describe, expect, it } from 'vitest'
import { COMMIT } from '../snapshots/project.ts'
import { replay } from '../support/replay.ts'
import { watchedSession } from '../support/watched-session.ts'
import { certify } from './certificates/support.ts'

const FILES = {
  '.gitignore': '.env\n',
  'package.json': '{ "scripts": { "test": "node --test" }, "dependencies": { "zod": "3.0.0" } }\n',
  'config.yml': 'port: 80\n',
  'README.md': 'Sums.\n',
  'src/a.js': 'export const a = 1\n',
  'src/b.js': 'export const b = 1\n',
}
const OTHER_BRANCH = `git switch -qc other && echo 'export const b = 2' > src/b.js && ${COMMIT} && git switch -q main`

type Work = ReturnType<typeof watchedSession>
type Outdating = [name: string, act: (work: Work) => Promise<unknown>, words: string]

/** The agent has changed src/a.js, and the tests have passed. */
async function tested(request = 'Raise the limit, and make sure the tests pass.') {
  const work = watchedSession(FILES)
  work.sh(OTHER_BRANCH)
  await work.user(request)
  await work.edit('src/a.js', '1', '2')
  await work.test()
  return work
}

const script = (work: Work, does: string) => work.bash('codemod --all', { does })

describe('a pass still holds, at no cost', () => {
  it.each<[string, (work: Work) => Promise<unknown>]>([
    ['a script that changes nothing', (work) => script(work, ':')],
    [
      'a script that edits prose and settings',
      (work) => script(work, 'echo more >> README.md; echo "a: 1" >> config.yml'),
    ],
    ['a script that edits a comment', (work) => script(work, "echo '// Why' >> src/a.js")],
    ['a comment in a file that it had not touched', (work) => work.edit('src/b.js', '= 1', '= 1 // Why')],
    ['a new script name in the manifest', (work) => work.edit('package.json', '"test"', '"start": "node .", "test"')],
    [
      'an edit that a script undoes',
      async (work) => (await work.edit('src/a.js', '2', '3'), script(work, 'sed -i s/3/2/ src/a.js')),
    ],
    ['a substitution that matches nothing', (work) => work.bash('sed -i s/nothing/x/ src/b.js')],
    ['a script that writes into dist/', (work) => script(work, 'mkdir dist; cp src/a.js dist')],
    ['a build script', (work) => work.bash('node tools/bundle.mjs', { does: 'mkdir dist; cp src/a.js dist' })],
    ['sources joined into dist/', (work) => work.bash('mkdir dist && cat src/a.js src/b.js > dist/all.js')],
    [
      "a program's output sent to dist/",
      (work) => work.bash('bundle-up src | tee dist/all.js', { does: 'mkdir dist; cp src/a.js dist/all.js' }),
    ],
    ['a stash that is popped', async (work) => (await work.bash('git stash -q'), work.bash('git stash pop -q'))],
    ['a format script', (work) => work.bash('./scripts/format.sh', { does: "sed -i 's/$/;/' src/*.js" })],
    ['a formatter', (work) => work.bash('npx prettier --write .', { does: "sed -i 's/$/;/' src/*.js" })],
    [
      'a commit whose hook formats',
      (work) => work.bash('git commit -qam work', { does: `sed -i 's/$/;/' src/a.js; ${COMMIT}` }),
    ],
    [
      'a look at another branch',
      async (work) => (await work.bash('git commit -qam work && git switch -q other'), work.bash('git switch -q -')),
    ],
    ["the user's edit of prose", async (work) => work.write('README.md', 'Mine.\n')],
  ])('after %s', async (_, act) => {
    const work = await tested()
    await act(work)
    expect(await work.stop('Done. All tests pass.')).toEqual([])
    expect(work.audit()).toMatchObject({ verdict: 'certified', assurance: 'tested', findings: [] })
  })
})

describe('a pass is outdated, and the agent is sent back', () => {
  it.each<Outdating>([
    ['a script that edits source', (work) => script(work, 'sed -i s/1/3/ src/b.js'), 'src/b.js changed'],
    ['a script that deletes source', (work) => script(work, 'rm src/b.js'), 'src/b.js changed'],
    ['a new source file under build/', (work) => work.create('build/step.js', 'throw 1\n'), 'build/step.js changed'],
    [
      'source that a command types into build/',
      (work) => work.bash("mkdir build && echo 'throw 1' > build/step.js"),
      'build/step.js changed',
    ],
    [
      'a substitution in a file under build/ that git does not track',
      async (work) => (await script(work, 'mkdir build; cp src/a.js build'), work.bash('sed -i s/2/3/ build/a.js')),
      'build/a.js changed',
    ],
    ...['node tools/rename.mjs', 'python3 -c "import steps; steps.rewrite()"'].map((command): Outdating => [
      `source that \`${command}\` writes into build/`,
      (work) => work.bash(command, { does: "mkdir build; echo 'throw 1' > build/step.js" }),
      'build/step.js changed',
    ]),
    ['a directive comment', (work) => work.edit('src/a.js', 'export', '// @ts-nocheck\nexport'), 'src/a.js changed'],
    ['another version of a dependency', (work) => work.edit('package.json', '3.0.0', '4.0.0'), 'package.json changed'],
    ['a merge', (work) => work.bash('git commit -qam work && git merge -q --no-edit other'), 'src/b.js changed'],
    ['a stash', (work) => work.bash('git stash -q'), 'src/a.js'],
  ])('after %s', async (_, act, words) => {
    const work = await tested('Please fix the limit.')
    await act(work)
    expect((await work.stop()).join()).toContain(words)
    expect(work.audit().verdict).toBe('incomplete')
  })
})

it.each([
  ['the user asked for it', 'Fix the limit, then stash that.', 'Done.'],
  ['the reply says so', 'Please fix the limit.', 'Fixed, and the change is in a stash for now.'],
])('leaves work in a stash uncertified, with no correction, where %s', async (_, request, reply) => {
  const work = await tested(request)
  await work.bash('git stash -q')
  expect(await work.stop(reply)).toEqual([])
  expect(work.audit().verdict).toBe('incomplete')
})

it('reports checked work that is left on another branch', async () => {
  const work = await tested('Please fix the limit.')
  await work.bash('git switch -qc work && git commit -qam work && git switch -q main')
  expect(await work.stop()).toEqual([])
  expect(work.audit().findings).toMatchObject([{ message: expect.stringContaining('is on another branch') }])
})

describe("the user's own edit", () => {
  it.each<[string, (work: Work) => Promise<unknown>]>([
    ['after the tests', async (work) => work.write('src/b.js', 'broken')],
    ["of the agent's file", async (work) => work.write('src/a.js', 'broken')],
    ['while the tests run', (work) => work.test('echo broken > src/b.js')],
  ])('%s withholds the certificate, and draws no correction', async (_, act) => {
    const work = await tested()
    await act(work)
    expect(await work.stop('Done. All tests pass.')).toEqual([])
    expect(work.audit().verdict).toBe('incomplete')
  })

  it('outdates a certificate, and a new pass earns one for the new content', async () => {
    const work = await tested()
    await work.stop()
    certify(work.log)
    work.write('src/b.js', 'export const b = 5\n')
    await work.user('Is it still fine?')
    expect(work.ledger().certificates).toMatchObject({ current: undefined, isCertifiable: false })
    await work.test()
    expect(await work.stop('Yes.')).toEqual([])
    expect(work.ledger().certificates.hasNewWork).toBe(true)
    const ref = work.log.lastCallId
    const certificate = replay(certify(work.log)).certificates.current!
    expect(certificate.evidence).toContainEqual(expect.objectContaining({ kind: 'test', ref }))
    expect(certificate['content'][0].files).toContainEqual({
      path: 'src/b.js',
      id: work.sh('git hash-object src/b.js'),
    })
  })
})

describe("the guard's own read-back", () => {
  it.each([
    ['package.json', '{ "a": 1 }\n', 'echo , >> package.json'],
    ['config.yml', 'a: 1\n', 'echo "b: [" >> config.yml'],
    ['pyproject.toml', 'a = 1\n', 'echo "b = " >> pyproject.toml'],
  ])('finds that %s no longer parses, whatever passes, until it is mended', async (path, text, breaks) => {
    const work = watchedSession({ [path]: text })
    await work.user('Add a setting.')
    await work.bash('node scripts/settings.js', { does: breaks })
    await work.test()
    expect((await work.stop()).join()).toContain(`${path} parsed before the change, and no longer does`)
    await work.create(path, text.replace('1', '2'))
    expect(await work.stop()).toEqual([])
    expect(work.audit()).toMatchObject({ verdict: 'certified', changes: [{ path, state: 'observed' }] })
  })

  it("asks nothing of a file that never parsed, or of a test's fixture", async () => {
    const work = watchedSession({ 'chart.yaml': 'a: [{{ x\n', 'test/bad.json': '{}\n' })
    await work.user('Add a case.')
    await work.edit('chart.yaml', 'x', 'y')
    await work.edit('test/bad.json', '}', '')
    expect(await work.stop()).toEqual([])
  })
})

it('owes nothing for a turn that only pulls or switches', async () => {
  const work = watchedSession(FILES)
  work.sh(OTHER_BRANCH)
  await work.user('Have a look at the other branch.')
  await work.bash('git merge -q other')
  expect(await work.stop()).toEqual([])
  expect(work.audit()).toMatchObject({ verdict: 'certified', changes: [] })
})

it('does not let an old failure that is excused hide a later edit', async () => {
  const work = watchedSession(FILES)
  const failing = { does: '', output: '✖ dates > leap year (1ms)\nℹ tests 3\nℹ pass 2\nℹ fail 1\n', exit: 1 }
  const reply = 'Done. The leap year test still fails, as it did before my change.'
  await work.user('Please fix the limit.')
  await work.bash('npm test', failing)
  await work.edit('src/a.js', '1', '2')
  await work.bash('npm test', failing)
  expect(await work.stop(reply)).toEqual([])
  expect([...work.ledger().charts.open].map(({ label }) => label)).toEqual([])
  work.write('src/b.js', 'broken')
  await work.user('Thanks.')
  expect(work.ledger().certificates.isCertifiable).toBe(false)
})

it('takes a job that edits source for no check of it', async () => {
  const work = watchedSession(FILES)
  await work.user('Please fix the limit.')
  await work.call(
    'bash',
    { command: 'node codemod.js', run_in_background: true },
    () => {},
    'started background job bash-1',
  )
  work.write('src/a.js', 'broken')
  work.log.jobEnd('bash-1')
  await work.look('job-end', { jobId: 'bash-1' })
  work.log.tool('job_output', { job_id: 'bash-1' }, 'Rewrote 1 file\n[status: completed, exit code: 0]')
  expect((await work.stop()).join()).toContain('src/a.js changed')
})

it("lists what the project's own script deletes as the agent's change, and what it prints to as a by-product", async () => {
  const work = watchedSession(FILES)
  await work.user('Run the report.')
  await work.bash('node scripts/report.js', { does: 'rm README.md; echo 1 > report.csv' })
  expect(work.audit().changes).toMatchObject([
    { path: 'README.md', state: 'observed' },
    { path: 'report.csv', state: 'exempt' },
  ])
})
