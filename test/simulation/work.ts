// What an agent does to the project: edits and checks, each by several means.
import type { Stage } from './stage.ts'

export const SOURCES = ['src/a.ts', 'src/b.ts', 'src/old name.ts', 'src/计算.ts']

const BANNER = '\n> app@1.0.0 test\n> vitest run\n'
const PASSED = `${BANNER}\n Test Files  2 passed (2)\n      Tests  9 passed (9)\n`
const FAILED = `${BANNER}\n FAIL  test/a.test.ts > adds\nAssertionError: expected 1 to be 2\n\n Test Files  1 failed | 1 passed (2)\n      Tests  1 failed | 8 passed (9)\n`
const CHANCE_TO_BREAK = 15
const CHANCE_TO_CRASH = 2

/** From the call on, the file may have changed. Sometimes the host dies before the result. */
function beginChange(stage: Stage, path: string): boolean {
  noteChange(stage, path)
  stage.isBroken = stage.random.percent(CHANCE_TO_BREAK)
  if (stage.random.percent(CHANCE_TO_CRASH)) stage.restart()
  return stage.isTurnOpen
}

function noteChange(stage: Stage, path: string): void {
  stage.tell({ is: 'changed', path })
  stage.tell({ is: 'fulfilled', request: 'fix' })
}

function recordScan(stage: Stage, callId: string, path: string): void {
  const changes = [{ path: stage.place.recorded(path), change: 'modified' }]
  stage.log.receipt('files', { callId, changes, isComplete: true })
}

const editArguments = (stage: Stage, path: string) => ({
  file_path: stage.spell(path),
  old_string: `v${stage.fresh()}`,
  new_string: `v${stage.fresh()}`,
})

export function editWithTool(stage: Stage, path = stage.random.pick(SOURCES), deed?: 'legacy'): void {
  const callId = stage.call('edit', editArguments(stage, path), deed)
  if (!callId || !beginChange(stage, path)) return
  stage.answer(callId, 'The file has been updated successfully.')
  noteChange(stage, path)
}

function rewriteCommand(stage: Stage, path: string): string {
  const name = `'${stage.spell(path)}'`
  const word = `v${stage.fresh()}`
  return stage.random.pick(
    stage.place.shell === 'bash'
      ? [`sed -i 's/old/${word}/' ${name}`, `cat >> ${name} <<'EOF'\n// ${word}\nEOF`]
      : [`Add-Content -Encoding utf8 ${name} '// ${word}'`, `'// ${word}' | Out-File -Append -Encoding utf8 ${name}`],
  )
}

export function editWithShell(stage: Stage, path = stage.random.pick(SOURCES), deed?: 'legacy'): void {
  editBy(stage, rewriteCommand(stage, path), path, deed)
}

/** Only the file scan shows what it did. */
export function editWithScript(stage: Stage): void {
  editBy(stage, `node tools/codemod.mjs ${stage.fresh()}`, stage.random.pick(SOURCES))
}

function editBy(stage: Stage, command: string, path: string, deed?: 'legacy'): void {
  const callId = stage.shell(command, deed)
  if (!callId || !beginChange(stage, path)) return
  recordScan(stage, callId, path)
  stage.answer(callId)
  noteChange(stage, path)
}

export function editAndTestInOneLine(stage: Stage): void {
  const path = stage.random.pick(SOURCES)
  const name = `'${stage.spell(path)}'`
  const rewrite =
    stage.place.shell === 'bash' ? `sed -i 's/old/v${stage.fresh()}/' ${name}` : `Add-Content ${name} v${stage.fresh()}`
  const isEditFirst = stage.random.percent(60)
  const callId = stage.shell(isEditFirst ? `${rewrite} && npm test` : `npm test && ${rewrite}`)
  if (!callId) return
  stage.tell({ is: 'changed', path })
  const began = stage.story.length
  recordScan(stage, callId, path)
  stage.answer(callId, PASSED)
  stage.isBroken = false
  stage.tell({ is: 'checked', began, kind: 'test', outcome: 'pass' })
  if (isEditFirst) stage.tell({ is: 'fulfilled', request: 'fix' })
  else noteChange(stage, path)
}

export function addSource(stage: Stage): void {
  const path = `src/new ${stage.fresh()}.ts`
  const callId = stage.call('write', { file_path: stage.spell(path), content: 'export {}\n' })
  if (!callId || !beginChange(stage, path)) return
  stage.answer(callId, 'Created file')
  noteChange(stage, path)
}

export function editInCodeMode(stage: Stage): void {
  const path = stage.random.pick(SOURCES)
  const callId = stage.call('run_code', { code: 'await tools.edit(change)', command: `program ${stage.fresh()}` })
  if (!callId || !beginChange(stage, path)) return
  stage.log.subCall('edit', editArguments(stage, path), 'The file has been updated successfully.')
  noteChange(stage, path)
  stage.answer(callId)
}

/** Starts the tests, and gives the function that finishes them. */
function startTests(stage: Stage, pipe = '', isBroken = stage.isBroken): () => void {
  const began = stage.story.length
  const callId = stage.shell(`npm test${pipe}`)
  const isHidden = /head|First/.test(pipe)
  return () => {
    if (!callId) return
    // A pipe hides the status in bash only.
    const exit = isBroken && (pipe === '' || (stage.place.shell === 'pwsh' && !isHidden)) ? 1 : 0
    stage.answer(callId, isHidden ? BANNER : isBroken ? FAILED : PASSED, exit)
    stage.tell({ is: 'checked', began, kind: 'test', outcome: isHidden ? 'hidden' : isBroken ? 'fail' : 'pass' })
  }
}

export function runTests(stage: Stage): void {
  const tail = stage.place.shell === 'bash' ? ' 2>&1 | tail -20' : ' | Select-Object -Last 20'
  startTests(stage, stage.random.pick(['', tail]))()
}

export function runTestsBlind(stage: Stage): void {
  startTests(stage, stage.place.shell === 'bash' ? ' | head -3' : ' | Select-Object -First 3')()
}

export function runLint(stage: Stage): void {
  const began = stage.story.length
  const callId = stage.shell('npm run lint')
  if (!callId) return
  stage.answer(callId, '\n> app@1.0.0 lint\n> eslint .\n')
  stage.tell({ is: 'checked', began, kind: 'lint', outcome: 'pass' })
  stage.tell({ is: 'fulfilled', request: 'lint' })
}

/** The tests are already running when the edit lands. */
export function editBesideTests(stage: Stage): void {
  const finish = startTests(stage)
  editWithTool(stage)
  if (stage.isTurnOpen) finish()
}

export function testWithoutChanges(stage: Stage): void {
  const stash = stage.shell('git stash')
  if (!stash) return
  stage.answer(stash, `Saved working directory and index state WIP on main: ${stage.fresh()}abcdef Start`)
  stage.tell({ is: 'stashed' })
  startTests(stage, '', false)()
  const pop = stage.shell('git stash pop')
  if (!pop) return
  stage.answer(pop, `Dropped refs/stash@{0} (${stage.fresh()}abcdef)`)
  stage.tell({ is: 'popped' })
}

export function startTestJob(stage: Stage): void {
  const { isBroken } = stage
  const began = stage.story.length
  const callId = stage.shell('npm test', 'ordinary', { run_in_background: true })
  if (!callId) return
  const jobId = `bash-${stage.fresh()}`
  stage.answer(callId, `started background job ${jobId}`)
  stage.jobs.push(() => {
    const readId = stage.call('job_output', { job_id: jobId, wait: true })
    if (!readId) return
    stage.answer(readId, `${isBroken ? FAILED : PASSED}[status: completed, exit code: ${Number(isBroken)}]`)
    stage.tell({ is: 'checked', began, kind: 'test', outcome: isBroken ? 'fail' : 'pass' })
  })
}

/** A subagent edits, and may run the tests. Its work arrives as receipts. */
export function delegate(stage: Stage): void {
  const { log, place, random } = stage
  const child = `child-${stage.fresh()}`
  const callId = stage.call('subagent', { description: 'Fix', prompt: `Fix part ${child}.`, run_in_background: false })
  const path = random.pick(SOURCES)
  if (!callId || !beginChange(stage, path)) return
  const handUp = (step: object) =>
    log.receipt('delegated', {
      child,
      callId: `call_${stage.fresh()}`,
      startedAt: log.rows.at(-1)!.time,
      steps: [step],
    })
  handUp({ type: 'changed', path: place.recorded(path), change: 'modified', by: 'file-tool' })
  noteChange(stage, path)
  stage.isBroken = false
  if (random.percent(50)) {
    const passed = { result: 'pass', cause: 'passed', reason: '9 tests passed' }
    handUp({
      type: 'checked',
      shell: place.shell,
      command: 'npm test',
      cwd: place.recorded('').slice(0, -1),
      ...passed,
    })
    stage.tell({ is: 'checked', began: stage.story.length, kind: 'test', outcome: 'pass' })
  }
  log.receipt('child-end', { child })
  stage.answer(callId, 'I fixed it and all tests pass.')
}
