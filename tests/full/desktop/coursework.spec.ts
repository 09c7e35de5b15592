import { writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import Papa from 'papaparse'
import { DAY_MS } from '#shared/documents/days.ts'
import { CardPlayer } from '../../driver/players/card-player.ts'
import {
  ListPlayer,
  PASTED_PROBLEMS,
  PROBLEMS,
  rightOption,
  takeCheck,
  WORDS,
} from '../../driver/coursework.ts'
import { test } from '../../driver/fixtures.ts'
import { QuestPlayer } from '../../driver/players/quest-player.ts'
import { schoolBackup } from '../../driver/school.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const [HARDEST] = PROBLEMS[4]
const practice = (page) => page.getByText('What to practice')

async function classOfTwo(open) {
  const app = await open({ setsUp: true, clock: true })
  await app.adult.setUp('Classroom')
  await app.adult.press('Import a list')
  await app.adult.offerFile('Choose a file', 'class.csv', 'Name,Grade\nAda,3\nBen,3')
  await app.adult.press('Add 2 pupils')
  return app
}

/** Gives its number of pages. It is kept with the test's results, to be looked at. */
async function savePdf(adult, name, button = 'PDF') {
  const pdf = await adult.saveFile(button)
  writeFileSync(test.info().outputPath(`${name}.pdf`), pdf)
  return pdf.toString('latin1').match(/\/Type ?\/Page\b/g).length
}

const saveCsv = async (adult, button = 'CSV') =>
  Papa.parse((await adult.saveFile(button)).toString().trim(), { header: true }).data

test('a teacher pastes word problems and spelling words, pupils play them, and the report names the item most missed', async ({
  open,
}) => {
  const { app, page, child, adult } = await classOfTwo(open)
  async function paste(text) {
    await app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
    await adult.press('New list', 'Paste')
    await expect(page.locator('.set-items li')).toHaveCount(10)
    await expect(page.locator('.set-notes')).toHaveCount(0)
    await adult.press('Done', 'Done', 'Back to the games')
  }
  await adult.press(practice(page))
  await paste(PASTED_PROBLEMS)

  const player = new ListPlayer(child)
  const counter = page.locator('.question-card[data-stage="asking"]')
  for (const name of ['Ada', 'Ben']) {
    await child.press(name, page.locator('.today'))
    const asked = []
    while (await player.card.isVisible()) {
      // Ten items, two returns of each of two misses, and the nine questions that may space them out.
      expect(asked.length, 'the list was never finished').toBeLessThan(10 + 4 + 9)
      const { words } = (await player.look()).prompt
      if (!asked.includes(words.en) && (words.en === HARDEST || (name === 'Ben' && asked.length === 0)))
        await player.answer('wrong')
      asked.push(words.en)
      await player.answer()
      await expect(page.locator('.question-card[data-stage="solved"]')).toBeVisible()
      await expect(counter.or(page.locator('main.shelf:not([inert])'))).toBeVisible()
    }
    expect(new Set(asked).size).toBe(10)
    expect(asked.filter((words) => words === HARDEST).length).toBeGreaterThan(1)
    if (name === 'Ada') await child.press(page.locator('main.shelf .whose'))
  }

  await child.press('Sticklets')
  const sticklets = new StickletsPlayer(child)
  sticklets.card = new ListPlayer(child, (state) => state.card)
  await sticklets.start()
  await child.press(page.locator('.world button').first())
  await child.passTicks(1)
  await sticklets.dragTool('dynamite', LEVELS[0].solution[0].site)
  await sticklets.earn()
  await child.press('Home', "Jordan's Book Quest")
  const jordan = new QuestPlayer(child, 'keys')
  await jordan.start()
  await jordan.readClue()
  await jordan.press('next')
  await new ListPlayer(child, (state) => state.question).answer()
  await expect(page.locator('.question-card[data-stage="solved"]')).toBeVisible()
  await child.press('Home')

  await adult.passGate()
  await adult.press(['tab', 'Reports'], ['radio', 'Assignment'])
  await expect(page.locator('.most-missed')).toHaveText(`Most missed: ${HARDEST}`)
  await expect(page.locator('[data-stage="finished"] .child-name')).toHaveText(['Ada', 'Ben'])
  expect(await savePdf(adult, 'assignment')).toBe(1)

  await adult.press(['tab', 'Classes'], practice(page), page.locator('.own-list [role=checkbox]'))
  await paste(WORDS.join('\n'))
  await child.press('Ada', 'Number Worms')
  const worm = new WormPlayer(child, 'tap')
  const { word } = (await worm.start()).prompt.spelling
  expect(WORDS).toContain(word)
  // This station has a voice, so the word is only heard.
  await expect(page.locator('.game-layer')).not.toContainText(word)
  for (let done = 0; done < word.length; done++) {
    await worm.go({ option: rightOption((await worm.untilFruit()).prompt, done) })
    await worm.passUntil((state) => state.fruit.length > 0 && !state.bite)
  }
  expect((await worm.state()).prompt.spelling.word).not.toBe(word)
  await child.press('Home', page.locator('.today'))
  const missed = (await player.look()).prompt.spelling.word
  await player.answer('wrong')
  await child.press('Close')
  await adult.passGate()
  await adult.press(['tab', 'Reports'], ['radio', 'Assignment'])
  await expect(page.locator('.most-missed').first()).toHaveText(`Most missed: ${missed}`)
  await expect(page.locator('[data-stage="notBegun"] .child-name')).toHaveText(['Ben'])
  expect(await saveCsv(adult)).toContainEqual(expect.objectContaining({ Item: word, Right: '1' }))
})

test('two checks a week apart make a growth chart, and a dated record of it', async ({ open }) => {
  const { app, page, child, adult } = await classOfTwo(open)
  await adult.press(practice(page), ['checkbox', 'Times tables'], 'Done')
  await adult.press(['tab', 'Reports'], ['radio', 'Checks'], 'New check', 'Start')
  const player = new CardPlayer(child)
  async function sit(name, score) {
    const asked = []
    await child.press(name)
    await takeCheck(
      player,
      (number) => (number <= score ? 'right' : 'wrong'),
      async () => asked.push((await player.look()).prompt.spoken.en),
    )
    return asked
  }
  async function toChecks() {
    await adult.passGate()
    await adult.press(['tab', 'Reports'], ['radio', 'Checks'])
  }
  await adult.press('Back to the games')
  const first = await sit('Ada', 4)
  await child.press(page.locator('main.shelf .whose'))
  expect(await sit('Ben', 9)).toEqual(first)
  await toChecks()
  await expect(page.locator('.check-pupils b')).toHaveText(['4/10', '9/10'])
  expect(await savePdf(adult, 'check-results')).toBe(1)
  await adult.press('On paper')
  expect(await savePdf(adult, 'check-on-paper')).toBe(2)
  await adult.press('Close', 'Back to the games')

  await app.evaluate((_, later) => {
    const now = Date.now
    Date.now = () => now() + later
  }, 7 * DAY_MS)
  await page.clock.setSystemTime(Date.now() + 7 * DAY_MS)
  await toChecks()
  await adult.press('Repeat', 'Back to the games')
  expect(await sit('Ada', 7)).not.toEqual(first)
  await toChecks()
  await adult.press('Ada', 'Raise the goal')
  await expect(page.locator('.growth-chart .growth-point')).toHaveText(['4', '7'])
  await expect(page.locator('.growth-key')).toContainText(/Baseline: 4.*Goal: 9 by/)
  const record = (name) => adult.find('group', 'Growth').getByRole('button', { name })
  const [before, after] = await saveCsv(adult, record('CSV'))
  expect([before.Score, after.Score, after.Baseline, after.Goal]).toEqual(['4', '7', '4', '9'])
  expect(Date.parse(after.Date) - Date.parse(before.Date)).toBe(7 * DAY_MS)
  expect(after['Report date']).toBe(after.Date)
  expect(await savePdf(adult, 'growth', record('PDF'))).toBe(1)
})

test('each thing for paper takes the pages that it should', async ({ open }) => {
  const { page, adult } = await open({ setsUp: true })
  await adult.setUp('Classroom')
  await adult.press(['tab', 'Backup'])
  await adult.offerFile(
    'Choose a backup',
    'class.json',
    await schoolBackup({ pupils: 30, days: 60, histories: 7 }),
  )
  await adult.press('Merge', ['tab', 'Reports'])
  await page.locator('.need').first().waitFor()
  await savePdf(adult, 'needs')
  await adult.press(adult.find('button', '5-minute activity').first())
  expect(await savePdf(adult, 'activity')).toBeLessThanOrEqual(2)
  await adult.press('Close', adult.find('button', 'Practice sheet').first())
  expect(await savePdf(adult, 'practice-sheet')).toBeLessThanOrEqual(3)
  await adult.press('Close', 'Print all')
  await adult.find('dialog', '30 pages for families').waitFor()
  expect(await savePdf(adult, 'families')).toBe(30)
  await adult.press('Close', ['radio', 'Class grid'])
  await savePdf(adult, 'grid')
  await adult.press(['tab', 'Settings'], ['radio', 'Library'], 'Switch', ['tab', 'Visits'])
  expect(await savePdf(adult, 'library-month')).toBe(1)
  expect((await saveCsv(adult)).map(({ Name }) => Name)).toEqual(
    expect.arrayContaining(['Central', 'Riverside', 'Sticklets']),
  )
})
