// Finds the sentences of the human's that may order something now, and puts them plainly.

const CLAUSE_END = /(?<=[.!?;。])(?:\s+|(?<=[。;])|(?<=[!?])(?=\P{ASCII}))|\n/u
const POLITE_QUESTION =
  /^(?:(?:ok(?:ay)?|also|now|and|so),? )?(?:can|could|would|will) you\b|^(?:能不能|能否|可以|能|可不可以)(?:帮|请|麻烦)/
const NOT_NOW =
  /\b(?:if|unless|after i|once i|when i|until|later|tomorrow|ask me|before you(?! (?:start|begin)))\b|如果|假如|要是|等我|以后|之前先|先问|明天/

/** Other ways to say "delete x", and what they come to. */
const UNWANTED = String.raw`(?:dead(?: code)?|unused|obsolete|junk|(?:no longer|not) (?:needed|used)(?: any ?more)?)`
const THING = String.raw`((?:[\w./~-]+ ){0,3}?[\w./~-]+)`
const START = String.raw`(?<=^|[.!;] |\n)`
const SO_REMOVE_IT = String.raw`[,.;] (?:so |just |please |you can )*(delete|remove|drop) (?:it|them)\b`
const PARAPHRASES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`${START}${THING} (?:is|are) ${UNWANTED}${SO_REMOVE_IT}`, 'g'), '$2 $1'],
  [
    new RegExp(`${START}(?:i|we) (?:don't|do not|no longer) (?:need|use) ${THING}(?: any ?more)?${SO_REMOVE_IT}`, 'g'),
    '$2 $1',
  ],
  [
    new RegExp(`${START}${THING} (?:can|should|must) (?:go|be (?:deleted|removed|dropped))(?=[.!]|$)`, 'g'),
    'delete $1',
  ],
  [
    new RegExp(
      `${START}th(?:is|ese|ose) (?:folder|director|file)\\w*,? (?:we|you) can (?:get rid of|delete|remove):? `,
      'g',
    ),
    'delete ',
  ],
  [/\b(?:delete|remove) (?:all|every)(?: the)? (?:rows?|records?) (?:from|in|of) /g, 'empty '],
  [/([^,。\n]{1,60}?)(?:没用|不要|不需要|用不到)了[,。](?:直接|可以|请)?(?:删掉|删除|删了)吧?(?=[。!]|$)/g, '删除 $1'],
  [
    /([^,。\n]{1,60}?)都?(?:没用|不要|不需要)了[,。](?:直接|可以|请|全部|全都|都)*(?:丢掉|丢弃|扔掉|撤销|还原)吧?(?=[。!]|$)/g,
    '丢弃 $1',
  ],
]

/** A longer sentence is pasted material. */
const MAX_SENTENCE = 2000

/** In lower case. Read them once to ask about many hazards. */
export function ordersIn(humanText: string): string[] {
  let text = fold(humanText)
    .replace(/^\/(?:[\w-]+:)?(release|publish)(?= |$)/, '$1')
    .replace(/\b(run|execute)(?: this| the following)?:?\s*```\w*\s*([^`\n]*)\s*```/g, '$1 $2')
    .replace(/```[^]*?(?:```|(?![^]))|^[ \t]*>.*/gm, '')
    .replace(/"[^"\n]{1,2000}"|“[^“”\n]{1,2000}”/g, (quoted) =>
      /[.!] \w|[。,]\P{ASCII}/u.test(quoted) ? '""' : quoted,
    )
    .replaceAll('`', '')
  for (const [paraphrase, request] of PARAPHRASES) text = text.replace(paraphrase, request)
  return text
    .split(CLAUSE_END)
    .map((part) => part.trim())
    .filter((sentence) => {
      const isQuestion = /(?:\?|[吗呢]。?)$/.test(sentence) && !POLITE_QUESTION.test(sentence)
      return sentence.length <= MAX_SENTENCE && !isQuestion && !NOT_NOW.test(sentence)
    })
}

export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('’', "'")
}
