import { expect } from '@playwright/test'
import { Child } from '../../driver/child.ts'
import { test } from '../../driver/fixtures.ts'

test('a second tab takes over, and neither saves over the other', async ({ open, site }) => {
  const { page, child } = await open()
  await child.makePlayer('Ada')
  const other = await Child.at(await page.context().newPage())
  await other.page.goto(site.address)
  await other.makePlayer('Bo')
  await page.bringToFront()
  await expect(page.getByRole('heading', { name: 'Playshelf is open in another tab' })).toBeVisible()
  await child.press('Play here')
  for (const name of ['Ada', 'Bo']) await expect(child.button(name)).toBeVisible()
  await expect(other.button('Play here')).toBeVisible()
})
