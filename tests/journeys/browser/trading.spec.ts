import { expect } from '@playwright/test'
import { MATH, skillById } from '#shared/learning/curriculum/math.ts'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord } from '#shared/learning/model/record.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { promptText } from '#shared/learning/questions/prompt-text.ts'
import { createRandom } from '#shared/random.ts'
import { FULL } from '../../driver/amounts.ts'
import { CardPlayer } from '../../driver/players/card-player.ts'
import { test } from '../../driver/fixtures.ts'
import { layoutFaults } from '../../driver/layout.ts'
import { SIZES } from '../../driver/tours/tour.ts'

const SKILL = skillById('subtract-within-100')
const GRADE = '3'
const ASKED = '52 − 27 = ?'

/** The seed with which a new child is first asked that very question. */
function findSeed() {
  const learner = { grade: GRADE, focus: 'mixed', record: emptyRecord() }
  for (let seed = 0; seed < 10_000; seed++) {
    const random = createRandom(seed)
    const source = createQuestionSource({ curriculum: MATH, learner: () => learner, now: Date.now, random })
    const turn = new CardTurn(source, { skill: SKILL.id })
    turn.lesson?.end()
    if (promptText(turn.attempt.prompt, 'en') === ASKED) return seed
  }
  throw new RangeError(`No seed asks ${ASKED}`)
}

const fixSeed = (seed) => void (crypto.getRandomValues = (array) => array.fill(seed))

test(`a child who misses 52 − 27 trades a ten by touch and gets it right, on a phone${FULL ? ' and a whiteboard' : ''}`, async ({
  open,
}) => {
  const seed = findSeed()
  const { page, child, visit } = await open()
  const card = new CardPlayer(child)
  await page.addInitScript(fixSeed, seed)
  const blocks = page.getByRole('img', { name: /Blocks on a mat/ })

  for (const size of FULL ? [SIZES[0], SIZES[4]] : [SIZES[0]]) {
    await page.setViewportSize(size)
    await visit({ guest: '', grade: GRADE })
    await card.practise(SKILL)
    expect((await card.read()).prompt.math.en).toBe(ASKED)
    await child.press('Type the answer')
    await card.pad('35')

    await expect(card.card.locator('.note')).toContainText(/trade a ten/i)
    await expect(blocks).toHaveAccessibleName(/5 tens.* 2 ones/)
    await child.press('Trade a ten for ten ones')
    await expect(blocks).toHaveAccessibleName(/4 tens.* 12 ones/)
    await child.press('Take away 7 ones', 'Take away 2 tens')
    await expect(blocks).toHaveAccessibleName(/2 tens.* 5 ones/)

    await card.look()
    expect(await page.evaluate(layoutFaults)).toEqual([])
    await expect(card.card.locator('.prompt')).toHaveText(ASKED)
    await card.pad('25')
    await expect(card.card.locator('.cheer')).toBeVisible()
  }

  // The next question's scratch pad takes two fingers at once, and forgets those that are cancelled.
  await card.read()
  await child.press('Scratch pad')
  const { x, y } = await child.middleOf(page.locator('.scratch-sheet'))
  const strokes = page.locator('.scratch-sheet path')
  for (const down of [0, 80])
    for (const finger of [1, 2]) await child.fingerDown(finger, { x: x + finger * 60, y: y + down })
  await expect(strokes).toHaveCount(2)
  await child.fingerUp(1)
  await child.cancelFingers()
  await expect(strokes).toHaveCount(1)
  await child.press('Clear the sheet')
  await expect(strokes).toHaveCount(0)
})
