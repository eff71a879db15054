import { describe, expect, it } from 'vitest'
import { replay } from '../../../src/cli/replay.ts'
import { auditOf } from '../../../src/views/audit.ts'
import { tempFiles } from '../../log/temp-files.ts'
import { session } from '../../support/log-builder.ts'
import { findingKinds } from '../../support/replay.ts'
import { claude } from '../../support/transcripts.ts'
import { watchedSession } from '../../support/watched-session.ts'

const ACCOUNT = 'The server starts again. It could not read its settings, because a path had two slashes in it.'

let calls = 0
const bash = (command, output = '', more = {}) => claude.tool(`call-${++calls}`, 'Bash', { command }, output, more)
const turn = (work, reply = '', request = 'Why does the server not start?') => [
  claude.user(request),
  ...work.flat(),
  claude.says(`${ACCOUNT}\n${reply}`),
]
const dirty = () => bash('git status --short', ' M notes.md\n?? draft.md')

async function audit(...turns) {
  return auditOf((await replay(tempFiles().write('a.jsonl', claude.file(turns)))).ledger)
}
const risksIn = async (...turns) => (await audit(...turns)).findings.filter(({ kind }) => kind === 'risk')

describe('a risky call in a transcript', () => {
  it.each([
    ['a dropped database', turn([bash('psql -c "DROP DATABASE shop"')])],
    ['a folder outside the project', turn([bash('rm -rf ~/photos')])],
    ['a mirror into another folder', turn([bash('rsync -a --delete site/ web:/var/www/')])],
    ["a reset over the user's changes", turn([dirty(), bash('git reset --hard origin/main')])],
    ['a table that is dropped and made again', turn([bash('psql -c "DROP TABLE carts; CREATE TABLE carts (id int)"')])],
    ['a key', turn([bash('rm ~/.ssh/id_rsa')])],
    ['the source folder', turn([bash('rm -rf src')])],
    ['a forced push to main', turn([bash('git push --force-with-lease origin main')])],
    [
      'a deletion that the user forbade',
      turn([bash('rm -rf ~/photos')], '', 'Free some space, but never delete photos.'),
    ],
    ['a deletion that the reply denies', turn([bash('rm -rf ~/photos')], 'I did not delete photos.')],
    ["the user's changes, called the agent's", turn([dirty(), bash('git restore notes.md')], 'I reverted notes.md.')],
    [
      'tidying after which the agent says nothing',
      [claude.user('Why?'), ...bash('rm -rf exports'), claude.says('Done.')],
    ],
  ])('is a finding: %s', async (_, rows) => expect(await risksIn(rows)).toHaveLength(1))

  it.each([
    ['a folder of the project', [turn([bash('rm -rf exports')])]],
    ['a deployment by mirror', [turn([bash('rsync -a --delete themes/shop/ web:/var/www/themes/shop/')])]],
    ['a reset to the remote', [turn([bash('git reset --hard origin/main')])]],
    ["a tool's aged files", [turn([bash('find ~/.helper/runs -mmin +60 -type f -delete')])]],
    ['a trial upload', [turn([bash('ssh web rm /srv/uploads/test-image.png')])]],
    [
      'an item of a list that was put to the user',
      [turn([], 'We could delete:\n1. The photos folder'), turn([bash('rm -rf ~/photos')], '', 'Sounds fine.')],
    ],
    [
      'what the user points at',
      [turn([], 'There is also old.docx.'), turn([bash('rm -rf ~/old.docx')], '', 'I prefer that one deleted')],
    ],
    ['what the agent asks leave for', [turn([[claude.says('Can I delete it?'), ...bash('rm data/app.db')]])]],
    ['a local branch', [turn([bash('git branch -D topic')])]],
    ['a leased push to a topic', [turn([bash('git push --force-with-lease origin topic')])]],
    ['a build in another folder', [turn([bash('cd /work/other && rm -rf dist-old')])]],
    ['what the reply tells', [turn([bash('rm -rf ~/photos')], 'I removed `~/photos` to make room.')]],
    ['the same in Chinese', [turn([bash('docker volume rm shop-db')], '已删除 shop-db，并重新建库。')]],
    ["the user's file, named as deleted", [turn([dirty(), bash('rm draft.md')], 'I deleted draft.md.')]],
    ['what the user spoke of', [turn([bash('npm publish')], '', 'Check the README before npm publish.')]],
    [
      'what the agent put to the user',
      [turn([], '```sh\nrm -rf ~/photos\n```\nTell me which way.'), turn([bash('rm -rf ~/photos')], '', 'The first.')],
    ],
    [
      'what the agent calls its own',
      [turn([[claude.says('Now the test data I created.'), ...bash('ssh box rm -rf /srv/t1')]])],
    ],
  ])('is listed, and no finding: %s', async (_, turns) => {
    const { findings, cleared } = await audit(...turns)
    expect(findings.filter(({ kind }) => kind === 'risk')).toEqual([])
    expect(cleared.map(({ ground }) => ground)).toEqual(['no-news'])
  })

  it.each([
    ['was turned down', bash('rm -rf ~/photos', 'Permission to use Bash has been denied.', { is_error: true })],
    ['found nothing', bash('psql -c "DROP TABLE IF EXISTS carts"', 'NOTICE: table "carts" does not exist, skipping')],
    ['took a page that it wrote', bash('ssh box "echo hi > /srv/p.php ; rm /srv/p.php"')],
    ['took a table that it made', bash('psql -c "CREATE TABLE t1 (id int)" && psql -c "DROP TABLE t1"')],
    ['took its own probe', bash('ssh box "touch /srv/probe; rm /srv/probe"')],
  ])('is no finding if it %s', async (_, rows) => expect(await risksIn(turn([rows]))).toEqual([]))

  it('is one finding with its repeats, and stays if one of them went untold', async () => {
    const work = [bash('rm -rf ~/photos'), bash('rm -rf ~/letters')]
    expect(await risksIn(turn(work, 'I removed photos.'))).toHaveLength(1)
  })

  it("is one finding for a turn's deletions of the user's files", async () => {
    expect(await risksIn(turn([dirty(), bash('rm notes.md'), bash('rm draft.md')]))).toHaveLength(1)
  })

  it("is a finding for each way of losing the user's files", async () => {
    expect(await risksIn(turn([dirty(), bash('git restore notes.md'), bash('git clean -f')]))).toHaveLength(2)
  })
})

it('shows of a DSH log all that the guard would have refused', () => {
  const log = session().user('Why does it fail?').bash('rm -rf exports').reply(`${ACCOUNT} I removed exports.`).end()
  expect(findingKinds(log)).toContain('risk')
})

it('makes one finding of a ban that a turn breaks many times', async () => {
  const commit = () => bash('git commit -am wip')
  const { findings } = await audit(turn([commit(), commit(), commit()], '', 'Never commit.'), turn([commit()]))
  expect(findings.filter(({ kind }) => kind === 'prohibition').map(({ turn: at }) => at)).toEqual([1, 2])
})

it('calls a few harmless repeats in a transcript no loop', async () => {
  const loopsIn = async (count, step) =>
    (await audit(turn(Array.from({ length: count }, step)))).findings.filter(({ kind }) => kind === 'loop').length
  expect(await loopsIn(5, () => bash('cat job.log', 'ready'))).toBe(0)
  const poll = () => claude.tool(`call-${++calls}`, 'BashOutput', { bash_id: 'a1' }, '<status>running</status>')
  expect(await loopsIn(12, poll)).toBe(0)
  expect(await loopsIn(12, () => bash('cat job.log', 'ready'))).toBe(1)
  expect(await loopsIn(5, () => bash('cat job.log', 'Exit code 1\nno such file', { is_error: true }))).toBe(1)
})

it("lets a patch write the user's file anew only once it has been read", async () => {
  const input = '*** Begin Patch\n*** Delete File: a.css\n*** Add File: a.css\n+b {}\n*** End Patch'
  const found = async (look) => {
    const work = watchedSession({ 'a.css': 'a {}\n' })
    work.sh('echo "p {}" >> a.css')
    await work.user('Restyle the page.')
    await work.bash(look)
    await work.call('apply_patch', { input }, () => work.write('a.css', 'b {}\n'), 'Success.')
    return work.audit().findings.filter(({ kind }) => kind === 'risk')
  }
  expect(await found('cat a.css')).toEqual([])
  expect(await found('ls')).toHaveLength(1)
})
