import { expect, it } from 'vitest'
import { clip } from '../../src/readers/text.ts'
import { redact } from '../../src/views/redact.ts'

it('folds white space and keeps within the limit', () => {
  expect(clip(' one\n\ttwo  three ', 20)).toBe('one two three')
  expect(clip('one two three', 10)).toBe('one two …')
  expect(clip('请把这个很长的句子截短', 6)).toBe('请把这个很…')
})

it('leaves no part of a secret that redaction would miss, wherever the cut falls', () => {
  const text = `deploy with ghp_${'Ab3d'.repeat(9)} today`
  for (let limit = 5; limit <= text.length; limit++) expect(redact(clip(text, limit))).not.toContain('Ab3d')
})

it("leaves no part of a URL's password, wherever the cut falls", () => {
  const text = 'psql postgres://app:Tr0ub!Tr0ub%Tr0ub@db.internal/shop -c "select 1"'
  for (let limit = 5; limit <= text.length; limit++) expect(redact(clip(text, limit))).not.toContain('Tr0')
})
