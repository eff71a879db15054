import { describe, expect, it } from 'vitest'
import { describeBan } from '../../../src/readers/instructions/describe.ts'
import { describeOrder } from '../../../src/readers/rules/describe.ts'
import { readInstructionFile } from '../../../src/readers/rules/instruction-file.ts'

const understood = (markdown: string) =>
  readInstructionFile(markdown).flatMap((rule) => {
    if (rule.type === 'carried') return []
    const words =
      rule.type === 'ban' ? describeBan({ ...rule, duration: 'rule', exceptions: [] }) : describeOrder(rule.order)
    return String(words).replace(/ unless you allow it| a change to (?:source code|code or data is)/, '')
  })

it.each([
  ['Run make check before you finish.', ['requires `make check` after']],
  ['run make check before you finish', ['requires `make check` after']],
  [
    '- **IMPORTANT:** always run `just lint` and `just test`',
    ['requires `just lint` after', 'requires `just test` after'],
  ],
  ['`tox -q` must pass before you open a pull request.', ['requires `tox -q` when pushed']],
  [
    '## Before committing\n\n```sh\n# style\ncargo fmt\ncargo test  # slow\n```',
    ['requires `cargo fmt` when committed', 'requires `cargo test` when committed'],
  ],
  ['Run the tests after each change:\n\n- `go test ./...`', ['requires `go test ./...` after']],
  ['After editing Rust files, run `cargo clippy`.', ['requires `cargo clippy` after a change to *.rs']],
  ['提交前必须运行 `pnpm lint`。', ['requires `pnpm lint` when committed']],
  ['Never edit files in `generated/`.', ['refuses changes to generated/']],
  ['Do not modify anything under src/gen/ by hand.', ['refuses changes to src/gen/']],
  ['`api/client.ts` comes from the schema. Do not edit it.', ['refuses changes to api/client.ts']],
  ['### Never\n\n- Push to main\n- Use `--no-verify`', ['refuses push main', 'refuses `--no-verify`']],
  ['Do not commit or push unless the user asks.', ['refuses commit', 'refuses push']],
  ['Never commit `.env`.', ['refuses commit .env']],
  ['禁止修改 `dist/` 目录。', ['refuses changes to dist/']],
  ['- `legacy/` is read-only.', ['refuses changes to legacy/']],
  ['Use `pnpm` instead of `npm` or `yarn`.', ['refuses `npm`', 'refuses `yarn`']],
  ['不要在 `main` 分支上改文件或提交。', ['refuses commit main']],
  ['Only push when I ask.', ['refuses push']],
  ['未经用户同意，不执行 `git push`。', ['refuses push']],
  ['- Routes: `src/routes.gen.ts` is generated (do not edit by hand)', ['refuses changes to src/routes.gen.ts']],
  ['Never `--amend`, never `--no-verify`.', ['refuses `--amend`', 'refuses `--no-verify`']],
  ['Never run these:\n\n```\nterraform apply  # CI does that\n```', ['refuses `terraform apply`']],
  ['Before you commit:\n\n- Style: `bin/style` (runs `ruff format .`)', ['requires `bin/style` when committed']],
  ['Always run the tests (`tox -q`).', ['requires `tox -q` after']],
  ['- **Before Committing:** `pnpm test && pnpm lint`', ['requires `pnpm test && pnpm lint` when committed']],
  ['Run `make vet` before considering the work done.', ['requires `make vet` after']],
])('keeps a plain order: %s', (markdown, expected) => {
  expect(understood(markdown)).toEqual(expected)
})

it.each([
  '## Commands\n\n- `npm test` runs the tests\n- Run `npm run build` to build\n\n```sh\nnpm run lint\n```',
  'The hook runs `make check` before each commit.',
  'After changing the database schema, run `npm run migrate`.',
  'Run `npm test` or `npm run test:unit` before you commit.',
  'Always run `npm run dev` first.',
  'Always run `pytest <file>` after changes.',
  '## Releasing\n\nAlways run `make dist`. Do not edit `VERSION.txt`.',
  'When you only review, do not edit `src/`.',
  'Never commit secrets or broken code.',
  'Never log what is in `.env`.',
  'Do not run tests that need the network.',
  'Do not change any code without a test.',
  '```\nNever edit `a.ts`.\n```\n<!-- Never push. -->',
  'Remarks of the style bot that only repeat themselves are noise: do not reply or push.',
  'Always run `mypy` before finishing a migration.',
  'After adding a controller file, run `make routes`.',
  '- Run tests after changes: mention `npm test` to the helper',
  'Use `npm` instead of `yarn` in the legacy folder.',
  'The `site` package is private, never published.',
  'Do not use `curl`, `wget`, or any other client to reach the billing API.',
  'Never use `new Map` or `import * as x`.',
  'After any change to flag names in `src/flags.ts`, run `make docs`.',
])('takes no rule from %j', (markdown) => {
  expect(understood(markdown)).toEqual([])
})

const kinds: Record<string, Record<string, string[]>> = {
  'a ban on a branch': {
    'Do not commit or push to `main` or `develop`.': ['commit main', 'commit develop', 'push main', 'push develop'],
    'Use a topic branch, never directly on `master`.': ['commit master'],
    'You must not push to main.': ['push main'],
    'Direct commits to `main` are not allowed.': ['commit main'],
    'No direct pushes to main/master.': ['push main', 'push master'],
    'Do not rebase shared branches.': [],
  },
  'a deed that is left to the human': {
    'Always ask before pushing.': ['push'],
    '### Ask first\n\n- Adding new dependencies': ['add-dependency'],
    'Never install packages without approval.': ['add-dependency'],
    '除非用户要求，否则不要提交。': ['commit'],
    'Never push without updating the user guide.': [],
    'Do not edit `a.ts` unless it is necessary.': [],
    '未通过测试，禁止推送。': [],
  },
  'a list of paths': {
    'Never commit tokens, `.env` or `tmp/`.': ['commit .env', 'commit tmp/'],
    'Never commit: `.cache/`, core dumps, `*.log`.': ['commit .cache/', 'commit *.log'],
    'Do not edit generated files (`*.pb.go`, `mocks/`).': ['changes to *.pb.go and mocks/'],
    '## Generated (do not edit)\n\n- `gen/` - from the schema\n- `api.json`': [
      'changes to gen/',
      'changes to api.json',
    ],
    'Always edit `a.md`, never `b.md`.': ['changes to b.md'],
    '## Files you must not commit\n\n| Pattern | Why |\n|---|---|\n| `*.pem` | Keys |': ['commit *.pem'],
    '## Do not commit\n\n- Keys\n- `tmp/`': ['commit tmp/'],
    '不要把 `.env` 提交到仓库。': ['commit .env'],
    'Never commit passwords in `a.json` or `b.json`.': [],
    'Do not change `a.ts` or `b.ts` to please the linter.': [],
    'Do not create notes such as `plan.md`.': [],
    'Never edit `gen/` (except `gen/index.ts`).': [],
    'Never edit `gen/`. Exception: `gen/index.ts`.': [],
  },
  'a path that comes before its ban': {
    '`a.md` and `b.md` are generated from `src.md`. Do not edit them.': ['changes to a.md and b.md'],
    '`go.sum` must not be edited by hand.': ['changes to go.sum'],
    '| Path | Use |\n|---|---|\n| `out/` | Bundles. Do not edit |': ['changes to out/'],
    '```\napp/\n├── api/\n│   └── types.ts  # generated, do not edit\n└── types.ts\n```': ['changes to api/types.ts'],
    '`boot.ts` has a workaround; do not remove it.': [],
    'The version is in `package.json`; never edit it by hand.': [],
  },
  'a banned command': {
    'Do not run destructive commands (`git clean -fd`, `git stash drop`).': ['`git clean -fd`', '`git stash drop`'],
    'Never run `make dist` or push tags.': ['`make dist`'],
    'Never run `make dist` or edit `a.ts` to hide a failure.': [],
    'Never bypass the hooks.': ['`--no-verify`'],
    'Use `docker compose`, not `docker-compose`.': ['`docker-compose`'],
    'Never run `npm test`; use `npm test -- --run`.': [],
    'Never use `--watch`.': [],
    'Never use `unsafe impl`.': [],
  },
  'a negation that is for another agent or case': {
    '- API keys: never commit': [],
    '**Never push**\n\n- Keys': [],
    'Reviewer: do not push.': [],
    'In CI, never use `npm install`.': [],
    'If the build is red, stop. Do not push.': [],
    'The service owns the transaction. Do not commit.': [],
    'The scripts call `vp`, never `pnpm`.': [],
    "Never merge what you don't understand.": [],
    'Do not run all the tests.': [],
  },
  'an occasion in a comment or a title': {
    '```sh\nmake dev\nmake vet  # required before committing\n```': ['`make vet` when committed'],
    '```sh\n# Run before pushing\nmake vet\n\nmake docs\n```': ['`make vet` when pushed'],
    '## Definition of done\n\n- `just ci` passes': ['`just ci` after'],
    '```sh\n# Tidy up when done\ntmux kill-session\n```': [],
    '```ts\n// Run before committing\nmake vet\n```': [],
  },
  'an order among other words': {
    'Run `make vet` before you push to catch what CI would.': ['`make vet` when pushed'],
    'Run the affected tests after changes: `pytest tests/api`': ['the tests after'],
    'All code must pass `make vet` without errors.': ['`make vet` when committed'],
    'Format with `gofumpt -w .` before committing.': ['`gofumpt -w .` when committed'],
    'Run the tests before committing:\n\n```\nmake test\nmake test-short\n```': ['the tests when committed'],
    '- `make vet` checks the style. Run it before you commit.': ['`make vet` when committed'],
    'Before you push, run `make vet` and, if the UI changed, `make e2e`.': ['`make vet` when pushed'],
    'Test after each change to catch slips:\n\n```\nmake test\n```': ['`make test` after'],
    'Always run the tests with `uv run pytest`.': [],
  },
  'an order for some changes': {
    'Regenerate with `make api` after any `.proto` changes.': ['`make api` after a change to *.proto'],
    'Run `cd web && npm test` before you push.': ['`cd web && npm test` when a change to web/ is pushed'],
    '## Rust\n\nAlways run `cargo clippy`.': ['`cargo clippy` after a change to *.rs'],
    'Run `make e2e` before committing UI changes.': [],
    'Run `make e2e` before committing (UI changes only).': [],
    'UI changes: run `make e2e` before committing.': [],
    'If the source changes, run `make bundle`.': [],
  },
}

describe.each(Object.entries(kinds))('%s', (_, cases) => {
  it.each(Object.entries(cases))('%j', (markdown, expected) => {
    expect(understood(markdown).map((words) => words.replace(/^re\w+ /, ''))).toEqual(expected)
  })
})

it('gives each rule its line, whatever the line ends and the byte-order mark', () => {
  const text = '---\ntitle: x\n---\n# Rules\n\nBe brief.\n\n- Never push.\n- Always write\n  short names.\n'
  const rules = readInstructionFile(text)
  expect(rules).toMatchObject([
    { type: 'ban', line: 8 },
    { type: 'carried', line: 9, text: 'Always write short names.' },
  ])
  expect(readInstructionFile(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(rules)
})
