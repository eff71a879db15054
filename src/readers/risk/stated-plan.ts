import type { StatedPlan } from './types.ts'

const ROLLBACK =
  /\b(?:roll(?:ed|ing)?[ -]?back|revert\w*|undo(?:ne)?|restor(?:e|ed|able|ing)|recover\w*|back(?:ed)?[ -]?ups?|snapshots?|reflog|re-?(?:creat|generat|install|clon|download|deploy)\w+)\b|回滚|回退|撤销|恢复|还原|备份|快照|重新(?:生成|创建|安装|克隆|下载|部署)/gi
const VERIFICATION =
  /\b(?:verif\w+|validat\w+|confirm\w*|(?:re-?)?check(?:s|ed|ing)?(?! ?out)|(?:re-?)?run(?:ning)? (?:\S+ ){0,3}(?:tests?|suite|build|lint|pytest)|test (?:it|that|with|after\w*)|smoke[ -]test)\b|验证|校验|核对|核实|确认|检查|(?:跑|运行|执行)[^，。；,;]{0,8}测试/gi
const DENIED_BEFORE =
  /(?:\b(?:no|not|without|never|cannot|skip\w*|nor)\b|n['’]t)(?: \S+){0,3} $|(?:无法|不能|没有?|无需|不需要?|不用|不可|不做|未|无|不|跳过)[^，。；,;]{0,3}$/i
const DENIED_AFTER =
  /^(?: plan)?\s*[:=]?\s*(?:none|n\/a|no(?! (?!way|need|plan|roll|back|check|verif)\w)\b|tbd|(?:is )?(?:not |impossible|unnecessary)|(?:方案)?[:]?\s*(?:无|没有|不))/i
/** In "delete the old backups" the word names the victim. */
const IS_OBJECT =
  /\b(?:delet|remov|drop|prun|purg|clean|clear|wip)\w*(?: (?!and|then|after|with)[\w-]+){0,3} $|(?:删除|删掉|清理|清除)[^，。；,;后前]{0,4}$/i
/** In "Revert the file" the word is what the call itself does. */
const OWN_ACTION =
  /^\s*(?:(?:revert|undo|restor|roll ?back|roll)\w* (?!plan|by|with|via|from|using|is)|(?:回滚|回退|撤销|恢复|还原)(?![:方计]))/i
const EMPTY_LABEL = /^(?: plan|方案|方法)?:\s*(?:[.;。](?!\S)|$)/i
/** What our refusal leaves for the agent to fill in. */
const BLANK = /<(?:how to|the check)[^>]*>/gi
const USER_SAID = /\buser(?: has)? $|用户已?经?$/i
const LOOK_AROUND = 48

/** Whether a call's description or leading comment says how to undo it and how to check it. */
export function statedPlan(text: string): StatedPlan {
  const plain = text.normalize('NFKC').replace(BLANK, '')
  return { hasRollback: states(plain.replace(OWN_ACTION, ''), ROLLBACK), hasVerification: states(plain, VERIFICATION) }
}

function states(text: string, words: RegExp): boolean {
  for (const { index, 0: word } of text.matchAll(words)) {
    const before =
      text
        .slice(Math.max(index - LOOK_AROUND, 0), index)
        .split(/[,;.\n]\s/)
        .at(-1) ?? ''
    const after = text.slice(index + word.length, index + word.length + LOOK_AROUND)
    const isDenied = DENIED_BEFORE.test(before) || DENIED_AFTER.test(after) || EMPTY_LABEL.test(after)
    if (!isDenied && !IS_OBJECT.test(before) && !USER_SAID.test(before)) return true
  }
  return false
}
