import { expect } from '@playwright/test'
import { GRADES } from '#shared/learning/grades.ts'
import { FIRST_ON_THE_MOUNTAIN } from '../../../src-renderer/games/sticklets/levels/worlds.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { MountainPlayer } from '../../driver/players/mountain-player.ts'
import { LEVELS } from '../../driver/players/sticklets-player.ts'
import { scanTo } from '../../driver/players/switch-player.ts'
import { WorkshopPlayer } from '../../driver/players/workshop-player.ts'

test('every level of Number Mountain is won by touch, and a miss costs a star and nothing else', async ({
  open,
}) => {
  const { page, child, visit } = await open()
  const player = new MountainPlayer(child)
  for (let level = FIRST_ON_THE_MOUNTAIN; level <= LEVELS.length; level++) {
    await visit({ ...guestAt(GRADES[level % GRADES.length], level), game: 'sticklets' })
    await player.start()
    const misses = level < FIRST_ON_THE_MOUNTAIN + 4
    if (misses) {
      await player.set((await player.settable())[0], true)
      await player.passUntil(({ extension }) => extension.open !== null)
    }
    const { ending, saved, total } = await player.win()
    expect([level, ending, saved]).toEqual([level, 'won', total])
    await expect(page.locator('.card .stars')).toHaveAccessibleName(misses ? '2 stars' : '3 stars')
  }
})

test('one switch wins a level of Number Mountain', async ({ open }) => {
  const { page, child, player } = await scanTo(open, 'Sticklets')
  const climber = new MountainPlayer(child, (target) => player.pick(target))
  await player.pick('Start', page.locator('.map-tabs button').nth(1), page.locator('.world button').first())
  await player.appears(page.locator('[data-machine] .tool').first())
  await child.passTicks(1)
  await climber.set((await climber.settable())[0])
  expect(await climber.passUntil(({ phase }) => phase === 'ended')).toMatchObject({ ending: 'won' })
})

test('two puzzles of each difficulty, and the day’s, are made and won', async ({ open }) => {
  const { page, child } = await open({ query: { game: 'sticklets', grade: '1', guest: '' } })
  const player = new WorkshopPlayer(child)
  await player.start()
  await player.turnTo('puzzles')
  const maps = new Set()
  const buttons = page.locator('.puzzles-page li button')
  for (const button of [
    page.locator('.daily'),
    ...[0, 0, 1, 1, 2, 2, 3, 3, 4, 4].map((at) => buttons.nth(at)),
  ]) {
    const { rows, solution } = await player.enterPuzzle(button)
    maps.add(String(rows))
    await player.passUntil(({ isFlying }) => !isFlying)
    await player.placeSigns(solution)
    expect(await player.seeItOut(), rows.join('\n')).toMatchObject({ ending: 'won' })
    await child.press(player.game('map'))
  }
  expect(maps.size).toBe(11)
  await expect(buttons.locator('small')).toHaveText(Array(5).fill('2'))
  await expect(page.locator('.daily .lucide-check')).toBeVisible()
})
