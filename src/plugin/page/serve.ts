/** Answers the browser. It only reads: the buttons go through the host's own commands and settings. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { unescape } from 'node:querystring'
import { pageOf } from '../../../visualize/page/page.ts'
import { type Language, languageOf } from '../../catalogue/language.ts'
import { LIVE_PAGE_WORDS } from '../../catalogue/live-page.ts'
import { oncePer } from '../../readers/collections.ts'
import { configurationProblems } from '../../views/configuration-problems.ts'
import type { Guard } from '../guard.ts'
import { trustedHostsOf } from '../later-hosts.ts'
import { ChipFeed } from './chip-feed.ts'
import { ReportFeed } from './report-feed.ts'
import { isTrustedRequest } from './trust.ts'
import { PAGE_ROUTE } from './url.ts'
import { type ViewedSession, viewedSession } from './viewed-session.ts'

const HEADERS = {
  'cache-control': 'no-store',
  // The page carries the rest of its policy itself.
  'content-security-policy': "frame-ancestors 'self'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
}

type Answer = [status: number, body: string, type?: string]

const reportFeedOf = oncePer((session: ViewedSession) => new ReportFeed(session))
const chipFeedOf = oncePer((session: ViewedSession) => new ChipFeed(session))

/** With no value, nothing is new. */
const json = (value: object | undefined): Answer =>
  value ? [200, JSON.stringify(value), 'application/json'] : [204, '']

function pageAnswer(feed: ReportFeed, after: string | null, language: Language): Answer {
  if (after !== null) return json(feed.updateAfter(after, language))
  const { report, revision } = feed.latest(language)
  return [200, pageOf(report, { revision, words: LIVE_PAGE_WORDS[language].contact }), 'text/html']
}

function chipAnswer(feed: ChipFeed, turn: string | undefined, after: string | null, language: Language): Answer {
  if (turn === undefined) return json(feed.chipsAfter(after ?? '', language))
  const details = feed.details(Number(turn), language)
  return details ? json(details) : [404, 'No such turn has ended.']
}

/** Below the route: nothing for the configuration's problems, `<session>` for its page, `<session>/turns[/<n>]` for chips. */
async function answerTo(guard: Guard, { headers, method, url = '' }: IncomingMessage): Promise<Answer> {
  if (!isTrustedRequest(headers, trustedHostsOf(guard.ctx))) return [403, 'Forbidden.']
  if (method !== 'GET' && method !== 'HEAD') return [405, 'This page can only be read.']
  const { pathname, searchParams } = new URL(url, 'http://host')
  const language = languageOf(searchParams.get('lang') ?? guard.language)
  const [id, part, turn] = pathname.slice(PAGE_ROUTE.length + 1).split('/')
  if (!id) return json(configurationProblems(guard.settingsError, guard.unknownKeys, language))
  const session = await viewedSession(guard, unescape(id))
  if (!session) return [404, LIVE_PAGE_WORDS[language].unknownSession]
  if (part !== 'turns') return pageAnswer(reportFeedOf(session), searchParams.get('after'), language)
  guard.browserLanguage = language
  return chipAnswer(chipFeedOf(session), turn, searchParams.get('after'), language)
}

export async function servePage(guard: Guard, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [status, body, type = 'text/plain'] = await answerTo(guard, request)
  response.writeHead(status, { ...HEADERS, allow: 'GET, HEAD', 'content-type': `${type}; charset=utf-8` }).end(body)
}
