#!/usr/bin/env node
/** `dsh-guard`. Each command loads its code when it runs, so none pays for the others. */
import { setFlagsFromString } from 'node:v8'
import { Argument, Command, CommanderError } from 'commander'
import { RULES_VERSION } from '../rules-version.ts'
import { languageOption } from './language-option.ts'
import { EXIT_UNREADABLE, printError, printErrorsIn, raiseExitStatus, writeErr, writeOut } from './output.ts'

// Patterns go straight to machine code. V8 would first make bytecode of each, which takes a fifth of a usual audit.
setFlagsFromString('--regexp-tier-up-ticks=0')

const LOG_HELP = 'a .jsonl or .jsonl.zstd log (default: the latest session of this folder)'

const program = new Command('dsh-guard')
  .description(
    'Audit DeepSeek Harness, Claude Code and Codex sessions: what was asked, what changed, what verified it, and what was refused.',
  )
  .configureOutput({ writeOut, writeErr })
  .version(RULES_VERSION)
  .exitOverride()
  .hook('preAction', (_, command) => printErrorsIn(command.opts().lang ?? 'en'))
  .showHelpAfterError('(add --help for the usage)')
  .addHelpText(
    'after',
    `
On all of this machine's recent sessions:
  dsh-guard audit --all --since 30d

In a project's folder, on its latest session:
  dsh-guard audit
  dsh-guard report --out audit.html`,
  )

program
  .command('audit')
  .summary('give the verdict on stored sessions, also as JSON, SARIF or XState events')
  .description(
    'Replay session logs and give the verdict on each. Exit status: 0 all is settled, 1 something is open or unresolved, 2 unreadable input or a failed write.',
  )
  .argument(
    '[paths...]',
    'logs of DSH, Claude Code or Codex, or folders of them (default: the latest session of this folder)',
  )
  .option('--all', 'sum up every DSH, Claude Code and Codex session on this machine, by project')
  .option('--since <when>', 'only sessions that were active since then: 12h, 30d, 2w or 2026-09-01')
  .addOption(languageOption())
  .option('--json', 'print one line of JSON per session')
  .option('--sarif <file>', 'also write the findings as SARIF 2.1.0')
  .option('--inspect <file>', 'also write every transition as an XState inspection event, one a line')
  .option('--mode <mode>', 'preview another mode: balanced, strict or maximum')
  .option('--config <file>', 'preview another configuration, in YAML or JSON')
  .action(async (paths, options) => {
    if (paths.length > 0) (await import('./read-ahead.ts')).startReading(paths[0])
    await (await import('./audit.ts')).audit(paths, options)
  })

program
  .command('report')
  .summary("write the auditor's page for a session")
  .description(
    'Write one self-contained page: what was asked, what changed, what verified it, and every decision on its chart. Exit status: 0 written, 2 unreadable input or a failed write. A damaged log gives 2, and a page of all before the damage.',
  )
  .argument('[log]', LOG_HELP)
  .requiredOption('--out <file>', 'the HTML file to write')
  .addOption(languageOption())
  .option('--mode <mode>', 'preview another mode: balanced, strict or maximum')
  .option('--config <file>', 'preview another configuration, in YAML or JSON')
  .action(async (log, options) => (await import('./report.ts')).report(log, options))

program
  .command('certificate')
  .summary("export a session's certificate, bare or as an in-toto statement")
  .description(
    'Export the latest certificate that a log holds. Exit status: 0 written, 1 there is none, 2 unreadable input or a failed write.',
  )
  .argument('[log]', LOG_HELP)
  .option('--out <file>', 'write it to this file instead of standard output')
  .option('--in-toto', 'wrap it in an in-toto statement')
  .action(async (log, options) => (await import('./certificate.ts')).certificate(log, options))

program
  .command('verify')
  .summary('check a certificate against its log, or a commit')
  .description(
    'Derive a certificate again from its log. Exit status: 0 it holds, 1 it does not, 2 unreadable input or a failed write.',
  )
  .argument('<certificate>', 'an exported certificate or in-toto statement')
  .argument('[log]', LOG_HELP)
  .option('--commit <rev>', 'also require that this commit has the content that was checked; the log is then optional')
  .option('--json', 'print the answer as JSON')
  .action(async (file, log, options) => (await import('./verify.ts')).verify(file, log, options))

program
  .command('restore')
  .summary('bring back files that were destroyed')
  .description(
    'Bring files back from the snapshots, as they were before they were last destroyed. With no path, list what can be restored. Exit status: 0 done, 1 there is no copy, 2 unreadable input.',
  )
  .argument('[paths...]', 'files or folders')
  .option('--before <call number>', "as they were before this call of the folder's latest session")
  .option('--to <folder>', 'write them there, under their relative paths')
  .option('--staged', "the version that was in git's index")
  .option('--log <log>', "another session than this folder's latest")
  .addOption(languageOption())
  .action(async (paths, options) => (await import('./restore.ts')).restore(paths, options))

program
  .command('snapshots')
  .summary('say where the snapshots are and how large, or remove them')
  .option('--empty', 'remove every copy, for all workspaces')
  .action(async (options) => (await import('./restore.ts')).snapshots(options))

program
  .command('machines')
  .summary('write the statecharts as JSON, source for Stately, and SVG')
  .description(
    "Write each chart that the guard runs as long-form JSON, as createMachine source to paste into Stately's editor, and as SVG.",
  )
  .requiredOption('--out <folder>', 'the folder to write into')
  .action(async (options) => (await import('./machines.ts')).machines(options))

program
  .command('explain')
  .summary("say how a command, a check, a message or a project's rules are read")
  .description('Say how a text is read, with no history. Nothing is run.')
  .addArgument(new Argument('<what>', 'what the text is').choices(['command', 'check', 'message', 'rules']))
  .argument(
    '[text]',
    "the command, the message, or for rules a folder or file; a check's output comes on standard input",
  )
  .option('--jsonl', 'answer each JSON line of standard input with one line')
  .option('--json', 'for rules, print one JSON object')
  .option('--shell <shell>', 'bash or pwsh', 'bash')
  .option('--exit <status>', "the check's exit status", '0')
  .option('--previous <message>', 'your message before this one, to see whether its bans end')
  .option('--answer <text>', "the agent's answer between the two")
  .option('--config <file>', "apply a configuration's own risk rules")
  .addHelpText(
    'after',
    `
Examples:
  dsh-guard explain command 'git reset --hard'
  npm test | tail -5 | dsh-guard explain check 'npm test | tail -5'
  dsh-guard explain message 'Fix sum.mjs, but do not commit yet.'
  dsh-guard explain rules`,
  )
  .action(async (what, text, options) =>
    what === 'rules'
      ? (await import('./explain-rules.ts')).explainRules(text, options.json)
      : (await import('./explain.ts')).explain(what, text, options),
  )

program
  .command('doctor')
  .summary('check the installation and the host')
  .description(
    'Say whether the plugin is installed in each profile and whether this host offers what it needs. Exit status: 0 ready, 1 not.',
  )
  .option('--profile <name>', 'look at one profile only')
  .action(async (options) => (await import('./doctor/doctor.ts')).doctor(options))

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof CommanderError)) printError((error as Error).message)
  raiseExitStatus(error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_UNREADABLE)
}
