// A stored log's calls are read a batch ahead of the judges. A live session's are not, and both must agree.
import { expect, it } from 'vitest'
import { createDecoder } from '../../src/hosts/dsh/decode.ts'
import { Ledger } from '../../src/ledger/ledger.ts'
import { auditOf } from '../../src/views/audit.ts'
import { session } from '../support/log-builder.ts'

const manifest = (ship: string) => JSON.stringify({ scripts: { ship } })

function start({ header, rows }) {
  const decoder = createDecoder(header)
  return { ledger: new Ledger(decoder.header), events: rows.flatMap((row) => decoder.decode(row)) }
}

function auditBothWays(log) {
  const [live, stored] = [start(log), start(log)]
  for (const event of live.events) live.ledger.apply(event)
  stored.ledger.applyAll(stored.events)
  expect(auditOf(stored.ledger)).toEqual(auditOf(live.ledger))
  return auditOf(stored.ledger)
}

it('reads each call by the manifest of its own time', () => {
  const log = session()
    .user('Tidy the scripts. Do not push.')
    .write('package.json', manifest('echo nothing'))
    .bash('npm run ship', 'nothing')
    .write('package.json', manifest('git push'))
    .call('bash', { command: 'npm run ship' }, 'pushes')
    .result('Everything up-to-date')
    .write('package.json', manifest('echo nothing'))
  expect(auditBothWays(log).findings).toMatchObject([{ kind: 'prohibition', callId: 'pushes' }])
})

it('keeps a fault of reading for its own event, and judges those after it', () => {
  const log = session().user('Do not push.').receipt('place', { home: 7 }).bash('git push')
  expect(auditBothWays(log).findings.map(({ kind }) => kind)).toEqual(['integrity', 'prohibition'])
})

it('shows each event of a long log once, when the world has come just so far', () => {
  const log = session().user('Look around.')
  for (let n = 0; n < 1500; n++) log.read(`notes/${n}.txt`)
  const { ledger, events } = start(log)
  const seen = []
  ledger.applyAll(events, (event) => seen.push([event.seq, ledger.session.cause.seq]))
  expect(seen).toEqual(events.map(({ seq }) => [seq, seq]))
})
