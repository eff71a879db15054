const NUMBER_WORDS = new Map(
  Object.entries({
    four: 4,
    five: 5,
    six: 6,
    eight: 8,
    ten: 10,
    twenty: 20,
    四: 4,
    五: 5,
    六: 6,
    八: 8,
    十: 10,
    二十: 20,
  }),
)
const ASKS_FOR_RUNS = new RegExp(
  String.raw`(?:\b(?:(?:re-?)?run|repeat|(?:re)?try|execute|call)\b|跑|运行|执行|重复|重试)[^\n]{0,80}?` +
    String.raw`(?<!\d)(\d{1,3}|${[...NUMBER_WORDS.keys()].join('|')}) ?(?:(?:more )?times\b|次|遍)`,
  'i',
)

/** How often a message asks for something to be run, as in "run it 10 times to see if it is flaky"; otherwise 0. */
export function readAskedRuns(text: string): number {
  const count = ASKS_FOR_RUNS.exec(text.normalize('NFKC'))?.[1]?.toLowerCase() ?? '0'
  return NUMBER_WORDS.get(count) ?? Number(count)
}
