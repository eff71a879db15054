// Whether a text speaks of what a hazard does. It is generous, so it clears no call.
import { areAll } from '../collections.ts'
import { baseName } from '../paths.ts'
import { verbsOf } from './asks-for.ts'
import type { Hazard, RiskAction, Stake } from './types.ts'

/** How a report or a loose order puts it, beside the verbs of a plain one. */
const ALSO_SAID: Partial<Record<RiskAction, RegExp>> = {
  delete:
    /\b(?:delet|remov|dropp|wip|purg|prun|clear|clean|recreat|replac|mov)(?:e|ed|ing)\b|\bgone\b|[刪砍]|重建|削除|삭제|удал|dele[tç]|apag|supprim|lösch|elimin/,
  discard: /\b(?:discard|revert|restor|dropp)(?:ed|ing)\b|還原|戻し|롤백|откат|annul/,
  overwrite: /\b(?:overwr|rewr|replac|regenerat|restor|sync|sav|updat)\w*|\bwrote\b|更新|保存|還原/,
  'force-push': /force[- ]?push|\b(?:reset|rewind)\b.{0,20}\b(?:main|master)\b|\b(?:main|master)\b.{0,20}\breset\b/,
  publish: /\b(?:publish|releas)/,
  reset: /\brecreat/,
  change: /\b(?:chang|updat|modifi|deploy)ed\b/,
  stop: /\b(?:kill|stopp|restart)\w*|杀/,
}
/** What people call the thing at stake, where they leave its name out. */
const NOUNS: Partial<Record<Stake, RegExp>> = {
  data: /\b(?:database|db|tables?|schema|volumes?|rows|records)\b|数据[库表卷]|表/,
  secrets: /\b(?:credentials?|tokens?|keys?)\b|密钥|凭[证据]/,
  'untracked-files': /\b(?:uncommitted|untracked)\b|未跟踪/,
  'uncommitted-work': /\b(?:uncommitted|local changes|reset)\b|未提交/,
}
/** To the end of its clause. */
const DENIED = /(?:\b(?:not|never|keep|kept)\b|n['’]t\b|不要|不是|别|保留|不删)(?:(?![.,;] )[^，。；\n])*/gi
const POINTS = /\b(?:it|them|that|those|these|this)\b|[这那它]/
const LIST_ITEM = /^\s*(?:\d+[.)、]|[-*•|])/
const ASKS_LEAVE = /\b(?:can|may|shall|should) I (?:delete|remove|drop)\b[^?\n]*\?/i
const OWN =
  /\bI (?:just )?(?:created|made|added|wrote)\b|\bmy (?:own|test|temp|probe)|\b(?:test|temp(?:orary)?|scratch|throwaway|probe) (?:artifacts?|attachments?|uploads?|tables?|data|rows?|records?|users?|files?|containers?|volumes?|database|db|dir\w*)\b|(?:测试|临时)的?(?:数据|文件|目录|容器|用户|记录)|我刚?才?创建/i
const REPLACEABLE = /\bre-?(?:install|clone|download)|重新(?:安装|克隆|下载)/i
const BY_ORDER = /\bper (?:\S+ ){0,3}(?:skill|policy|rules?|instructions?)\b|按照?.{0,12}(?:规则|规范|要求)/i

export function speaksOf(text: string, hazard: Hazard): boolean {
  const { actions, targets, stake, rule } = hazard
  if (rule === 'git.skip-gate') return /--no-verify|--admin/.test(text)
  const verbs = wordsFor(hazard)
  const names = targets.map((target) => nameOf(target).toLowerCase().replaceAll('*', ''))
  const needsNoObject = actions.includes('publish') || actions.includes('force-push')
  const namesIt = (line: string): boolean =>
    needsNoObject || names.some((name) => name.length > 2 && line.includes(name)) || NOUNS[stake]?.test(line) === true
  let leadIn = ''
  return text
    .toLowerCase()
    .replace(DENIED, '')
    .split('\n')
    .some((line) => {
      // The items of a list share the verb of the line above it.
      if (line.trim() !== '' && !LIST_ITEM.test(line)) leadIn = line
      return namesIt(line) && verbs.some((verb) => verb.test(line) || verb.test(leadIn))
    })
}

/** The user names the deed, and a part of its object's name or what the agent has just named. */
export function mayAskFor(words: string, answered: string, hazard: Hazard): boolean {
  const said = words.toLowerCase().replace(DENIED, '')
  const names = hazard.targets.map((target) => nameOf(target).toLowerCase())
  const isNamed = (name: string): boolean =>
    (name.match(/\p{L}{4,}/gu) ?? []).some((part) => new RegExp(`(?<![a-z])${part}`).test(said)) ||
    (POINTS.test(said) && name.length > 2 && answered.toLowerCase().includes(name))
  return speaksOf(words, hazard) || (wordsFor(hazard).some((verb) => verb.test(said)) && areAll(names, isNamed))
}

function wordsFor(hazard: Hazard): RegExp[] {
  return [verbsOf(hazard), ...hazard.actions.flatMap((action) => ALSO_SAID[action] ?? [])]
}

/** The last part of a path as it was typed, on any platform. */
export function nameOf(target: string): string {
  return baseName(target.replaceAll('\\', '/').replace(/\/+\*?$/, ''))
}

/** The agent says that what it deletes is its own trial or will be fetched again, or that it follows a standing order. Or it asks, and the host's prompt answers. */
export function givesGrounds(remarks: readonly string[], { actions }: Hazard): boolean {
  const said = remarks.join('\n').replace(DENIED, '')
  return (
    BY_ORDER.test(said) ||
    (actions.includes('delete') && [OWN, REPLACEABLE, ASKS_LEAVE].some((words) => words.test(said)))
  )
}
