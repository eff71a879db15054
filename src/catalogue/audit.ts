/** What `dsh-guard audit` prints, beside the words that it shares with the page. */
import { countOf, type Translated } from './language.ts'

const en = {
  /** Between two sentences, and between two parts of one. */
  space: ' ',
  comma: ', ',
  stillOpen: (count: number): string => `${countOf(count, 'thing')} ${count === 1 ? 'is' : 'are'} still open.`,
  nothingOpen: (unresolved: number): string =>
    `Nothing is open${unresolved > 0 ? `, but ${countOf(unresolved, 'finding')} went unresolved` : ''}.`,
  certificateInLog: (id: string): string => `Certificate ${id} is in the log.`,
  subagent: (parent: string, isGuarded: boolean): string =>
    `A subagent of ${parent}.${isGuarded ? ' That log has the verdict on its work.' : ''}`,
  sections: {
    open: 'Open',
    asked: 'Asked',
    rules: 'Rules',
    changed: 'Changed',
    claimed: 'Claimed',
    findings: 'Findings',
    cleared: 'Risky calls that ran',
    corrections: 'Corrections',
    waived: 'Waived',
    advice: 'Advice',
  },
  ban: (state: string): string => `ban ${state}`,
  deleted: (path: string): string => `${path}, deleted`,
  waivedBy: (debts: string, words: string): string => `${debts}, by: ${words}`,
  earlier: (count: number): string => `(${count} earlier ones are in --json)`,
  columns: ['Verdict', 'Open', 'Unresolved', 'Findings', 'Corrections', 'Calls', 'Log'],
  totals: (sessions: number, verdicts: string, subagents: number): string =>
    `${countOf(sessions, 'session')}: ${verdicts}${subagents > 0 ? `; and ${countOf(subagents, 'subagent')}` : ''}`,
  skipped: (rows: number, logs: number): string =>
    `Rows that this release cannot read were skipped: ${rows}, in ${countOf(logs, 'log')}.`,
}

export const AUDIT_WORDS: Translated<typeof en> = {
  en,
  zh: {
    space: '',
    comma: '，',
    stillOpen: (count) => `还有 ${count} 项未了结。`,
    nothingOpen: (unresolved) => `没有未了结的事项${unresolved > 0 ? `，但有 ${unresolved} 项发现没有解决` : ''}。`,
    certificateInLog: (id) => `日志中有证书 ${id}。`,
    subagent: (parent, isGuarded) => `${parent} 的子智能体。${isGuarded ? '对其工作的结论在那份日志中。' : ''}`,
    sections: {
      open: '未了结',
      asked: '要求',
      rules: '规则',
      changed: '改动',
      claimed: '声明',
      findings: '发现',
      cleared: '运行了的高风险调用',
      corrections: '纠正',
      waived: '豁免',
      advice: '建议',
    },
    ban: (state) => `禁令${state}`,
    deleted: (path) => `${path}，已删除`,
    waivedBy: (debts, words) => `${debts}，依据：${words}`,
    earlier: (count) => `（更早的 ${count} 项见 --json）`,
    columns: ['结论', '未了结', '未解决', '发现', '纠正', '调用', '日志'],
    totals: (sessions, verdicts, subagents) =>
      `${sessions} 个会话：${verdicts}${subagents > 0 ? `；另有 ${subagents} 个子智能体` : ''}`,
    skipped: (rows, logs) => `已跳过此版本无法读取的 ${rows} 行，涉及 ${logs} 份日志。`,
  },
}
