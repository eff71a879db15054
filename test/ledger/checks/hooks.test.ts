import { describe, expect, it } from 'vitest'
import { stepsOfHook } from '../../../src/readers/checks/hooks.ts'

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
    ['#!/usr/bin/env python3\npytest', []],
  ])('%j', (text, expected) => expect(steps(text)).toEqual(expected))

  it('is every line under Husky', () => expect(steps('npm test\nnpm run lint', true)).toHaveLength(2))
})
