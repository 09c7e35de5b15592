import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { expectDrawn } from '../../driver/picture.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('a new player wins a level by swiping, and finds their progress after a restart', async ({ open }) => {
  const first = await open()
  await first.child.makePlayer('Maya', { age: 7 })
  await first.child.press('Number Worms')
  await first.child.expectCentred('Start')
  const worm = new WormPlayer(first.child, 'swipe')
  expect((await worm.start({ lesson: true })).lesson).toBe('steer')
  await worm.answer(2)
  await worm.passUntil(({ lesson, fruit }) => lesson === null && fruit.length > 0)
  await worm.answer(2)
  await expectDrawn(first.child, () => worm.answer(1))
  await expect(first.page.locator('.tally')).toContainText('360')
  expect(await worm.answer(5)).toMatchObject({ ending: 'won', score: 1600, worm: { segments: 10 } })
  await worm.endCard()
  await expect(first.child.card('You did it!')).toContainText('New hat!')
  await expect(first.child.card('You did it!').getByRole('listitem')).toHaveText([
    'Level 1 1,600',
    'Maya 1,600',
  ])

  const { page, child } = await open()
  await child.press('Maya', 'Number Worms')
  await expect(child.card('Level 2')).toBeVisible()
  await child.press('Scores')
  await expect(child.card('Scores').getByRole('listitem')).toHaveText(['Level 1 1,600', 'Maya 1,600'])
  await child.press('Back', 'Hats')
  await expect(page.getByRole('radio', { name: 'Party hat' })).toBeChecked()
  await child.press('Back', 'Levels')
  await expect(child.button('Level 3, no stars')).toBeDisabled()
  await child.press('Level 1, 3 stars')
  await expect(child.card('Level 1')).toBeVisible()
})
