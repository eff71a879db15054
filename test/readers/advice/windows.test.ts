import { expect, it } from 'vitest'
import { windowsAdvice } from '../../../src/readers/advice/windows.ts'
import { readBash } from '../../../src/readers/shell/bash/read-bash.ts'
import { readPowerShell } from '../../../src/readers/shell/pwsh/read-powershell.ts'

const rules = (read, shell, command) =>
  windowsAdvice(read(command, { shell, cwd: 'C:\\w' }), command).map(({ rule }) => rule)

it.each([
  ["Set-Content a.txt '你好'", 'encoding'],
  ["(gc a) -replace 'x', 'é' | Out-File a", 'encoding'],
  ["'你好' > a.txt", 'encoding'],
  ['(gc a -Raw) -replace "x`ny", "z" | Set-Content a', 'crlf-patch'],
  ['gc fix.diff | git apply', 'crlf-patch'],
  ['node -e "console.log(\\"hi\\")"', 'quoting'],
  ['gci /c/work', 'path-separator'],
  ['export CI=1; npm test', 'bash-syntax'],
  ['CI=1 npm test 2>/dev/null', 'bash-syntax'],
  ['python - <<END\npass\nEND', 'bash-syntax'],
  ['rm -rf out', 'bash-syntax'],
  ['cd src', 'fresh-process'],
  ["$env:CI = '1'", 'fresh-process'],
  ['.venv\\Scripts\\Activate.ps1', 'fresh-process'],
])('advises on %j', (command, rule) => {
  expect(rules(readPowerShell, 'pwsh', command)).toEqual([rule])
})

it.each([
  "Set-Content a.txt '你好' -Encoding utf8",
  "Set-Content 说明.txt 'hello'",
  "Select-String '你好' a.txt",
  "(gc a -Raw) -replace 'x\\r?\\ny', 'z' | Set-Content a",
  'git apply fix.diff',
  'Copy-Item a "C:\\out\\" -Force',
  `git commit -m 'say \\"hi\\" > /dev/null'`,
  "cd src; $env:CI = '1'; npm test",
  "bash -c 'rm -rf out 2>/dev/null'",
  '',
])('has nothing to say on %j', (command) => {
  expect(rules(readPowerShell, 'pwsh', command)).toEqual([])
})

it('advises on a Windows path in bash only where it is unquoted', () => {
  expect(rules(readBash, 'bash', 'cat C:\\w\\a.txt')).toEqual(['path-separator'])
  expect(rules(readBash, 'bash', "export A=1; cat 'C:\\w\\a.txt' 2>/dev/null")).toEqual([])
})
