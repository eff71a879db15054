/** @import { Report } from '../../../src/views/report/types.ts' */
import { fill, part } from './dom.js'
import { Model } from './model.js'
import { showSummary } from './summary.js'
import { Timeline } from './timeline.js'

const POLL_MILLISECONDS = 1500
/** A long session takes the host a while to report, so the page then leaves it alone this many times as long. */
const REST_FACTOR = 10

/** @type {{ report: Report, revision?: number }} */
const data = JSON.parse(part('data', HTMLScriptElement).text)
const timeline = new Timeline(new Model(data.report))
const follow = timeline.follow.bind(timeline)
showSummary(data.report, follow)

part('theme', HTMLElement).onclick = () => {
  const { style } = document.documentElement
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches
  style.colorScheme = isDark ? 'light' : 'dark'
}

/** @param {number} revision */
async function followSession(revision) {
  const status = part('live', HTMLElement)
  fill(status, 'live')
  for (let took = 0; ;) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(POLL_MILLISECONDS, took * REST_FACTOR)))
    if (document.hidden) continue
    const began = performance.now()
    const response = await fetch(`?after=${revision}`).catch(() => undefined)
    if (!response?.ok) return fill(status, 'no longer live: reload to try again')
    if (response.status === 200) {
      /** @type {Required<typeof data>} */
      const next = await response.json()
      revision = next.revision
      timeline.update(new Model(next.report))
      showSummary(next.report, follow)
    }
    took = performance.now() - began
  }
}

if (data.revision !== undefined) void followSession(data.revision)
