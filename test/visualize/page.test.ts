import { describe, expect, test } from 'vitest'
import { session } from '../support/log-builder.ts'
import { lacksBrowser, openPage } from './browser.ts'
import { pageOfLog, PASSING, twoTurns } from './pages.ts'

const open = async (log: string, options?: Parameters<typeof openPage>[1]) =>
  openPage((await pageOfLog(log)).url, options)

describe.skipIf(lacksBrowser)('the page in Chromium', () => {
  test('a click on a transition shows its cause, and each further click an earlier one', async () => {
    const { page, text, errors } = await open(twoTurns().toJsonl())
    await page.locator('#changes').getByText('npm test').click()
    expect(await text('#event pre')).toContain('# pass 3')
    const current = page.locator('#diagram .state.current')
    expect(await current.evaluateAll((groups) => groups.map((group) => group.dataset.state).sort())).toEqual([
      'call.idle',
      'debt.checked',
    ])

    const began = page.locator('#diagram .event.taken', { hasText: 'CALL_BEGAN' })
    await began.click()
    expect(await text('#event pre')).toContain('new_string: c')
    await began.click()
    expect(await text('#event pre')).toContain('new_string: b')
    expect(await page.locator('#diagram .event.taken').count()).toBe(1)

    await page.locator('#diagram .event', { hasText: 'SCOPE_DECLARED' }).click()
    expect(await text('#hint')).toContain('never took')
    expect(errors).toEqual([])
  })

  test('filters by turn, kind and path, and a link of the summary clears what would hide it', async () => {
    const { page, text } = await open(twoTurns().toJsonl())
    const titles = () => page.locator('#events .title').allInnerTexts()
    await page.getByLabel('Kind').selectOption('call')
    expect(await titles()).toEqual(['src/price.js', 'rm package.json', 'src/price.js', 'npm test', 'src/购物车.js'])
    await page.locator('#path-filter').fill(' SRC\\Price ')
    expect(await titles()).toEqual(['src/price.js', 'src/price.js'])
    await page.locator('#turn-filter').selectOption('2')
    expect(await text('#events')).toBe('No event passes the filters.')
    await page.locator('#path-filter').fill('购物车')
    expect(await titles()).toEqual(['src/购物车.js'])
    await page.locator('#findings').getByText('see the decision').click()
    expect(await text('#events [aria-selected=true]')).toContain('rm package.json')
  })

  test('shows any instance as it stood at the current event', async () => {
    const { page, text } = await open(twoTurns().toJsonl())
    await page.locator('#chart-choice').selectOption('mutation-obligation')
    await page.locator('#instance-choice').selectOption({ label: 'src/price.js' })
    expect(await page.locator('#diagram .state.current').allTextContents()).toContainEqual(
      expect.stringContaining('unverified'),
    )
    await page.locator('#instance-choice').selectOption({ label: 'src/购物车.js' })
    expect(await text('#now')).toContain('has not moved yet')
  })

  test('fits a phone, follows its dark scheme, and can switch to light', async () => {
    const log = twoTurns()
      .user(`请修改 ${'很长的目录/'.repeat(30)}a.js`)
      .edit(`${'x'.repeat(300)}.js`)
    const { page } = await open(log.toJsonl(), { viewport: { width: 360, height: 740 }, colorScheme: 'dark' })
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
    const red = async () => parseInt((await page.evaluate<string>('getComputedStyle(document.body).color')).slice(4))
    expect(await red()).toBeGreaterThan(200)
    await page.getByText('Light / dark').click()
    expect(await red()).toBeLessThan(60)
  })

  test('shows a log that is damaged right after its header', async () => {
    const { text, errors } = await open(`${session().toJsonl()}not json\n`)
    expect(await text('#verdict')).toMatch(/Damaged.*only up to its header.*session.jsonl:2/s)
    expect(await text('#event')).toContain('The session begins')
    expect(errors).toEqual([])
  })

  test('keeps few elements for 10,000 calls, and reaches the last of them', async () => {
    const log = session().user('Tidy the modules.')
    for (let call = 0; call < 10_000; call += 2) log.edit(`src/m${call}.js`).bash(`npm test -- m${call}`, PASSING)
    const { page, text, errors } = await open(log.toJsonl())
    await page.locator('#events').press('End')
    await page.keyboard.press('ArrowUp')
    expect(await text('#event pre')).toContain('npm test -- m9998')
    expect(await page.locator('main :not(option)').count()).toBeLessThan(2000)
    expect(errors).toEqual([])
  })
})
