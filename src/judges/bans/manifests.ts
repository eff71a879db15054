/** The files that package managers rewrite, though their command lines do not name them. */
import { resolvePath } from '../../readers/paths.ts'
import { rowsMatching } from '../../readers/pattern.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'

const WITH_PACKAGE = /(?: -\S+)* [^\s.-]/.source
const ELSEWHERE = /\s(?:-g|--global|--no-save|--dry-run|--prefix|--filter|--workspace|--dir|--cwd|--package|-[wCFp])\b/

/** A command that surely changes a manifest. */
const EDITORS: [command: RegExp, manifest: string][] = [
  [
    new RegExp(`^(?:npm|pnpm|yarn|bun) (?:pkg set|(?:add|install|i|remove|uninstall|version)${WITH_PACKAGE})`),
    'package.json',
  ],
  [new RegExp(`^(?:uv|poetry|pdm) (?:add|remove)${WITH_PACKAGE}`), 'pyproject.toml'],
  [new RegExp(`^cargo (?:add|remove)${WITH_PACKAGE}`), 'Cargo.toml'],
  [new RegExp(`^go get${WITH_PACKAGE}`), 'go.mod'],
  [new RegExp(`^bundle (?:add|remove)${WITH_PACKAGE}`), 'Gemfile'],
  [new RegExp(`^composer (?:require|remove)${WITH_PACKAGE}`), 'composer.json'],
]

/** A command that brings these files up to date, whether or not that changes them. */
const KEEPERS: [command: RegExp, files: string[]][] = [
  [/^npm (?:i|install|add|update|uninstall|dedupe|audit fix)\b/, ['package-lock.json']],
  [/^pnpm (?:i|install|add|up|update|remove|dedupe)\b/, ['pnpm-lock.yaml']],
  [/^yarn(?:$| (?:install|add|up|upgrade|remove)\b)/, ['yarn.lock']],
  [/^uv (?:lock|sync|add|remove)\b/, ['uv.lock']],
  [/^poetry (?:lock|update|add|remove)\b/, ['poetry.lock']],
  [/^cargo (?:update|generate-lockfile|add|remove)\b/, ['Cargo.lock']],
  [/^go (?:get|mod (?:tidy|edit))\b/, ['go.mod', 'go.sum']],
]

const editedBy = rowsMatching(EDITORS)
const keptBy = rowsMatching(KEEPERS)

/** The resolved path of the manifest that a command changes in its own folder. */
export function manifestChangedBy({ text, cwd }: ShellCommand): string | undefined {
  const [manifest] = editedBy(text)
  return manifest === undefined || ELSEWHERE.test(text) ? undefined : resolvePath(cwd, manifest)
}

/** The resolved paths of the manifests and lockfiles that a command may have updated. */
export function filesKeptBy({ text, cwd }: ShellCommand): string[] {
  return [...editedBy(text), ...keptBy(text).flat()].flatMap((file) => resolvePath(cwd, file) ?? [])
}
