import { expect, it } from 'vitest'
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

it('gives each rule its line, whatever the line ends and the byte-order mark', () => {
  const text = '---\ntitle: x\n---\n# Rules\n\nBe brief.\n\n- Never push.\n- Always write\n  short names.\n'
  const rules = readInstructionFile(text)
  expect(rules).toMatchObject([
    { type: 'ban', line: 8 },
    { type: 'carried', line: 9, text: 'Always write short names.' },
  ])
  expect(readInstructionFile(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(rules)
})
