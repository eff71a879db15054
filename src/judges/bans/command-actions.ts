/** What people would say that a command does, where no other judge needs to know. */
import type { BannedAction } from '../../readers/instructions/types.ts'
import { rowsMatching } from '../../readers/pattern.ts'
import type { ShellCommand } from '../../readers/shell/types.ts'

const TASK = /(?:(?:npm|pnpm|yarn|bun|mise|deno)(?: run| task)?|make|just|task) /.source
const BY_WORDS: readonly [BannedAction, RegExp][] = [
  ['commit', /^(?:npm|pnpm) version (?!.*--(?:no-git-tag-version|git-tag-version[= ]false))[^-]/],
  ['open-pr', /^(?:gh pr|glab mr) create\b/],
  ['merge', /^(?:gh pr|glab mr) merge\b/],
  ['publish', /^gh release create\b/],
  [
    'migrate',
    /^(?!git |echo |grep |rg |ls |cat |find )(?:\S+ ){0,4}(?:db:)?(?:migrate(?! (?:status|diff))(?::\w+)?|db[: ]push|alembic upgrade)(?: |$)/,
  ],
  ['branch', /^git (?:branch [^-]|worktree add .*-b )/],
  [
    'deploy',
    new RegExp(
      `^(?:${TASK}deploy|deploy[\\w.-]*|(?:ba)?sh \\S*deploy[\\w.-]*|(?:vercel|netlify|wrangler|fly|flyctl|firebase|serverless|cdk|sam|kamal|gcloud \\w+) deploy|vercel --prod|(?:terraform|kubectl) apply|helm (?:install|upgrade))\\b`,
    ),
  ],
  [
    'serve',
    new RegExp(
      `^(?:${TASK}(?:dev|start|serve)|(?:next|nuxt|astro) dev|vite$|uvicorn|(?:flask|flutter) run|rails s|python\\S* manage.py runserver)\\b`,
    ),
  ],
]
const actionsIn = rowsMatching(BY_WORDS.map(([action, pattern]) => [pattern, action]))
const ONLY_TRIES = / --(?:dry-run|help)\b/

export function actionsOf({ program, args, git }: ShellCommand): BannedAction[] {
  const words = [program, ...args.slice(0, 12).map(({ text }) => text)].join(' ')
  const actions = ONLY_TRIES.test(words) ? [] : actionsIn(words)
  return git?.switchesTo ? [...actions, 'switch', ...(git.switchesTo.isNew ? ['branch' as const] : [])] : actions
}
