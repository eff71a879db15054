/**
 * Makes logged text safe to show. A secret's tag names its kind and is not derived from its value, so a report
 * gives nothing to test guesses against. Every pattern starts at a fixed word, which keeps the work linear.
 */
import { stripVTControlCharacters } from 'node:util'

/** A pattern's named groups: `lead` is kept, and `secret` is replaced. `key` and `joint` are parts of the lead. */
interface Parts {
  lead?: string
  key?: string
  joint?: string
  secret: string
}

interface Rule {
  tag: string
  pattern: RegExp
  /** `next` is the start of the text after the match. */
  isSecret?: (parts: Parts, next: string) => boolean
}

const raw = String.raw
const WORD_START = raw`(?<=^|[^A-Za-z0-9]|\\[nrt])`
const SECRET_NAME = raw`pass(?:word|wd|phrase)|secret|token|[_.-](?:pass|pwd|auth)|(?<=;)pwd|secret[_-]?key[_-]?base|(?:api|access|account|app|auth|encryption|license|master|private|secret|signing)[_-]?key|密码|密钥|口令|令牌`
const OPENING_QUOTE = raw`(?:\\?["']|[\x60“])?`
/** To the closing quote if there was an opening one, and otherwise to the end of the word. */
const VALUE = [
  raw`(?<=\\")[^"\\\n]+`,
  raw`(?<=[^\\]")(?=[^"\n])[^"\\\n]*(?:\\.[^"\\\n]*){0,64}`,
  raw`(?<=')[^'\n]+`,
  raw`(?<=[\x60“])[^\x60”\n]+`,
  raw`(?![=:>])[^\s"'\x60\\,;&|()<>[\]{}\u3000-\u9fff\uff00-\uffef]+`,
].join('|')

/** A variable, a template or an earlier redaction stands where the secret would. */
const STAND_IN = /^(?:\$(?:[{(]|[A-Za-z_]|\d?$)|\{|<[^>]*>$|<redacted:|%\w+%$|%s$|\*+$|\.{3}$|[\s,+)])/
const PATH = /^(?:~|\.{1,2}|\/[a-z]+|[A-Z]:)(?:[\\/]|$)/
const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|yes|no|str|string|bytes|int|number|bool|boolean|any|unknown|await|new|required|optional)[.!]?$/i
const MEMBER = /^[a-z_]+(?:\??\.[A-Za-z_]\w*)+!?$/
const PLAIN_NAME = /^[A-Za-z_]+$/
const COMPOUND_NAME = /^[a-z]+(?:_|[A-Z][a-z])/

function isLiteral({ secret }: Parts): boolean {
  return !STAND_IN.test(secret) && !PATH.test(secret)
}

function looksRandom({ secret }: Parts): boolean {
  return !/\s/.test(secret) && ((secret.length >= 6 && /\d/.test(secret)) || /[A-Za-z]{16}/.test(secret))
}

/** Whether an unquoted value is an expression or a type in source code. */
function isCode({ key = '', joint = '', secret }: Parts, next: string): boolean {
  if (KEYWORD.test(secret) || MEMBER.test(secret) || /^[([<]/.test(next)) return true
  if (!PLAIN_NAME.test(secret)) return false
  if (joint === '=') return /^[,)]/.test(next) && secret.toLowerCase().includes(key.toLowerCase())
  return /^(?:[,;)}]| [}=|?])/.test(next) || secret === key || (joint.includes('=') && COMPOUND_NAME.test(secret))
}

function isAssignedSecret(parts: Parts, next: string): boolean {
  const isQuoted = /["'`“]$/.test(parts.lead ?? '')
  if (!isLiteral(parts) || (!isQuoted && isCode(parts, next))) return false
  // Parsers and language models have tokens too.
  return !/^[Tt]oken$/.test(parts.key ?? '') || looksRandom(parts)
}

function token(tag: string, secret: string, isSecret?: Rule['isSecret']): Rule {
  return { tag, pattern: new RegExp(`(?<secret>${secret})`, 'g'), isSecret }
}

function after(tag: string, lead: string, secret: string, isSecret: Rule['isSecret'] = isLiteral): Rule {
  return { tag, pattern: new RegExp(`(?<lead>${lead})(?<secret>${secret})`, 'gi'), isSecret }
}

function argument(lead: string, isSecret?: Rule['isSecret']): Rule {
  return after('password', `${lead}${OPENING_QUOTE}`, `(?!-)(?:${VALUE})`, isSecret)
}

const RULES: readonly Rule[] = [
  token(
    'private-key',
    raw`-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?=[^]{0,200}?(?:[A-Za-z0-9+/]{32}|-----END))[^]*?(?:-----END [A-Z ]{0,50}-----|$)`,
  ),
  token('api-key', raw`${WORD_START}sk-[\w-]{12}[\w-]*`, ({ secret }) => /[A-Za-z]{20}|\d\w{8}|\w{8}\d/.test(secret)),
  token('api-key', raw`(?:[sr]k_(?:live|test)_|whsec_|${WORD_START}(?:hf_|gsk_|xai-)(?=\w{30}))[A-Za-z0-9]{16}\w*`),
  token('github-token', raw`(?:gh[pousr]_[A-Za-z0-9]{20}|github_pat_\w{20})\w*`),
  token('gitlab-token', raw`glpat-[\w-]{20}[\w-]*`),
  token('aws-key', raw`${WORD_START}(?:AKIA|ASIA)[A-Z0-9]{16}\b`),
  token('slack-token', raw`(?:xox[abeprs]|xapp)-\d[\w-]{8}[\w-]*|(?<=hooks\.slack\.com/services/)[\w/]+`),
  token('npm-token', raw`npm_[A-Za-z0-9]{30}\w*`),
  token('pypi-token', raw`pypi-AgE[\w-]{20}[\w-]*`),
  token('google-key', raw`(?:AIza[\w-]{30}|ya29\.[\w-]{20}|GOCSPX-[\w-]{20})[\w-]*`),
  token('jwt', raw`(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*`),
  after(
    'authorization',
    raw`authorization\\?["']?[ \t]{0,8}[:=][ \t]{0,8}${OPENING_QUOTE}(?:bearer|basic|token) `,
    raw`[\w.~+/=-]+`,
  ),
  after('authorization', raw`\bbearer `, raw`[\w.~+/=-]+`, looksRandom),
  after(
    'authorization',
    raw`\bbasic `,
    raw`[A-Za-z0-9+/]+=*`,
    ({ secret }) =>
      /^[\w.@-]+:[ -~]+$/.test(Buffer.from(secret, 'base64').toString('latin1')) && secret.length % 4 === 0,
  ),
  after('cookie', raw`\bcookie: (?=[\w.-]{1,64}=)`, raw`[^\n"'\\]+`),
  after('password', raw`://[^\s/:@<>"']{0,256}:`, raw`[^\s/<>"']{1,512}(?=@)`),
  after('signature', raw`[?&](?:sig|x-amz-signature|x-goog-signature)=`, raw`[\w%+/=-]+`),
  after(
    'secret',
    raw`(?<key>${SECRET_NAME})(?:\\?["']\]?)?(?<joint>[ \t]{0,8}(?::=|=>|[=:：＝]|(?<=[码钥令牌])[是为]：?)[ \t]{0,8})${OPENING_QUOTE}`,
    VALUE,
    isAssignedSecret,
  ),
  argument(
    raw`(?<![\w-])--?(?!no-)(?:[a-z]{1,20}-){0,3}(?:password|passphrase|secret|token|api-?key|access-key) {1,8}`,
  ),
  argument(raw`\bcurl [^\n|;]{0,300}?(?<= )(?:-u|--user)[ =]?["']?[^\s:"'<]{0,256}:`),
  // Letter case counts here: -P gives the port.
  {
    tag: 'password',
    pattern: new RegExp(
      raw`\b(?:mysql\w{0,8}|mariadb) [^\n|;&]{0,300}?(?<= )-p${OPENING_QUOTE}(?<secret>${VALUE})`,
      'g',
    ),
    isSecret: isLiteral,
  },
  argument(
    raw`\b(?:sshpass -p ?|(?:docker|podman) login [^\n|;&]{0,300}?(?<= )-p |redis-cli [^\n|;&]{0,300}?(?<= )-a )`,
  ),
  argument(raw`\b(?:identified by|(?:with|encrypted|login) password|ConvertTo-SecureString(?: -String)?) (?=["'])`),
]

/** Replaces each credential with `<redacted:kind>`. Redacting twice changes nothing more. */
export function redact(text: string): string {
  return RULES.reduce(applyRule, text)
}

function applyRule(text: string, { tag, pattern, isSecret }: Rule): string {
  let redacted = ''
  let copied = 0
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const parts = match.groups as unknown as Parts
    const end = pattern.lastIndex
    if (isSecret?.(parts, text.slice(end, end + 2)) === false) continue
    redacted += `${text.slice(copied, end - parts.secret.length)}<redacted:${tag}>`
    copied = end
  }
  return redacted + text.slice(copied)
}

/**
 * Drops what could move a terminal's cursor or reorder its text. Newlines and tabs stay. Redact after this, since
 * a colour code can split a secret.
 */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '')
}

/** Logged text, made fit to show. */
export function shown(text: string): string {
  return redact(plainText(text))
}
