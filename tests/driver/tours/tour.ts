// Visits every screen with real input, stopping at each. The screenshots and the layout test share it.
import { expect } from '@playwright/test'
import { messages as quizMessages } from '#quiz/messages.ts'
import { languageMessages } from '#ui/language-messages.ts'
import { accessMessages, messages as uiMessages } from '#ui/messages.ts'
import { messages as wormMessages } from '../../../src-renderer/games/number-worms/messages.ts'
import { areaMessages } from '../../../src-renderer/grown-ups/area/messages.ts'
import { messages as shellMessages } from '../../../src-renderer/shell/messages.ts'
import { guestAt } from '../fixtures.ts'
import { WormPlayer } from '../players/worm-player.ts'
import { wordsIn } from '../words.ts'

export const SIZES = [
  [390, 844],
  [844, 390],
  [800, 1280],
  [1280, 800],
  [1920, 1080],
  [3840, 2160],
].map(([width, height]) => ({ width, height }))

const tourWords = (lang) =>
  [shellMessages, wormMessages, uiMessages, quizMessages].map(
    (messages) => (key, values) => wordsIn(lang, messages, key, values),
  )

export async function chooseGraphics({ child, adult }, name = 'Best') {
  await child.openGrownUps()
  await adult.press(['tab', 'Settings'], ['radio', name])
  await expect(adult.find('radio', name)).toBeChecked()
  await child.press('Back to the games')
}

/** Turns these switches on for the whole station. It starts and ends in the grown-ups' area. */
export async function chooseStationAccess({ adult }, lang, names) {
  if (names.length === 0) return
  const area = (key) => wordsIn(lang, areaMessages, key)
  await adult.press(['tab', area('settings')], adult.page.getByText(area('accessAbout')))
  await adult.press(...names.map((name) => ['switch', wordsIn(lang, accessMessages, name)]), area('close'))
}

export async function chooseAccess(app, names) {
  await app.child.openGrownUps()
  await chooseStationAccess(app, 'en', names)
  await app.child.press('Back to the games')
}

export async function tourShell({ page, child, visit }, lang, stop) {
  const [shell, , ui, quiz] = tourWords(lang)
  const stopThenPress = async (name, ...targets) => {
    await expect(child.button(targets[0])).toBeVisible()
    await stop(name)
    await child.press(...targets)
  }
  await visit({ lang })
  await stopThenPress('first-start', shell('newPlayer'))
  await stopThenPress('pick-picture', shell('unicorn'))
  if (!(await page.locator('.keyboard[data-script=latin]').isVisible())) {
    await child.press(page.locator('.keyboard .cream').nth(11), page.locator('.keyboard .key').first())
    await stopThenPress('type-name-in-own-script', ui('backspace'), ui('backspace'))
  }
  await child.press(page.locator('.key.scripts'))
  await stopThenPress('pick-script', 'ABC', 'S', 'O', 'F', 'I', ui('accent'), 'A')
  await stopThenPress('type-name', shell('next'))
  await stopThenPress('pick-age', shell('age', { age: 7 }), quiz('changeLevel'), shell('age', { age: 7 }))
  await stopThenPress('pick-focus', quiz('focus', { focus: 'mixed' }))
  await stopThenPress('shelf', shell('changePlayer'))
  for (const picture of ['fox', 't-rex', 'panda', 'robot', 'frog'])
    await child.press(
      shell('newPlayer'),
      shell(picture),
      shell('next'),
      shell('age', { age: 7 }),
      shell('changePlayer'),
    )
  await stop('who-is-playing')
  await child.press(wordsIn(lang, accessMessages, 'title'))
  await stopThenPress('my-way', wordsIn(lang, accessMessages, 'done'))
  await child.press(wordsIn(lang, languageMessages, 'title'))
  await stopThenPress('languages', wordsIn(lang, accessMessages, 'done'))
  await child.press(shell('guest'))
  await stop('guest-age')
}

export async function tourWormCards({ page, child, visit }, lang, stop) {
  const [shell, worms] = tourWords(lang)
  const worm = new WormPlayer(child, 'tap')
  worm.beforeSkipping = () => stop('worms-teaching')
  await visit({ lang, game: 'number-worms' })
  await child.press('Sofía')
  await expect(child.button(worms('start'))).toBeVisible()
  await stop('worms-start')
  await worm.start({ button: worms('start'), lesson: true })
  await worm.step('right')
  await child.passTicks(120)
  await stop('worms-lesson')
  await child.press(worms('skip'))
  await worm.untilFruit()
  await worm.answer(3)
  await worm.eat('wrong')
  await child.passTicks(30)
  await stop('worms-hint')
  await child.press(shell('pause'))
  await stop('worms-paused')
  await child.press(page.getByRole('switch', { name: worms('pad') }), shell('resume'))
  await worm.answer(2)
  await child.passTicks(30)
  await stop('worms-pad')
  await child.press(shell('pause'), page.getByRole('switch', { name: worms('pad') }), shell('resume'))
  await worm.answer(3)
  await child.passTicks(24)
  await stop('worms-cheering')
  await worm.endCard()
  await stop('worms-won')
  await worm.start({ button: worms('nextLevel'), skip: worms('skip') })
  for (let missed = 0; missed < 3; missed++) {
    await worm.answer(1)
    await worm.eat('wrong')
  }
  await worm.endCard()
  await stop('worms-lost')
  await child.press(worms('levels'))
  for (const name of ['levels', 'hats', 'scores', 'options']) {
    await child.press(worms(name))
    await stop(`worms-${name}`)
    await child.press(worms('back'))
  }
}

/** Each level at another grade, so that every kind of question is seen. */
const LEVEL_GRADES = ['1', 'pk', '3', 'k', '2', '4', 'k', '5', '4', '7', '6', '3', '2']

export async function tourWormLevels(
  { child, visit },
  lang,
  stop,
  levels = LEVEL_GRADES.map((_, index) => index + 1),
) {
  const [, worms] = tourWords(lang)
  const worm = new WormPlayer(child, 'tap')
  for (const level of levels) {
    await visit({ lang, ...guestAt(LEVEL_GRADES[level - 1], level) })
    if ((await worm.start({ button: worms('start'), lesson: true })).lesson) {
      await child.passTicks(30)
      await stop(`worms-level-${level}-lesson`)
      await child.press(worms('skip'))
      await worm.untilFruit()
    }
    await worm.answer(3)
    await child.passTicks(30)
    await stop(`worms-level-${level}`)
  }
}
