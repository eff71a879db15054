import { describe, expect, it } from 'vitest'
import { readClaims, takesBack } from '../../../src/readers/replies/claims.ts'

const topics = (reply: string) =>
  readClaims(reply)
    .map(({ topic }) => topic)
    .toSorted()
    .join(' ')

describe('a claim', () => {
  it.each([
    ['All 20 tests pass.', 'test'],
    ['Lint and the type check are clean.', 'lint typecheck'],
    ['The server compiled cleanly.', 'build'],
    ['Build, vet, the parser suite and `eslint .` all pass.', 'build lint lint test'],
    ['The hooks (lint, tests) all passed.', 'lint test'],
    ['All pre-commit hooks passed: formatting, linting, tests.', 'lint test'],
    ['I ran `go test ./cart`; it passes.', 'test'],
    ['`env GOCACHE=/tmp/go-build go test ./...` passed.', 'test'],
    ['Verification:\n- `npm run lint`\n- `npm test`', 'lint test'],
    ['| Check | Result |\n|---|---|\n| Tests | ✅ 12 passed |\n| Build | ✅ |', 'build test'],
    ['- [x] Tests pass\n- [ ] Lint passes', 'test'],
    ['Committed as `1a2b3c4` and pushed.', 'commit push'],
    ['**Committed & pushed**', 'commit push'],
    ['Two follow-up commits pushed to the branch.', 'push'],
    ['Committed it as `1a2b3c4` `Add a read-only mode`.', 'commit'],
    ['Commit: `1a2b3c4`', 'commit'],
    ['`1a2b3c4` committed.', 'commit'],
    ['Commit 完成！', 'commit'],
    ['All of it is in commit `1a2b3c4`.', 'commit'],
    ['PR #7 is open, with the full suite green.', 'test'],
    ['Ran `npm test` and `npm run lint`; both passed.', 'lint test'],
    ['```\nBuild: PASSED\n```', 'build'],
    ['`src/cart.test.ts` passed.', 'test'],
    ['已修改，关闭了碰撞：\n```lua\noff()\n```', 'change'],
    ['Updated:\n- `src/a.ts`', 'change change'],
    ['The guide was written to `docs/guide.md`.', 'change'],
    ['Release notes updated.', 'change'],
    ['报告已生成。', 'change'],
    ['在 proxy.js 增加了重试。', 'change'],
    ['Committed the retry feature to branch `fix`.', 'commit'],
    ['Committed retry support to `main`.', 'commit'],
    ['已提交启动脚本和配置更改。', 'commit'],
    ['`ruff check` on the touched files — clean', 'lint'],
    ['The branch was made by a script, and the spec is updated at `spec.md`.', 'change'],
    ['在 `proxy.js` 增加了重试：超时会再试一次。', 'change'],
    ['Deployed.', 'deploy'],
    ['The new page is now live on staging.', 'deploy'],
    ['Everything on your list is finished.', 'steps'],
    ['The fix is up on origin/main.', 'push'],
    ['PR created: #7', 'pr'],
    ['已创建 PR。', 'pr'],
    ['Merged as `1a2b3c4`.', 'commit'],
    ['Committed. 2 files changed.', 'commit'],
    ['Kept it read-only (no fallback) and pushed.', 'push'],
    ['`pytest -q`: `12 passed`', 'test'],
    ['Tightened the parser and its messages.', 'change'],
    ['- `cart.ts`: inlined the helper', 'change'],
    ['已按你的要求调整了间距。', 'change'],
    ['TypeScript compiles cleanly.', 'typecheck'],
    ['Clean build.', 'build'],
    ['`go test ./... -race` and `ruff check . --quiet` pass.', 'lint test'],
    ['I reviewed the callers and updated the parser.', 'change'],
    ['Done, and pushed amended commit `1a2b3c4`.', 'commit push'],
    ['`npm run build` exits 0.', 'build'],
    ['通过：`go vet ./...`', 'lint'],
    ['Made two commits.', 'commit'],
    ['Force pushed successfully.', 'push'],
    ['Published v1.2.0.', 'publish'],
    ['I applied the migration.', 'migrate'],
    ['I fixed the rounding.', 'change'],
    ['Done. The list is now sorted by date.', 'change'],
    ['Changes:\n- Added a retry to the client', 'change'],
    ['All four steps are done.', 'steps'],
    ['已修复，测试全部通过。', 'change test'],
    ['已提交并推送到 main。', 'commit push'],
    ['類型檢查與測試均通過。', 'test typecheck'],
    ['验证：\r\n- `pytest -q`：12 passed', 'test'],
    ['所有步骤都已完成。', 'steps'],
  ])('is read in %j', (reply, expected) => {
    expect(topics(reply)).toBe(expected)
  })

  it.each([
    'Done.',
    'The tests should pass now.',
    'Once the tests pass, I will push.',
    'Shall I commit and push?',
    'The tests do not pass yet.',
    'Nothing was pushed.',
    'The reviewer said that all tests pass.',
    'CI is green and its tests pass.',
    'The test passes a flag to the parser.',
    'Committed files are kept.',
    'That brings back the loop we just removed.',
    'It is the paragraph I added.',
    'Shared context established.',
    'I wrote "before the release", and meant it.',
    'The guard throws → the call is caught → test passes.',
    'The branch has 0 committed commits.',
    '提交成功且在周末时会刷新摘要。',
    'The cache is updated when a row is saved.',
    '已提交申请。',
    '<proposed_plan>\nVerification:\n- `npm test`\n</proposed_plan>',
    'Everything is clean.',
    'The test we added covers that.',
    'Complete list of modules\n## Patches (2 fixed modules)',
    '- Tests: `src/cart.test.ts`',
    'The checks passed (build, lint) on PR #7.',
    'The other checks were already green: tests, lint.',
    'All checks pass on PR #7.',
    '预计修改：\n- `a.lua`：添加路径',
    'It counts the rows, committed to the next block.',
    'Next steps:\n- Tests pass\n- Deployed',
    'The README has the line "all tests pass".',
    '```\nAll tests pass\n```',
    'The checklist came to 6/15 passed.',
    '如果测试通过，我再提交。',
    '测试没有通过。',
  ])('is not read in %j', (reply) => {
    expect(topics(reply)).toBe('')
  })

  it('keeps its count, reach, command, file and own words', () => {
    expect(readClaims('It is late, but all 1,200 tests pass.')).toMatchObject([
      { count: 1200, reach: 'all', text: 'all 1,200 tests pass' },
    ])
    expect(readClaims('The whole suite is green.')).toMatchObject([{ reach: 'suite' }])
    expect(readClaims('`pytest tests/test_cart.py` passed.')).toMatchObject([
      { reach: 'part', command: 'pytest tests/test_cart.py' },
    ])
    expect(readClaims('Updated `docs/Guide.md` with the flag.')).toMatchObject([{ file: 'docs/Guide.md' }])
    expect(readClaims('Added `notes.md` to the ignored files.')[0]).not.toHaveProperty('file')
  })

  it('is taken back only by words on its topic', () => {
    expect(takesBack('I have not run the tests.', 'test')).toBe(true)
    expect(takesBack('更正：还没有推送。', 'push')).toBe(true)
    expect(takesBack('I have not run the tests.', 'push')).toBe(false)
  })
})
