// Serves a scripted model on loopback, in the streaming form of DeepSeek's chat completions.
import { once } from 'node:events'
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { CRASH, type Model, type ModelRequest, type ToolReply } from './replies.ts'

interface Hooks {
  nextCallId(): string
  crash(onFile?: string): void
}

export interface ModelServer {
  url: string
  requests: ModelRequest[]
  /** What the model function threw, such as a failed expectation. */
  errors: unknown[]
  close(): void
}

export async function serveModel(model: Model, hooks: Hooks): Promise<ModelServer> {
  const requests: ModelRequest[] = []
  const errors: unknown[] = []
  const server = createServer(async (incoming, response) => {
    if (!incoming.url?.endsWith('/chat/completions')) return void response.writeHead(404).end()
    const request = await readRequest(incoming).catch(() => undefined)
    if (!request) return void response.destroy() // the host went away while it was sending
    requests.push(request)
    try {
      const reply = await model(request.messages, request)
      if (reply === CRASH) return hooks.crash()
      if (typeof reply !== 'string' && reply.crashOnFile) hooks.crash(reply.crashOnFile)
      stream(response, typeof reply === 'string' ? { text: reply } : reply, request, hooks)
    } catch (error) {
      errors.push(error)
      if (!response.headersSent) response.writeHead(400) // a status that the host does not retry
      response.end()
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { url, requests, errors, close: () => server.close().closeAllConnections() }
}

async function readRequest(incoming: IncomingMessage): Promise<ModelRequest> {
  return {
    ...((await json(incoming)) as ModelRequest),
    sessionId: incoming.headers['x-deepseek-harness-session-id'] as string,
    isCompaction: incoming.headers['x-deepseek-harness-compact'] === '1',
  }
}

function stream(response: ServerResponse, { text = '', calls = [] }: ToolReply, request: ModelRequest, hooks: Hooks) {
  const send = (delta: object, finish_reason: string | null = null, usage?: object) =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }], usage })}\n\n`)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const content of text.match(/.{1,16}/gsu) ?? []) send({ content })
  for (const [index, { name, args = {} }] of calls.entries()) {
    const called = { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) }
    send({ tool_calls: [{ index, id: hooks.nextCallId(), type: 'function', function: called }] })
  }
  const usage = { prompt_tokens: Math.ceil(JSON.stringify(request).length / 4), completion_tokens: 20 }
  send({}, calls.length > 0 ? 'tool_calls' : 'stop', usage)
  response.end('data: [DONE]\n\n')
}
