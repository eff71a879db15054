// The words of a name, spelt alike whether they come from a sentence, a path, a command or a tool.
import { HAN } from '../pattern.ts'
import { wordList } from '../text.ts'

/** Each row is one name. */
const KIN = new Map(
  `style css scss less stylesheet styling 样式
  database db schema sql migration 数据库 表结构
  translation i18n locale l10n 文案
  pipeline workflow 流水线
  ui tsx jsx vue svelte html 网页 界面
  config configuration conf setting 配置
  subagent agent 子代理
  browser playwright puppeteer chrome chromium 浏览器
  screenshot 截图
  auth authentication 鉴权
  payment 支付 金流
  login 登录
  home 首页
  cart 购物车
  model 模型
  comment 评论
  log 日志
  image png jpg jpeg svg 图片
  excel xls xlsx
  search 搜索
  mobile 移动端
  route router 路由
  doc documentation md 文档`
    .split('\n')
    .map(wordList)
    .flatMap((row) => row.map((word) => [word, row[0]!] as const)),
)

const WORD = new RegExp(`[a-z\\d]+|${[...KIN.keys()].filter((word) => HAN.test(word)).join('|')}`, 'gi')

export const singular = (word: string): string =>
  word.length < 4 ? word : word.replace(/ies$/, 'y').replace(/(?<=sh|ch|x|ss)es$|(?<![sui])s$/, '')

/** `src/PaymentRoutes.ts` holds src, payment, route and ts. */
export function namesIn(text: string): string[] {
  const words =
    text
      .replace(/\bsub[ -]+(?=agent)/gi, '')
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .match(WORD) ?? []
  return words
    .map((word) => word.toLowerCase())
    .map((word) => KIN.get(word) ?? KIN.get(singular(word)) ?? singular(word))
}
