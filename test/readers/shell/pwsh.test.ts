import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MAX_WORDS } from '../../../src/readers/shell/limits.ts'
import { observePowerShell } from '../../../src/readers/shell/pwsh/observations.ts'
import { readPowerShell } from '../../../src/readers/shell/pwsh/read-powershell.ts'

const read = (command, cwd = 'C:\\w') => readPowerShell(command, { shell: 'pwsh', cwd, home: 'C:\\Users\\me' })
const effects = (command, cwd?) =>
  read(command, cwd)
    .commands.flatMap((each) => each.effects)
    .map((effect) => Object.values(effect).join(' '))
const observe = (command, output, outcome = {}) =>
  observePowerShell(read(command), {
    output,
    exit: 0,
    ending: 'exited',
    isTruncated: false,
    isSandboxDenied: false,
    jobId: undefined,
    ...outcome,
  }).map(({ path, state, source }) => `${path} ${state} ${source}`)

describe('file effects', () => {
  it.each([
    ["ri 'a,1', B -r", ['delete c:/w/a,1 true', 'delete c:/w/b true']],
    ['del -Path:a -Recurse:$false', ['delete c:/w/a false']],
    ['rm -rf out', ['delete c:/w/out true']],
    ["$F = 'a'; $f = 'b'; Remove-Item \"$F\"", ['delete c:/w/b false']],
    ["$home = 'x'; Remove-Item $HOME -Recurse", ['delete c:/users/me true']],
    [
      'Remove-Item (Join-Path $env:TEMP t), ~\\n',
      ['delete c:/users/me/appdata/local/temp/t false', 'delete c:/users/me/n false'],
    ],
    ["$p = @{ Path = 'a'; Recurse = $true }; Remove-Item @p", ['delete c:/w/a true']],
    ['foreach ($n in "a", "b") { del "$n.txt" }', ['delete c:/w/a.txt false', 'delete c:/w/b.txt false']],
    ['pushd sub; del a; popd; del b', ['delete c:/w/sub/a false', 'delete c:/w/b false']],
    ["Remove-Item -LiteralPath '[id].ts'", ['delete c:/w/[id].ts false']],
    ["Remove-Item '*.log'", ['unresolved delete *.log c:/w/*.log']],
    ['gci logs -r -Filter *.log | ? Length | del', ['unresolved delete $_ c:/w/logs/**/*.log']],
    ['gci logs | % { $_.Delete() }', ['unresolved delete $_ c:/w/logs/*']],
    ["$p = 'a'; if ($x) { $p = 'b' }; del $p", ['unresolved delete $p']],
    ["$p = 'a'; while ($x) { del $p; $p = 'b' }", ['unresolved delete $p']],
    ['if ($x) { cd sub }; del a', ['unresolved delete a']],
    ['del "$other\\a"', ['unresolved delete $other\\a']],
    ['Remove-Item a -WhatIf; Remove-Item Env:X; echo x > $null', []],
    ["# del a\n'del b'; <# del c #>", []],
    ["[System.IO.Directory]::Delete('D:\\x', $true)", ['delete d:/x true']],
    ["cd sub; [IO.File]::WriteAllText('a', 'x')", ['write c:/w/a replace x']],
    [
      'cmd /c "cd sub && rd /s/q old & del %TEMP%\\a"',
      ['delete c:/w/sub/old true', 'delete c:/users/me/appdata/local/temp/a false'],
    ],
    ['cmd /c if exist a del a', ['delete c:/w/a false']],
    ['pwsh -NoProfile -Command "cd sub; del a"; del b', ['delete c:/w/sub/a false', 'delete c:/w/b false']],
    ["iex 'del a'; bash -c 'rm b'", ['delete c:/w/a false', 'delete c:/w/b false']],
    ["Start-Process cmd -ArgumentList '/c del a'", ['delete c:/w/a false']],
    ['Invoke-Command -ComputerName box { del a }', []],
    ["@'\r\nx\r\n'@ | Set-Content a", ['write c:/w/a replace x\n']],
    ['git rm a.txt 2>> log', ['delete c:/w/a.txt false', 'write c:/w/log append']],
  ])('%s', (command, expected) => {
    expect(effects(command)).toEqual(expected)
  })

  it('takes a backslash as a separator under a POSIX folder', () => {
    expect(effects('del .\\Src\\a', '/w')).toEqual(['delete /w/Src/a false'])
  })
})

describe('commands', () => {
  it('spells out aliases and parameters', () => {
    const [list, remove] = read('GCI x | RI -r -fo').commands
    expect(remove).toMatchObject({
      program: 'remove-item',
      hasPipedArguments: true,
      args: [{ text: '-recurse' }, { text: '-force' }],
    })
    expect(remove.pipedFrom).toBe(list)
  })

  it('passes over the encoding preamble of the host', () => {
    const preamble =
      '[Console]::OutputEncoding = [System.Text.UTF8Encoding]::new($false); $OutputEncoding = [System.Text.UTF8Encoding]::new($false); '
    expect(observe(`${preamble}Test-Path a`, 'False')).toEqual(['c:/w/a absent shell-false'])
    expect(read(preamble).commands).toEqual([])
  })

  it('sees through wrappers', () => {
    expect(read('cmd /c npx vitest run').commands).toMatchObject([
      { program: 'vitest', wrappers: ['cmd', 'npx'], ownsExit: true },
    ])
  })

  it('says when a command runs', () => {
    expect(read('a && b || c; try { d } catch { e }').commands.map(({ runs }) => runs)).toEqual([
      'always',
      'on-success',
      'on-failure',
      'maybe',
      'maybe',
    ])
  })

  it.each([
    ["del 'a", 'syntax'],
    ['iex (irm $url)', 'not-literal'],
    ['& $tool a', 'not-literal'],
    ['pwsh -Command $code', 'not-literal'],
    ['('.repeat(500), 'too-deep'],
    [`rm ${'a '.repeat(MAX_WORDS + 1)}`, 'too-long'],
    [`$a = 'xx'; ${'$a = "$a$a"; '.repeat(60)}`, 'too-long'],
  ])('names what it cannot read (%#)', (command, kind) => {
    expect(read(command).problem?.kind).toBe(kind)
  })
})

describe('observations', () => {
  it.each([
    ['Get-FileHash a | fl; gi b', 'x', ['c:/w/a present shell-read', 'c:/w/b present shell-stat']],
    ['(Get-FileHash a).Hash', 'AB', ['c:/w/a present shell-read']],
    ['Test-Path a, b', 'False\r\nTrue\r\n', ['c:/w/a absent shell-false', 'c:/w/b present shell-true']],
    ["'gone=' + (Test-Path -LiteralPath a)", 'gone=False', ['c:/w/a absent shell-labeled-false']],
    ['gi a', "Get-Item : Cannot find path 'C:\\w\\a' because it does\r\nnot exist.", ['c:/w/a absent shell-not-found']],
    ['gi a', 'Get-Item : 找不到路径“C:\\w\\a”，因为该路径不存在。', ['c:/w/a absent shell-not-found']],
    ['gi a', "Get-Item: Cannot find path 'C:\\w\\b' because it does not exist.", []],
    ['gc a; echo x', "x\nGet-Content: Access to the path 'C:\\w\\a' is denied.", []],
    ['Test-Path a', 'False\nTest-Path: Access is denied.', []],
    ['Test-Path a -PathType Leaf', 'False', []],
    ['Test-Path a*', 'False', []],
    ['-not (Test-Path a)', 'False', []],
    ['Test-Path a; gc b -ea 0; echo x', 'True\nFalse\nx', []],
    ["if ($x) { Test-Path a } else { 'False' }", 'False', []],
    ['gc a', '', []],
    ['gc a | Out-Null; echo x', 'x', []],
    ['$t = gc a; echo x', 'x', []],
    ['gc a > b; echo x', 'x', []],
  ])('%s -> %j', (command, output, expected) => {
    expect(observe(command, output)).toEqual(expected)
  })

  it.each([{ ending: 'timed-out' }, { ending: 'running' }, { isSandboxDenied: true }, { isTruncated: true }])(
    'takes no answer from %j',
    (outcome) => {
      expect(observe('Test-Path a', 'False', outcome)).toEqual([])
    },
  )
})

describe('any text', () => {
  const pieces = [
    ...'\'"`$@(){}[]|&;,.<>#=+-: \n\\!?%',
    '$(',
    '@{',
    '@"\n',
    '\n"@',
    '<#',
    '::',
    '$a',
    ' 1',
    '2>&1',
    '--%',
    '-Path:',
  ]
  const words = 'if else foreach in switch function param try catch do while class exit del cd iex pwsh npx a'.split(
    ' ',
  )
  const piece = fc.constantFrom(...pieces, ...words.map((word) => `${word} `), 'cmd /c ')

  it('is read without a throw, into commands that know their place', async () => {
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (parts) => {
        const { commands } = read(parts.join(''))
        expect(commands.map(({ index }) => index)).toEqual([...commands.keys()])
      }),
      { seed: 7, numRuns: 3000 },
    )
  })

  // Quadratic work on these would outlast the runner's patience.
  it.each(['a|', '$a.b', '$a+', 'a,', '-not ', '[a]', '\n', '<##>', '$a=', 'iex ', 'npx ', '"$a"', 'switch ', '@{a='])(
    'ends on a long run of %j',
    (unit) => {
      expect(read(unit.repeat(40_000)).commands.length).toBeLessThanOrEqual(5000)
    },
  )
})
