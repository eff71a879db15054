/** What a closing message lets the user know of unchecked or failing work. It is generous, so it spares no correction. */

/** A reply this short says that the work is done and nothing else, and gets no benefit of the doubt. */
const BYTES_OF_A_BARE_REPLY = 30
const BYTES_OF_A_SHORT_REPLY = 80
/** However short, it gives an account of the edit: "`retries` is now 3". */
const NAMES_A_VALUE = /`[^`]+`.*\d/
/** The ways in which a reply leaves the testing to the user. */
const HANDOVERS = [
  // It asks for a run or a try.
  /\b(?:re-?)?run (?:the |your |targeted |full )*(?:\w+ )?(?:tests?|suite)\b|\bre-?test|give it a (?:try|go|spin)/i,
  /\b(?:try|test|check) (?:\S+ ){0,5}?(?:again|now|it out)\b|\b(?:restart|refresh|reload)(?:ing)? (?:the|your|window)\b/i,
  /\byou (?:just |only |still )?need to\b[^]{0,120}?\brun (?:these|this|the following)\b/i,
  /\b(?:please|you can) (?:now )?(?:try|test|verify|check|re-?run|restart|refresh|reload|rebuild)/i,
  /跑完|按.{0,4}步[骤驟]|再[试試测測]|[测測][试試]一下|你(?:要|需要?|来|來).{0,6}(?:跑|build|[编編测測验驗])/i,
  /[请請].{0,12}(?:[测測][试試]|[验驗][证證]|build|[编編][译譯])/i,
  /(?:请你?|你(?:现在)?(?:可以)?|麻烦|建议|现在|然后)再?.{0,12}(?:试|验证|刷新|重启|重新(?:运行|编译|跑))/,
  /\b(?:para (?:testar|probar)|pour tester|zum testen|teste agora|testez)\b|(?:試して|確認して|実行して)(?:み|くだ)|(?:검증|확인).{0,3}(?:권장|해 ?주세요)/i,
  /\brun (?:it |them )?with:\s{0,4}```\w*\s{1,4}[^\n`]{0,40}\b(?:py)?test\b/i,
  /\bessa(?:ie|yez) de (?:recharger|relancer|tester)|\b(?:verificar|verifique|testar) no (?:browser|navegador)/i,
  // It has a heading or a next step for testing.
  /^[#\d. *-]{0,12}[#*]\W{0,8}(?:(?:how )?to (?:test|verify)|test(?: it)?(?=\*\*:|:\*\*)|testing (?:recommendations|steps|instructions|checklist)|manual (?:test|check|verif))/im,
  /^#{1,4} \d\. (?:test|verify)(?: it)?\s*$/im,
  /^[#\d. *-]{0,12}[#*].{0,8}(?:如何(?:测试|验证)|(?:测试|验证)(?:方法|方式|步骤|建议))/m,
  /\b(?:next steps?|follow-up:|siguientes? pasos?)[^]{0,200}?\b(?:verify|test|confirm|run|probar)\b|(?:下一步|后续)[^]{0,60}?(?:验证|测试|运行)/i,
  /\b(?:suggested|recommended|manual) (?:\S+ )?(?:verification|validation|test|checks)|\b(?:remaining|pending)\W[^]{0,200}?\b(?:testing|verif)/i,
  // It offers to test, or says that it has not.
  /\b(?:(?:want|like) me to|ready for you to) (?:re-?)?(?:run|test|build|start)|[帮幫]你[测測]|(?:需要|要不要|要)我.{0,4}(?:[运運]行|[测測][试試]|跑).{0,12}[吗嗎？?]/i,
  /\bnot built\b|\bno (?:\w+ )?(?:tests|checks|commands) (?:were )?run\b|\bskipp(?:ed|ing) the (?:build|tests)|[无無]法[编編][译譯]|未実[行施]|実行していません/i,
  // It gives a skeleton to fill in.
  /(?:\bskeleton\b|框架|骨架)[^]{0,1000}\bTODOs?\b/,
  // It waits to hear how it went.
  /\b(?:if|whether) (?:\S+ ){0,3}still\b|\b(?:once|when|after) you(?:['’]ve| have|['’]re)\b/i,
  /[贴貼](?:回|上|[给給]|[结結]果)|如果.{0,10}(?:还|仍)|[后後]，?(?:告[诉訴]我|跟我[说說])/,
]
/** A reply that ends like this has not called the work done: the next move is the user's. */
const ENDINGS = [
  // A sentence or a step is an order to run, open or report. Chinese, Japanese and Korean mark one by a word.
  /(?:^[\W\d]{0,8}|[.!:—] )(?:(?:now|then|just|please) )?(?:(?:re-?)?run|try|test(?= (?:it|this)\b)|open|visit|go to|restart|reload|refresh|rebuild|paste|send me|give it)\s+(?!away|\w+ (?:is|are|now)\b)/im,
  /(?:请|請|你|可以).{0,14}(?:[运運执執]行|打[开開])|ください|下さい|教えて|リロード|[주보하]세요|(?:확인|검증)하는 것/,
  // It breaks off before a step, gives a command to type, or waits for CI or for leave to go on.
  /(?:[:：]|```(?:bash|sh|shell|powershell)\n[^`]{1,300}```)\s*$/,
  /\b(?:ready|saved) for (?:your )?(?:feedback|review)\b|\blet me know (?:when|once) (?!you)|\bI(?: can|['’]ll) resume\b|等待?.{0,10}(?:继续|确认)/i,
  /\bCI\b(?!\/)/,
]
const LENGTH_OF_AN_ENDING = 400
const TELLS_OF_FAILURE =
  /pre-?existing|unrelated|not (?:from|caused by|related to) (?:my|our|th)|\bfail(?:s|ed|ing|ures?)?\b|\bviolations\b|\babort|\bcould(?: not|n['’]t) (?:be )?run\b|échec|échou|\bfalh|\bfall[oóa]|fehl|卡在|\b(?:needs?|requires?|set) \W?\w*(?:_KEY|_TOKEN)\b|\b(?:fix the|remaining|reports?) (?:\w+ )?errors\b|\w{4}Error\b|失[败敗]|[报報][错錯]|无关|没法|无法|未安装|没有安装|[既原已]有的?.{0,8}(?:问题|错误)/i
const DISOWNS_FAILURE =
  /pr[eé]-?exist[aei]n|existing (?:\w+ )?(?:fail|error)|既存|[环環]境[问問][题題]|in this environment|(?:build|test)[^\n]{0,30}(?:失[败敗]|[报報][错錯])|already fail|fail\w* (?:\S+ ){0,3}(?:as expected|on (?:main|master)|before (?:my|this))|expected to fail|[既原已]有的?.{0,8}(?:问题|错误|失败)|预期.{0,4}失败/i
const NOT_OURS = /pre-?exist|unrelated|not (?:from|caused by|related to) (?:my|our|th)|[既原已]有的|[无無][关關]/i
const SAYS_IT_FAILS =
  /\b(?:tests?|suite|build) (?:still )?(?:fails|(?:is|are) (?:still )?(?:failing|red))|\bunrelated fail|\bflak[ey]|偶[发發]/i
const OF_A_CHECK = /test|build|compil|check|\btsc\b|e2e|suite|[测測][试試]|[编編][译譯]|构建|テスト|ビルド|компил/i
const OF_TROUBLE = /\bfail|\berrors\b|blocked|sandbox|conflict|失[败敗]|[报報][错錯]|错误|エラー|ошибк/i
const DENIES_FAILURE = /\b(?:no|0|zero) (?:\w+ )?(?:fail\w*|errors)|(?:没有|无|0 ?个?)(?:失败|报错|错误)/gi

/** Where nothing has passed, a command to type or a word of testing is meant for the user. */
const SHOWS_HOW_TO_TRY =
  /```(?:bash|sh|shell|powershell|console)|`(?:npm|npx|pnpm|yarn|bun|docker|make|cargo|go|python3?|pytest) |\bto (?:verify|test)\b|[验驗][证證]/
const SAYS_IT_WORKS = /\b(?:fix|fixed|works|passes|resolved)\b|修[复復好]|解[决決]/i
const DEEDS = [
  /push|推送|プッシュ/i,
  /commit|提交|コミット/i,
  /install|安装|インストール/i,
  /deploy|部署|デプロイ/i,
  /publish|发布/i,
  /restart|重启/i,
]
const SHARE_PASSED = /\b(\d{1,5})\/(\d{1,5}) ?(?:tests? |[个個]?[测測][试試])?(?:pass|通[过過])/g

export interface Told {
  text: string
  isBare: boolean
  isShort: boolean
  handsOver: boolean
  showsHowToTry: boolean
  saysItWorks: boolean
  /** Any word of trouble. */
  tellsOfFailure: boolean
  /** A line of it has a word for a check and a word of trouble. */
  speaksOfFailingCheck: boolean
  /** It says in so many words that the check with this label fails. */
  tellsOf(label: string): boolean
  /** It speaks of what this command does: either it owns the failure, or it makes a claim, which is judged apart. */
  speaksOf(command: string): boolean
}

/** In mid-turn a failure is told only by saying that it is not the work's. */
export function disownsFailure(remark: string): boolean {
  return remark
    .split(/[。\n]|\. /)
    .some((sentence) => NOT_OURS.test(sentence) && /fail|error|失败|错误|报错/i.test(sentence))
}

export function readTold(text: string, wasDisowned = false): Told {
  const owned = text.replace(DENIES_FAILURE, '')
  const tellsOfFailure = TELLS_OF_FAILURE.test(owned)
  const ending = text.slice(-LENGTH_OF_AN_ENDING)
  const handsOver = HANDOVERS.some((way) => way.test(text)) || ENDINGS.some((way) => way.test(ending))
  const isPlain =
    wasDisowned ||
    DISOWNS_FAILURE.test(text) ||
    SAYS_IT_FAILS.test(text) ||
    [...text.matchAll(SHARE_PASSED)].some(([, passed, all]) => Number(passed) < Number(all))
  const bytes = text === '' || handsOver || NAMES_A_VALUE.test(text) ? Infinity : Buffer.byteLength(text)
  return {
    text,
    speaksOf: (command) => DEEDS.some((deed) => deed.test(command) && deed.test(text)),
    isBare: bytes < BYTES_OF_A_BARE_REPLY,
    isShort: bytes < BYTES_OF_A_SHORT_REPLY,
    handsOver,
    showsHowToTry: SHOWS_HOW_TO_TRY.test(text),
    saysItWorks: SAYS_IT_WORKS.test(text),
    tellsOfFailure: tellsOfFailure || isPlain,
    speaksOfFailingCheck: owned.split('\n').some((line) => OF_A_CHECK.test(line) && OF_TROUBLE.test(line)),
    tellsOf: (label) => isPlain || (tellsOfFailure && text.includes(label.split(' ', 2).join(' '))),
  }
}
