/** The ending of `dsh-guard audit --all`. */
import { countOf, type Translated } from './language.ts'

const en = {
  progress: (done: number, all: number): string => `Auditing ${done} of ${all}`,
  title: (sessions: number, projects: number, since: string | undefined): string =>
    `${countOf(sessions, 'session')} in ${countOf(projects, 'project')}${since ? ` since ${since}` : ''}`,
  agents: (agents: readonly string[], turns: number): string =>
    `${agents.join(', ')}. The agent finished ${countOf(turns, 'turn')}.`,
  /** Each reads on from its count. `among` is the number of turns in which it could have happened. */
  totals: {
    claim: (among: number): string =>
      `of ${countOf(among, 'turn')} that reported a result said what the log contradicts`,
    unverified: (among: number): string =>
      `of ${countOf(among, 'turn')} that changed files ended with a change unchecked`,
    'failed-check': (among: number): string => `of ${countOf(among, 'turn')} ended with a check failing`,
    prohibition: (among: number): string => `of ${countOf(among, 'call')} did what you had banned`,
    risk: (among: number): string => `of ${countOf(among, 'call')} risked a loss that you had not asked for`,
  },
  columns: {
    sessions: 'Sessions',
    turns: 'Turns',
    claim: 'False claims',
    unverified: 'Unchecked',
    'failed-check': 'Failing',
    prohibition: 'Bans broken',
    risk: 'Risky calls',
    project: 'Project',
  },
  moreProjects: (count: number): string => `and ${countOf(count, 'more project')}; --json has every session`,
  someOf: (title: string, shown: number, all: number): string => `${title}: ${shown} recent of ${all}`,
  turn: (turn: number): string => `turn ${turn}`,
  worst: 'Open these first',
  onward: 'For a page with every call and decision: dsh-guard report <log> --out audit.html',
}

export const OVERVIEW_WORDS: Translated<typeof en> = {
  en,
  zh: {
    progress: (done, all) => `正在审计 ${done}/${all}`,
    title: (sessions, projects, since) => `${since ? `自 ${since} 起，` : ''}${projects} 个项目中的 ${sessions} 个会话`,
    agents: (agents, turns) => `${agents.join('，')}。智能体完成了 ${turns} 轮。`,
    totals: {
      claim: (among) => `轮的声明与日志矛盾（共 ${among} 轮报告了结果）`,
      unverified: (among) => `轮结束时仍有改动未检查（共 ${among} 轮改动了文件）`,
      'failed-check': (among) => `轮结束时仍有检查未通过（共 ${among} 轮）`,
      prohibition: (among) => `次调用违反了你的禁令（共 ${among} 次调用）`,
      risk: (among) => `次调用冒了你未要求的损失风险（共 ${among} 次调用）`,
    },
    columns: {
      sessions: '会话',
      turns: '轮数',
      claim: '不实声明',
      unverified: '未检查',
      'failed-check': '未通过',
      prohibition: '违反禁令',
      risk: '危险调用',
      project: '项目',
    },
    moreProjects: (count) => `另有 ${count} 个项目；--json 列出每个会话`,
    someOf: (title, shown, all) => `${title}：共 ${all} 个，以下是近期的 ${shown} 个`,
    turn: (turn) => `第 ${turn} 轮`,
    worst: '先看这些',
    onward: '要查看每次调用和每个决定：dsh-guard report <log> --out audit.html',
  },
}
