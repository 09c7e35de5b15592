import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { schoolBackup } from '../../driver/school.ts'

test('a teacher gathers two laptops and copies a link, and a guest who opens it gets the work', async ({
  open,
  host,
}) => {
  const { app, page, adult } = await open({ setsUp: true })
  await adult.setUp('Classroom')
  await adult.press(['tab', 'Backup'])
  const laptop = () => schoolBackup({ pupils: 2, days: 0 })
  await adult.offerFiles('Choose a backup', { 'a.json': await laptop(), 'b.json': await laptop() })
  await adult.press('Merge')
  await expect(page.locator('.kept-here')).toContainText('2 children in 1 class')

  await adult.press(['tab', 'Classes'], page.locator('.area-page .opener'), ['checkbox', 'the 7 times table'])
  await adult.press('Done', 'Send this work as a QR code or link')
  if (host === 'browser') await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await adult.press(host === 'desktop' ? 'Copy the text for a shortcut' : 'Copy the link')
  await expect(page.getByRole('status')).toHaveText('Copied.')
  const copied = await (app
    ? app.evaluate(({ clipboard }) => clipboard.readText())
    : page.evaluate(() => navigator.clipboard.readText()))
  const [start, work] = copied.split(/(?<=work[ =])/)
  expect(start).toBe(app ? '--work ' : `${page.url().split('?')[0]}?work=`)

  await adult.press('Close', ['tab', 'Settings'])
  await adult.choose('Who may play', 'Anyone')
  const pupil = await open({ query: { work, guest: '', grade: '3' } })
  await expect(pupil.page.locator('.today')).toContainText('Today: the 7 times table')
})
