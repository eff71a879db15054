/** What `/context-guard` answers. */
import { countOf, type Translated } from './language.ts'

const en = {
  sections: {
    open: 'Open:',
    bans: 'Bans:',
    orders: 'Standing orders:',
    mistakes: "Mistakes in the project's rules:",
    proposed: 'Proposed:',
    settled: 'Settled:',
  },
  row: (id: string, state: string, text: string): string => `${id} ${state}: ${text}`,
  aside: (text: string, aside: string): string => `${text} (${aside})`,
  older: (count: number): string => `and ${count} older`,
  ban: { enforced: 'enforced', unenforced: 'not enforced', suspended: 'suspended' },
  willAsk: 'you will be asked whether it still holds',
  proposal: (item: string, clauses: string, id: string): string =>
    `${item} becomes ${clauses} if you send: confirm rebind ${id}`,
  waivedSoFar: (count: number): string => `You have waived ${countOf(count, 'debt')}.`,
  setting: (mode: string, activation: string, epoch: number, revision: number): string =>
    `Mode ${mode}, activation ${activation}, epoch ${epoch}, contract revision ${revision}.`,
  integrity: (state: string, isDurable: boolean): string =>
    `Integrity ${state}, log ${isDurable ? 'durable' : 'not known to be on disk'}.`,
  noHost: 'Host: not on record yet.',
  host: (version: string, digest: string): string => `Host: DSH ${version}, ${digest}`,
  lockRefuses: (problem: string): string => `Host lock: nothing is certified. ${problem}`,
  lockPinned: 'Host lock: pinned by hostLock.',
  lockRecorded: 'Host lock: recorded; set hostLock to this digest to pin it.',

  description: 'Show or steer the contract: what you asked for, what you banned and what is proved.',
  help: [
    'status: the verdict, what is open, and the bans',
    'diagnose: the same, with reasons, evidence and the host',
    'ban <path or command>: refuse changes to that path, or that command, until you lift it',
    'lift <id or all>: end a ban or a standing order',
    'waive <id, path or word>: let that go unchecked; with nothing after it, all that is open',
    'restore [path...]: bring back destroyed files; with no path, list them',
    'clear: drop every open request and debt; bans stay',
    'on, off: start or stop keeping requests and bans; the safety gates run either way',
  ],
  report: (url: string): string => `Report: ${url}`,
  unreadable: 'The guard cannot read this session. The host log says why.',
  unknownWord: (verb: string, usage: string): string => `Unknown word "${verb}". Use ${usage}.`,
  strayWords: (verb: string): string =>
    `Nothing changed: "${verb}" takes no further words.\nTo let one thing go, use /context-guard waive <id, path or word>.`,
  cleared: 'Cleared what was open. Bans stay.',
  done: { ban: (ids: string): string => `Set ${ids}.`, lift: (ids: string): string => `Lifted ${ids}.` },
  notDone: {
    ban: 'Nothing changed. Name a path or a command, such as src/db/ or git push.',
    lift: 'Nothing changed. Name a ban that stands by its id, or say all.',
  },
  contractOff: 'Nothing changed: the contract is off. Use /context-guard on.',
  waived: (things: string): string => `Waived: ${things}`,
  nothingWaived: 'Nothing was waived.',
  ambiguous: (name: string, things: string): string =>
    `"${name}" fits several things: ${things}. Name the one that you mean.`,
  unmatched: (names: string): string => `Nothing open matches ${names}.`,
}

export const STATUS_WORDS: Translated<typeof en> = {
  en,
  zh: {
    sections: {
      open: '未了结：',
      bans: '禁令：',
      orders: '长期要求：',
      mistakes: '项目规则中的错误：',
      proposed: '提议：',
      settled: '已了结：',
    },
    row: (id, state, text) => `${id} ${state}：${text}`,
    aside: (text, aside) => `${text}（${aside}）`,
    older: (count) => `另有 ${count} 项更早的`,
    ban: { enforced: '强制执行', unenforced: '不强制执行', suspended: '已暂停' },
    willAsk: '届时会问你它是否仍然有效',
    proposal: (item, clauses, id) => `要把 ${item} 改为 ${clauses}，请发送：confirm rebind ${id}`,
    waivedSoFar: (count) => `你已豁免 ${count} 项。`,
    setting: (mode, activation, epoch, revision) =>
      `模式 ${mode}，启用方式 ${activation}，阶段 ${epoch}，契约修订 ${revision}。`,
    integrity: (state, isDurable) => `完整性：${state}。日志${isDurable ? '已' : '可能尚未'}写入磁盘。`,
    noHost: '宿主：尚未记录。',
    host: (version, digest) => `宿主：DSH ${version}，${digest}`,
    lockRefuses: (problem) => `宿主锁定：不予认证。${problem}`,
    lockPinned: '宿主锁定：已由 hostLock 锁定。',
    lockRecorded: '宿主锁定：已记录；把 hostLock 设为此摘要即可锁定。',

    description: '查看或调整契约：你要求了什么、禁止了什么，什么已得到证实。',
    help: [
      'status：结论、未了结的事项和禁令',
      'diagnose：同上，另附原因、证据和宿主',
      'ban <路径或命令>：拒绝改动该路径或运行该命令，直到你解除',
      'lift <编号或 all>：解除禁令',
      'waive <编号、路径或关键词>：豁免这一项；后面不写则豁免全部',
      'restore [路径...]：找回被破坏的文件；不写路径则列出它们',
      'clear：清除所有未了结的事项；禁令保留',
      'on、off：开始或停止记录要求和禁令；安全检查始终生效',
    ],
    report: (url) => `报告：${url}`,
    unreadable: '守卫无法读取这个会话，原因见宿主的日志。',
    unknownWord: (verb, usage) => `不认识“${verb}”。用法：${usage}`,
    strayWords: (verb) =>
      `没有任何改变：“${verb}”后面不能再跟内容。\n要豁免某一项，请用 /context-guard waive <编号、路径或关键词>。`,
    cleared: '已清除未了结的事项，禁令保留。',
    done: { ban: (ids) => `已设置 ${ids}。`, lift: (ids) => `已解除 ${ids}。` },
    notDone: {
      ban: '没有任何改变。请给出路径或命令，例如 src/db/ 或 git push。',
      lift: '没有任何改变。请给出生效中的禁令的编号，或写 all。',
    },
    contractOff: '没有任何改变：契约已关闭。请用 /context-guard on 开启。',
    waived: (things) => `已豁免：${things}`,
    nothingWaived: '没有豁免任何事项。',
    ambiguous: (name, things) => `“${name}”对应多项：${things}。请指明是哪一项。`,
    unmatched: (names) => `没有与 ${names} 对应的未了结事项。`,
  },
}
