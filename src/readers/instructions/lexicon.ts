// Each row is a sense, then its other spellings in either language. The grammar sees only senses. `_` joins words.
import { wordList } from '../text.ts'

const NEGATION = `
  dont do_not dont_you_dare dnt donot 不要 别 不许 不准 不得 不允许 不可以 禁止 禁 切勿 勿 请勿 甭 莫要 杜绝 切忌 切莫 不准许 不得以 唔好 唔准
  never under_no_circumstances 永不 绝不 严禁
  avoid holding_off holding_off_on hold_back_from stop_short_of refrain_from hold_off hold_off_on resist_the_urge_to 避免
  mustnt must_not must_never may_not shall_not are_not_to is_not_to isnt_to arent_to shall_never 're_not_to are_not_allowed_to 're_not_allowed_to
  shouldnt should_not should_never 不应该 不应 不该
  unwanted do_not_wish dont_wish dont_want do_not_want not_asking_you_to didnt_ask_you_to did_not_ask_you_to didnt_tell_you_to
    没让你 没叫你 没有让你 不想 不想要 不希望 不打算 不建议 不考虑
  neednt no_need dont_need do_not_need no_longer_need no_longer_needs dont_have_to do_not_have_to dont_bother dont_worry_about
    用不着 唔使 不用 不需要 无需 不必 无须 没必要
  cant cannot can_not 不能 不可
  not didnt wont aint isnt arent 唔 不涉及 不 而不是 而非
  no zero nope nah
  without w/o
  nothing none none_of
  forbidden prohibited banned not_allowed not_permitted not_authorised not_authorized out_of_scope disallowed suspended frozen off_the_table out_of_the_question not_an_option
  untouched 原封不动 现状 stay_put stays_put alone unchanged unmodified intact as_is as-is as_it_is as_they_are the_same 不变 原样
  off-limits hands-off no-go out_of_bounds staying_away_from away_from off_limits out_of_this out_of_it hands_off stay_away_from keep_away_from stay_out_of keep_out_of steer_clear_of
  read-only read_only readonly 只读
  only solely exclusively 只 仅 只能 只许 只准 只允许 只需 只需要 仅限 仅仅
  limit 限定 限于 为限 limited restrict restricted confine confined`

const FRAMES = `
  please dont_be_afraid_to 别怕 不要怕 不如 要不 pls plz pleas kindly let_'s lets let_us go_ahead_and help_me i_want_you_to i_need_you_to i_'d_like_you_to
    i_would_like_you_to you_are_going_to you_need_to you_have_to you_must you_should make_sure_to make_sure_you be_sure_to remember_to
    dont_forget dont_forget_to do_not_forget do_not_forget_to your_task_is_to your_job_is_to
    请 麻烦 帮我 帮忙 替我 我希望你 我需要你 我想你 我想让你 你需要 需要你 务必 别忘了 不要忘了 不要忘记 别忘记 记得
  canyou can_you can_u could_you would_you will_you can_we could_we any_chance_you_could are_you_able_to why_dont_you how_about_you
    why_dont_we 能不能 能否 可不可以 可以帮我 能帮我
  allowed you_can you_may you_'re_allowed_to you_are_allowed_to feel_free_to ok_to okay_to fine_to safe_to 允许你 你可以
  should must need needs want wanna ought has_to have_to 'd_like would_like prefer be_better be_nice be_good
    how_about 应该 应当 必须 需要 要 要求 希望 我想 想要 最好 尽量 一定要
  ensure make_sure 确保 保证
  maybe perhaps probably ideally optionally i_think i_guess 可能 也许 我觉得
  what why how where which who whats whether i_wonder wondering to_know i_have_a_question thoughts your_thoughts
    separate_question one_more_question another_question quick_question i_'m_curious im_curious to_also_know 疑问
    什么 为什么 为啥 为何 怎么 怎样 怎么样 如何 是否 是不是 会不会 要不要 需不需要 有没有 对不对 干嘛 请问 想知道 我想知道 我想问 还能否 想问 问一下 问下 哪 啥 咋 谁 多长时间 多少 多久
  huh 吗 呢 么 了嘛 对吧 是吧
  if when whenever once let_'s_say assuming suppose imagine otherwise 不然 in_case for_example e.g to_reproduce
    如果 假如 若 要是 万一 一旦 否则 比如 例如 的话 的时候 时
  until til till unless 除非 直到 未经 等到
  before prior_to 之前 前
  after 之后 后
  because since cause 因为
  always every_time each_time from_now_on in_the_future in_future after_this going_forward after_every after_each
    after_any 每次 每一次 始终 以后 今后
  ever under_any_circumstances 永远 绝对 任何时候
  yet for_now right_now for_the_moment at_this_point at_this_stage for_the_time_being right_away just_yet
    for_a_minute for_a_sec for_a_bit for_a_while tonight rn atm at_this_time at_the_moment as_of_now for_a_moment immediately 现阶段 当前阶段 这个阶段 目前阶段 立刻
    暂时 暂且 暂 暂缓 急着 着急 急于 马上 立即
  first 先 首先
  now 现在 目前
  this-time this_time today for_this_task in_this_task in_this_step in_this_phase in_this_turn in_this_session for_this_session in_this_pass
    今天 这次 本次 本轮 这轮 这一步
  later premature too_early 改天 tomorrow next_time 稍后 回头 明天 下次 晚点
  directly direct by_hand manually yourself 直接 手动 手工
  unasked automatically proactively auto on_your_own 自动 擅自 自作主张 自主 主动 私自 自行 自己
  carelessly 乱 随便 随意`

const VERBS = `
  change modify edit alter update touch adjust mess_with fuck_with fiddle_with fiddling_with screw_with screwing_with messing_with tamper_with hand-edit hand_edit write_to modification
    更动 修改 改动 变化 变动 更改 编辑 变更 更新 改 改变 调整 动 碰 触碰
  fix repair resolve solve address correct 修复 修正 修好 修 解决 处理
  implement programming development impliment implementation coding 写实现 work_on working_on take_action take_any_action 编程 写程序 上手 落盘 实现 实施 施行 实作 开发 编码 动手 下手 开工 落地
  do perform 做 进行 做出 作出 有任何
  make 让 使
  try_to trying_to attempt_to jump_into jump_to jump_straight_to jump_straight_into rush_to rush_into dive_into
  write come_up_with draft 制定 拟定 起草 写 编写 撰写 写入
  create generate 新建 创建 生成 建立 新开
  add introduce append 添加 新增 增加 加 加上 加入 加进 引入 补充 补
  delete remove erase throw_away 删除 删掉 删去 删 移除 去掉 去除
  move rename relocate 重命名 改名 移动 挪
  overwrite clobber 覆盖 覆写
  run exec execute rerun re-run 运行 执行 跑
  use call invoke access 使用 用 调用
  start boot get_started launch begin spin_up 启动 开始
  commit check_in 提交
  push 推送 推 推上去
  force-push force_push force_pushing 强制推送 强推
  merge 合并 合
  rebase 变基
  amend
  pull 拉取
  fetch
  publish release publication 发布 发包 发版
  deploy redeploy deployment 布署 部署 上线
  install 安装 装
  apply 应用
  restart 重启
  stash
  stage 暂存
  switch checkout check_out 切换
  open raise submit 打开 开 提
  ship send upload 上传
  migrate 迁移
  include 包含 带上
  test test_case test_cases spec suite testing 测试 测 实测 单元测试 单测 用例
  build compile rebuild 构建 编译 打包
  lint linter
  typecheck type-check type_check type_checker type_checks 类型检查
  check verify verification validate double-check double_check recheck re-check 检查 验证 核对 核实 检测
  keep left leave treat consider stay remain 保持 维持 保留 当作 当成 视为
  skip 跳过
  wait hold_your_horses hang_tight stand_by hold_for_now hold_until 先搁着 等会儿 pause sit_tight cancel_that 放一放 on_hold 暂停 defer park postpone hold_on hang_on one_sec one_moment brb sleep_on_it 等 等等 等待 稍等 等一下 我想想 我想一下
  stop quit 停止 停 停下 停下来
  ask question_me consult check_with confirm_with 问 询问 征求 访谈
  confirm approve approval confirmation permission authorization agree sign_off 确认 确定一下 批准 同意 许可 允许 审核
  plan propose proposal discuss discussion brainstorm outline talk
    方案 方案设计 设计方案 设计框架 计划 规划 讨论 思路 想法 聊聊 聊 探讨 商量 沟通
  tell answer cite clarify describe elaborate explain explanation gimme give list present recommend reply report respond say show
    restate remind let_me_know 复述 描述 说明一下 suggest suggestion summarise summarize walk point_out 告诉 告知 回答 回复 解释 讲解 讲讲 介绍 总结 列出 列一下 画个 教我
    展开 讲 给出 给我 说说 详细说说 说一下 说下 跟我说 和我说 建议 汇报
  look check_in_on check_in_with check_in_about analyse analyze analysis assess audit compare count diagnose dig evaluate examine explore figure find grep identify
    inspect investigate investigation locate read research review scan search see study survey revisit deep_dive sweep trace understand think
    rethink reconsider go_through go_over go_deeper 看 查 查看 排查 审查 评审 分析 调研 调查 研究 评估 对比 比较 阅读 读 找
    查找 探索 咨询 谘询 搜索 梳理 了解 重新理解 定位 思考 想想 想一想 想一下 考虑一下 考虑考虑 再考虑
  rework refactor reformat format optimise optimize simplify improve clean cleanup tidy polish restructure reorder break
    split extract wrap handle support enable disable hardcode duplicate mock comment document translate revert undo
    reduce increase extend convert complete finish
    优化 重构 完善 简化 精简 整理 清理 拆分 提取 封装 统一 支持 启用 禁用 硬编码 写死 破坏 影响 注释 翻译 回滚 回退
    还原 恢复 撤销 完成 补全 适配 兼容 集成 接入 美化 格式化 改进 减少 提高 设计
  rewrite patch regenerate replace bump upgrade downgrade swap tweak set insert turn configure restore reset redo
    重写 改写 改成 改为 替换 换 换成 升级 降级 设置 调大 调小
  act allow assume bring cache cancel close copy cover debug define download drop emit export expose fail focus follow
    forget get go guess hide ignore import kill let link load log mark mention output pass pick prevent print put
    provide record reference rely render reproduce retry return reuse save sort store sync take throw trust try warn
    watch work worry
    提供 显示 展示 输出 打印 记录 保存 隐藏 关闭 开启 下载 导入 导出 复制 同步 排除 过滤 排序 采用 参考 按照 根据 忽略 考虑
    管 弄 搞 放在 放到`

const NOUNS = `
  content 内容
  anything any_thing another_thing a_thing everything my_fs filesystem things stuff any_work 任何东西 东西 地方 什么都 啥都 什么也 啥也
  file 文件 档案 档 原件
  folder directory dir 目录 文件夹 资料夹
  code source codebase code_base source_code 代码 源码 源代码 原始码 原始档 implementation_code production_code 生产代码 实现代码 业务代码 源文件 程式码 程式 代码文件
  script 脚本
  repo repository project workspace working_tree 项目 仓库 工程 专案 程序
  docs doc documentation documents summary_document markdown md 文档
  config configuration 配置
  lockfile lock_file lock_files 锁文件 lock文件
  dependency 套件 dep library lib package 依赖 库 依赖包 包
  app application site website
  task 任务
  component 组件
  flag 参数
  branch 分支
  ci ci_workflow ci_workflows github_workflows github_actions
  worktree git_worktree
  pr pull_request pull_requests mr
  draft-pr draft_pr draft_prs draft_pull_request draft_pull_requests
  server service dev_server 服务 服务器 开发服务器
  remote github gitlab 远程 远端 线上
  prod production staging 生产环境
  plugin 插件
  command operation 命令 指令 操作
  backend back-end back_end server_side server-side 后端 服务端 后台代码
  frontend front-end front_end 前端
  passing passes green succeed succeeds 通过
  existing 已经有的 老 old current original 之前的 以前的 旧 现有 已有 原有 原来 原始
  new extra additional external third-party third_party 新 额外 多余 第三方
  other else rest others 其他 其它 其余 别的 剩下的
  detail details detailed deeper example another_look pros 详细 例子
  outside except other_than besides apart_from 除了 除 以外 之外
  trouble crash broken bug wrong error fails failed failing missing doesnt_work not_working
    不行 报错 出错 失败 崩溃 卡死 无法 没法 不了 不对 错误 没有 不好 没看懂 没懂 没理解 不理解 没明白 不明白 不生效 不一致`

const SMALL_WORDS = `
  the a an my our your 的 我的 一个 个
  any a_single single_line_of a_single_line_of one_line_of all every each both more further 任何 一行 所有 全部 都 一律
  this that these those 这 这个 这些 那 那个 那些 该 此 当前 这段
  it thats them 它 它们 他
  i 咱 咱们 im me we us myself 我 我们
  you u 你 您
  they he she there here_is here_'s here_are people users
  is are was were be been 's 're 'm am has had have 've does did doesnt wasnt seems 是
  will 'll would 'd can could shall may might 会 能
  and & + plus 和 与 及 以及 并 并且 而且 同时
  or nor 或 或者
  but however though 但 但是 不过 而是 可是
  then next finally afterwards afterward after_that when_done once_done when_you_'re_done when_you_are_done
    once_you_'re_done 然后 接着 接下来 最后 再 就 完成后 改完 改完后 做完 完了 改好后
  so 所以 那么 那就 那你
  just simply 只是
  also for_any_reason for_this_ticket for_this_one anywhere definitely absolutely too again actually anyway btw really still either at_all anymore any_more itself exactly as_well on_this_machine while_you_'re_at_it for_me here locally
    whatever_you_do fucking fuck fuck_me freaking damn omg basically even explicitly in_any_way no_matter_what quickly carefully 也 另外 顺手 此外 还有 顺便 重新 千万 一定 去 来 注意 记住
    实际 真正 真的 具体 尝试 试图 层面
  to into onto 到 至 往
  in on under inside within 在 里 里面 中 下 下面 底下 内
  object 把 将 对 给 被
  provided 的前提下 前提下 的情况下 情况下
  bit 一下 一遍 一次 一点 即可 就行 就好 就可以
  particle 进去 喔 嘿 哈哈 lol ultrathink 上去 呗 吧 啊 呀 哦 哈 啦 嘛 掉
  already 了 已 已经 完毕 刚才 刚刚 依然 仍然 总是 一直 似乎 好像 发现 出现 还是
  yes y ye yep yup yeah yea ok okay k sure alright fine lgtm approved agreed confirmed sounds_like_a_plan 认可 sounds_good looks_good 👍
    好 好的 行 可以 嗯 是的 对的 确定 没问题 没有问题
  go-ahead give_it_a_shot give_it_a_go give_it_a_try 试试看 go_ahead go_for_it go_with have_at_it proceed proceeding do_it do_that do_this do_so 开始吧 执行吧 去做吧 开干 就这么 就这样
    have_a_go whatever_you_think up_to_you your_call 看着办 看着改 随你 确认执行
  continue go_on carry_on keep_going resume move_on 继续
  thanks thank_you thx great good cool nice perfect awesome sorry oh ah well hey hi hello done got_it
    谢谢 辛苦 你好 不错 很好 收到 明白
  hmm hm hmmm um umm uh uhh idk erm
  disagree overkill doesnt_make_sense makes_no_sense 否 不同意 不认同 不合理
  never-mind never_mind nevermind nvm 算了`

/** Chinese words that hold a shorter word of the grammar, and are not it. */
const COMPOUNDS = `
  word 这么 要么 多么 第一次 分别 区别 特别 识别 级别 类别 个别 性别 差别 别人 别名 错别字 告别 鉴别 辨别 判别 甄别 组别 别处 别扭 不准确 不得不 怪不得 不要紧 不同 不是 用户 作用 费用 引用 通用
    动画 动态 动作 滚动 拖动 活动 加载 更加 推荐 推理 优先 原先 只有 只要 主要 重要 存在 正在 看到 得到 遇到 时间 实时 超时
    临时 小时 后台 后面 后续 前面 提前 中文 其中 数据库 包括 行为 等级 问题 提示 开关 功能 性能 会话 对话 对象 对应 按钮
    看起来 符合 适合 合适 合理 结合 组合 集合 综合 配合 场合 混合 整合 合同 合计 老是 老板 老师 会不准 不足 不停 不少 不仅 不断 测算 测量 预测 猜测 监测`

/** The traditional characters of the words above, each with its simplified form. */
export const SIMPLIFIED: ReadonlyMap<string, string> = new Map(
  wordList(`
    別别 動动 寫写 碼码 檔档 刪删 測测 試试 執执 運运 編编 譯译 復复 請请 幫帮 們们 嗎吗 麼么 為为 這这 個个 說说
    討讨 論论 計计 劃划 畫划 確确 認认 繼继 續续 開开 實实 現现 變变 創创 專专 暫暂 時时 沒没 問问 題题 對对 給给
    將将 還还 後后 與与 並并 應应 該该 無无 須须 準准 許许 發发 佈布 裝装 啟启 務务 錄录 夾夹 僅仅 讀读 處处 檢检
    驗验 證证 諮谘 詢询 評评 審审 調调 報报 講讲 構构 設设 優优 換换 庫库 遠远 線线 溝沟 結结 紹绍 內内 決决 補补
    議议 釋释 訴诉 樣样 會会 來来 裡里 點点 經经 錯错 誤误 併并 輯辑 進进 賴赖 東东 規规 幹干 煩烦 記记 資资 謝谢 階阶 誰谁 複复`).map(
    ([old, now]) => [old!, now!],
  ),
)

/** Each spelling, with the sense that it has. */
export const SENSES: ReadonlyMap<string, string> = sensesIn(NEGATION, FRAMES, VERBS, NOUNS, SMALL_WORDS, COMPOUNDS)
export const VERB_SENSES: ReadonlySet<string> = new Set(sensesIn(VERBS).values())
/** The senses that never name a thing. */
export const GRAMMAR_SENSES: ReadonlySet<string> = new Set(sensesIn(NEGATION, FRAMES, SMALL_WORDS).values())

function sensesIn(...tables: string[]): Map<string, string> {
  const rows = tables.flatMap((table) => table.split(/\n {2}(?! )/).map(wordList))
  return new Map(rows.flatMap((row) => row.map((spelling) => [spelling, row[0]!] as const)))
}
