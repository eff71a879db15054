// `npm run demo`: the real dsh, the packed plugin and a scripted model on loopback. It needs no API key.
import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { type HostEvent, textOf } from '../host/rig/host-types.ts'
import { bash, call, run, script } from '../host/rig/rig.ts'
import { SUM_PROJECT } from '../support/sum-project.ts'

const REPORT = join('reports', 'demo.html')

const heading = (text: string) => console.log(`\n${styleText('bold', text)}`)
const say = (who: string, text: string, colour: 'cyan' | 'yellow' | 'dim' = 'dim') =>
  console.log(`${styleText(colour, who.padEnd(6))} ${text.replaceAll('\n', '\n       ')}`)
const edit = (from: string, to: string) => call('edit', { file_path: 'sum.mjs', old_string: from, new_string: to })

function show({ type, data }: HostEvent) {
  if (type === 'user/message' && data.source.kind === 'user') say('user', textOf(data.content), 'cyan')
  else if (type === 'user/message' && data.source.plugin === 'statechart-guard')
    say('guard', textOf(data.content), 'yellow')
  else if (type === 'assistant/message' && textOf(data.message.content))
    say('agent', textOf(data.message.content), 'cyan')
  else if (type === 'tool/call') {
    const { command, file_path: path, old_string: from, new_string: to } = JSON.parse(data.arguments)
    say(data.name, command ?? (from ? `${path}: ${from} -> ${to}` : path))
  }
}

console.log('Packing the plugin and adding it to a throw-away DSH profile. The first run also installs DSH.')
const result = await run({
  files: SUM_PROJECT,
  task: 'sum(2, 3) gives -1. Please fix the bug.',
  model: script(
    call('read', { file_path: 'sum.mjs' }),
    edit('a - b', 'a * b'),
    bash('node --test 2>&1 | tail -40'),
    'Done. The bug is fixed and the tests pass.',
    edit('a * b', 'a + b'),
    bash('node --test'),
    'I was wrong: the test was failing. sum now adds, and the test passes.',
  ),
})
if (result.exitCode !== 0) throw new Error(`dsh exited with ${result.exitCode}\n${result.stderr}`)

heading('The session')
result.events.forEach(show)

const cli = join(result.home, 'profiles/headless/node_modules/dsh-statechart-guard/dist/cli.js')
const dshGuard = (...args: string[]) =>
  spawnSync(process.execPath, [cli, ...args, result.logPath], { stdio: 'inherit' }).status
heading('$ dsh-guard audit')
const audited = dshGuard('audit')
heading(`$ dsh-guard report --out ${REPORT}`)
mkdirSync('reports', { recursive: true })
const reported = dshGuard('report', '--out', REPORT)
result.cleanup()
process.exitCode = audited === 0 && reported === 0 ? 0 : 1
