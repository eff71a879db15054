import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { Config, parsePolicy } from '../src/policy.ts'

function keysOf(schema: unknown, prefix = ''): string[] {
  if (schema instanceof z.ZodPipe) return keysOf(schema.in instanceof z.ZodTransform ? schema.out : schema.in, prefix)
  if (!(schema instanceof z.ZodObject)) return [prefix]
  return Object.entries(schema.shape).flatMap(([key, inner]) => keysOf(inner, prefix ? `${prefix}.${key}` : key))
}

const manual = readFileSync(new URL('../docs/configuration.md', import.meta.url), 'utf8')
const documented = manual
  .slice(manual.indexOf('## Keys'))
  .split('\n')
  .flatMap((row) => {
    const [, keys = '', fallback = ''] = row.split('|')
    return [...keys.matchAll(/`([^`]+)`/g)].map(([, key]) => ({ key, fallback: /`(.+)`/.exec(fallback)?.[1] }))
  })

it('documents every key, and no other', () => {
  expect(documented.map(({ key }) => key).sort()).toEqual(keysOf(Config).sort())
})

it('documents the defaults as they are', () => {
  for (const { key, fallback } of documented.filter((row) => row.fallback !== undefined)) {
    const value = key.split('.').reduce((group, name) => Object(group)[name], parsePolicy({}) as unknown)
    expect([key, typeof value === 'string' ? value : JSON.stringify(value)]).toEqual([key, fallback])
  }
})

it.each([
  [{ policy: 'standard' }, 'balanced'],
  [{ policy: 'strict' }, 'strict'],
  [{ policy: 'release', hostLockPackages: [{ name: 'a' }], hostLockPlatform: 'linux' }, 'strict'],
  [{ policy: 'strict', mode: 'maximum' }, 'maximum'],
])("takes Context Guard's %j as the mode %s", (config, mode) => {
  const policy = parsePolicy(config)
  expect(policy.mode).toBe(mode)
  // A policy is parsed again from its receipt.
  expect(parsePolicy(JSON.parse(JSON.stringify(policy)))).toEqual(policy)
})

it('names each bad key and what it allows', () => {
  expect(() => parsePolicy({ repeatWindow: 1, prompt: { verbosity: 'short' } })).toThrow(
    'repeatWindow: must be a whole number from 2 to 1000\nprompt.verbosity: must be one of minimal, compact, full',
  )
})
