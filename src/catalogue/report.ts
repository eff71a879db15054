/** What the auditor's page says of a session. */
import { countOf, type Translated } from './language.ts'
import { SETTINGS_WORDS } from './settings.ts'

type Mode = keyof typeof SETTINGS_WORDS.zh.modes

const modeInChinese = (mode: Mode): string => `${SETTINGS_WORDS.zh.modes[mode].name}模式`

const en = {
  wrotePage: (verdict: string, file: string): string => `${verdict}. Wrote ${file}`,
  damaged: 'Damaged',
  noVerdict: 'The log cannot be read to its end, so it gets no verdict.',
  notCorrectness: 'This says what was checked, not that the work is right.',
  unresolvedFindings: (count: number): string => `${countOf(count, 'finding')} below went unresolved.`,
  assurance: (name: string): string => `The weakest assurance of a source change: ${name}.`,
  distrustFrom: (seq: number, turn: number): string =>
    `The log cannot be trusted from event ${seq} on, in turn ${turn}.`,
  trustUpTo: (seq: number, turn: number): string =>
    `The log can be trusted only up to ${seq < 0 ? 'its header' : `event ${seq}, in turn ${turn}`}.`,
  restUnread: 'Nothing after that is on this page.',

  size: (turns: number, calls: number): string => `${countOf(turns, 'turn')}, ${countOf(calls, 'call')}`,
  mode: (mode: Mode): string => `${mode} mode`,
  guarded: (mode: Mode): string => `guarded in ${mode} mode`,
  previewed: (mode: Mode): string => `a preview of ${mode} mode`,
  unguarded: (mode: Mode): string => `recorded without the guard, judged in ${mode} mode`,
  transcript: (agent: string, mode: Mode): string => `a ${agent} session, judged in ${mode} mode`,
  subagentOf: (parent: string): string => `a subagent of ${parent}`,
  forkOf: (parent: string): string => `a fork of ${parent}`,

  inTurn: (turn: number): string => `turn ${turn}`,
  atTurn: (what: string, turn: number): string => `${what}, turn ${turn}`,
  call: (number: number): string => `call ${number}`,
  seeChart: 'see its chart',
  seeDecision: (number: number): string => `see the decision on call ${number}`,
  certificate: 'certificate',
  correction: 'correction',

  supported: '"Supported" is no proof: work followed the request, and that work was checked.',
  otherMessages: (count: number): string => `Not listed: ${countOf(count, 'other message')}, which no call followed.`,
  untracked: (changes: number): string =>
    `The guard tracks no request from this message. ${changes > 0 ? `${countOf(changes, 'file')} changed after it.` : 'Calls followed it.'}`,
  banUnchecked: 'The guard cannot check whether it was kept.',
  effect: (understood: string): string => `The guard ${understood}.`,
  lostWork: (hasCopy: boolean): string =>
    `The user's uncommitted work in it was destroyed. ${hasCopy ? 'A snapshot kept it for `dsh-guard restore`.' : 'There is no copy.'}`,

  changedBy: (number: number): string => `changed by call ${number}`,
  deletedBy: (number: number): string => `deleted by call ${number}`,
  takenBackBy: (number: number): string => `taken back by call ${number}`,
  mayBeBack: (number: number): string =>
    `Call ${number} then wrote files that the log does not name, so it may be back.`,
  bySubagent: 'changed by a subagent',
  changed: 'changed',
  /** Why a change that is not open needs no check. */
  settled: {
    observed: 'Its state was seen, not its behaviour.',
    scratch: 'A scratch file.',
    'by-product': 'A program changed it along the way, so it is owed no check.',
    comments: 'Only its comments changed.',
    'prose-by-file-tool': 'Prose, which the file tool confirmed.',
    unwatched: 'The policy asks for no verification of changes.',
    removed: 'The session made it and removed it again.',
    restored: 'It is back as it was.',
    handedOver: 'The agent named the files that it changed.',
    waived: 'The user waived its verification.',
  },

  issued: (id: string, requests: number, changes: number): string =>
    `Certificate ${id}, for ${countOf(requests, 'request')} and ${countOf(changes, 'change')}`,
  ranBecause: (ground: string): string => `It ran because ${ground}.`,
  userSaid: (words: string): string => `The user said: "${words}"`,
}

export type ReportWords = typeof en

export const REPORT_WORDS: Translated<ReportWords> = {
  en,
  zh: {
    wrotePage: (verdict, file) => `${verdict}。已写入 ${file}`,
    damaged: '日志已损坏',
    noVerdict: '日志无法读到结尾，因此不作结论。',
    notCorrectness: '这只说明检查了什么，不代表工作是正确的。',
    unresolvedFindings: (count) => `下面有 ${count} 项发现没有解决。`,
    assurance: (name) => `源码改动中最弱的保证：${name}。`,
    distrustFrom: (seq, turn) => `从第 ${turn} 轮的事件 ${seq} 起，日志不可信。`,
    trustUpTo: (seq, turn) => `日志只在${seq < 0 ? '文件头' : `第 ${turn} 轮的事件 ${seq} `}之前可信。`,
    restUnread: '此后的内容都不在本页中。',

    size: (turns, calls) => `${turns} 轮，${calls} 次调用`,
    mode: modeInChinese,
    guarded: (mode) => `守卫以${modeInChinese(mode)}运行`,
    previewed: (mode) => `${modeInChinese(mode)}的预览`,
    unguarded: (mode) => `记录时没有守卫，按${modeInChinese(mode)}判定`,
    transcript: (agent, mode) => `${agent} 会话，按${modeInChinese(mode)}判定`,
    subagentOf: (parent) => `${parent} 的子智能体`,
    forkOf: (parent) => `${parent} 的分支`,

    inTurn: (turn) => `第 ${turn} 轮`,
    atTurn: (what, turn) => `${what}，第 ${turn} 轮`,
    call: (number) => `调用 ${number}`,
    seeChart: '查看状态图',
    seeDecision: (number) => `查看对调用 ${number} 的决定`,
    certificate: '证书',
    correction: '纠正',

    supported: '“有佐证”不等于证实：提出要求之后有工作，且这些工作经过了检查。',
    otherMessages: (count) => `另有 ${count} 条消息之后没有调用，未列出。`,
    untracked: (changes) =>
      `守卫没有从这条消息中记下要求。${changes > 0 ? `此后有 ${changes} 个文件改动。` : '此后有调用。'}`,
    banUnchecked: '守卫无法检查它是否得到遵守。',
    effect: (understood) => `守卫会${understood}。`,
    lostWork: (hasCopy) =>
      `其中用户未提交的工作被破坏了。${hasCopy ? '快照留有副本，可用 `dsh-guard restore` 找回。' : '没有副本。'}`,

    changedBy: (number) => `由调用 ${number} 改动`,
    deletedBy: (number) => `由调用 ${number} 删除`,
    takenBackBy: (number) => `由调用 ${number} 撤回`,
    mayBeBack: (number) => `此后调用 ${number} 写入了日志没有指明的文件，它可能又回来了。`,
    bySubagent: '由子智能体改动',
    changed: '有改动',
    settled: {
      observed: '看到的是它的状态，而不是它的行为。',
      scratch: '临时文件。',
      'by-product': '它是程序运行时顺带改动的，不需要检查。',
      comments: '只改动了注释。',
      'prose-by-file-tool': '文档，文件工具已确认写入。',
      unwatched: '当前策略不要求验证改动。',
      removed: '本会话创建后又删除了它。',
      restored: '它已恢复原样。',
      handedOver: '智能体已申报它改动的文件。',
      waived: '用户豁免了对它的验证。',
    },

    issued: (id, requests, changes) => `证书 ${id}，涵盖 ${requests} 项要求和 ${changes} 处改动`,
    ranBecause: (ground) => `它得以运行，是因为${ground}。`,
    userSaid: (words) => `用户说：“${words}”`,
  },
}
