import { expect } from '@playwright/test'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { CardPlayer } from '../../driver/players/card-player.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { StickletsPlayer } from '../../driver/players/sticklets-player.ts'
import { SIZES } from '../../driver/tours/tour.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('a child’s choices take effect, outlast a restart, and are not the next child’s', async ({ open }) => {
  const first = await open()
  const rem = ({ page }) =>
    page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize))
  const speed = first.page.getByRole('button', { name: /^Game speed/ })
  await first.child.makePlayer('Bo')
  await first.adult.press(
    'Play my way',
    ['switch', 'Larger text'],
    ['switch', 'Captions'],
    ['switch', 'Left hand'],
    speed,
    speed,
    'Done',
  )
  await first.child.press('Change player')
  await expect.poll(() => rem(first)).toBe(16)

  const app = await open()
  const { page, child } = app
  await child.press('Bo', 'Number Worms')
  const worm = new WormPlayer(child, 'tap')
  const { tick } = await worm.start()
  expect(await rem(app)).toBeCloseTo(19.2)
  expect((await child.passTicks(60)).state.tick - tick).toBe(30)
  await child.press('Sound')
  await worm.eat('wrong')
  await expect(page.getByRole('log')).toHaveText('Bonk!')
  await child.press('Home', "Jordan's Book Quest", 'Start Adventure')
  expect((await child.middleOf('BOOK!')).x).toBeLessThan((await child.middleOf('Forward')).x)
})

test('less motion is taken from the system, until the child says otherwise', async ({ open }) => {
  const { page, child, adult } = await open({ query: { ...guestAt('3', 24), game: 'sticklets' } })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(page.locator('html')).toHaveAttribute('data-less-motion')
  expect((await new StickletsPlayer(child).start()).state.isFlying).toBe(false)
  await adult.press('Pause', 'Play my way', ['switch', 'Less motion'])
  await expect(page.locator('html')).not.toHaveAttribute('data-less-motion')
})

test('at 3840×2160 the question is large, and a machine with no GPU is not asked for every pixel', async ({
  open,
}) => {
  const { page, child } = await open({ size: SIZES[5], query: guestAt('3') })
  const card = new CardPlayer(child)
  const height = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((text) => parseFloat(getComputedStyle(text).fontSize) / innerHeight)
  await new WormPlayer(child).start()
  expect(await height('.prompt p')).toBeGreaterThan(0.025)
  expect(
    await page.locator('canvas[data-engine]').evaluate(({ width, height: high }) => width * high),
  ).toBeLessThanOrEqual(1280 * 800)
  const stillPicture = page.locator('canvas:not([data-engine])')
  expect(await stillPicture.evaluate(({ width, height: high }) => width * high)).toBeLessThanOrEqual(
    1920 * 1080,
  )
  await child.press('Home')
  await card.practise(skillById('times-tables'))
  expect(await height('.prompt .math')).toBeGreaterThan(0.08)
})
