/** The verbs by which a reply tells of a change to files. Those of looking, running and shipping are not among them. */
import { re } from '../pattern.ts'

export const CHANGED = re`
  added|addressed(?= the | all | both )|adjusted|appended|applied(?! \w+ \w+ to )|authored|built(?= an? | the )|bumped|captured(?= \w+ (?:\w+ ){0,6}(?:in|to) \x60)|centralized|changed|cleaned(?: up)?|
  commented out|consolidated|converted|corrected|created|deleted|disabled|documented|dropped|edited|eliminated|enabled|enhanced|
  expanded|extended|extracted(?= \x60| the | an? )|filled|fixed|generated|hardened|hooked|implemented|improved|increased|inlined|inserted|integrated|
  introduced|lowered|made(?= the | it | \x60)|modified|moved|normalized|optimized|patched|polished|populated|ported|raised|redesigned|reduced|refactored|
  refreshed|regenerated|removed|renamed|reordered|reorganized|replaced|resolved|restored|restructured|reverted|reworded|rolled back|reworked|
  rewired|rewritten|rewrote|saved|scaffolded|(?<=\bi(?:'ve| have) )set(?= the | \x60)|shortened|simplified|strengthened|swapped|switched|tightened|trimmed|tuned|tweaked|unified|updated|
  upgraded|widened|wired|wrapped|written|wrote(?! _)`

export const CHANGED_IN_CHINESE = re`
  修[复改正]|添加|[新增追]加|新[增建]|增强|[删移去]除|[去删]掉|更新|实现|重[命构写]名?|替换|补[充上全齐]|升级|改[为成好用进回]|调[大小高低]|创建|建立|写[入进好]|调整|加[上入]|
  生成|精简|简化|优化|完善|保存|记[进入]|移[到动至]|恢复|还原|[加改写补删修]`
