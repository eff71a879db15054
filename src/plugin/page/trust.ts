/** The rules of the host's own API, which it neither exports nor applies to a plugin's routes. */
import type { IncomingHttpHeaders } from 'node:http'

/** The URL parser has already put an IPv4 address into this form, or refused it. */
const LOOPBACK = /^(?:localhost|\[::1\]|127(?:\.\d{1,3}){3})$/

/** An entry with no port stands for every port. */
function isDeclared(asked: URL, entry: string): boolean {
  const declared = URL.parse(`http://${entry}`)
  return /:\d+$/.test(entry) ? declared?.host === asked.host : declared?.hostname === asked.hostname
}

/**
 * Host shows a page that has rebound its own name to this address. Origin and Sec-Fetch-Site show a request made by
 * any other page. `trustedHosts` are the names besides loopback under which the host was told to serve.
 */
export function isTrustedRequest(headers: IncomingHttpHeaders, trustedHosts: readonly string[]): boolean {
  const asked = URL.parse(`http://${headers.host ?? ''}`)
  if (!asked || headers['sec-fetch-site'] === 'cross-site') return false
  if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== asked.host) return false
  return LOOPBACK.test(asked.hostname) || trustedHosts.some((entry) => isDeclared(asked, entry))
}
