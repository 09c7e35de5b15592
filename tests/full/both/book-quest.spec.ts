import { expect } from '@playwright/test'
import { placeAt } from '../../../src-renderer/games/book-quest/levels/places.ts'
import { distance } from '../../../src-renderer/games/book-quest/rules/ground.ts'
import { RING } from '../../../src-renderer/games/book-quest/rules/plan.ts'
import { test } from '../../driver/fixtures.ts'
import { QuestPlayer } from '../../driver/players/quest-player.ts'

const TITLE = "Jordan's Book Quest"

test('the story is played from its opening card to Play Again, across a restart, and then a New Trip', async ({
  open,
}) => {
  let { page, child } = await open()
  await child.makePlayer('Bo', { age: 6 })
  await child.press(TITLE, 'Load Save')
  await expect(page.getByText('There is no save yet.')).toBeVisible()
  let jordan = new QuestPlayer(child)
  await jordan.start()
  await expect(page.locator('.pills')).toHaveText('Vacation Car StopStars 0Hearts')

  await jordan.act('use')
  await expect(jordan.story).toHaveText('Come closer to the glowing blue clue.')
  expect(await jordan.getBumped()).toMatchObject({ hearts: 2 })
  await expect(page.locator('.bearing.bump')).toBeVisible()
  await jordan.shooBugs()
  await expect(jordan.story).toHaveText('Nice throw! The Worry Bug ran away.')
  await jordan.walkTo(RING, { within: 2 })
  await expect(jordan.story).toHaveText('The ring is locked. Read the blue clue first.')

  await jordan.readClue()
  await child.press('Next')
  await expect(page.locator('.option')).toHaveText(['2', '3', '5'])
  await child.press('5')
  await expect(page.getByText('Think again!')).toBeVisible()
  expect(await jordan.state()).toMatchObject({ card: 'quiz', isRingOpen: false })
  await jordan.pick('3')
  await jordan.ringOpens()
  expect(await jordan.goThroughRing()).toMatchObject({ level: 2, hearts: 2 })

  const before = await jordan.answerClue()
  await child.press('Save')
  await expect(page.locator('.quest-save dl')).toHaveText(
    `HeartsStars ${before.stars.length}Where Friendly Forest Trail`,
  )
  await child.press('Save Now', 'Back')
  await jordan.hold('down', 30)
  await child.press('Save', 'Load')
  expect(distance((await jordan.state()).jordan, before.jordan)).toBe(0)
  // Saves are written in order, so once the list of players is back this one is on disk.
  await child.press('Home', 'Change player')
  await expect(child.button('Bo')).toBeVisible()
  ;({ page, child } = await open())
  await child.press('Bo', TITLE)
  jordan = new QuestPlayer(child, 'keys')
  expect(await jordan.start('loadSave')).toMatchObject({
    level: 2,
    hearts: 2,
    stars: before.stars,
    isRingOpen: true,
  })
  await jordan.goThroughRing()
  for (const level of [3, 4]) {
    expect(await jordan.answerClue()).toMatchObject({ level })
    await jordan.goThroughRing()
  }

  const movie = page.getByRole('dialog', { name: "Jordan's Movie" })
  for (const line of ['sees the blue car', 'so proud', 'tells them']) {
    await expect(movie).toContainText(line)
    await jordan.press('next')
  }
  await expect(movie).toContainText('new story book')
  await expect(page.locator('.the-end')).toHaveText('The End 16 / 16')
  await jordan.press('playAgain')
  expect(await jordan.state()).toMatchObject({ level: 1, stars: [], hearts: 3, trip: null })

  await child.press('Home', TITLE, 'New Trip')
  for (const level of [1, 2, 3]) {
    const { clue } = await jordan.answerClue()
    expect(distance(clue, placeAt(level).clue)).toBeGreaterThan(5)
    await jordan.goThroughRing()
  }
  expect(await jordan.answerClue()).toMatchObject({ level: 4 })
  expect(await jordan.goThroughRing()).toMatchObject({ card: 'movie' })
})
