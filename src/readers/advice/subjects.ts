import { wordSet } from '../text.ts'

/** The Chinese for each default topic marker. Any other marker is matched as it is written. */
const CHINESE_MARKERS = new Map([
  ['version', /版本|最新版|稳定版/],
  ['release', /发布|发行/],
  ['latest', /最新/],
  ['compatib', /兼容/],
  ['api', /接口/],
  ['deprecat', /弃用|废弃/],
  ['support', /支持|维护/],
  ['registry', /注册表|镜像源/],
  ['changelog', /更新日志/],
  ['security', /安全|漏洞/],
  ['advisory', /公告/],
])

const COMMON_WORDS =
  wordSet(`a an the of in on at to for from by with and or but not no is are was were be been has have had it its
  this that these those as so if than then now new newest latest current currently recent recently most more stable lts still
  already only also just yet longer since today officially official upstream version versions release releases released support
  supports supported deprecated compatible incompatible compatibility api apis registry npm pypi changelog security advisory
  advisories package packages library known vulnerability vulnerabilities available published end life reached major minor
  please note use using favor favour which what does do you your we our i there http https www com org io json docs view info`)
const WORD = /[a-z][a-z\d]*(?:[+#]+)?/g

/** The markers that a text carries. A marker must start a word, so that `api` is not found in "rapid". */
export function topicsIn(text: string, topics: readonly string[]): string[] {
  const lower = text.toLowerCase()
  return topics.filter((topic) => startsWord(lower, topic.toLowerCase()) || CHINESE_MARKERS.get(topic)?.test(lower))
}

/** The distinct words that say what a text is about. Products have Latin names in Chinese text too. */
export function topicWordsOf(text: string): string[] {
  const plain = text.toLowerCase().replaceAll(/\.?js\b/g, '')
  return [...new Set(plain.match(WORD))].filter(
    (word) => word.length > 1 && !COMMON_WORDS.has(word) && !/^v\d/.test(word),
  )
}

function startsWord(text: string, marker: string): boolean {
  for (let at = text.indexOf(marker); at >= 0; at = text.indexOf(marker, at + 1)) {
    if (!/[a-z]/.test(text.charAt(at - 1)) || text.endsWith('in', at) || text.endsWith('un', at)) return true
  }
  return false
}
