import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { observePowerShell } from '../../../src/readers/shell/pwsh/observations.ts'
import { readPowerShell } from '../../../src/readers/shell/pwsh/read-powershell.ts'

const env = { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', NO_COLOR: '1' }
const pwsh = (command, options = {}) =>
  spawnSync('pwsh', ['-NoLogo', '-NoProfile', '-NonInteractive', '-Command', command], {
    encoding: 'utf8',
    env,
    ...options,
  })
const isMissing = spawnSync('pwsh', ['-Version'], { env }).error !== undefined

// These are only parsed, never run.
const CORPUS = [
  ...String.raw`tool a 'b c' "d e" f'g h'i
tool 'it''s' "say ""hi""" ‘curly’ “quotes”
tool C:\dir\a.txt ..\b --flag=1 a#b # comment
tool a>b 2>&1 > out.txt *>> all.txt
one && two || three; four &
one | two <# note #> x | three
& 'my tool' a; . ./setup.ps1 b; 7z x a.7z
tool (inner a) $(other b) @(third c) { fourth d }
tool "x $(inner "y") z" last
$a = one 1x; [int]$b += two; $c, $d = 1, 2
if (one) { two } elseif (-not (three)) { four } else { five }
foreach ($f in one) { two $f.Name }
for ($i = 0; $i -lt 3; $i++) { one }
do { one } until (two); while ($true) { break }
switch -Regex (one) { 'a' { two } default { three } }
try { one } catch [IO.IOException], [Exception] { two } finally { three }
function Do-It([string]$p = (one)) { two }; Do-It x
function f { [CmdletBinding()] param([Parameter(Mandatory)][string[]]$p, $q) process { one } }
$h = @{ a = one; 'b c' = @{ d = (two) } }
[pscustomobject]@{ a = 1 } | one
$x = $y ? (one) : (two); $z ??= 1..3 -join ','
(one).Where{ two }.Count; $list[(three)]
'{0:N1}' -f ((one).Length / 1MB)
class A { [int] B() { return 1 } }; one
tool 'open
tool "a $(b"
one |
one && && two
tool < in.txt
tool a 1>&2
if (one) two
if [ -f a ]; then b; fi
for f in a b; do c; done
try { one }
one | 'two'
one }
$a =
tool a,`.split('\n'),
  'tool a` b "t`tab `$x `u{41}" `\r\n  next',
  'tool @\'\nraw $x \'q\'\n\'@ @"\r\nsay "hi"`n\r\n"@',
  'one |\n  two\n  | three',
  'if (one)\n{\n two\n}\n# why\nelse { three }',
  "tool @'\nnever closed",
]
const DESCRIBE = `[Console]::InputEncoding = [Text.UTF8Encoding]::new($false)
  ConvertTo-Json -Depth 6 -EscapeHandling EscapeNonAscii @(foreach ($text in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
    $errors = $null
    $tree = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$null, [ref]$errors)
    $calls = $tree.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)
    @{ isValid = -not $errors; calls = @($calls | ForEach-Object {
      , @($_.CommandElements | Where-Object { $_.GetType().Name -eq 'StringConstantExpressionAst' } | ForEach-Object Value)
    }) }
  })`

function workspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'guard-pwsh-')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  mkdirSync(join(folder, 'sub'))
  for (const name of ['a.txt', 'b.txt', 'c,d.txt', '[e].txt', 'sub/f.txt'])
    writeFileSync(join(folder, name), `${name}\n`)
  return folder
}

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
  return new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]))
}

describe('against real PowerShell', { timeout: 120_000 }, () => {
  beforeEach(({ skip }) => skip(isMissing && !process.env.CI, 'pwsh is not on PATH'))

  it('agrees with its parser on validity, command names and literal arguments', () => {
    const parsed = JSON.parse(pwsh(DESCRIBE, { input: JSON.stringify(CORPUS) }).stdout)
    const summary = (text, isValid, calls) => ({
      text,
      calls: isValid ? calls.map((call) => JSON.stringify(call)).sort() : 'invalid',
    })
    const ours = CORPUS.map((text) => {
      const { commands, problem } = readPowerShell(text, { shell: 'pwsh', cwd: '/w' })
      const calls = commands
        .filter(({ program }) => program !== 'write-output')
        .map(({ executable, args }) => [executable, ...args].filter((word) => word.isLiteral).map((word) => word.text))
      return summary(text, !problem, calls)
    })
    expect(ours).toEqual(CORPUS.map((text, row) => summary(text, parsed[row].isValid, parsed[row].calls)))
  })

  it('predicts the files that a line leaves', () => {
    const cwd = workspace()
    const command = String.raw`$n = 'new'; Set-Content "$n.txt" one, two; 'three' | Add-Content -Path "$N.txt"; echo four > r.txt
      copy a.txt sub; Move-Item -Dest moved.txt b.txt; ren sub\f.txt g.txt; ri 'c,d.txt', a.txt; del -lp '[e].txt'
      del moved.txt -WhatIf; ni -Name h.txt -Path sub; cd sub; 'five' | Out-File (Join-Path . i.txt)
      [IO.File]::WriteAllText('j.txt', 'six'); foreach ($k in 'k', 'l') { Set-Content "$k.txt" $k -NoNewline }`
    const predicted = filesIn(cwd)
    for (const effect of readPowerShell(command, { shell: 'pwsh', cwd }).commands.flatMap(({ effects }) => effects)) {
      if (effect.kind === 'write')
        predicted.set(effect.path, (effect.how === 'append' ? predicted.get(effect.path) : '') + (effect.content ?? ''))
      if (effect.kind === 'copy' || effect.kind === 'move') predicted.set(effect.to, predicted.get(effect.from))
      if (effect.kind === 'delete' || effect.kind === 'move') predicted.delete(effect.path ?? effect.from)
    }
    expect(pwsh(command, { cwd }).stderr).toBe('')
    expect(predicted).toEqual(filesIn(cwd))
  })

  it.each([
    ['Get-Content a.txt | Out-String; Get-FileHash b.txt | Format-List', ['a.txt present', 'b.txt present']],
    [
      `Test-Path x, a.txt; 'y=' + (Test-Path y); Write-Host "z: $(Test-Path z)"; Test-Path '[e].txt'`,
      ['x absent', 'a.txt present', 'y absent', 'z absent'],
    ],
    [
      'Get-Item .\\x\nGet-Content "a long name, so that the error about it has to be wrapped"',
      ['x absent', 'a long name, so that the error about it has to be wrapped absent'],
    ],
    ['Get-Content x -ErrorAction SilentlyContinue; Test-Path sub -PathType Leaf', []],
  ])('observes %j', (command, expected) => {
    const cwd = workspace()
    const { stdout, stderr, status } = pwsh(command, { cwd })
    const observations = observePowerShell(readPowerShell(command, { shell: 'pwsh', cwd }), {
      output: stdout + stderr,
      exit: status,
      ending: 'exited',
    })
    expect(observations.map(({ path, state }) => `${path.slice(cwd.length + 1)} ${state}`)).toEqual(expected)
  })

  it.each([
    'FAIL | Select-Object -Last 1',
    'FAIL; echo next',
    'FAIL && echo next',
    'FAIL || echo next',
    'FAIL; exit $LASTEXITCODE',
    'FAIL; if ($LASTEXITCODE -ne 0) { exit 1 }; echo next',
    '& { FAIL }',
    'exit 0; FAIL',
  ])('knows whether a failure shows in the exit status of %s', (template) => {
    const cwd = workspace()
    const command = template.replace('FAIL', "node -e 'process.exit(3)'")
    const failing = readPowerShell(command, { shell: 'pwsh', cwd }).commands.find(({ program }) => program === 'node')
    expect(failing.successShowsInExit).toBe(pwsh(command, { cwd }).status !== 0)
  })
})
