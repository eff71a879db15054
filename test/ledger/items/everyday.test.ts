import { describe, expect, it } from 'vitest'
import { type LogBuilder, session } from '../../support/log-builder.ts'
import { dueAfter, grades } from './support.ts'

describe('a request met in a roundabout way', () => {
  it.each<[string, (log: LogBuilder) => LogBuilder]>([
    ['rewrite a.js in TypeScript', (log) => log.write('a.ts').bash('git rm a.js')],
    ['update go.mod', (log) => log.bash('go mod tidy')],
    ['update package-lock.json', (log) => log.bash('npm install', 'up to date')],
    ['install playwright', (log) => log.bash('npm i -D @playwright/test', 'added 3 packages')],
    ['install the deps', (log) => log.bash('go mod download')],
    ['delete old.txt', (log) => log.bash('mv old.txt /tmp/')],
    ['delete old.txt', (log) => log.bash('rm old.txt', "rm: cannot remove 'old.txt': No such file or directory", 1)],
  ])('%s draws a correction only when it is left out', (request, work) => {
    expect(dueAfter(work(session().user(request)))).toEqual([])
    expect(dueAfter(session().user(request).bash('ls'))).toHaveLength(1)
  })

  it('does not take the types of a package for the package', () => {
    expect(dueAfter(session().user('install react').bash('npm i @types/react', 'added 1 package'))).toHaveLength(1)
  })
})

describe('a later message takes back only what it names', () => {
  it.each([
    ['create a.test.ts and run the tests', "don't run the tests", ['pending', 'waived']],
    ['add a test for the parser and run `npm test`', 'skip the tests, they take ages', ['pending', 'waived']],
    ['创建 a.md，然后跑一下测试', '不用跑测试了', ['pending', 'waived']],
    ['run the linter and run pytest', 'no need to run the tests', ['pending', 'waived']],
    ['create checks.md and run the tests', 'I waive the checks', ['pending', 'waived']],
    ['create a.md and run the tests', 'I waive a.md', ['waived', 'pending']],
    ['create a.md and b.md', "we don't need a.md", ['superseded', 'pending']],
    ['create a.md and commit', "I'll commit it myself", ['pending', 'superseded']],
    ['创建 a.md 然后提交', '提交我自己来', ['pending', 'superseded']],
    ['create a.md', 'call it b.md instead', ['superseded', 'pending']],
  ])('%s, then %s', (request, later, expected) => {
    expect(grades(session().user(request).user(later))).toEqual(expected)
  })
})
