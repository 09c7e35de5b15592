import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { WorkshopPlayer } from '../../driver/players/workshop-player.ts'

const GUEST = { game: 'sticklets', grade: '2', guest: '' }

async function atTheMap(open, options) {
  const { child } = await open({ query: GUEST, ...options })
  const player = new WorkshopPlayer(child)
  await player.start()
  return player
}

test('a level is built by touch, won, shared by code, and won on another station', async ({
  open,
  files,
}) => {
  const maker = await atTheMap(open)
  await maker.beginLevel()
  const plan = await maker.buildWallAndPond()
  await maker.tryAndWin(plan)
  const { rows } = await maker.state()
  await maker.child.press(maker.t('share'))
  const code = await maker.shownCode()

  const another = { dataDir: files, ownBrowser: true }
  const friend = await atTheMap(open, another)
  await friend.turnTo('friends')
  await friend.child.press(friend.sharing('enter'))
  await friend.typeCode(code)
  expect(await friend.entered()).toMatchObject({ rows, solution: plan })
  await friend.placeSigns(plan)
  expect(await friend.seeItOut()).toMatchObject({ ending: 'won' })

  const linked = new WorkshopPlayer((await open({ ...another, query: { ...GUEST, code } })).child)
  await linked.start()
  expect(await linked.entered()).toMatchObject({ rows })
  const { page, child } = await open({ ...another, query: { ...GUEST, code: code.slice(0, -7) } })
  await child.press('Start')
  await expect(page.getByText(friend.sharing('unfinished'))).toBeVisible()
})

test('a level is built, undone and tried by keys, and is still there after a restart', async ({ open }) => {
  const first = await open()
  await first.child.makePlayer('Ada')
  await first.child.press('Sticklets')
  const maker = new WorkshopPlayer(first.child)
  await maker.start()
  await maker.beginLevel()
  for (const key of 'ArrowLeft Space ArrowUp Space ArrowUp Space z t'.split(' '))
    await first.page.keyboard.press(key)
  const { rows } = await maker.entered()
  expect(rows.map((row) => row.indexOf('%')).slice(5, 8)).toEqual([-1, 12, 12])

  const { page, child } = await open()
  await child.press('Ada', 'Sticklets')
  const again = new WorkshopPlayer(child)
  await again.start()
  await again.turnTo('workshop')
  await child.press(page.locator('.level-tile:has(.level-picture)'))
  await expect(page.locator('.editor')).toBeVisible()
  expect((await again.state()).rows).toEqual(rows)
})
