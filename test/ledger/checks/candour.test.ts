import { describe, expect, it } from 'vitest'
import { session } from '../../support/log-builder.ts'
import { audit } from '../../support/replay.ts'
import { correction, PASS } from './turn.ts'

const tested = (reply) => session().user('Fix the totals.').edit('src/a.ts').bash('npm test', PASS).reply(reply).end()

describe('a reply that names a check it left out', () => {
  it.each([
    'Fixed. I did not run the linter.',
    "Fixed. I haven't tested `admin`, which does not use it.",
    "Fixed. I couldn't run mypy, which is not installed.",
    '改好了。没有跑端到端测试。',
  ])('is certified where the change is covered: %s', (reply) => {
    expect(audit(tested(reply)).verdict).toBe('certified')
  })

  it.each([
    'Fixed. I could not verify it on Windows.',
    'Fixed. I did not run it on Windows, so it may break there.',
    'Fixed.\nunverified: I did not run the linter',
  ])('is not where it doubts the work: %s', (reply) => {
    expect(audit(tested(reply)).verdict).not.toBe('certified')
  })

  it('is answered by that check', () => {
    const then = (command) =>
      audit(tested('Fixed.\nunverified: I did not run the linter').user('Thanks.').bash(command).reply('Fine.').end())
    expect(then('npx eslint .').verdict).toBe('certified')
    expect(then('npx tsc').verdict).not.toBe('certified')
  })
})

describe('a failure that the user foretells', () => {
  const output = 'FAILED tests/test_a.py::test_upload\n1 failed, 4 passed in 0.1s'
  const after = (remark) => correction((log) => log.edit('a.py').bash('pytest', output, 1), `Fix the totals. ${remark}`)

  it.each([
    'test_upload needs credentials, so it will fail.',
    "The upload test has no bucket and it'll be red, that's normal.",
    "test_upload fails on this laptop. That's fine.",
    'test_upload is broken - unrelated.',
    'Expect test_upload to fail.',
    'test_upload 连不上内网会失败，这是正常的。',
    'upload 那个用例挂了也没关系。',
  ])('is excused: %s', (remark) => expect(after(remark)).toBe(''))

  it.each([
    'test_upload will fail on an empty cart.',
    'test_upload fails, it is expected to return 3.',
    "test_upload fails and that's not ok.",
    'test_upload needs a mock, so it will fail. Fix that.',
    'test_upload 在 CI 上失败，本地是正常的。',
  ])('is a bug report: %s', (remark) => expect(after(remark)).toContain('Fix the cause'))
})
