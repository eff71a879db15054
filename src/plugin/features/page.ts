/** What `dsh web` reads of the guard: the auditor's page and the chips. The code loads with the first request. */
import type { Feature } from '../feature.ts'
import { PAGE_ROUTE, type WebServer } from '../page/url.ts'

export const pageFeature: Feature = {
  mount(ctx, guard) {
    ctx.inject(['webServer'], (web) => {
      const server: WebServer = web.get('webServer')
      web.effect(() =>
        server.register({
          kind: 'prefix',
          path: PAGE_ROUTE,
          handler: async (request, response) => (await import('../page/serve.ts')).servePage(guard, request, response),
        }),
      )
    })
  },
}
