// Commands that change no file's content. Each is work only where the human's words ask for its like.
import type { ShellCommand } from '../shell/types.ts'

/** A plain order to take work out again. */
export const ORDERS_UNDOING = /\b(?:undo|revert|restore|roll(?: \w+)? ?back|annule[rz]?)\b|撤销|还原|回[滚退]|改回/i
const HINTS_AT_UNDOING =
  /\b(?:stash|shelve|discard|reset|throw (?:\w+ ){0,3}away|(?:put|change|set) (?:\w+ ){1,2}back|start (?:over|again)|temporar(?:y|ily)|never ?mind)\b|撤回|恢复|暂存|丢弃|临时|算了/
/** Words with which the human may have asked for work to be taken out again, or for a new file to go. */
export const ASKS_TO_UNDO = new RegExp(`${ORDERS_UNDOING.source}|${HINTS_AT_UNDOING.source}`, 'i')
export const ASKS_TO_REMOVE =
  /\b(?:delete|remove|rm|clean(?: \w+)? ?up|move|rename|temporar(?:y|ily))\b|删|清理|移[除动到]|重命名|改名|临时/i

/** By the name that the git reader gives a command's chore, or else by its program. */
const CHORES: Record<string, RegExp> = {
  undo: ASKS_TO_UNDO,
  branch: /\b(?:branch|switch to|check ?out)\b|分支|切换?到/i,
  stage: /\b(?:un)?stage\b|暂存/i,
  tag: /\btag\b|标签/i,
  'chmod chown chgrp': /\b(?:executable|permissions?|chmod|owner)\b|可执行|权限/i,
  mkdir: /\b(?:create|make|add) (?:\S+ ){0,3}(?:folder|director(?:y|ies))\b|(?:新建|创建).{0,30}(?:目录|文件夹)/i,
  'kill pkill killall': /\b(?:kill|stop|shut down)\b|停[止掉]|杀[掉死]|关掉/i,
}

export function choresAskedIn(words: string): string[] {
  return Object.entries(CHORES).flatMap(([names, asks]) => (asks.test(words) ? names.split(' ') : []))
}

export function isChore({ git, program }: ShellCommand, chores: readonly string[]): boolean {
  return (git ? (git.chores ?? []) : [program]).some((name) => chores.includes(name))
}
