// Paths, commands and quotations are found before any grammar runs, so the dot of verify.pdf ends no sentence.
import { re } from '../pattern.ts'

const EXTENSION = re`
  [cm]?[jt]sx?|vue|svelte|astro|py[ix]?|ipynb|go|mod|sum|rs|java|kts?|scala|gradle|cs|csproj|sln|rb|php|c|h|cc|[ch]pp|
  sh|bash|zsh|ps1|bat|cmd|swift|dart|exs?|lua|pl|r|zig|sql|prisma|proto|graphql|tf|html?|s?css|less|svg|png|jpe?g|gif|
  ico|pdf|docx?|xlsx?|pptx?|mdx?|rst|txt|tex|json[cl5]?|ya?ml|toml|ini|cfg|conf|config|env|properties|xml|[ct]sv|lock|
  log|db|sqlite3?|zip|t?gz|tar|bak|tmp|patch|diff|snap|tfvars|tfstate|hcl|avsc|gql|xcconfig|nix|plist|xib|storyboard|resx|tscn|meta|prefab|pbxproj|strings|pem|key|example|local`
const FILE_NAME = re`[\w*\])\u00c0-\uffff]\.${EXTENSION}$|(?:^|[\\/])(?:\.[a-z][\w.-]*|(?:make|docker|gem|just|jenkins|fast|pod|proc)file|codeowners)$|^\*\.\w+$`
const FOLDER = re`
  ^(?:\.{1,2}|~|[a-z]:)[\\/].|^[\w.\u00c0-\uffff-][^:]*[\\/]\*{0,2}$|^/[\w.-]+/|^/tmp$|^[\w.-]+/[\w.-]+/\w|
  ^(?:src|lib|apps?|packages|tests?|docs?|cmd|pkg|internal|scripts|config|dist|vendor|public|assets|\.\w+)[\\/][\w\u00c0-\uffff]`
const PRODUCT_NAME =
  /^(?:(?:node|next|nuxt|vue|react|three|express|nest|chart|d3)\.js|\.net|process\.env|console\.log)$/

export const PROGRAM = re`
  ^(?:\w+=\S+ )*(?:npm|pnpm|yarn|bun|npx|node|deno|python[\d.]*|pytest|pip3?|uv|poetry|conda|brew|go|cargo|make|just|mise|git|gh|
  docker|kubectl|terraform|prisma|mvn|gradle|dotnet|xcodebuild|tsc|vitest|jest|eslint|prettier|ruff|mypy|tox|bash|sh|rm|sed|sudo|curl|ssh)(?: |$)`
const SUBCOMMAND = re`
  npm audit fix|(?:npm|pnpm|yarn|bun|mise|uv|poetry) run [\w:.-]*\w|(?:npx|bunx|uvx) [\w@/.-]*\w|python[\d.]{0,4} -m [\w.]*\w|
  (?:npm|pnpm|yarn|bun|deno) (?:test|start|build|lint|typecheck|check|dev|ci|install|publish|audit|update)(?::\w+)?|
  (?:go|cargo|dotnet|mvn|gradle|\./gradlew|flutter|swift|mix) (?:test|build|vet|clippy|fmt|publish|analyze)|
  cargo (?:check|run|update)|(?:composer|pod|bundle) (?:update|install)|mvn (?:verify|package|install)|pip3? install|terraform (?:apply|plan|destroy)|
  git (?:add|commit|push|pull|fetch|status|diff|log|stash|reset|rebase|merge|checkout|switch|restore|clean|tag|worktree)|
  docker(?: compose|-compose)? (?:build|up|down|run|push)|ruff (?:check|format)|make (?:check|test|lint|build)\b(?! (?!is |was |takes )\w+s\b| pass)|
  (?<=(?:run|运行|执行|跑) ?)(?:(?:make|mise) (?!sure)[a-z][\w:-]*|pytest|vitest|jest|tsc|eslint|ruff|mypy|tox|rspec|phpunit)|
  (?:node|python[\d.]{0,4}|bash|sh|pwsh|pytest|vitest|jest|tsc|rm|sed)(?= --?[a-z])|
  (?:node|python[\d.]{0,4}|bash|sh|pwsh|pytest)(?= [\w./-]{1,200}\.(?:[cm]?[jt]s|py|sh|ps1)\b)`
const ARGUMENT = /--?[a-z](?:[\w=:./-]*\w)?|[\w./-]{0,200}\/\.\.\.|[\w.-]{0,200}[/.][\w./:-]{0,200}[\w/]/
export const BARE_COMMAND = re`(?<![\w./-])${SUBCOMMAND}\b(?: ${ARGUMENT}){0,12}`

export const QUOTED =
  /`[^`]{1,400}`|"[^"]{1,400}"|“[^“”]{1,400}”|「[^「」]{1,400}」|『[^『』]{1,400}』|(?<![\w'])'[^' ][^']{0,200}'(?!\w)/

/** Chinese sets no space before a name, so a name holds none of the characters that lead up to one. */
const SPACED_NAME = /(?![不别请把将改删的和在])[\u3400-\u9fff]/
const TIGHT_NAME = /(?![不别请把将改删的和在动碰个与及除建辑给对到看照考于复新行读是或要])[\u3400-\u9fff]/
export const HAN_PATH = re`
  (?<= )${SPACED_NAME}{1,20}/(?![\w\u3400-\u9fff])|
  (?:(?:(?<= )${SPACED_NAME}{1,20}|${TIGHT_NAME}{1,20})\d{0,8}(?=[/.])|[\w.~/-]{0,200}/(?=[\w-]{0,30}${SPACED_NAME}))
  (?:[\w/-]|${SPACED_NAME}){0,100}\.${EXTENSION}\b`

/** Words with spaces that end in a file's name may also be a command, a message or a sentence. */
const NOT_ONE_NAME = re`
  [|&;<>=$"'!?,]|:(?![\\/])| -{1,2}[a-z]|\.[a-z]\w{0,4} | [.~]{0,2}/|/ |(?: [^ \\/]+){6}|\w\(|^\.{1,2}[\\/][\w.-]+ \S*[\\/]|
  ^(?:cat|ls|cd|cp|mv|grep|import|from|add|fix|update|see|run|the|an?) | (?:in|to|from|of|and|or) |[里中]的|
  \b(?:cannot|not|no such|failed|missing|error|is)\b |找不到|无法|失败`

export function isPath(name: string): boolean {
  return name.length < 300 && !PRODUCT_NAME.test(name) && (FILE_NAME.test(name) || FOLDER.test(name))
}

/** What stands between quotes or backticks. The words before it may ask to have it run. */
export function senseOfQuoted(quoted: string, before: string): 'PATH' | 'COMMAND' | 'FLAG' | 'QUOTE' {
  const inner = quoted.slice(1, -1)
  const name = inner.replace(/:[\d:-]+$/, '')
  if (/^--[a-z][\w-]*$/.test(inner)) return 'FLAG'
  if (!/[\s(]/.test(name) && isPath(name)) return 'PATH'
  if (PROGRAM.test(inner) || (quoted[0] === '`' && /(?:run|execute|运行|执行|跑) ?$/.test(before))) return 'COMMAND'
  if (!NOT_ONE_NAME.test(name) && (FILE_NAME.test(name) || /[\\/]$|^[a-z]:[\\/]/.test(name))) return 'PATH'
  return quoted[0] === '`' && /^[a-z.][\w./-]* [\w.-]/.test(inner) ? 'COMMAND' : 'QUOTE'
}
