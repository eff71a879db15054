import { expect, test } from 'vitest'
import { isTrustedRequest } from '../../src/plugin/page/trust.ts'

const DECLARED = ['box.test', 'Proxy.test:80']

test.each([
  [{ host: '127.0.0.1:3080' }, true],
  [{ host: 'LOCALHOST:3080', origin: 'http://localhost:3080', 'sec-fetch-site': 'same-origin' }, true],
  [{ host: '[::1]:3080', 'sec-fetch-site': 'none' }, true],
  [{ host: 'box.test:3080' }, true],
  [{ host: 'proxy.test' }, true],
  [{ host: 'proxy.test:3080' }, false],
  [{}, false],
  [{ host: 'other.test:3080' }, false],
  [{ host: '127.0.0.1.other.test' }, false],
  [{ host: '127.0.0.999' }, false],
  [{ host: '127.0.0.1:3080', origin: 'http://127.0.0.1:3081' }, false],
  [{ host: '127.0.0.1:3080', origin: 'null' }, false],
  [{ host: '127.0.0.1:3080', 'sec-fetch-site': 'cross-site' }, false],
])('a request with %j is trusted: %s', (headers, isTrusted) => {
  expect(isTrustedRequest(headers, DECLARED)).toBe(isTrusted)
})
