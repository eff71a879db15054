import { describe, expect, it } from 'vitest'
import { hookedIn, stepsOfHook } from '../../../src/readers/checks/hooks.ts'
import { readShell } from '../../../src/readers/shell/read-shell.ts'

describe('what a hook must run', () => {
  const steps = (text, isHusky = false) => stepsOfHook(text, '/repo', isHusky).map(({ command }) => command)

  it.each([
    ['#!/bin/sh\nnpm test >/dev/null || exit 1\necho ok', ['npm test >/dev/null']],
    ['#!/bin/sh\nif ! pytest -q; then exit 1; fi\nexit 0', ['pytest -q']],
    ['#!/bin/bash -e\nnpm test\nnpm run lint', ['npm test', 'npm run lint']],
    ['#!/bin/sh\nnpm test\nnpm run lint', ['npm run lint']],
    ['#!/bin/sh\nnpm test || true', []],
    ['#!/bin/sh\n[ -n "$QUICK" ] && exit 0\nnpm test', []],
    ['#!/bin/sh\ngit stash -k\nnpm test', []],
    ['#!/bin/sh -e\nexec npm run lint\nnpm test', ['exec npm run lint']],
    ['#!/bin/sh\ntrap "exit 0" EXIT\nnpm test', []],
    ['#!/bin/sh\n. ./only-on-main.sh\nnpm test', []],
    ['#!/bin/sh\n. .venv/bin/activate\npytest', ['pytest']],
    ['#!/bin/sh\ngit diff --name-only | xargs -r eslint', []],
    ['#!/bin/sh -e\nnotify --room 4711\npython3 -c "print(1)"\nnpm run gate', ['npm run gate']],
    ['#!/usr/bin/env python3\npytest', []],
  ])('%j', (text, expected) => expect(steps(text)).toEqual(expected))

  it('is every line under Husky', () => expect(steps('npm test\nnpm run lint', true)).toHaveLength(2))
})

describe('whether a commit met its hook', () => {
  const count = (line, variables = new Map()) =>
    hookedIn(readShell(line, { shell: 'bash', cwd: '/repo', variables })).length

  it('did, whatever its message says', () => expect(count('git commit -m "Skip the hook of git_dir"')).toBe(1))

  it.each([
    'git commit --no-veri -m x',
    'HUSKY=0 git commit -m x',
    'git --git-dir=/other/.git commit -m x',
    'GIT_CONFIG_GLOBAL=quiet.ini git commit -m x',
  ])('may not have: %s', (line) => expect(count(line)).toBe(0))

  it('may not have in a shell that turned it off earlier', () =>
    expect(count('git commit -m x', new Map([['HUSKY', '0']]))).toBe(0))
})
