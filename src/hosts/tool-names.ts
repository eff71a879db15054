/** What a call's name hints at, where its request is of the kind `other` and so says nothing. */
import type { ToolCall } from './requests.ts'

const OURS = /^(?:context_guard|reliability_guard)/
const OUR_BOOKKEEPING = /^(?:context_guard_(?!action)|reliability_guard)/
const RUNS_THINGS =
  /run|exec|eval|shell|terminal|repl\b|script|stdin|output|wait|job|process|monitor|diagnos|status|browser|agent|^js/i
const WRITES = /edit|writ|patch|replace|creat|insert|exec/i
const DOES_NO_DEED = /(?:^|_)(?:get|list|read|search|fetch|query|view|find)|^(?:task|todo|skill|web|tool_?search)|plan/i
const KEEPS_STATE =
  /(?:^|_)(?:read|view|get|list|search|grep|glob|find|fetch|query|inspect|extract|think|todo|lsp|skill|output)(?:_|$)|_guard(?:_checkpoint)?$/i
const POLLS = /^(?:write_stdin|wait|job_output|TaskOutput|BashOutput)$/
/** To write to a running command is also to wait for what it prints. */
const WAITS = /(?:^|_)(?:a?wait|sleep|poll|write_stdin)(?:_|$)/i
const DRIVES_BROWSER =
  /(?:playwright|browser|chrome|puppeteer|preview).*(?:navigate|snapshot|screenshot|click|eval|computer|read_page|new_page)/i

export const isOurTool = ({ name }: ToolCall): boolean => OURS.test(name)

/** Any tool of ours but the one that carries out an action. */
export const isOurBookkeeping = ({ name }: ToolCall): boolean => OUR_BOOKKEEPING.test(name)

/** It may run anything, or fetch the outcome of a run. Others keep notes, or edit a forge's pages. */
export const mayRunThings = ({ name }: ToolCall): boolean => RUNS_THINGS.test(name)

export const mayWriteFiles = ({ name }: ToolCall): boolean => WRITES.test(name)

/** It looks or plans, and so is not the commit or deployment that a reply claims. */
export const doesNoDeed = ({ name }: ToolCall): boolean => DOES_NO_DEED.test(name)

/** It looks, thinks or keeps notes, and so changes no other call's result. */
export const keepsState = ({ name }: ToolCall): boolean => KEEPS_STATE.test(name)

/** It fetches a running command's output, and sends it nothing. */
export const onlyPolls = ({ name, args }: ToolCall): boolean => POLLS.test(name) && !args.chars

export const letsTimePass = ({ name, args }: ToolCall): boolean =>
  args.wait === true || args.block === true || WAITS.test(name)

/** It is of any plugin or MCP server, and has a page do or show something. */
export const drivesBrowser = ({ name }: ToolCall): boolean => DRIVES_BROWSER.test(name)
