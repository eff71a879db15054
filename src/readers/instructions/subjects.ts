import { wordSet } from '../text.ts'
import { fold, HAN } from '../pattern.ts'
import { GRAMMAR_SENSES, SENSES } from './lexicon.ts'
import { singular } from './names.ts'

const MAX_SUBJECTS = 24

/** Words that fit any request, and so tie none to another. */
const GENERIC = wordSet(`
  add allow alone alter avoid be bother change code create delete do drop edit feel file fine fix folder directory forget
  free get go ahead keep leave let longer look make may mind modify need never new remove run scratch cancel set skip stuff sure
  thing touch unchanged untouched update use waive want way work write part step task actually ignore disregard said worry nvm myself
  about as at by for from instead like of off out over than up via with`)
const CHINESE_GENERIC =
  /不要|不用|不需要|不必|无需|不许|不准|禁止|可以|允许|现在|暂时|已经|修改|改动|改成|更改|删除|添加|增加|创建|新建|运行|执行|保持|不变|帮我|一下|这个|那个|所有|任何|文件|目录|代码|算了|取消|跳过|需要|然后|[的了吧把将请你我先别再也都就和或与在是改动跑]/g
/** A ban in one language may be lifted in the other. */
const IN_ENGLISH = new Map(
  Object.entries({
    提交: 'commit',
    推送: 'push',
    发布: 'publish',
    测试: 'test',
    安装: 'install',
    重启: 'restart',
    合并: 'merge',
  }),
)

function isSmallWord(word: string): boolean {
  const sense = SENSES.get(word.replace("'t", 't').replace(/'.*/, '')) ?? ''
  return GRAMMAR_SENSES.has(sense) && sense !== 'thanks'
}

const stemOf = (word: string): string =>
  singular(word.replace(/^(commit|push|publish|test|install|build|lint)(?:t?ing|t?ed)$/, '$1'))

function* pairsOf(run: string): Generator<string> {
  for (const part of run.split(CHINESE_GENERIC)) {
    for (let at = 0; at + 1 < part.length; at++) yield IN_ENGLISH.get(part.slice(at, at + 2)) ?? part.slice(at, at + 2)
  }
}

/** What a clause is about. Chinese has no spaces, so its subjects are pairs of neighbouring characters. */
export function subjectsOf(text: string): string[] {
  const subjects = new Set<string>()
  for (const [token] of fold(text.slice(0, 1000)).matchAll(/[\u3400-\u9fff]+|\.?\w+(?:[./\\'-]\w+)*/g)) {
    if (HAN.test(token)) for (const pair of pairsOf(token)) subjects.add(pair)
    else if (/[./\\]/.test(token)) subjects.add(token.replaceAll('\\', '/'))
    else if (token.length > 1 && !isSmallWord(token) && !GENERIC.has(stemOf(token))) subjects.add(stemOf(token))
  }
  return [...subjects].slice(0, MAX_SUBJECTS)
}

function isSameSubject(a: string, b: string): boolean {
  return a === b || names(a, b) || names(b, a)
}

/** "readme" and "readme.md" both name "docs/readme.md". */
function names(name: string, path: string): boolean {
  if (!path.includes(name)) return false
  const base = path.slice(path.lastIndexOf('/') + 1)
  return path.endsWith(`/${name}`) || (base.includes('.') && base.slice(0, base.lastIndexOf('.')) === name)
}

/** Whether two clauses are about the same thing: at least half of the shorter one's subjects are in the other. */
export function matchesSubjects(a: readonly string[], b: readonly string[]): boolean {
  const [fewer, more] = a.length <= b.length ? [a, b] : [b, a]
  const shared = fewer.filter((subject) => more.some((other) => isSameSubject(subject, other))).length
  return shared > 0 && shared * 2 >= fewer.length
}
