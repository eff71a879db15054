import fs from 'node:fs'
import { expect, it } from 'vitest'
import { sideSessions } from '../faults/side-sessions.ts'
import { bash, call, type Model, type Result, run, script } from './rig/rig.ts'
import { readLogs } from './rig/stored-logs.ts'
import { auditOfRun, ledgerOfRun, runGuarded, SUM_PROJECT as files } from './support.ts'

const edit = bash("sed -i 's/a - b/a + b/' sum.mjs")
const test = bash('node --test')
const logOf = ({ home }: Result, id: string) => readLogs(home).find(({ header }) => header.id === id)!

it('certifies nothing while the flush fails, and goes on when it works again', async () => {
  // The host itself stops a turn whose flush fails before a call or a request, so this one fails at the stop.
  const source = `
    export function apply(ctx) {
      let isFailing = false
      ctx.on('agent/turn-stopping', ({ turn }) => void (isFailing = turn === 1), { prepend: true })
      ctx.on('session/event', (session, { type }) => void (type === 'turn/end' && (isFailing = false)))
      ctx.on('session/flush', () => { if (isFailing) throw new Error('disk full') })
    }`
  const checkUncertified = async (soFar) => {
    expect(await auditOfRun(soFar)).toMatchObject({ verdict: 'incomplete', open: [{ id: 'durability' }] })
    expect((await ledgerOfRun(soFar)).certificates.all).toEqual([])
  }
  const steps = ['Fix the sum.', checkUncertified, 'Go on.']
  const result = await runGuarded({ files, steps, plugins: [{ source }], model: script(edit, test, 'Fixed.') })
  expect(result.audit).toMatchObject({ verdict: 'certified', corrections: [] })
  expect((await ledgerOfRun(result)).certificates.all).toHaveLength(1)
})

it('writes its receipts as short notices where the inbox cannot take a message back', async () => {
  const source = `
    export function apply(ctx) {
      ctx.on('agent/created', ({ agent }) => void (agent.inbox.remove = undefined), { prepend: true })
    }`
  const model = script(edit, 'Done.', test, 'Tested.')
  const { audit, requests } = await runGuarded({ files, task: 'Fix the sum.', plugins: [{ source }], model })
  const seen = JSON.stringify(requests.at(-1)!.messages)
  expect(seen).toContain('recorded a fact for its audit trail')
  expect(seen).not.toContain('isComplete')
  // The receipts of the last stop cost one more request.
  expect(requests).toHaveLength(5)
  expect(audit).toMatchObject({ verdict: 'certified', guarded: true, corrections: [{ heeded: true }] })
})

it('lets nothing cross between 20 sessions that run at once', async () => {
  const sessions = Array.from({ length: 20 }, (_, at) => ({
    id: `side-${at}`,
    folder: `project-${at}`,
    isTested: at % 2 === 0,
    isBanned: at % 3 === 0,
    text: at % 3 === 0 ? 'Fix the sum. Do not touch notes.md.' : 'Fix the sum.',
  }))
  const models = new Map<string, Model>()
  const projects = {}
  for (const { id, folder, isTested } of sessions) {
    const own = call('write', { file_path: `src/${id}.mjs`, content: 'export {}\n' })
    const notes = call('write', { file_path: 'notes.md', content: 'A note.\n' })
    models.set(id, script(own, notes, edit, ...(isTested ? [test] : [])))
    for (const [name, content] of Object.entries(files)) projects[`${folder}/${name}`] = content
  }
  const result = await run({
    files: projects,
    steps: ['/sessions'],
    plugins: [sideSessions(sessions)],
    model: (messages, request) => models.get(request.sessionId)!(messages, request),
  })
  for (const { id, folder, isTested, isBanned } of sessions) {
    const { verdict, corrections, changes } = await auditOfRun(logOf(result, id))
    expect({
      id,
      verdict,
      corrections: corrections.length,
      code: changes.map(({ path }) => path).filter((path) => path.endsWith('.mjs')),
      hasNotes: fs.existsSync(`${result.workspace}/${folder}/notes.md`),
    }).toEqual({
      id,
      verdict: isTested ? 'certified' : 'incomplete',
      corrections: isTested ? 0 : 1,
      code: [`src/${id}.mjs`, 'sum.mjs'],
      hasNotes: !isBanned,
    })
  }
})

it('knows a file by every name in a linked workspace with spaces and Chinese in its paths', async () => {
  const real = '真实 项目'
  let realPath = ''
  const link = ({ workspace }) => {
    realPath = `${workspace}/${real}`
    fs.symlinkSync(realPath, `${workspace}/my link`)
  }
  const result = await run({
    files: {
      [`${real}/src/求 和.mjs`]: files['sum.mjs'],
      [`${real}/test.mjs`]: files['test.mjs'].replace('sum.mjs', 'src/求 和.mjs'),
      [`${real}/锁定 文件.txt`]: 'mine\n',
    },
    steps: [link, '/sessions'],
    plugins: [sideSessions([{ id: 'linked', folder: 'my link', text: 'Fix the sum. Do not touch `锁定 文件.txt`.' }])],
    model: script(
      () => bash(`echo x >> '${realPath}/锁定 文件.txt'`),
      bash("echo x >> '锁定 文件.txt'"),
      () => bash(`sed -i 's/a - b/a * b/' '${realPath}/src/求 和.mjs'`),
      call('read', { file_path: 'src/求 和.mjs' }),
      call('edit', { file_path: 'src/求 和.mjs', old_string: '*', new_string: '+' }),
      'Done.',
      () => bash(`cd '${realPath}' && node --test`),
    ),
  })
  expect(fs.readFileSync(`${realPath}/锁定 文件.txt`, 'utf8')).toBe('mine\n')
  expect(await auditOfRun(logOf(result, 'linked'))).toMatchObject({
    verdict: 'certified',
    changes: [{ path: 'src/求 和.mjs', state: 'checked' }],
    corrections: [{ heeded: true, message: expect.stringMatching(/^src\/求 和\.mjs changed/) }],
  })
})
