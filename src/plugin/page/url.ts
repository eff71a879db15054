import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'

export const PAGE_ROUTE = '/statechart-guard'

/** The host's `webServer` service, which only `dsh web` has. */
export interface WebServer {
  port: number
  register(route: {
    kind: 'prefix'
    path: string
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>
  }): () => void
}

/** Where the session's live page is, if the host serves any. The host always listens on 127.0.0.1. */
export function pageUrl(ctx: Context, sessionId: string): string | undefined {
  const server: WebServer | undefined = ctx.get('webServer')
  return server && `http://127.0.0.1:${server.port}${PAGE_ROUTE}/${encodeURIComponent(sessionId)}`
}
