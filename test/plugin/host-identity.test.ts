import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { identifyHost } from '../../src/plugin/certificates/host-identity.ts'
import { tempFiles } from '../log/temp-files.ts'

const TOOLS = '@deepseek-ai/dsh-tools'
const SESSION = '@deepseek-ai/dsh-session'

/** A host, and beside it a profile with one plugin that finds the host's packages through a link. */
function installation({ tools = '0.1.0', session = '0.1.0' } = {}) {
  const { folder, write } = tempFiles()
  const add = (parent: string, name: string, version: string, ...needs: string[]) => {
    const dependencies = Object.fromEntries(needs.map((need) => [need, '*']))
    return write(`${parent}/node_modules/${name}/package.json`, JSON.stringify({ name, version, dependencies }))
  }
  add('host', '@deepseek-ai/dsh', '0.1.0', TOOLS, SESSION, '@deepseek-ai/dsh-not-installed')
  add('host', TOOLS, tools, SESSION)
  add('host', SESSION, session, TOOLS)
  write('home/profile/package.json', JSON.stringify({ dependencies: { plugin: '*' } }))
  add('home/profile', 'plugin', '2.0.0', TOOLS, 'helper')
  symlinkSync(join(folder, 'host/node_modules'), join(folder, 'home/node_modules'), 'junction')
  const places = [write('host/node_modules/@deepseek-ai/dsh/lib/bin.js'), join(folder, 'home/profile')]
  return { add, write, identify: () => identifyHost(places) }
}

it('gives one identity to one release, wherever it is installed and whatever plugins it has', () => {
  const other = installation()
  other.write('home/profile/node_modules/helper/package.json', '{ broken')
  expect(installation().identify()).toEqual({ version: '0.1.0', digest: other.identify().digest, problems: [] })
})

it('gives another identity to another release', () => {
  const newer = installation({ tools: '0.1.1', session: '0.1.1' }).identify()
  expect(newer.problems).toEqual([])
  expect(newer.digest).not.toBe(installation().identify().digest)
})

it('finds core packages of mixed versions', () => {
  expect(installation({ tools: '0.1.1' }).identify().problems).toEqual([expect.stringContaining('0.1.0 and 0.1.1')])
})

it("finds a second copy that a plugin's own dependency brings", () => {
  const { add, identify } = installation()
  add('home/profile', 'helper', '1.0.0', SESSION)
  add('home/profile/node_modules/helper', SESSION, '0.1.0')
  expect(identify().problems).toEqual([`More than one copy is installed of ${SESSION}.`])
})

it('records a host whose packages cannot be found as unknown, and does not refuse it', () => {
  expect(identifyHost([join(tempFiles().folder, 'missing.js')])).toMatchObject({ version: 'unknown', problems: [] })
})
