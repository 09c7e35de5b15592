import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('after one visit it is installable, and reloads and plays with its server stopped', async ({
  open,
  site,
}) => {
  const { page, child, visit } = await open({ ownBrowser: true })
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  expect((await child.device.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([])
  await child.makePlayer('Io')
  site.server.closeAllConnections()
  site.server.close()
  await child.device.send('Network.clearBrowserCache')
  await expect(fetch(site.address)).rejects.toThrow('fetch failed')

  await page.reload()
  await child.press('Io', 'Number Worms')
  const worm = new WormPlayer(child, 'tap')
  await worm.start()
  expect((await worm.answer(1)).fed).toBe(1)
  expect(
    await page.evaluate(() =>
      Promise.all([...document.images].map((image) => image.decode().then(() => true))),
    ),
  ).not.toHaveLength(0)

  await visit({ game: 'number-worms', level: '3', guest: '' })
  await expect(page.getByRole('dialog', { name: 'Level 3' })).toBeVisible()
})
