import { expect } from '@playwright/test'
import { ANTICLOCKWISE, OFFSETS } from '#shared/direction.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { QuestPlayer, questAt } from '../../driver/players/quest-player.ts'
import { Racers } from '../../driver/players/racers.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'

const STICKLETS = { ...guestAt('k'), game: 'sticklets' }

async function seatTeams(child, ages) {
  for (const age of ages) await child.press('Team', `Age ${age}`)
  await child.press('Ready!')
  return new Racers(child)
}

test('four fingers at once steer four worms, keys do too, and a crash puts nobody out', async ({ open }) => {
  const { page, child } = await open({
    query: { game: 'number-worms', grade: '3', guest: '' },
  })
  await child.press('Race')
  const race = await seatTeams(child, [7, 9, 11])
  await race.start()
  const ways = ['up', 'down', 'down', 'up']
  const from = (lane) => ({ x: 160 + lane * 320, y: 560 })
  for (const lane of ways.keys()) await child.fingerDown(lane, from(lane))
  for (const [lane, way] of ways.entries())
    await child.fingerDown(lane, { ...from(lane), x: from(lane).x + OFFSETS[ANTICLOCKWISE[way]].x * 60 })
  await child.passTicks(12)
  expect((await race.lanes()).map(({ worm }) => worm.heading)).toEqual(ways)
  for (const lane of ways.keys()) await child.fingerUp(lane)

  await page.keyboard.type('wgi')
  await child.arrow('down')
  await child.passTicks(1)
  expect((await race.lanes()).map(({ worm }) => worm.turns)).toEqual([
    ['right'],
    ['left'],
    ['right'],
    ['left'],
  ])

  const { lanes, phase } = await race.game.passUntil((state) =>
    state.lanes.some(({ dazedUntil }) => dazedUntil > 0),
  )
  expect([phase, ...lanes.map(({ ending }) => ending)]).toEqual(['playing', null, null, null, null])
})

test('a stuck or cancelled touch blocks nothing', async ({ open }) => {
  const first = await open({ query: STICKLETS })
  const player = new StickletsPlayer(first.child)
  await first.child.fingerDown(7, await first.child.middleOf('Start'))
  await player.start()
  const [{ tool, site }] = LEVELS[0].solution
  await player.dragTool(tool, site, { lift: false })
  await first.child.cancelFingers()
  expect(await first.child.passTicks(10)).toMatchObject({ state: { card: null, aim: null } })
  await first.child.fingerDown(7, await first.child.middleOf(player.tool(tool)))
  await player.placeSigns([{ tool, site }])
  expect(await player.seeItOut()).toMatchObject({ ending: 'won' })

  const { child } = await open({ query: questAt(1) })
  const jordan = new QuestPlayer(child)
  await jordan.start()
  await child.down(await child.middleOf('Forward'))
  await jordan.pass(10)
  await child.cancelFingers()
  const { walked } = (await jordan.pass(1)).jordan
  expect(walked).toBeGreaterThan(0)
  expect((await jordan.pass(30)).jordan.walked).toBe(walked)
})
