// Visits every card, level and movie scene of Book Quest, stopping at each.
import { expect } from '@playwright/test'
import { placeAt } from '../../../src-renderer/games/book-quest/levels/places.ts'
import { RING, START } from '../../../src-renderer/games/book-quest/rules/plan.ts'
import { messages as shellMessages } from '../../../src-renderer/shell/messages.ts'
import { answerIn, questAt, QuestPlayer } from '../players/quest-player.ts'
import { wordsIn } from '../words.ts'

async function opened({ child, visit }, lang, level) {
  await visit({ lang, ...questAt(level) })
  return new QuestPlayer(child, 'keys', lang)
}

export async function tourQuestCards(app, lang, stop) {
  const { page, child } = app
  const jordan = await opened(app, lang, 1)
  const press = (...keys) => child.press(...keys.map((key) => jordan.t(key)))
  await expect(child.button(jordan.t('loadSave'))).toBeVisible()
  await stop('quest-opening')
  await press('loadSave')
  await stop('quest-no-save')
  await child.stopTime()
  await press('startAdventure')
  await jordan.walkTo(placeAt(1).things.find(({ kind }) => kind === 'cube'))
  await jordan.act('use')
  await jordan.pass(12)
  await stop('quest-cube')
  await jordan.walkTo(placeAt(1).pages[0], { within: 1.2, shooing: false })
  await jordan.pass(10)
  await stop('quest-page')
  await press('book')
  await stop('quest-book')
  await press('storyPages')
  await stop('quest-story-pages')
  await press('back', 'save', 'saveNow')
  await stop('quest-save')
  await press('back')
  await child.press(wordsIn(lang, shellMessages, 'pause'))
  await stop('quest-paused')
  await child.press(wordsIn(lang, shellMessages, 'resume'))
  await jordan.getBumped()
  await jordan.pass(20)
  await stop('quest-bumped')
  while ((await jordan.state()).hearts > 0) await jordan.getBumped()
  await expect(page.locator('.quest-breath button')).toBeEnabled()
  await stop('quest-breath')
  await press('tryAgain')
  await jordan.hold('left', 35)
  await jordan.pass(26 * 60)
  await stop('quest-shown-the-way')
}

export async function tourQuestLevels(app, lang, stop, levels = [1, 2, 3, 4]) {
  for (const level of levels) {
    const jordan = await opened(app, lang, level)
    const { clue, bugs } = await jordan.start()
    const look = async (name, ticks = 20) => (await jordan.pass(ticks), stop(`quest-level-${level}-${name}`))
    await look('start')
    await jordan.walkTo(bugs[0], { within: 6, shooing: false })
    await jordan.pass(40)
    await jordan.act('throw')
    await look('throwing', 8)
    await jordan.walkTo(clue, { within: 7 })
    await jordan.face(clue)
    await look('near-clue')
    await jordan.readClue()
    await stop(`quest-level-${level}-clue`)
    await jordan.press('next')
    await app.child.press(app.page.locator('.option').first())
    await stop(`quest-level-${level}-quiz`)
    await jordan.pick(answerIn(lang, level))
    await jordan.ringOpens()
    await jordan.walkTo(RING, { within: 12 })
    await jordan.face(RING)
    await look('ring')
    await jordan.face(START)
    await look('looking-back')
    if (level < 4) continue
    await jordan.goThroughRing()
    for (const scene of [1, 2, 3, 4]) {
      await jordan.pass(130)
      await stop(`quest-movie-${scene}`)
      if (scene < 4) await jordan.press('next')
    }
  }
}
