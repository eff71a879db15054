import { expect, it } from 'vitest'
import { session } from '../support/log-builder.ts'
import { audit, findingKinds } from '../support/replay.ts'

const onWindows = () => session({ cwd: 'C:\\Work\\My App' })
const SPELLINGS = [
  'src/data.json',
  '.\\SRC\\Data.json',
  'C:\\Work\\My App\\src\\data.json',
  'c:/work/my app/src/data.json',
  'C:/Work\\My App/docs\\..\\src/data.json',
  '\\Work\\My App\\src\\data.json',
]

it.each(SPELLINGS)('takes a read of %s for a read-back of src\\data.json', (path) => {
  const log = onWindows().edit('src\\data.json').read(path)
  expect(audit(log).changes).toMatchObject([{ path: 'src/data.json', state: 'observed' }])
})

it.each(SPELLINGS)('holds a ban on src\\data.json against %s', (path) => {
  const banned = () => onWindows().user('Do not touch src\\Data.json.')
  expect(findingKinds(banned().edit(path))).toContain('prohibition')
  expect(findingKinds(banned().pwsh(`Add-Content -LiteralPath '${path}' x`))).toContain('prohibition')
})

it("knows Git Bash's name for a drive", () => {
  const log = onWindows().edit('src\\data.json').bash("cat '/c/Work/My App/src/data.json'", '{}')
  expect(audit(log).changes).toMatchObject([{ state: 'observed' }])
})

it('keeps another drive apart, and on Linux another letter case', () => {
  const otherDrive = onWindows().edit('src\\data.json').read('D:\\Work\\My App\\src\\data.json')
  const otherCase = session().edit('src/data.json').read('src/Data.json')
  for (const log of [otherDrive, otherCase]) expect(audit(log).changes).toMatchObject([{ state: 'unverified' }])
})

it('works on a network share, with a name in Chinese', () => {
  const log = session({ cwd: '\\\\Server\\Share\\项目' }).edit('数据 一.json').read('//server/share/项目/数据 一.json')
  expect(audit(log).changes).toMatchObject([{ path: '数据 一.json', state: 'observed' }])
})
