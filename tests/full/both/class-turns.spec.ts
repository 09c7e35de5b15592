import { expect } from '@playwright/test'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { gradeNumber } from '#shared/learning/grades.ts'
import { test } from '../../driver/fixtures.ts'
import { QuestPlayer } from '../../driver/players/quest-player.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'

const gradeOf = (skill) => gradeNumber(skillById(skill).grade)

test('a class takes turns in Sticklets and Book Quest until all who are present have had one', async ({
  open,
}) => {
  const { page, child, adult } = await open({ flags: ['--kiosk'], setsUp: true })
  await adult.setUp('Classroom')
  await adult.press('Import a list')
  await adult.offerFile('Choose a file', 'class.csv', 'Name,Grade\nAda,K\nBen,2\nCleo,7\nDev,3\nEve,5')
  await adult.press(
    'Add 5 pupils',
    ['tab', 'Together'],
    ['radio', 'Whiteboard'],
    ['checkbox', 'Dev'],
    'Start with 4',
  )
  const grades = { Ada: 0, Ben: 2, Cleo: 7, Eve: 5 }
  const called = []
  async function answerWhenCalled(card) {
    await expect(
      page.locator('.question-card:is([data-stage="asking"], [data-stage="planning"])'),
    ).toBeVisible()
    const { skill } = await card.read()
    const [name] = (await page.locator('.called-on').innerText()).split(/\s/)
    called.push(name)
    expect(Math.abs(gradeOf(skill) - grades[name])).toBeLessThanOrEqual(2)
    await card.answer()
    await expect(page.locator('.question-card[data-stage="solved"]')).toBeVisible()
  }

  const sticklets = new StickletsPlayer(child)
  await child.button('Start').waitFor()
  await expect(page.locator('main')).not.toContainText(/Grade|Kindergarten/)
  await sticklets.start()
  await child.press(page.locator('.world button').first())
  await child.passTicks(1)
  await sticklets.dragTool('dynamite', LEVELS[0].solution[0].site)
  await answerWhenCalled(sticklets.card)
  await child.press('Home', "Jordan's Book Quest")

  const jordan = new QuestPlayer(child, 'keys')
  await jordan.start()
  await jordan.readClue()
  await jordan.press('next')
  for (let turn = 0; turn < 3; turn++) await answerWhenCalled(jordan.math)
  await expect(page.getByText('Everyone has had a turn!')).toBeVisible()
  expect(called.toSorted((a, b) => a.localeCompare(b))).toEqual(Object.keys(grades))
  await jordan.ringOpens()

  await child.press('Home')
  await adult.passGate()
  await expect(page.locator('.panel', { hasText: 'No answers yet' }).getByRole('button')).toHaveText(['Dev'])
})
