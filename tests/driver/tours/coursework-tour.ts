// Visits a teacher's own lists, a quick check and their reports; and the week at home.
import { expect } from '@playwright/test'
import { CATALOG } from '../../../src-renderer/games/catalog.ts'
import { messages as wormMessages } from '../../../src-renderer/games/number-worms/messages.ts'
import { listMessages } from '../../../src-renderer/grown-ups/lists/messages.ts'
import {
  checkMessages,
  familyMessages,
  groupMessages,
} from '../../../src-renderer/grown-ups/reports/messages.ts'
import { ListPlayer, PASTED_PROBLEMS, SCIENCE, takeCheck, WORDS } from '../coursework.ts'
import { tourWords } from './grown-ups-tour.ts'
import { schoolBackup } from '../school.ts'
import { chooseStationAccess } from './tour.ts'
import { format, wordsIn } from '../words.ts'
import { WormPlayer } from '../players/worm-player.ts'

/** Starts on a station that has not been set up. */
export async function tourCoursework({ page, child, adult, visit: load }, lang, stop, access = []) {
  const { area, gate, reports, shell, station } = tourWords(lang)
  const [list, check, family, group, worms] = [
    listMessages,
    checkMessages,
    familyMessages,
    groupMessages,
    wormMessages,
  ].map((messages) => (key, values) => wordsIn(lang, messages, key, values))
  const stopAfter = async (name, ...targets) => {
    await adult.press(...targets)
    await stop(name)
  }
  const first = (name) => adult.find('button', name).first()
  const practice = page.locator('.area-page .opener')
  const player = new ListPlayer(child)

  async function addList(name, text) {
    await adult.press(list('newList'))
    await adult.offerFile(list('chooseFile'), `${name}.txt`, text)
    await page.locator('.set-items').waitFor()
  }
  async function signIn() {
    await adult.press(area('toGames'))
    await page.locator('main.who').waitFor()
    while (await page.locator('main.who .range.sun').count())
      await child.press(page.locator('main.who .range.sun').first())
    await child.press(page.locator('main.who .pages .button', { hasText: 'Ada' }))
  }
  async function playWorms(name) {
    await child.press(format(CATALOG[0].title, lang))
    await new WormPlayer(child).start({ button: worms('start'), skip: worms('skip') })
    await stop(name)
    await child.press(shell('pause'), child.button(shell('home')).last())
  }
  async function tryList(name) {
    await signIn()
    await child.press(page.locator('.today'))
    await player.look()
    await stop(`${name}-card`)
    await player.answer('wrong')
    await player.look()
    await stop(`${name}-missed`)
    await child.press(page.locator('.close-card'))
    await stop(`${name}-shelf`)
    await playWorms(`${name}-worms`)
    await adult.passGate(gate('hold'))
  }
  async function assignOnly(...changes) {
    await adult.press(['tab', area('classes')], practice, ...changes.map((name) => ['checkbox', name]))
    await adult.press(area('done'))
  }

  await load({ lang })
  await adult.press(gate('classroom'), page.locator(`button[lang="${lang}"]`))
  await adult.choosePin()
  await chooseStationAccess({ adult }, lang, access)
  await adult.press(['tab', area('backup')])
  await adult.offerFile(station('chooseBackup'), 'class.json', await schoolBackup({ pupils: 5, days: 24 }))
  await adult.press(station('merge'), ['tab', area('reports')])
  await stopAfter('activity', first(group('activity')))
  await stopAfter('practice-sheet', area('close'), first(group('sheet')))
  await adult.press(area('close'), family('printAll'))
  await page.locator('.area-dialog .deliver').waitFor()
  await stop('family-pages')

  await stopAfter('list-empty', area('close'), ['tab', area('classes')], practice, list('newList'))
  await stopAfter('list-typing', list('typeQuestion'))
  await adult.press(area('close'), area('done'))
  await addList('Science', SCIENCE.map((row) => row.join('\t')).join('\n'))
  await adult.press(area('done'), ['checkbox', 'Science'])
  await addList('Spelling', WORDS.join('\n'))
  await stop('list-words')
  await adult.press(area('done'), ['checkbox', 'Spelling'])
  await addList('Word problems', `${PASTED_PROBLEMS}\n11. What comes next?`)
  await stop('list-questions')
  await stopAfter('list-item', page.locator('.set-items button').first())
  await child.press(adult.find('button', list('preview')))
  await page.locator('.question-card').waitFor()
  await stop('list-preview')
  await child.press(page.locator('.close-card'))
  await stopAfter('lists', area('close'), area('done'))
  await adult.press(area('done'))
  await tryList('problems')
  await assignOnly('Word problems', 'Spelling')
  await tryList('spelling')
  await assignOnly('Spelling', 'Science')
  await tryList('science')
  await assignOnly('Science', 'Word problems')
  await stopAfter('assignment', ['tab', area('reports')], ['radio', reports('work')])

  await stopAfter('checks-none', ['radio', reports('checks')])
  await stopAfter('check-new', check('new'))
  await adult.press(check('start'))
  await signIn()
  await page.locator('.check-card').waitFor()
  await stop('check-start')
  await takeCheck(
    player,
    (number) => (number % 3 ? 'right' : 'wrong'),
    async (number) => number === 2 && (await player.look()) && stop('check-question'),
  )
  await adult.passGate(gate('hold'))
  await stopAfter('check-results', ['tab', area('reports')], ['radio', reports('checks')])
  await adult.press(page.locator('.check-pupils .child-name').first())
  await adult.reach(page.locator('.goal-tools'))
  await stop('growth')
}

/** Starts on a station that has not been set up. */
export async function tourHome({ page, adult, visit: load }, lang, stop, access = []) {
  const { area, gate, station } = tourWords(lang)
  await load({ lang })
  await adult.press(gate('home'), page.locator(`button[lang="${lang}"]`))
  await adult.choosePin()
  await adult.passGate(gate('hold'))
  await chooseStationAccess({ adult }, lang, access)
  await adult.press(['tab', area('backup')])
  const family = await schoolBackup({ pupils: 2, classSize: 0, days: 16, answersADay: 16 })
  await adult.offerFile(station('chooseBackup'), 'family.json', family)
  await adult.press(station('merge'), ['tab', area('reports')])
  await expect(page.locator('.weekly-card')).toHaveCount(2)
  await stop('week-at-home')
}
