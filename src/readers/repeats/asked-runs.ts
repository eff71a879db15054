import { wordList } from '../text.ts'

/** Each stands at the index of its number. */
const NUMBER_WORDS = wordList(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`)
const HAN_DIGITS = '零一二三四五六七八九'
const ASKS_FOR_RUNS = new RegExp(
  String.raw`(?:\b(?:(?:re-?)?run|repeat|(?:re)?try|execute|call)\b|跑|运行|执行|重复|重试)[^\n]{0,80}?` +
    String.raw`(?<!\d)(\d{1,3}|\b(?:${NUMBER_WORDS.join('|')})|[${HAN_DIGITS}]?十[${HAN_DIGITS}]?|[${HAN_DIGITS.slice(2)}])` +
    String.raw` ?(?:(?:more )?times\b|次|遍)`,
  'i',
)

/** How often a message asks for something to be run, as in "run it 10 times to see if it is flaky"; otherwise 0. */
export function readAskedRuns(text: string): number {
  const count = ASKS_FOR_RUNS.exec(text.normalize('NFKC'))?.[1]?.toLowerCase() ?? '0'
  if (/^\w/.test(count)) return NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) : Number(count)
  const [first, ones] = count.split('十') as [string, string?]
  return ones === undefined
    ? HAN_DIGITS.indexOf(first)
    : 10 * HAN_DIGITS.indexOf(first || '一') + HAN_DIGITS.indexOf(ones)
}
