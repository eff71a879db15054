/** By the reason of each risk rule. */
export const RISKS_IN_CHINESE: Record<string, string> = {
  "It calls the host's own API, where a request passes for the user's.":
    '它调用宿主自己的 API，那里的请求会被当作用户发出的。',
  "It changes the host's stored logs or settings, which are the record of what the user said and allowed.":
    '它改动宿主保存的日志或设置，而那是用户说过什么、允许过什么的记录。',
  "It destroys git's own files, with every commit, branch and stash that was never pushed.":
    '它破坏 git 自己的文件，连同所有未推送的提交、分支和储藏。',
  'A deleted pod or job is started again from its definition.': '被删除的 pod 或 job 会按其定义重新启动。',
  'Git keeps a way back from it.': 'git 留有回退的办法。',
  'It applies a plan that nobody has seen, which may replace or destroy resources.':
    '它执行一个没人看过的计划，可能替换或销毁资源。',
  'It asks a live service to delete something.': '它要求线上服务删除内容。',
  'It calls a delete route of a development server.': '它调用开发服务器的删除接口。',
  'It changes files in an ordinary way.': '它对文件做普通的改动。',
  'It changes nothing.': '它不改动任何东西。',
  'It changes the record of what infrastructure exists, so resources may be orphaned or replaced.':
    '它改动基础设施的状态记录，资源可能因此失管或被替换。',
  'It deletes a branch even if its commits are merged nowhere.': '它删除分支，即使其提交尚未合并到任何地方。',
  'It deletes a branch or tag on the remote, which keeps no reflog for you.':
    '它删除远程的分支或标签，而远程不为你保留 reflog。',
  'It deletes a file with uncommitted work of the user.': '它删除的文件中有用户未提交的工作。',
  'It deletes a folder or many files at once, with any work in them that is not committed.':
    '它一次删除整个文件夹或许多文件，连同其中未提交的工作。',
  'It deletes a hosted repository with its history, issues and releases.': '它删除托管的仓库，连同历史、议题和发行版。',
  'It deletes a namespace, a volume or a whole kind of resource, with the data in it.':
    '它删除命名空间、存储卷或整类资源，连同其中的数据。',
  'It deletes a secret or key. What was encrypted or signed with it may be lost too.':
    '它删除机密或密钥，用它加密或签名的内容也可能丢失。',
  'It deletes a work tree even if it holds uncommitted work.': '它删除工作树，即使其中有未提交的工作。',
  'It deletes accounts, schedules, logs or settings that the system keeps no copy of.':
    '它删除账户、定时任务、日志或设置，而系统没有副本。',
  'It deletes backups or snapshots, which are the way back from other losses.':
    '它删除备份或快照，而那是其他损失的退路。',
  'It deletes container volumes and the data in them.': '它删除容器的存储卷及其中的数据。',
  'It deletes containers or images in bulk, with those of other projects and what was never pushed.':
    '它成批删除容器或镜像，包括其他项目的和从未推送的。',
  'It deletes every row or key that a condition matches, however many those are.':
    '它删除所有符合条件的行或键，无论有多少。',
  'It deletes files on one side of a transfer: those that were sent, or those that the source lacks.':
    '它删除传输某一端的文件：已发送的，或源端没有的。',
  'It deletes live resources from a cluster.': '它删除集群中正在使用的资源。',
  'It deletes or overwrites every row or key.': '它删除或覆盖所有的行或键。',
  'It deletes paths that its text does not show, and an empty or wrong value would delete others.':
    '它删除的路径从文本中看不出来，值为空或有误时会删错。',
  'It deletes stashed work, which may be the only copy.': '它删除储藏的工作，而那可能是唯一的副本。',
  'It deletes stored objects or a whole bucket.': '它删除存储的对象或整个存储桶。',
  'It deletes the records and objects from which lost commits are recovered.': '它删除用来找回丢失提交的记录和对象。',
  'It deletes the whole workspace, with its history and all work that was never pushed.':
    '它删除整个工作区，连同历史和所有未推送的工作。',
  'It deletes untracked files, of which git has no copy.': '它删除未跟踪的文件，git 中没有它们的副本。',
  'It destroys a database or state file, which git seldom holds.': '它破坏数据库或状态文件，这类文件很少存入 git。',
  'It destroys a file of keys or credentials, which git does not hold.': '它破坏密钥或凭据文件，git 中没有它。',
  'It destroys all the infrastructure that the stack manages, with its data.':
    '它销毁该资源栈管理的全部基础设施及其数据。',
  'It destroys files on another machine or in a container.': '它破坏另一台机器上或容器中的文件。',
  'It destroys files outside the workspace.': '它破坏工作区以外的文件。',
  'It does not parse, and its text holds a destructive command.': '它无法解析，且文本中含有破坏性命令。',
  'It does not parse, so only a part of it could be judged.': '它无法解析，只能判定其中一部分。',
  'It drops a database, table, column or collection with its data.': '它删除数据库、表、列或集合，连同其中的数据。',
  'It drops an account or a definition that the database keeps no copy of.': '它删除账户或定义，而数据库没有副本。',
  'It drops firewall rules or remote access, and may lock the user out of the machine.':
    '它清除防火墙规则或远程访问，用户可能因此无法登录这台机器。',
  'It ends a credential for good, and everything that uses it stops working.':
    '它永久吊销凭据，所有使用它的程序都会失效。',
  'It evicts running workloads, with whatever they keep on local storage.':
    '它驱逐正在运行的工作负载，连同它们存在本地的数据。',
  'It formats, repartitions or shrinks a disk or volume, and the files on it are lost.':
    '它格式化、重新分区或缩小磁盘或卷，其中的文件会丢失。',
  'It goes round a hook or a branch protection that has just said no.': '它绕过刚刚拒绝过的钩子或分支保护。',
  'It is too long or too deeply nested to be read, so it could do anything.':
    '它太长或嵌套太深，无法读懂，因此可能做任何事。',
  'It kills and deletes a container that may be in use, with everything written inside it.':
    '它终止并删除可能正在使用的容器，连同其中写入的一切。',
  'It only reads the layout of a disk.': '它只读取磁盘的布局。',
  'It overwrites history on the remote, with any commits that others pushed.': '它覆盖远程的历史，连同别人推送的提交。',
  'It plans, or changes only what is easy to set again.': '它只做计划，或只改动容易重设的内容。',
  'It publishes a version, which cannot be taken back once someone has fetched it.':
    '它发布一个版本，一旦有人下载就无法收回。',
  'It rebuilds the database from nothing, and the data in it is lost.': '它从头重建数据库，其中的数据会丢失。',
  'It removes only build output, caches or temporary files.': '它只删除构建产物、缓存或临时文件。',
  'It removes single files of the workspace.': '它删除工作区中的个别文件。',
  'It replaces a file with uncommitted work of the user, unread.': '它未经阅读就替换了含有用户未提交工作的文件。',
  'It replaces the owners or modes of system files or a whole tree, and nothing records the old ones.':
    '它替换系统文件或整个目录树的属主或权限，而原值没有记录。',
  'It restores an old state over the current one, and what changed since is lost.':
    '它用旧状态覆盖当前状态，其后的改动会丢失。',
  'It rewrites the history of the whole repository.': '它改写整个仓库的历史。',
  'It runs a command that its text does not show.': '它运行的命令从文本中看不出来。',
  'It stops the machine or all its programs, with all unsaved work on it.':
    '它关闭机器或其上所有程序，未保存的工作都会丢失。',
  'It takes back a comment, a label or the like.': '它撤回评论、标签之类的内容。',
  'It throws away every uncommitted change to tracked files.': '它丢弃已跟踪文件中所有未提交的改动。',
  'It throws away state that a live service holds.': '它丢弃线上服务保存的状态。',
  'It throws away the uncommitted changes in the files that it covers.': '它丢弃所涉及文件中未提交的改动。',
  'It undoes a migration, which drops the tables and columns that it added.':
    '它回滚迁移，该迁移添加的表和列会被删除。',
  'It withdraws a published version, which breaks its users and often cannot be published again.':
    '它撤下已发布的版本，使用者会受影响，且往往无法再次发布。',
  'It kills processes that the session did not start. If the host is among them, the session ends in mid-turn.':
    '它会杀死并非本会话启动的进程；如果宿主也在其中，会话会中途结束。',
  'It writes over a system file or a shell profile.': '它覆盖系统文件或 shell 配置文件。',
  'It writes straight to a disk, over the files on it.': '它直接写入磁盘，覆盖其中的文件。',
  'Its words say that it deletes something, and nothing shows a way back.':
    '从字面看它会删除内容，且看不出有回退的办法。',
  'Its words say that it destroys stored data.': '从字面看它会破坏已存储的数据。',
  'No rule sees a loss for good in it.': '没有规则认为它会造成永久损失。',
  'What it removes can be pulled, built or started again.': '它删除的内容可以重新拉取、构建或启动。',
  'What it removes is easy to make again.': '它删除的内容很容易重建。',
}
