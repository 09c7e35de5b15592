import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { layoutFaults } from '../../driver/layout.ts'
import { QuestPlayer } from '../../driver/players/quest-player.ts'
import { scanTo, SwitchPlayer } from '../../driver/players/switch-player.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('one key wins a level of Number Worms', async ({ open }) => {
  const { page, child, player } = await scanTo(open, 'Number Worms')
  const worm = new WormPlayer(child)
  await player.pick('Start')
  while (
    (
      await worm.passUntil(
        ({ fruit, bite, phase }) => phase === 'ended' || (phase === 'playing' && fruit.length > 0 && !bite),
      )
    ).phase !== 'ended'
  ) {
    const [{ option }] = (await worm.read()).right
    const { id } = (await worm.state()).fruit.find((fruit) => fruit.option === option)
    await player.pick(page.locator(`.fruit-number[data-option="${option}"]`))
    await worm.passUntil(({ fruit }) => fruit.every((each) => each.id !== id))
  }
  expect(await worm.state()).toMatchObject({ ending: 'won', hearts: 3, lesson: null })
  await player.pick('Home')
  await player.appears(page.locator('main.shelf'))
})

test('one key wins a level of Book Quest, whose bugs wait for the child', async ({ open }) => {
  const { page, child, player } = await scanTo(open, "Jordan's Book Quest")
  const jordan = new QuestPlayer(child)
  const stops = page.locator('.stops button')
  await player.pick('Start Adventure')
  for (let moves = 0; (await jordan.pass(2)).level === 1; moves++) {
    expect(moves).toBeLessThan(200)
    if ((await jordan.state()).card === 'clue') {
      await player.pick('Next', '3')
      await page.clock.runFor(1_500)
    } else if (await stops.first().isVisible()) {
      const { tick } = await jordan.state()
      expect((await jordan.pass(30)).tick).toBe(tick)
      await player.pick(stops.first())
    } else await jordan.pass(30)
  }
  expect(await jordan.state()).toMatchObject({ level: 2, hearts: 3 })
  await player.appears(stops.first())
  expect(await page.evaluate(layoutFaults)).toEqual([])
})

test('with two switches nothing moves by itself, and the speed of a scan can be set', async ({ open }) => {
  const { page, child } = await open({ clock: true })
  const dial = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) })
  const lit = () => page.locator('[data-lit]').first().textContent()
  const player = new SwitchPlayer(child, 2)
  await child.press('Play my way', dial('Scan speed'), dial('Scan speed'), dial('Switches'))
  await player.stopClock()
  await child.press('Done')
  await player.appears(page.locator('.tile[data-lit]'))
  await page.clock.runFor(2_500)
  expect(await lit()).toBe('New player')
  await page.clock.runFor(500)
  expect(await lit()).toBe('Guest')

  await child.press('Play my way')
  await player.appears(dial('Switches'))
  await child.press(dial('Switches'), 'Done')
  await page.clock.runFor(10_000)
  expect(await lit()).toBe('New player')
  await player.pick('Guest', 'Age 12')
  await player.appears(page.locator('main.shelf'))
})
