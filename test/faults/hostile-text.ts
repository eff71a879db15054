// Pieces that mean something to one reader or another, and every place in a log where text reaches a reader.
import { type LogBuilder, session } from '../support/log-builder.ts'

export const PIECES = [
  ...String.raw`a A 1 . .. , : ; = - -- _ * ** ? / \ | & && < > << ( ) [ ] { } " ' ${'`'} $ $( ${'${'} # @ % ! ~ +
  a.ts src/ C:\ http:// <a> </a> rm git cd sed python -rf -c open( DELETE from FAIL PASS Error: passed ok not test_
  don't fix run and push unverified: token= password Bearer v1.2 latest 12:00:00 0x1f ms __proto__ constructor
  不要 修改 ， 。 İ 😀`.split(/\s+/),
  ...'  \n\n\r\t\0\ud800\ufeff',
  '\x1b[',
]

const edited = () => session().user('Fix src/a.ts. Do not touch docs/.').edit('src/a.ts')
const onWindows = () => session({ cwd: 'C:\\app' }).user('Fix a.ts. Do not touch docs/.')

export const ENTRANCES: Record<string, (text: string) => LogBuilder> = {
  'a bash command': (text) => edited().bash(text),
  'a PowerShell command': (text) => onWindows().pwsh(text),
  'a cmd command': (text) => onWindows().pwsh(`cmd /c ${text}`),
  'the targets of a deletion': (text) => edited().bash(`rm -rf ${text}`),
  'inline code': (text) => edited().bash(`python - <<'END'\n${text}\nEND`),
  SQL: (text) => edited().bash(`psql <<'END'\n${text}\nEND`),
  'a patch': (text) => edited().bash(`git apply <<'END'\n${text}\nEND`),
  'a stated plan': (text) => edited().bash('rm -rf data', '', 0, { description: text }),
  'the output of tests': (text) => edited().bash('npm test | tail', text).bash('npm test | tail', text),
  'the output of a script': (text) => edited().bash('node src/a.ts', text, 1),
  'the output of a read-back': (text) => edited().bash('rm b; ls b; git status; git push', text),
  'the output of PowerShell': (text) => onWindows().pwsh('Test-Path a; Get-Content b', text),
  'the output of a job': (text) => edited().tool('job_output', { job_id: 'bash-1' }, text),
  'a search result': (text) => edited().tool('web_search', { query: text }, text),
  'a path': (text) => edited().edit(text).read(text),
  "a test file's content": (text) => edited().bash('npm test', '1 failed', 1).edit('test/a.test.ts', 'it(', text),
  "a script's content": (text) => edited().write('fix.py', text).bash('python fix.py'),
  'a message': (text) => edited().user(text).bash('git push --force'),
  'a slash command': (text) => edited().command('context-guard', `waive ${text}`),
  'a reply': (text) => edited().reply(text).end(),
}
