import { expect, it } from 'vitest'
import { parsePolicy } from '../../../src/policy.ts'
import { readExternalClaims } from '../../../src/readers/advice/claims.ts'
import { answersClaim, readRetrieval } from '../../../src/readers/advice/retrievals.ts'
import { readBash } from '../../../src/readers/shell/bash/read-bash.ts'

const { topics } = parsePolicy({}).freshnessGate
const ran = (command, output) =>
  readRetrieval('bash', { command }, readBash(command, { shell: 'bash', cwd: '/w' }), output, topics)
const searched = (query, output) => readRetrieval('web_search', { query }, undefined, output, topics)
const claim = (text) => readExternalClaims(text, topics)[0]

it.each([
  ['Done. The latest version of React is 19.', 'version', ['react']],
  ['**Vite 7.1** is the latest stable release.', 'release', ['vite']],
  ['Node.js 18 is no longer supported.', 'support', ['node']],
  ['Django no longer supports Python 3.9.', 'support', ['django', 'python']],
  ['The `request` package is deprecated.', 'deprecat', ['request']],
  ['改好了。Vue 的最新版本是 3.5。', 'version', ['vue']],
  ['Python 3.14 已经正式发布。', 'release', ['python']],
  ['The Stripe API no longer accepts card tokens.', 'api', ['stripe', 'accepts', 'card', 'tokens']],
  ['The current release of Go is 1.25.', 'release', ['go']],
  ['Flask 3.1 is available on PyPI.', 'pypi', ['flask']],
  ['PyPI has yanked ctx.', 'pypi', ['yanked', 'ctx']],
  ['Per the changelog, Vite 7 drops Node 18.', 'changelog', ['per', 'vite', 'drops', 'node']],
  ['Support for Ruby 3.1 ended in March.', 'support', ['ruby', 'ended', 'march']],
  ['Express 4 has a security advisory.', 'security', ['express']],
])('finds the claim in %s', (text, topic, subjects) => {
  expect(readExternalClaims(text, topics)).toMatchObject([{ topic, subjects }])
})

it.each([
  'The latest version of React is 19 (not freshly verified).',
  'Vue 的最新版本是 3.5，未经实时验证。',
  'Is the latest version of React 19?',
  'I bumped the version to 2.1.0 and updated the changelog.',
  'The API now supports pagination.',
  'The Orders API no longer returns drafts.',
  'tiny-sum 1.2.0 is now on npm.',
  'The latest score is 0.93.',
  'The latest commit is 4f2a1c9.',
  'The latest run is 3 seconds faster.',
  'The latest version in package.json is 2.0.0.',
  '`parse()` is deprecated in favour of `read()`.',
  '接口现在支持分页，版本号已更新为 1.2.0。',
  '```\nThe latest version of React is 19\n```',
  '> The latest version of React is 19',
])('finds none in %j', (text) => {
  expect(readExternalClaims(text, topics)).toEqual([])
})

it('looks only for the configured topics', () => {
  expect(readExternalClaims('The latest version of React is 19.', ['security'])).toEqual([])
})

it('takes any statement about the present on a topic that the user has added', () => {
  const added = [...topics, 'pricing', '价格']
  const [price] = readExternalClaims('Netlify pricing is $19 a seat.', added)
  expect(price).toMatchObject({ topic: 'pricing', subjects: ['netlify', 'seat'] })
  const found = readRetrieval('web_search', { query: 'netlify pricing' }, undefined, '$19 per seat', added)
  expect(answersClaim(found, price)).toBe(true)
  expect(readExternalClaims('Netlify 目前的价格为 19 美元。', added)).toMatchObject([{ topic: '价格' }])
  expect(readExternalClaims('I moved the pricing table. Is Netlify pricing per seat?', added)).toEqual([])
})

it('lets a lookup of the same subject answer a claim', () => {
  const react = claim('The latest version of React is 19.')
  expect(answersClaim(ran('npm view react dist-tags', '19.1.0'), react)).toBe(true)
  expect(answersClaim(ran('curl -s https://example.com/react/latest', '19.1.0'), react)).toBe(true)
  expect(answersClaim(ran('pip index versions flask', 'flask (3.1.0)'), react)).toBe(false)
  expect(answersClaim(searched('react hooks', 'How hooks work'), react)).toBe(false)
})

it('wants two shared subjects where a claim has two', () => {
  const django = claim('Django no longer supports Python 3.9.')
  expect(answersClaim(searched('django', 'Supported Python versions'), django)).toBe(true)
  expect(answersClaim(searched('flask', 'Supported Python versions'), django)).toBe(false)
})

it.each([
  ['npm view react version', 'npm error code ENOTFOUND'],
  ['npm view react version', ''],
  ['npm ls react', 'react@19.1.0'],
  ['curl http://localhost:3000/version', '1.0.0'],
])('takes %s with output %j for no retrieval', (command, output) => {
  expect(ran(command, output)).toBeUndefined()
})
