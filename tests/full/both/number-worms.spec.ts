import { expect } from '@playwright/test'
import { CLOCKWISE } from '#shared/direction.ts'
import { FULL } from '../../driver/amounts.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('the game is lost in each of the four ways', async ({ open }) => {
  const { page, child } = await open({ query: guestAt('1') })
  await page.evaluate(() => {
    window.buzzes = []
    navigator.vibrate = (pattern) => window.buzzes.push(pattern)
  })
  const worm = new WormPlayer(child, 'swipe')
  async function expectLost(title, missed) {
    await worm.endCard()
    await expect(child.card(title).locator('.missed li:has(.filled)')).toHaveCount(missed)
    await child.expectCentred('Play Again')
    expect(await worm.start({ button: 'Play Again' })).toMatchObject({
      hearts: 3,
      score: 0,
      worm: { segments: 2 },
    })
  }

  await worm.start()
  await child.swipe('right')
  await expectLost('Bonk! A wall!', 0)

  await worm.eat('wrong')
  await expect(page.getByRole('status')).toContainText(/\w+ \w+/)
  await worm.eat('wrong')
  await expectLost('Your worm shrank!', 1)
  expect(await page.evaluate(() => window.buzzes)).toEqual([400, 50, 50, 400])

  for (let missed = 0; missed < 3; missed++) {
    await worm.answer(1)
    await worm.eat('wrong')
  }
  await expectLost('Out of hearts!', 3)

  // Fruit is never laid beside the head, so the tightest circle meets nothing but the tail.
  let state = await worm.answer(3)
  while (!state.ending) state = await worm.step(CLOCKWISE[state.worm.heading])
  await expectLost('Oops! Your tail!', 0)
})

test('the game stands still while paused or hidden, and still screens draw nothing', async ({ open }) => {
  const { page, child } = await open({ query: guestAt('3') })
  async function expectStill() {
    const { frames, state } = await child.passTicks(1)
    expect(await child.passTicks(60)).toMatchObject({ frames, state })
  }
  await expect.poll(async () => (await child.snapshot()).frames).toBeGreaterThan(0)
  await child.stopTime()
  await expectStill()
  await new WormPlayer(child).start()

  await child.press('Pause')
  await child.arrow('up')
  await expectStill()
  await child.expectCentred('Resume')
  await child.press('Resume')
  const { state } = await child.snapshot()
  expect((await child.passTicks(30)).state).toMatchObject({ tick: state.tick + 30, worm: { turns: [] } })

  // A driven page always counts as visible, so the browser's own report is stood in for.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expect(child.card('Paused')).toBeVisible()
  await expectStill()
})

if (FULL) {
  test('all twelve levels are won in one run, and the endless lawn follows', async ({ open }) => {
    const { page, child } = await open({ query: guestAt('4') })
    const worm = new WormPlayer(child, 'tap')
    for (let level = 1; level <= 12; level++) {
      const { lesson } = await worm.start({ button: level === 1 ? 'Start' : 'Next Level', lesson: true })
      if (lesson) await worm.answer(2)
      await worm.passUntil((state) => state.lesson === null && state.fruit.length > 0)
      expect(await worm.answer(8)).toMatchObject({ level, ending: 'won' })
      await worm.endCard()
    }
    await worm.start({ button: 'Next Level' })
    expect(await worm.answer(10)).toMatchObject({ ending: null, goal: null })
    await expect(page.locator('.tally')).toContainText('Endless')
  })
}
