import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { isFullScreen, pinHash, withSettings } from '../../driver/machine.ts'

test('one file sets a machine up and locks it, and a typo in it unlocks nothing', async ({ open, files }) => {
  const settings = { mode: 'library', pinHash: await pinHash(), visitMinutes: 10, games: ['sticklets'] }
  const first = await open({ env: withSettings(files, settings), flags: ['--windowed'], setsUp: true })
  expect((await first.child.snapshot()).screen).toBe('attract')
  await expect.poll(() => isFullScreen(first.app)).toBe(true)

  const { app, page, child, adult } = await open({
    env: withSettings(files, { mode: 'home', kiosk: false, pinHsah: settings.pinHash }),
  })
  await expect.poll(() => isFullScreen(app)).toBe(true)
  await child.press(page.locator('.wake'), 'Age 8')
  await expect(page.locator('.book')).toHaveCount(1)
  expect((await child.snapshot()).secondsLeft).toBeLessThanOrEqual(600)
  await adult.passGate()
  await expect(
    page.getByText('Line 4 of the machine-wide settings: there is no key called “pinHsah”.'),
  ).toBeVisible()
  await adult.press(['tab', 'Settings'])
  await expect(page.getByRole('group', { name: 'Locked by IT' })).toHaveCount(4)
  await expect(adult.find('button', 'Change')).toBeDisabled()
  await expect(adult.find('switch', 'Music')).toBeEnabled()
})

test('the file loads a language pack beside it, and what the pack lacks is in English', async ({
  open,
  files,
}) => {
  const pack = { '@@locale': 'uk', 'languages/about/name': 'Українська', 'shell/screens/guest': 'Гість' }
  writeFileSync(path.join(files, 'uk.arb'), JSON.stringify(pack))
  const { page, child } = await open({
    env: withSettings(files, { languagePacks: ['uk.arb'], language: 'uk' }),
  })
  await child.press('Гість')
  await expect(child.button('Age 8')).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'uk')
})
