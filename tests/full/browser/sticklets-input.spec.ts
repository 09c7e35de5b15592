import { expect } from '@playwright/test'
import { guestAt, test } from '../../driver/fixtures.ts'
import { StickletsPlayer } from '../../driver/players/sticklets-player.ts'

const at = (level) => ({ query: { ...guestAt('3', level), game: 'sticklets' } })

test('a level is won by dragging, after a refused place and a wrong answer', async ({ open }) => {
  const { page, child } = await open({ ...at(3), hand: 'mouse' })
  const player = new StickletsPlayer(child)
  await player.start()
  await player.dragTool('bridge', { x: 4, y: 1 })
  await expect(page.getByRole('alert').filter({ hasText: 'bridge' })).toBeVisible()
  expect(await player.state()).toMatchObject({ card: null, stock: { bridge: 1 } })

  await player.dragTool('bridge', { x: 11, y: 4 })
  await player.card.pick('wrong')
  expect(await player.state()).toMatchObject({ signs: [], card: { stage: 'hinted' } })
  await player.earn()
  await expect(page.locator('.sign-post:not([data-faint])')).toHaveCount(1)
  expect(await player.seeItOut()).toMatchObject({ ending: 'won', saved: 10 })
})

test('a level is lost, rewound, and won by keys alone, catching one who is falling', async ({ open }) => {
  const { page, child } = await open(at(4))
  const player = new StickletsPlayer(child)
  await expect(child.button('Start')).toBeFocused()
  await child.stopTime()
  await page.keyboard.press('Enter')
  await child.passTicks(1)
  await page.keyboard.press('f')
  expect(await player.passUntil(({ phase }) => phase === 'ended')).toMatchObject({ ending: 'lost', lost: 6 })
  await child.passTicks(1)
  await expect(
    page.getByRole('dialog', { name: 'Not enough got home' }).getByRole('button', { name: 'Rewind' }),
  ).toBeFocused()
  await page.keyboard.press('Enter')
  expect((await child.passTicks(45)).state).toMatchObject({ phase: 'playing', lost: 0, isGoing: false })

  await page.keyboard.press(' ')
  await player.passUntil(({ sticklets }) => sticklets[0]?.fallen >= 2, 10)
  await page.keyboard.press('4')
  const { right } = await player.card.read()
  for (let step = 0; step <= right; step++) await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect(player.card.card).toBeHidden()
  expect((await child.passTicks(10)).state.aim.command).toEqual({ kind: 'catch', sticklet: 0 })
  await page.keyboard.press('ArrowDown')
  expect((await player.state()).aim.command.kind).toBe('sign')
  for (const key of ['ArrowUp', 'Enter', 'f']) await page.keyboard.press(key)
  expect(await player.passUntil(({ phase }) => phase === 'ended')).toMatchObject({ ending: 'won', saved: 10 })
})
