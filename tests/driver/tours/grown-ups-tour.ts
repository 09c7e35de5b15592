// Visits the grown-ups' screens, and those that children see in a classroom or a library.
import { expect } from '@playwright/test'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { CATALOG } from '../../../src-renderer/games/catalog.ts'
import { messages as wormMessages } from '../../../src-renderer/games/number-worms/messages.ts'
import {
  areaMessages,
  classMessages,
  reportMessages,
  stationMessages,
  workLinkMessages,
} from '../../../src-renderer/grown-ups/area/messages.ts'
import { messages as gateMessages } from '../../../src-renderer/grown-ups/messages.ts'
import {
  messages as shellMessages,
  togetherMessages,
  visitMessages,
} from '../../../src-renderer/shell/messages.ts'
import { Racers } from '../players/racers.ts'
import { StickletsPlayer } from '../players/sticklets-player.ts'
import { nameAt, schoolBackup } from '../school.ts'
import { tourSharing } from './sharing-tour.ts'
import { chooseStationAccess } from './tour.ts'
import { format, wordsIn } from '../words.ts'

const LIST = [
  'Room 12 roster',
  'Last name,First name,Grade,Birth date,Locker',
  ...[0, 1, 2, 40, 41, 42].map(
    (at) => `${nameAt(at).familyName},${nameAt(at).name},${at ? 3 : 11},2018-01-01,A${at}`,
  ),
  'Total,6,,,',
].join('\n')

export const tourWords = (lang) =>
  Object.fromEntries(
    Object.entries({
      area: areaMessages,
      classes: classMessages,
      gate: gateMessages,
      reports: reportMessages,
      station: stationMessages,
      shell: shellMessages,
      visit: visitMessages,
      together: togetherMessages,
      worms: wormMessages,
      work: workLinkMessages,
    }).map(([name, messages]) => [name, (key, values) => wordsIn(lang, messages, key, values)]),
  )

/** Starts on a station that has not been set up, and leaves it a classroom. */
export async function tourClassroom({ page, child, adult, visit: load }, lang, stop, access = []) {
  const { area, classes, gate, reports, station, visit, work } = tourWords(lang)
  const stopAfter = async (name, ...targets) => {
    await adult.press(...targets)
    await stop(name)
  }
  const practice = page.locator('.area-page .opener')
  await load({ lang })
  await stop('set-up')
  await stopAfter('set-up-language', gate('library'))
  await stopAfter('set-up-visit', page.locator(`button[lang="${lang}"]`))
  await adult.press(gate('back'), gate('back'), gate('classroom'))
  await stopAfter('set-up-pin', page.locator(`button[lang="${lang}"]`), '2', '4')
  await adult.enter('68')
  await adult.enter('2468')
  await adult.find('button', gate('noted')).waitFor()
  await stop('set-up-recovery-code')
  await adult.press(gate('noted'))
  await chooseStationAccess({ adult }, lang, access)
  await adult.press(['tab', area('classes')])
  await stop('class-empty')
  await stopAfter('import', classes('import'))
  await adult.offerFile(classes('chooseFile'), 'list.csv', LIST)
  await adult.find('dialog', classes('checkList')).waitFor()
  await stop('import-preview')
  await adult.press(classes('addPupils', { count: 6 }))
  await stopAfter('backup', ['tab', area('backup')])
  await adult.offerFiles(station('chooseBackup'), {
    'laptop 1.json': await schoolBackup({ pupils: 5, days: 0 }),
    'laptop 2.json': await schoolBackup({ pupils: 5, days: 0 }),
    'laptop 3.json': '{"kind":"playshelf-backup"',
  })
  await adult.find('button', station('merge')).waitFor()
  await stop('restore-many')
  await adult.press(area('close'))
  await adult.offerFile(station('chooseBackup'), 'cart.json', await schoolBackup({ pupils: 34, days: 24 }))
  await adult.find('button', station('merge')).waitFor()
  await stop('restore')
  await adult.press(station('merge'), ['tab', area('classes')])
  await stopAfter('choose-class', page.locator('.class-picker'))
  await stopAfter('class', 'Room 1')
  await stopAfter('assign', practice, ['checkbox', format(skillById('times-tables').name, lang)])
  await stopAfter('work-link', area('done'), work('open'))
  await adult.press(area('close'), classes('thisClass'))
  // These two ask for their pupils only once they are drawn, so the area is not yet busy.
  await expect(page.locator('.area-dialog .deliver')).toBeVisible()
  await stop('this-class')
  await stopAfter('typing', page.locator('.area-dialog .opener'))
  await adult.press(area('close'), area('close'), ['tab', area('reports')])
  await expect(page.locator('.need').first()).toBeVisible()
  await stop('needs')
  await stopAfter('child-page', page.locator('.need .child-name').first())
  await stopAfter('grid', area('close'), ['radio', reports('grid')])
  await tourSharing({ page, adult }, lang, stop)
  await stopAfter('settings', ['tab', area('settings')])
  await stopAfter('access', page.getByText(area('accessAbout')))
  await adult.press(area('close'), ['switch', station('picturePasswords')], ['tab', area('classes')])
  const pupils = page.locator('.area-page .pages .button')
  const ranges = page.locator('.area-page .range.sun')
  while (await ranges.count()) await adult.press(ranges.first())
  await stopAfter('pupil', pupils.last())
  await stopAfter('which-class', area('close'), area('toGames'), visit('otherClasses'))
  await stopAfter('class-list', 'Room 1')
  const tiles = page.locator('main.who .pages .button')
  while (await page.locator('main.who .range.sun').count()) await child.press(tiles.nth(1))
  await stopAfter('password', tiles.last(), page.locator('.picture-keys button').first())
  await child.press(page.locator('main > .back'))
  await child.holdUntil(gate('hold'), page.locator('.gate'))
  await stop('gate')
  await adult.enter('2468')
  await stopAfter('rotation', ['tab', area('together')])
  await adult.press(page.locator('.area-page > .tools .green'))
  await expect(child.button(visit('go'))).toBeVisible()
  await stop('rotation-call')
}

/** Goes on from the classroom, on a screen large enough. */
export async function tourWhiteboard({ page, child, adult }, lang, stop) {
  const { area, classes, gate, shell, together, worms } = tourWords(lang)
  await adult.passGate(gate('hold'))
  await adult.press(['tab', area('together')], ['radio', classes('whiteboard')])
  await stop('whiteboard')
  await adult.press(classes('startTogether', { count: 28 }))
  const sticklets = new StickletsPlayer(child)
  await sticklets.start(page.locator('.game-layer .big'))
  await child.press(page.locator('.world button').first(), sticklets.tool('dynamite'))
  await sticklets.card.read()
  await stop('class-turn')
  await child.press(page.locator('.close-card'), shell('home'), format(CATALOG[0].title, lang))
  const tiles = page.locator('.candidates .button')
  await stop('gather')
  for (const age of [4, 6, 9, 13]) await child.press(tiles.first(), shell('age', { age }))
  await stop('gathered')
  await child.press(together('ready'))
  const race = new Racers(child)
  await child.button(worms('race')).waitFor()
  await stop('race-start')
  await race.start(worms('race'))
  for (const lane of [1, 1, 2, 0]) await race.feed(lane)
  await race.feed(3, 'wrong')
  await stop('race')
  await race.finishWith(1)
  await stop('race-won')
  await race.start(worms('together'))
  for (const lane of [0, 1, 2]) await race.feed(lane)
  await stop('race-together')
}

/** Goes on from the classroom. */
export async function tourLibrary({ page, child, adult, visit: load }, lang, stop) {
  const { area, gate, reports, shell, station, visit } = tourWords(lang)
  await page.clock.install()
  await load({ lang })
  await adult.passGate(gate('hold'))
  await adult.press(['tab', area('settings')], ['radio', station('library')], station('switchMode'))
  await adult.choose(station('visitLength'), area('minutes', { minutes: 5 }))
  await adult.press(['tab', area('visits')])
  await stop('visits-month')
  await adult.press(['radio', reports('byDay')])
  await stop('visits')
  await adult.press(['radio', reports('byGame')])
  await stop('visits-by-game')
  await child.press(area('toGames'))
  await expect(child.button(visit('haveCode'))).toBeVisible()
  await stop('library-age')
  await child.press(visit('haveCode'), shell('fox'))
  await stop('picture-code')
  await child.press(page.locator('main > .back'), shell('age', { age: 7 }))
  await expect(page.locator('main.shelf')).toBeVisible()
  await child.spend(70)
  await stop('library-shelf')
  await page.clock.runFor(95_000)
  await stop('still-there')
  await child.press(visit('stillHere'))
  await child.spendUntil(page.locator('.time-warning'))
  await stop('time-warning')
  for (const { id, title } of CATALOG) {
    await child.press(format(title, lang))
    await page.locator('.game-layer .big').first().waitFor()
    await child.stopTime()
    await child.press(page.locator('.game-layer .big').first())
    if (id === 'sticklets') await child.press(page.locator('.world button').first())
    await child.passTicks(30)
    await stop(`timed-${id}`)
    await child.press(shell('pause'))
    await stop(`timed-${id}-paused`)
    await child.press(child.button(shell('home')).last())
  }
  await child.spendUntil(child.button(visit('bye')))
  await stop('goodbye')
  await child.press(visit('bye'))
  for (const { id, title } of CATALOG) {
    await expect(child.button(visit('touchToPlay'))).toContainText(format(title, lang))
    await page.locator('main.attract .game-layer > *').first().waitFor({ state: 'attached' })
    await child.passTicks(420)
    await stop(`attract-${id}`)
    await page.clock.fastForward(25_000)
  }
}
