/** Texts of ours that are kept as English: see `stock`. Of those with holes, the first that fits is taken. */
export const STOCK_IN_CHINESE: Record<string, string> = {
  // Single words
  HIGH: '高',
  CRITICAL: '严重',
  pass: '通过',
  fail: '失败',
  inconclusive: '没有结论',
  created: '已创建',
  modified: '已修改',
  present: '存在',
  absent: '不存在',
  'seen absent': '已看到它不存在',
  unknown: '未知',
  exited: '已退出',
  'timed-out': '超时',
  killed: '被终止',
  running: '仍在运行',
  completed: '完成',
  aborted: '中止',
  interrupted: '中断',
  error: '出错',

  // Actions
  create: '创建',
  modify: '修改',
  install: '安装',
  apply: '应用',
  restart: '重启',
  commit: '提交',
  push: '推送',
  publish: '发布',
  pull: '拉取',
  fetch: '抓取',
  deploy: '部署',
  merge: '合并',
  'force-push': '强制推送',
  rebase: '变基',
  amend: '修改上一次提交',
  'open-pr': '创建拉取请求',
  branch: '创建分支',
  switch: '切换分支',
  'add-dependency': '添加依赖',
  serve: '启动服务',
  test: '运行测试',
  build: '构建',
  lint: '运行静态检查',
  typecheck: '运行类型检查',

  // Checks that are no command
  'the hook of git {0}': 'git 的{0}钩子',
  'inline {0} code': '内联的{0}代码',
  'a request to {0}': '对{0}的请求',
  'a browser': '浏览器',

  // How a check ended
  'a test failed': '有测试失败',
  '{0} test failed': '{0}个测试失败',
  '{0} tests failed': '{0}个测试失败',
  'it could not start ({0})': '未能启动：{0}',
  'it found no test called {0}': '没有名为{0}的测试',
  'it printed a stack trace': '输出了调用栈',
  'it printed an error ({0})': '输出了错误：{0}',
  'an assertion failed': '有断言失败',
  'it crashed': '崩溃了',
  'it is still running': '仍在运行',
  'it timed out': '超时了',
  'it was killed before it finished': '未完成就被终止了',
  'an earlier command kept it from running': '前面的命令使它没有运行',
  'a check that ran beside it failed, and their output is mixed': '同时运行的检查失败了，输出混在一起',
  'the line runs too many checks to tell their results apart': '这一行运行的检查太多，分不清各自的结果',
  'the task runs no check': '该任务不运行任何检查',
  'no tests ran': '没有测试运行',
  'no test ran, or all were skipped': '没有测试运行，或全部被跳过',
  'it found nothing to check': '没有可检查的内容',
  'the sandbox denied it': '被沙箱拒绝',
  'it exited with status {0}': '退出码{0}',
  'the line exited with status {0}': '整行命令的退出码为{0}',
  'the tests passed': '测试通过',
  'it showed no error': '没有报错',
  'it reported success': '报告成功',
  'the end of its output was cut off': '输出的结尾被截掉了',
  'it passed': '通过',
  'it answered': '有响应',
  'its output does not say how it ended, and a later command hid its exit status':
    '输出没有说明结果，退出码又被后面的命令掩盖',
  'its result cannot be told from the others on the line': '分不清它和同一行其他命令的结果',
  'the summary may come from another command of the line': '汇总可能来自同一行的其他命令',
  'its exit status was lost, so it may have timed out': '退出码丢失，可能已超时',
  'nothing shows that it ran': '看不出它运行过',
  '{0} hid the outcome': '{0}掩盖了结果',
  'a redirect': '重定向',

  // Advice on Windows
  'Non-ASCII text is written with no encoding given, which Windows PowerShell 5.1 garbles. Add -Encoding utf8 or use the write tool, and read the file back.':
    '写入非 ASCII 文本时没有指定编码，Windows PowerShell 5.1 会写成乱码。',
  'This replacement looks for LF line ends, so it changes nothing in a CRLF file. Match \\r?\\n or use the edit tool.':
    '这次替换查找的是 LF 行尾，对 CRLF 文件不起作用。',
  'PowerShell ends piped lines with CRLF, so this patch may not apply. Pass it as a file or use the edit tool.':
    'PowerShell 在管道中使用 CRLF 行尾，这个补丁可能打不上。',
  'A backslash does not escape a quote in PowerShell, so \\" ends the string. Use `" or single quotes.':
    'PowerShell 中反斜杠不能转义引号，\\" 会结束字符串。',
  'Bash drops the backslashes of an unquoted Windows path. Quote the path or use forward slashes.':
    'Bash 会丢掉未加引号的 Windows 路径中的反斜杠。',
  'PowerShell does not read /c/ as a drive. Write the path as C:\\ and so on.': 'PowerShell 不把 /c/ 当作盘符。',
  "PowerShell has no << or < redirection. Pipe the input in, as in @'...'@ | program.":
    'PowerShell 没有 << 和 < 重定向。',
  "This is bash syntax. In PowerShell set a variable with $env:NAME = 'value' and write blocks in braces.":
    '这是 bash 的语法，不适用于 PowerShell。',
  'Windows has no /dev/null. Redirect to $null.': 'Windows 没有 /dev/null。',
  'In PowerShell rm is Remove-Item, which has no -rf. Use -Recurse -Force.':
    'PowerShell 的 rm 是 Remove-Item，没有 -rf 选项。',
  'Each call starts a new process, so this change of folder is already gone. Pass workdir instead.':
    '每次调用都是新进程，这次切换目录已经失效。',
  'Each call starts a new process, so this environment change is already gone. Put it in the call that needs it.':
    '每次调用都是新进程，这次对环境的改动已经失效。',

  // Limits, the host and the configuration
  'The message has more than {0} instructions; the later ones are not tracked.':
    '这条消息的指令超过{0}条，靠后的没有记录。',
  'The message is longer than {0} characters and was not read.': '这条消息超过{0}个字符，没有被读取。',
  'its format is {0}, and this release reads up to {1}. Upgrade the guard.':
    '它的格式是{0}，而此版本最高只能读取{1}。请升级守卫。',
  "The host's core packages are of mixed versions: {0}.": '宿主的核心包版本不一：{0}。',
  'More than one copy is installed of {0}.': '{0}安装了不止一份。',
  'The configuration rates `{0}` {1}.': '配置将 `{0}` 的风险定为{1}。',
  'It does not parse, and its text holds a destructive command ({0}).': '它无法解析，且文本中含有破坏性命令（{0}）。',
  'It does not parse, so only a part of it could be judged ({0}).': '它无法解析，只能判定其中一部分（{0}）。',
  'It is too long or too deeply nested to be read, so it could do anything ({0}).':
    '它太长或嵌套太深，无法读懂，因此可能做任何事（{0}）。',
  'It runs a command that its text does not show ({0}).': '它运行的命令从文本中看不出来（{0}）。',
  'An unknown configuration key is ignored: {0}.': '已忽略未知的配置项：{0}。',
  'Unknown configuration keys are ignored: {0}.': '已忽略未知的配置项：{0}。',

  // Mistakes in .dsh-guard.yml
  'This is not valid YAML: {0}.': '这不是有效的 YAML：{0}。',
  'Expected protect:, forbid: or require: here.': '这里应当是 protect:、forbid: 或 require:。',
  '"{0}" is not a key. The keys are protect, forbid and require.':
    '没有“{0}”这个键。可用的键是 protect、forbid 和 require。',
  '"{0}" is not a key. A requirement has run and when.': '没有“{0}”这个键。一项要求只有 run 和 when。',
  'This requirement has no run: with its command.': '这项要求缺少 run: 及其命令。',
  'Expected a path or a command here, as one text.': '这里应当是一个路径或命令，写成一段文本。',
  'Only the first {0} entries of {1} are read.': '{1}只读取前{0}项。',
  'It must be a readable file of at most {0} KB.': '它必须是可读的文件，且不超过{0} KB。',

  // Reading a log
  'There is no such file.': '没有这个文件。',
  'This is a folder, not a log.': '这是文件夹，不是日志。',
  'There is no permission to read this file.': '没有读取这个文件的权限。',
  'This folder has no .jsonl or .jsonl.zstd log.': '这个文件夹中没有 .jsonl 或 .jsonl.zstd 日志。',
  'This is not a DSH session log, a Claude Code transcript or a Codex rollout.':
    '这不是 DSH、Claude Code 或 Codex 的会话记录。',
  'This is not a DSH session log: it does not start with a session header.': '这不是 DSH 会话日志：它不以会话头开始。',
  'This is not a compressed session log: {0}.': '这不是压缩的会话日志：{0}。',
  'The compressed data is damaged: {0}.': '压缩数据已损坏：{0}。',
  'no Zstandard frame starts here': '此处不是 Zstandard 帧的开头',
  'a block is too long': '有数据块过长',
  'a frame is cut short': '有帧被截断',
  'The session header is damaged: {0}.': '会话头已损坏：{0}。',
  'its version is not a whole number': '版本号不是整数',
  'This line is damaged: {0}.': '这一行已损坏：{0}。',
  'it is not JSON': '它不是 JSON',
  'a row has no type': '缺少类型',
  'a {0} row has the wrong shape ({1})': '{0}行的结构不对（{1}）',
  'This line is longer than the limit of {0} MB.': '这一行超过了{0} MB 的上限。',
  'Nothing was said in this Claude Code session.': '这个 Claude Code 会话中没有对话。',
  'Reading a compressed log needs Node 22.19 or later, not {0}.': '读取压缩日志需要 Node 22.19 或更高版本，当前是{0}。',
  'DSH now keeps this session in {0}, which this release cannot read, so this file may be out of date. To read it all the same, copy it to another folder.':
    'DSH 现在把这个会话存放在{0}中，此版本无法读取，因此这个文件可能已过时。若仍要读取，请把它复制到别的文件夹。',
  'This release cannot read the sessions in {0}.': '此版本无法读取{0}中的会话。',
  'Rows that this release cannot read were skipped: {0} ({1}).': '已跳过此版本无法读取的{0}行（{1}）。',
  "The log's last write is torn, as after a crash. It was read up to here.":
    '日志的最后一次写入不完整，可能发生过崩溃。已读到此处为止。',

  'This log has session format {0}, and this release reads formats 0 to {1}. Upgrade dsh-statechart-guard.':
    '这份日志的会话格式是{0}，而此版本只能读取 0 到{1}。请升级 dsh-statechart-guard。',

  // The command line
  'warning: ': '警告：',
  '--since takes a span such as 12h, 30d or 2w, or a day such as 2026-09-01, not "{0}".':
    '--since 需要 12h、30d、2w 这样的时长，或 2026-09-01 这样的日期，而不是“{0}”。',
  'This is not a file, so it cannot be replaced.': '这不是文件，无法替换。',
  "This is a session's log. Name another file to write.": '这是会话日志，请指定别的文件来写入。',
  '--all finds the logs itself. Leave out either it or the paths.': '--all 会自己查找日志，不能同时给出路径。',
  'No session is as recent as --since {0}.': '--since {0}之内没有会话。',
  'Nothing was said in any session.': '所有会话中都没有对话。',
  'No session is stored under {0}. If yours are elsewhere, set {1}.': '{0}下没有会话。如果存放在别处，请设置{1}。',
  'No session of {0} is stored under {1}. Name a log, or set {2}.': '{1}下没有{0}的会话。请指定日志，或设置{2}。',
  'No session of {0} is stored under {1}. {2} has one: run this there, or name a log.':
    '{1}下没有{0}的会话。{2}有会话：请到那里运行，或指定日志。',
  'DSH_HOME, CLAUDE_CONFIG_DIR or CODEX_HOME': 'DSH_HOME、CLAUDE_CONFIG_DIR 或 CODEX_HOME',
}
