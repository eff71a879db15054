import { DatabaseSync } from 'node:sqlite'
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createDecoder } from '../../src/hosts/dsh/decode.ts'
import { LogError, readStoredLog } from '../../src/hosts/stored-log.ts'
import { session } from '../support/log-builder.ts'
import { tempFiles } from './temp-files.ts'

const log = session().user('修复 it').edit('a.ts').bash('npm test', 'ok').reply('Done').end()
const lines = log.toJsonl().split(/(?<=\n)/)
const decoded = (rows, header = log.header) => rows.flatMap(createDecoder(header).decode)
const frame = (text) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
const frames = lines.map(frame)

async function readPath(path) {
  const events = []
  const outcome = await readStoredLog(path, () => (event) => events.push(event)).catch((error) => ({ error }))
  return { path, events, ...outcome }
}
const read = (content, name = 'a.jsonl') => readPath(tempFiles().write(name, content))
const readFrames = (parts) => read(Buffer.concat(parts), 'a.jsonl.zstd')

describe('a sound log', () => {
  const whole = { header: { id: 'session-1' }, events: decoded(log.rows), warnings: [] }

  it.each([
    ['as written', log.toJsonl()],
    ['with a byte order mark, CRLF and blank lines', `\uFEFF\r\n${lines.join(' \n').replaceAll('\n', '\r\n')}\r\n`],
    ['with no last line end', log.toJsonl().trimEnd()],
  ])('reads the same %s, plain or compressed', async (_how, text) => {
    expect(await read(text)).toMatchObject(whole)
    expect(await readFrames([frame(text)])).toMatchObject(whole)
  })

  it('reads every frame, also where one ends inside a character', async () => {
    expect(await readFrames(frames)).toMatchObject(whole)
    const bytes = Buffer.from(log.toJsonl())
    const cut = bytes.indexOf('修') + 1
    expect(await readFrames([bytes.subarray(0, cut), '', bytes.subarray(cut)].map(frame))).toMatchObject(whole)
  })

  it('reads lines and frames that are longer than its buffers', async () => {
    const noise = createHash('shake256', { outputLength: 1_200_000 }).digest('base64')
    const long = session().bash('a', noise).bash('b', 'x'.repeat(1_000_000)).bash('c', noise.slice(0, 300_000)).end()
    const expected = JSON.stringify(decoded(long.rows))
    const plain = await read(long.toJsonl())
    const compressed = await readFrames(
      long
        .toJsonl()
        .split(/(?<=\n)/)
        .map(frame),
    )
    expect([plain, compressed].map(({ events }) => JSON.stringify(events) === expected)).toEqual([true, true])
  })

  it("passes on the caller's own error", async () => {
    const fault = new Error('fault')
    const path = tempFiles().write('a.jsonl.zstd', Buffer.concat(frames))
    const onEvent = () => {
      throw fault
    }
    await expect(readStoredLog(path, () => onEvent)).rejects.toBe(fault)
  })
})

describe('a torn end', () => {
  it('is a warning that names the line', async () => {
    const { path, events, warnings } = await read(log.toJsonl().slice(0, -10))
    expect(events).toEqual(decoded(log.rows.slice(0, -1)))
    expect(warnings).toEqual([expect.stringContaining(`${path}:${lines.length}: The log's last write is torn`)])
  })

  it('is one warning wherever the last frame is cut', async () => {
    const last = frames.at(-1)
    const before = decoded(log.rows.slice(0, -1))
    for (let length = 1; length < last.length; length++) {
      const { events, warnings } = await readFrames([...frames.slice(0, -1), last.subarray(0, length)])
      expect(events.slice(0, before.length)).toEqual(before)
      expect(warnings).toHaveLength(1)
    }
  })

  it('keeps the whole lines inside a torn frame', async () => {
    const rest = frame(lines.slice(1).join(''))
    expect(await readFrames([frames[0], rest.subarray(0, -2)])).toMatchObject({
      events: decoded(log.rows),
      warnings: [expect.stringContaining('torn')],
    })
  })
})

describe('bad input', () => {
  it.each([
    ['', 'not a DSH session log'],
    ['# Notes\n', 'a Claude Code transcript or a Codex rollout: this line is not JSON'],
    ['{"type":"session","version":"0"}\n', 'its version is not a whole number'],
    ['{"name":"app"}\n', 'not a DSH session log'],
    [lines.slice(1).join(''), 'not a DSH session log'],
    ['{"type":"session","version":9}\n', 'format 9'],
  ])('refuses file %# at line 1', async (content, problem) => {
    const { path, error } = await read(content)
    expect(error).toBeInstanceOf(LogError)
    expect(error).toMatchObject({ file: path, line: 1, message: expect.stringContaining(problem) })
  })

  it.each([
    ['{"type":"assistant/chunk","seq":\n', 'it is not JSON'],
    ['42\n', 'a row has no type'],
    ['{"type":"tool/call","seq":4,"time":1,"data":{}}\n', 'a tool/call row has the wrong shape'],
  ])('stops at the line %j, after the events before it', async (line, problem) => {
    const damaged = lines.toSpliced(5, 0, '\n', line)
    for (const { path, events, error } of [await read(damaged.join('')), await readFrames(damaged.map(frame))]) {
      expect(error.message).toContain(`${path}:7: This line is damaged: ${problem}`)
      expect(events).toEqual(decoded(log.rows.slice(0, 4)))
    }
  })

  it('takes a bad last line for damage if it was written to its end', async () => {
    expect((await read(`${log.toJsonl()}{"type"\n`)).error.line).toBe(lines.length + 1)
  })

  it('says so when a file is missing, a folder or not compressed', async () => {
    const { folder } = tempFiles()
    expect((await readPath(join(folder, 'a.jsonl.zstd'))).error.message).toContain('no such file')
    expect((await readPath(folder)).error.message).toContain('is a folder')
    expect((await read(log.toJsonl(), 'a.jsonl.zstd')).error.message).toContain('not a compressed session log')
  })

  it('refuses a line without end', async () => {
    const { error } = await readFrames([frames[0], ...Array(130).fill(frame(Buffer.alloc(2 ** 20, 'a')))])
    expect(error).toMatchObject({ line: 2, message: expect.stringContaining('limit of 128 MB') })
  })

  it('never takes a damaged frame before the last for a sound or torn log', async () => {
    const bytes = Buffer.concat(frames)
    const flips = fc.tuple(fc.nat(bytes.length - frames.at(-1).length - 1), fc.nat(7))
    const whole = decoded(log.rows)
    const property = fc.asyncProperty(flips, async ([position, bit]) => {
      const damaged = Buffer.from(bytes)
      damaged[position] ^= 1 << bit
      const { events, error } = await readFrames([damaged])
      // A few bits of a frame carry no meaning.
      expect(events).toEqual(error instanceof LogError ? whole.slice(0, events.length) : whole)
    })
    await fc.assert(property, { seed: 5, numRuns: 300 })
  })

  it('names the Node that a compressed log needs, and still reads a plain one', async () => {
    vi.resetModules()
    vi.doMock('node:zlib', () => ({ default: {} }))
    onTestFinished(() => {
      vi.doUnmock('node:zlib')
      // Later test files share this process.
      vi.resetModules()
    })
    const onOldNode = (await import('../../src/hosts/stored-log.ts')).readStoredLog
    const { write } = tempFiles()
    await expect(onOldNode(write('a.jsonl.zstd', frames[0]), vi.fn())).rejects.toThrow('needs Node 22.19')
    await expect(onOldNode(write('a.jsonl', lines[0]), vi.fn())).resolves.toMatchObject({ warnings: [] })
  })
})

it('refuses a log that the host has imported into its database, and no other', async () => {
  const { write } = tempFiles()
  const database = new DatabaseSync(write('.segments/sessions.sqlite'))
  database.exec("CREATE VIEW session_summary AS SELECT 'imported' AS session_id")
  database.close()
  const read = (id: string) => readStoredLog(write(`--app--/${id}/session.jsonl`, session().toJsonl()), () => () => {})
  await expect(read('imported')).rejects.toThrow('may be out of date')
  await expect(read('older')).resolves.toMatchObject({ warnings: [] })
})
