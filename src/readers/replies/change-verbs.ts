/** The verbs by which a reply tells of a change to files. Those of looking, running and shipping are not among them. */
import { re } from '../pattern.ts'

export const CHANGED = re`
  added|addressed|adjusted|aligned|appended|applied(?! \w+ \w+ to )|authored|built(?= an? | the )|bumped|centralized|changed|clarified|cleaned(?: up)?|codified|
  commented out|consolidated|converted|corrected|created|defined|deleted|disabled|documented|drafted(?! this)|dropped|edited|eliminated|enabled|enhanced|
  established|expanded|extended|extracted(?= \x60| the | an? )|filled|fixed|generated|hardened|hooked|implemented|improved|increased|inlined|inserted|integrated|
  introduced|lowered|made(?= the | it | \x60)|modified|moved|normalized|optimized|patched|polished|populated|ported|raised|redesigned|reduced|refactored|
  refined|refreshed|regenerated|removed|renamed|reordered|reorganized|replaced|resolved|restored|restructured|reverted|revised|reworded|reworked|
  rewired|rewritten|rewrote|saved|scaffolded|shortened|simplified|strengthened|swapped|switched|tightened|trimmed|tuned|tweaked|unified|updated|
  upgraded|widened|wired|wrapped|written|wrote`

export const CHANGED_IN_CHINESE = re`
  修[复改正]|添加|[新增追]加|新[增建]|增强|[删移去]除|[去删]掉|更新|实现|重[命构写]名?|替换|补[充上全齐]|升级|改[为成好用进]|创建|建立|写[入进好]|调整|加[上入]|
  生成|精简|简化|优化|完善|保存|记[进入]|移[到动至]|恢复|还原|[加改写补删修]`
