import { describe, expect, it } from 'vitest'
import { readShell } from '../../../src/readers/shell/read-shell.ts'
import { lastCommand, read } from './read.ts'

const programsWhere = (line: string, field: 'successShowsInExit' | 'ownsExit') =>
  read(line)
    .commands.filter((command) => command[field])
    .map(({ program }) => program)
    .join(' ')

describe('words', () => {
  it.each([
    [`x 'a b' "c d" e\\ f $'g\\th'`, ['a b', 'c d', 'e f', 'g\th']],
    ['x ~ ~/a "~" $HOME ${HOME}/b', ['/home/me', '/home/me/a', '~', '/home/me', '/home/me/b']],
    ['cd sub; x $PWD "$(pwd)" `pwd`', ['/proj/sub', '/proj/sub', '/proj/sub']],
    ['x $TMPDIR/a ${TMPDIR:-/other}', ['/tmp/a', '/tmp']],
    ['A="1 2"; x $A "$A" p$A', ['1', '2', '1 2', 'p1', '2']],
    ['export A=one; B=$A/two; x $B', ['one/two']],
    ['A=; x $A "$A" ""', ['', '']],
    ['x a.{js,ts} {1..3} b{,.bak}', ['a.js', 'a.ts', '1', '2', '3', 'b', 'b.bak']],
    ['L=(a "b c"); x "${L[@]}"', ['a', 'b c']],
    ['F=d/a.b.c; x ${F%.c} ${F%%.*} ${F##*/} ${F#d/}', ['d/a.b', 'd/a', 'a.b.c', 'a.b.c']],
    ['f() { x "$2" "$@"; }; f a b', ['b', 'a', 'b']],
    [`sh -c 'x "$1"' _ first`, ['first']],
    [`x "$(cat <<'E'\nSubject\nE\n)"`, ['Subject']],
    ['x $(dirname a/b) $(basename a/b)', ['/proj/a', 'b']],
    ['echo a b | xargs x', ['a', 'b']],
    ['\uFEFFx a \\\r\n b\r\n', ['a', 'b']],
  ])('%j has literal arguments %j', (line, texts) => {
    expect(lastCommand(line).args).toEqual(texts.map((text) => ({ text, isLiteral: true, hasGlob: false })))
  })

  it.each([
    ['x $UNSET/a', '$UNSET/a'],
    ['A=$(date); x $A', '$A'],
    ['A=1; unset A; x $A', '$A'],
    ['A=1; read A; x $A', '$A'],
    ['(A=1); x $A', '$A'],
    ['A=1 true; x $A', '$A'],
    ['A=1; if y; then A=2; fi; x $A', '$A'],
    ['x ${A:-fallback}', '${A:-fallback}'],
    ['x ~other/a', '~other/a'],
    ['x {1..999}', '{1..999}'],
    ['x $((1 + 2))', '$((1 + 2))'],
    ['x $(y && echo a || echo b)', '$(y && echo a || echo b)'],
    ["ssh host 'x $HOME'", '$HOME'],
  ])('%j leaves %j unresolved', (line, text) => {
    expect(lastCommand(line).args).toMatchObject([{ text, isLiteral: false }])
  })

  it('marks only unquoted wildcards', () => {
    const { args } = lastCommand(String.raw`P='*.c'; x *.js '*.js' \*.js a[12] $P "$P"`)
    expect(args.map(({ hasGlob }) => hasGlob)).toEqual([true, false, false, true, true, false])
  })
})

describe('the working folder', () => {
  it.each([
    ['cd a && cd ../b; x', '/proj/b'],
    ['cd; x', '/home/me'],
    ['cd a; cd -; x', '/proj'],
    ['(cd a); x', '/proj'],
    ['{ cd a; }; x', '/proj/a'],
    ['cd a | cat; x', '/proj'],
    ['cd a & x', '/proj'],
    ['bash -c "cd a"; x', '/proj'],
    ['eval cd a; x', '/proj/a'],
    ['pushd a; pushd b; popd; x', '/proj/a'],
    ['cd a || cd b; x', '/proj/a'],
    ['cd "$(mktemp -d)"; x', '/tmp/tmp.XXXXXX0'],
    ['env -C a x', '/proj/a'],
    ['pnpm -C a exec x', '/proj/a'],
    ['cd $WHERE; x', undefined],
    ['if y; then cd a; fi; x', undefined],
    ['cd $WHERE; cd /known; x', '/known'],
  ])('after %j is %j', (line, cwd) => {
    expect(lastCommand(line).cwd).toBe(cwd)
  })

  it('carries over to the next call of a persistent shell, with variables', () => {
    const { endState } = read('cd a; export OUT=b; LOST=$(date)')
    const next = readShell('rm $OUT $LOST', { shell: 'bash', ...endState })
    expect(next.commands[0]!.effects).toMatchObject([{ kind: 'delete', path: '/proj/a/b' }, { kind: 'unresolved' }])
  })
})

describe('wrappers', () => {
  it.each([
    ['sudo -u root env A=1 nice -n 5 x a', 'sudo env nice'],
    ['time timeout -k 1 5s nohup x a', 'time timeout nohup'],
    ['command exec x a', 'command exec'],
    ['npx -y x@1.2 a', 'npx'],
    ['npm exec x -- a', 'npm'],
    ['pnpm --filter web exec x a', 'pnpm'],
    ['yarn dlx x a', 'yarn'],
    ['uv run --with y x a', 'uv'],
    ['poetry run x a', 'poetry'],
    ['bundle exec x a', 'bundle'],
    ['conda run -n base x a', 'conda'],
    ['mise exec node@22 -- x a', 'mise'],
    ['watch -n 2 "x a"', 'watch'],
    ['bash -lc "sh -c \'x a\'"', 'bash sh'],
    ['bash <<E\nx a\nE', 'bash'],
    ['sh <<< "x a"', 'sh'],
    ['echo "x a" | sh', 'sh'],
    ['echo eCBh | base64 -d | bash', 'bash'],
    ['su - me -c "x a"', 'su'],
    ['eval "x a"', 'eval'],
    ['cmd.exe /c "X.EXE a"', 'cmd'],
    ['pwsh -NoProfile -Command "x a"', 'pwsh'],
    ['/usr/bin/x a', ''],
  ])('%j runs x through %j', (line, wrappers) => {
    const command = lastCommand(line)
    expect([command.program, ...command.args.map(({ text }) => text)]).toEqual(['x', 'a'])
    expect(command.wrappers.join(' ')).toBe(wrappers)
  })

  it.each([
    'ssh -p 22 host rm a',
    'docker exec -u root -it box rm a',
    'docker compose -f c.yml run --rm web rm a',
    'kubectl -n prod exec pod -c main -- rm a',
  ])('%j has no local effect', (line) =>
    expect(lastCommand(line)).toMatchObject({ program: 'rm', isRemote: true, effects: [], cwd: undefined }),
  )

  it.each([
    ['command -v rm', 'command'],
    ['bash script.sh', 'bash'],
    ['bash -n <<< "rm a"', 'bash'],
    ['python -m pytest', 'python'],
    ['npm run exec', 'npm'],
    ['cat <<E\nrm a\nE', 'cat'],
    ["cat <<'E'\n$(rm a)\nE", 'cat'],
    ['echo "rm a" # rm b', 'echo'],
    ['cat <<E\n$(rm a)\nE', 'rm cat'],
    ['diff <(a) <(b)', 'a b diff'],
    ['x ${A:-$(a)} $(( $(b) + 1 ))', 'a b x'],
    ['find . -exec a {} \\; -exec b {} +', 'find a b'],
    ['f() { a; }; b; f; f', 'b a a'],
    ['f() { f; }; f', 'f'],
    ['trap "a" EXIT', 'trap a'],
  ])('%j runs %j', (line, programs) => {
    expect(
      read(line)
        .commands.map(({ program }) => program)
        .join(' '),
    ).toBe(programs)
  })

  it("reads one of git's own programs as its subcommand", () => {
    expect(lastCommand('/usr/lib/git-core/git-reset --hard')).toMatchObject({
      program: 'git',
      args: [{ text: 'reset' }, { text: '--hard' }],
    })
  })

  it('keeps the variables that are set for one command', () => {
    expect([...lastCommand('A=1 env B=2 x').env]).toEqual([
      ['A', '1'],
      ['B', '2'],
    ])
  })
})

describe('exit status', () => {
  it.each([
    // The line, the commands that exit 0 vouches for, and those whose status the line has.
    ['a; b', 'b', 'b'],
    ['a && b', 'a b', 'b'],
    ['a || b', '', 'b'],
    ['a || b && c', 'c', 'c'],
    ['a | b', 'b', 'b'],
    ['set -o pipefail; a | b', 'a b', ''],
    ['set -e; a; b | c; d', 'a c d', 'd'],
    ['set -e; a && b; c', 'c', 'c'],
    ['set -e; set +e; a; b', 'set b', 'b'],
    ['set -e; (a; b) || c', '', 'c'],
    ['bash -ec "a; b"; c', 'c', 'c'],
    ['bash -ec "a; b"', 'a b', 'b'],
    ['a || exit 1; b', 'a b', 'b'],
    ['a || { b; exit 1; }; c', 'a c', 'c'],
    ['(a || exit 1); b', 'b', 'b'],
    ['a || exit 0; b', '', 'b'],
    ['if ! a; then exit 1; fi; b', 'a b', 'b'],
    ['if a; then b; fi', '', 'b'],
    ['a; exit $?', 'a', 'a'],
    ['a; code=$?; b; exit $code', 'a', 'a'],
    ['! a', '', ''],
    ['a &', '', ''],
    ['out=$(a)', 'a', 'a'],
    ['b $(a)', 'b', 'b'],
    ['for i in 1 2; do a $i || break; done', '', ''],
  ])('%j', (line, proven, owners) => {
    expect(programsWhere(line, 'successShowsInExit')).toBe(proven)
    expect(programsWhere(line, 'ownsExit')).toBe(owners)
  })

  it('says what each command depends on', () => {
    const { commands } = read('a && b || c; while d; do e; done; unused() { f; }')
    expect(commands.map(({ runs }) => runs)).toEqual(['always', 'on-success', 'on-failure', 'always', 'maybe', 'maybe'])
  })
})

describe('streams', () => {
  it.each([
    ['x', 'shown', 'shown'],
    ['x 2>&1 | y', 'piped', 'piped'],
    ['x |& y', 'piped', 'piped'],
    ['x >log 2>&1', 'file', 'file'],
    ['x 2>&1 >log', 'file', 'shown'],
    ['x &>/dev/null', 'discarded', 'discarded'],
    ['x >&2', 'shown', 'shown'],
    ['y $(x)', 'captured', 'shown'],
    ['{ x; } 2>/dev/null | y', 'piped', 'discarded'],
  ])('%j sends output to %j and errors to %j', (line, stdout, stderr) => {
    expect(read(line).commands[0]).toMatchObject({ stdout, stderr })
  })

  it('links every writer of a stage to the next stage', () => {
    const [a, b, c] = read('(a; timeout 5 b) | c').commands
    expect([a!.pipedTo, b!.pipedTo, c!.pipedFrom].map((command) => command?.program)).toEqual(['c', 'c', 'b'])
  })
})

it('finds comments, and no # that is data', () => {
  expect(read('#!/bin/sh\n# first\necho "# no" a#b $# # second\ncat <<E\n# no\nE').comments).toEqual([
    'first',
    'second',
  ])
})
