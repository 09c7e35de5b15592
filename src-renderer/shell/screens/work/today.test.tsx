import { expect, test } from 'vitest'
import { QUICK_SECRETS } from '../../../../tests/driver/memory-station.ts'
import { schoolBackup } from '../../../../tests/driver/school.ts'
import {
  find,
  offerFile,
  openApp,
  press,
  select,
  setUp,
  shows,
  snapshot,
  textsOf,
  until,
} from '../../../../tests/driver/screen-bench.tsx'

/** Ada lacks the 6, 7 and 8 times tables, Ben takes the smaller digit from the larger, and Dev guesses. */
async function classOfFour() {
  const backup = await schoolBackup({ pupils: 4, days: 5, answersADay: 20 }, QUICK_SECRETS)
  await openApp({ setsUp: true })
  await setUp('Classroom')
  await press(['tab', 'Backup'])
  await offerFile('Choose a backup', 'class.json', backup)
  await press('Merge')
}

test('the report names each child’s facts, error or guessing, and a child’s page has the grid of facts', async () => {
  await classOfFour()
  await press(['tab', 'Reports'])
  await select('[data-finding]')
  const about = (finding) => textsOf(`.need li:has([data-finding="${finding}"])`).join('\n')
  expect(about('weakFacts')).toMatch(/Ada Okafor.*[678] × \d/)
  expect(about('namedErrors')).toMatch(/Ben Nguyen.*smaller digit.*\d+ − \d+ = \?/)
  expect(textsOf('.need').filter((section) => section.includes('Dev'))).toEqual([
    expect.stringMatching(/^Guessing/),
  ])

  await press(await select('.need li:has([data-finding="weakFacts"]) .child-name'))
  const weak = await select('.fact-grid [data-status="weak"]')
  expect(weak.getAttribute('aria-label')).toMatch(/^\d+ × \d+, To learn, \d\/\d/)
})

test('assigned tables are today’s work on the shelf, and Play asks them', async () => {
  await classOfFour()
  await press(['tab', 'Classes'])
  await press(
    await select('.area-page .opener'),
    ['checkbox', 'the 7 times table'],
    ['checkbox', 'the 6 times table'],
  )
  await press('Done', 'Back to the games', /^Camila/)
  await shows(/Grade 3\s*Set for you/)
  await press(/^Today: the 6 and 7 times tables\. /)
  const { skill, prompt } = await until(() => snapshot().state)
  expect(skill).toBe('times-tables')
  expect(prompt.math.en).toMatch(/[67]/)

  await press('Close', 'Stickers', 'My facts')
  const board = await find('img', /^You know \d+ of 81$/)
  const known = parseInt(board.getAttribute('aria-label').replace('You know ', ''))
  expect(known).toBeGreaterThan(0)
  expect(board.querySelectorAll('.covered')).toHaveLength(81 - known)
})
