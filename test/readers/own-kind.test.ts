import { expect, it } from 'vitest'
import { ownKindsOfRequest } from '../../src/readers/own-kind.ts'

it.each([
  ['add a regression test', { type: 'test' }],
  ['Write unit tests for the parser', { type: 'test' }],
  ['补一个单测', { type: 'test' }],
  ['add a line to the changelog', { type: 'changelog' }],
  ['更新一下 CHANGELOG', { type: 'changelog' }],
  ['bump ms to 2.1.3 in api', { type: 'upgrade', name: 'ms' }],
  ['把 lodash 升级到 4.17', { type: 'upgrade', name: 'lodash' }],
  ['remove the greet function', { type: 'symbol', name: 'greet', isPlainWord: true }],
  ['rename fetchUser to loadUser', { type: 'name', name: 'loadUser' }],
  ['Deploy the worker', { type: 'deploy' }],
])('"%s" calls for evidence of its own kind', (text, kind) => {
  expect(ownKindsOfRequest(text)).toEqual([kind])
})

it.each([
  'add a test button to the toolbar',
  'add logging to the tests',
  'add tests if needed',
  'add a changelog page',
  'upgrade node to 22.1',
  '加一个测试按钮',
  'fix the deploy script',
])('"%s" does not', (text) => {
  expect(ownKindsOfRequest(text)).toEqual([])
})
