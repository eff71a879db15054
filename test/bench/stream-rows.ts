// The rows in which the host stores a model's reply as it streams in. Real logs have eight of them for each step.
const THOUGHT =
  'The last result shows where the total is computed. Next I should look at how it is rounded, and then test it.'

const packed = (text: string) => text.match(/\s*\w{1,6}|\s*\W/g) ?? []

/** The rows, with each reply's stream before it. */
export function withStreams(rows) {
  return rows.flatMap((row) => {
    if (row.type !== 'assistant/message') return [row]
    const { turn, step, message } = row.data
    const [block] = message.content
    const thought = { type: 'reasoning', text: THOUGHT }
    const chunk = (chunk: object) => ({ type: 'assistant/chunk', time: row.time, data: { turn, step, chunk } })
    const deltas = (type: string, index: number, key: string, parts: string[]) => ({
      type,
      time0: row.time,
      data: { turn, step, index, dt: parts.slice(1).map((_, at) => (at % 3) * 14), [key]: parts },
    })
    return [
      chunk({ type: 'block-start', index: 0, blockType: 'reasoning' }),
      deltas('reasoning-chunks', 0, 'texts', packed(THOUGHT)),
      chunk({ type: 'block-start', index: 1, blockType: block.type }),
      deltas(
        `${block.type}-chunks`,
        1,
        block.type === 'text' ? 'texts' : 'args',
        packed(block.text ?? block.arguments),
      ),
      chunk({ type: 'block-end', index: 0, block: thought }),
      chunk({ type: 'block-end', index: 1, block }),
      chunk({ type: 'usage', usage: { inputTokens: 900, outputTokens: 90, cacheReadTokens: 20_000 } }),
      chunk({ type: 'finish', reason: { kind: block.type === 'text' ? 'stop' : 'tool-calls' } }),
      { ...row, data: { turn, step, message: { ...message, content: [thought, block] } } },
    ]
  })
}
