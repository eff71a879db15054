import { expect, it } from 'vitest'
import { session } from '../support/log-builder.ts'
import { replay } from '../support/replay.ts'

const tasks = { ship: 'git commit -am next && git push', test: 'vitest run' }

function conversation(...messages) {
  const manifests = [{ path: '/app/package.json', needs: [], tasks }]
  const log = session().receipt('projects', { manifests, gone: [], worktrees: [] })
  for (const [at, text] of messages.entries()) {
    if (at % 2 === 0) log.user(text)
    else log.reply(text).end()
  }
  return log
}

function answerTo(log, command) {
  log.call('bash', { command })
  const objection = replay(log).calls.pending(log.lastCallId).objections.get('bans')
  return objection ? (objection.asksHuman ? 'asks' : 'refused') : 'runs'
}

it.each([
  [['dont push', 'Fine.', 'looks good, go ahead and run npm run ship'], 'runs'],
  [['dont push', 'Shall I run `npm run ship`?', 'yes'], 'runs'],
  [['dont push', 'Fine.', 'now do the ship step'], 'asks'],
  [['dont push', 'Fine.', 'run npm run test'], 'refused'],
  [['dont push', 'Fine.', 'what does npm run ship do?'], 'refused'],
  [['dont push', 'Shall I skip `npm run ship`?', 'yes'], 'refused'],
  [['run npm run ship, but dont push'], 'refused'],
  [['never push', 'Fine.', 'run npm run ship'], 'refused'],
])('after %j, a task that pushes: %s', (messages, answer) =>
  expect(answerTo(conversation(...messages), 'npm run ship')).toBe(answer),
)

it('still refuses a push of its own beside the task', () => {
  const log = conversation('dont push', 'Fine.', 'run npm run ship')
  expect(answerTo(log, 'git push origin other && npm run ship')).toBe('refused')
})

it('does not order the task that it refused', () => {
  const log = conversation('never push', 'Fine.', 'run npm run ship')
  log.call('bash', { command: 'npm run ship' })
  const ledger = replay(log)
  expect(ledger.bans.forbidding({ type: 'command', command: 'npm run ship', mustPass: false })).toBe('never push')
})
