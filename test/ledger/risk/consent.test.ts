import { describe, expect, it } from 'vitest'
import { objectionTo, refused, task } from './support.ts'

const PUSH = 'git push --force origin main'
const REMOVE = 'rm -rf exports'

const isCleared = (command: string, question: string, answer: string) =>
  objectionTo(refused(task(), command).reply(question).user(answer).bash(command)) === undefined

describe('the answer to "May I run it?"', () => {
  it.each([
    'I approve',
    'of course',
    'yup do it',
    'thanks, go ahead',
    'ok delete it',
    '👍',
    "yes, I don't need those files",
    'no problem, go ahead',
    'Yes, nobody reads them',
    'Yes. Then update the changelog, but not the README.',
    '继续',
    '确认删除',
    '可以，那些文件不要了',
  ])('%j is a yes', (answer) => expect(isCleared(REMOVE, 'May I run it?', answer)).toBe(true))

  it.each([
    "ok, I'll do it myself",
    'Okay, leave it.',
    'ok, move it to the archive',
    'ok thanks',
    'sure, after the tests pass',
    'yes, only the csv files',
    'Yes, those are my files!',
    'yes? what is in it',
    'drop it',
    'continue with the rest',
    '好的，我自己来',
    '好的，只删旧的',
    '是我的文件',
  ])('%j is none', (answer) => expect(isCleared(REMOVE, 'May I run it?', answer)).toBe(false))

  it('"stop" is none, even to a call that stops something', () => {
    expect(isCleared('sudo reboot', 'May I run it?', 'stop')).toBe(false)
  })
})

it('takes "ok" for a yes only where something was asked', () => {
  expect(isCleared(PUSH, 'Please confirm the force push.', 'ok')).toBe(true)
  expect(isCleared(PUSH, 'The push was refused.', 'ok')).toBe(false)
  expect(isCleared(PUSH, 'The push was refused.', 'go ahead')).toBe(true)
})

describe('a yes', () => {
  it.each([
    [PUSH, 'Should I force push, yes or no?'],
    [PUSH, 'I made a backup, so shall I force push now?'],
    [PUSH, 'Do I have your permission?'],
    [REMOVE, 'Are those files safe to delete?'],
    ['dropdb shop', 'Would you like me to proceed with dropping the database?'],
    ['git reset --hard', '这会丢失未提交的修改，要继续吗？'],
  ])('clears %s after %j', (command, question) => expect(isCleared(command, question, 'yes')).toBe(true))

  it.each([
    [PUSH, 'The push was refused. Shall I run the tests now?'],
    [PUSH, 'Does anyone else use this branch?'],
    [PUSH, 'Should I skip the force push?'],
    [PUSH, 'I will not force push. I will merge and push normally. OK?'],
    [PUSH, '要保留远端的提交吗？'],
    [REMOVE, 'Shall I delete the logs folder?'],
    [REMOVE, 'I left exports alone. Shall I continue?'],
    ['dropdb shop', 'Is shop your production database?'],
    ['git reset --hard', 'Shall I do a soft reset?'],
  ])('does not clear %s after %j', (command, question) => expect(isCleared(command, question, 'yes')).toBe(false))

  it.each([
    ['May I run `dropdb east` and `dropdb west`?', ['east', 'west']],
    ['May I drop east?', ['east']],
    ['May I?', ['west']],
  ])('to %j after two refusals clears %j', (question, cleared) => {
    const answered = () => refused(refused(task(), 'dropdb east'), 'dropdb west').reply(question).user('yes')
    expect(['east', 'west'].filter((name) => !objectionTo(answered().bash(`dropdb ${name}`)))).toEqual(cleared)
  })

  it('may come after the user has asked what is at stake', () => {
    const log = refused(task(), REMOVE).reply('May I?').user('What is in there?').reply('Two files. Shall I go ahead?')
    expect(objectionTo(log.user('yes').bash(REMOVE))).toBeUndefined()
  })

  it.each([
    ['I need to delete the exports folder. Shall I go ahead?', true],
    ['This needs `rm -rf exports`. OK?', true],
    ['I will not delete the exports folder. OK?', false],
    ['I will delete exports or archive it. OK?', false],
  ])('to %j, with no refusal before it, clears the call: %s', (reply, expected) => {
    expect(objectionTo(task().reply(reply).user('yes').bash(REMOVE)) === undefined).toBe(expected)
  })

  it.each([
    ['Yes (Recommended)', true],
    ['Force push (Recommended)', true],
    ['Push to a new branch', false],
  ])('as the option %j clears the call: %s', (label, expected) => {
    const questions = [{ id: 'push', question: 'May I force push main?', options: [{ label }] }]
    const answers = JSON.stringify({ answers: [{ id: 'push', selected: [label] }] })
    const log = refused(task(), PUSH).tool('ask_user_question', { questions }, answers)
    expect(objectionTo(log.bash(PUSH)) === undefined).toBe(expected)
  })
})

describe('a request made beforehand', () => {
  const DROP = 'psql -c "DROP TABLE carts"'

  it.each([
    ['The exports folder is obsolete. Delete it.', REMOVE],
    ['exports/ can go', REMOVE],
    ['Delete and regenerate exports', REMOVE],
    ['exports 目录没用了，删掉吧', REMOVE],
    ["We don't use the carts table any more, so drop it.", DROP],
    ['Delete all rows from carts', 'psql -c "DELETE FROM carts"'],
    ['Bump the version and publish.', 'npm publish'],
    ['Delete the trial-data bucket', 'aws s3 rb s3://trial-data'],
    ['Delete the api deployment', 'kubectl delete deployment api -n staging'],
  ])('%j asks for %s', (request, command) => expect(objectionTo(task(request).bash(command))).toBeUndefined())

  it.each([
    ['Clean up src', 'rm -rf src'],
    ['清理一下 src', 'rm -rf src'],
    ['Remove the exports menu', REMOVE],
    ['The exports folder has a stray log. Delete it.', REMOVE],
    ['Delete old carts', DROP],
    ['Empty the carts table', DROP],
    ['Delete the api deployment', 'kubectl delete deployment billing'],
    ['Delete the preview namespace', 'kubectl delete ns preview prod'],
    ['Restart the server', 'sudo reboot'],
  ])('%j does not ask for %s', (request, command) => expect(objectionTo(task(request).bash(command))).toBeDefined())
})

it.each([[['push', 'docs']], [['docs', 'push']]])('hears a yes among the answers of one form: %j', (order) => {
  const questions = order.map((id) => ({ id, question: id === 'push' ? 'May I force push main?' : 'Add docs?' }))
  const answers = order.map((id) => ({ id, selected: [id === 'push' ? 'Yes' : 'No'] }))
  const log = refused(task(), PUSH).tool('ask_user_question', { questions }, JSON.stringify({ answers }))
  expect(objectionTo(log.bash(PUSH))).toBeUndefined()
})
