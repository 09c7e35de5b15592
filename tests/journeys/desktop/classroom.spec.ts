import { expect } from '@playwright/test'
import Papa from 'papaparse'
import { test } from '../../driver/fixtures.ts'
import { nameAt } from '../../driver/school.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const MISSES_TO_BE_STUCK = 8
const AWKWARD = ['=1+1', '<b>Bo</b>', '__proto__']
const PUPILS = Array.from({ length: 30 }, (_, at) => ({
  ...nameAt(at),
  ...(at > 26 && { name: AWKWARD[at - 27] }),
}))
const LIST = [
  'Last,First,Grade,Password',
  ...PUPILS.map(({ name, familyName }) => `${familyName},${name},3rd,hunter2`),
].join('\r\n')

async function importList(adult, list, add) {
  await adult.press(['tab', 'Classes'], 'Import a list')
  await adult.offerFile('Choose a file', 'class.csv', list)
  await adult.press(add)
}

test('a teacher imports 30 pupils, assigns a skill, sees a pupil’s real answers and exports them', async ({
  open,
}) => {
  const { page, child, adult } = await open({ setsUp: true, clock: true })
  await adult.setUp('Classroom')
  await importList(adult, LIST, 'Add 30 pupils')
  await adult.press('Import a list')
  await adult.offerFile('Choose a file', 'class.csv', LIST)
  await expect(adult.find('button', 'All here already')).toBeDisabled()
  await expect(page.getByRole('dialog')).not.toContainText('hunter2')
  await adult.press(
    'Close',
    page.getByText('What to practice'),
    ['checkbox', 'Times tables'],
    'Done',
    'Back to the games',
  )

  await expect(page.getByRole('listitem')).toHaveCount(30)
  await child.press('Ada O.', 'Number Worms')
  const worm = new WormPlayer(child, 'tap')
  const missed = []
  // Each round is left before its hearts run out. The child takes a while, since quick misses are guesses.
  while (missed.length < MISSES_TO_BE_STUCK) {
    await worm.start()
    missed.push((await worm.read()).wrong[0].label)
    await page.clock.fastForward(5_000)
    await worm.eat('wrong')
    await child.press('Home', ...(missed.length < MISSES_TO_BE_STUCK ? ['Number Worms'] : []))
  }

  await adult.passGate()
  const need = page.locator('.need:not([data-finding])')
  await expect(need).toContainText(/Times tables.*3\.OA\.C\.7.*Ada Okafor.*0 of 8 right/)
  expect(missed).toContain(await need.locator('.example b').textContent())
  await adult.press(need.getByRole('button', { name: 'Ada Okafor' }))
  await expect(page.locator('.misses .example b')).toHaveText(missed.toReversed())
  await adult.press('Close', ['radio', 'Class grid'])
  await expect(page.getByRole('row', { name: 'Times tables' }).getByRole('img')).toHaveAccessibleName(
    'Stuck, 0/8',
  )
  await expect(page.getByRole('columnheader').filter({ hasText: '<b>Bo</b>' })).toHaveCount(1)
  expect(await page.locator('.grid-holder').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)

  const csv = (await adult.saveFile('CSV')).toString()
  expect(csv.split('\r\n')[0]).toBe(
    '\uFEFFFirst name,Family name,Class,Grade,Skill,Standards,Status,Answers,Right,Percent right,Evidence,Typical error,Example',
  )
  const rows = Papa.parse(csv.trim(), { header: true }).data
  expect(rows).toHaveLength(30)
  expect(rows).toContainEqual(
    expect.objectContaining({ 'First name': 'Ada', Skill: 'Times tables', Answers: '8', Right: '0' }),
  )
  expect(rows.map((row) => row['First name'])).toEqual(
    expect.arrayContaining(["'=1+1", '<b>Bo</b>', '__proto__']),
  )
  await adult.press(['radio', 'Who needs what next'])
  expect((await adult.saveFile('PDF')).toString('latin1')).toMatch(/^%PDF[^]*\/Count 1\b[^]*%%EOF/)
  await expect(page.locator('.paper')).toContainText('<b>Bo</b>')
})
