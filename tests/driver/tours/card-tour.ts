// Every state of the question card, reached from the sticker book with real input.
import { expect } from '@playwright/test'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { CardPlayer } from '../players/card-player.ts'
import { optionAt, rightEquation } from '../players/card-reading.ts'

/** Between them, every kind of figure and of typesetting. */
export const FIGURE_SKILLS =
  'know-numerals more-and-fewer big-and-small long-and-short picture-patterns add-within-5 teen-numbers longer-or-shorter flat-or-solid sort-and-count halves-and-fourths measure-with-cubes hundreds-tens-ones arrays read-a-ruler five-minutes count-coins two-step-stories fractions-on-a-line name-fractions perimeter scaled-graphs mixed-numbers tenths-and-hundredths lines-of-symmetry read-a-protractor line-plots count-cubes words-to-expressions picture-inequalities triangle-areas surface-area angle-pairs circles simple-chances two-equations exponent-rules square-and-cube-roots slope-from-a-graph triangle-angles round-volumes trend-lines two-way-tables'.split(
    ' ',
  )

/** A guest, so that no part of the tour is changed by the misses of another. */
async function practiseAsGuest({ child, visit }, lang, id) {
  const skill = skillById(id)
  const player = new CardPlayer(child)
  await visit({ lang, guest: '', grade: skill.grade })
  await player.practise(skill, lang)
  return player
}

async function tourHints(app, lang, stop) {
  const { page, child } = app
  const player = await practiseAsGuest(app, lang, 'subtract-within-100')
  await player.read()
  await stop('card-sum')
  await player.pick('wrong')
  await player.read()
  await stop('card-hint')
  await player.answer('wrong')
  await player.look()
  await child.press(page.locator('.step-on'))
  await stop('card-worked-steps')
  await player.hearSteps()
  await player.pick()
  await stop('card-right')

  await practiseAsGuest(app, lang, 'count-to-10')
  await player.read()
  await child.press(page.locator('.to-hint'))
  await stop('card-hint-with-figure')

  await practiseAsGuest(app, lang, 'divide-to-a-decimal')
  await player.read()
  await page.keyboard.type('-2 1/\n')
  await stop('card-unreadable')
  await child.press(page.locator('.to-scratch'))
  const { x, y } = await child.middleOf(page.locator('.scratch-sheet'))
  await child.down({ x: x - 20, y: y - 40 })
  await child.moveTo({ x: x + 25, y: y - 40 })
  await child.moveTo({ x: x - 5, y: y + 40 })
  await child.up()
  await stop('card-scratch-pad')
}

/** Misses the skill until it is taught. */
async function tourLesson(app, lang, stop) {
  const skill = skillById('add-within-100')
  const player = await practiseAsGuest(app, lang, skill.id)
  for (let misses = 0; !(await player.look()).lesson; misses++) {
    expect(misses, 'no lesson ever came').toBeLessThan(12)
    await player.pick('wrong')
    await player.practise(skill, lang)
  }
  await stop('card-lesson')
  await player.hearSteps()
  await stop('card-lesson-to-finish')
}

async function tourStory(app, lang, stop) {
  const player = await practiseAsGuest(app, lang, 'fraction-stories')
  const shown = await player.look()
  await stop('card-story')
  await app.child.press(app.page.locator(optionAt((rightEquation(shown) + 1) % 3)))
  await player.look()
  await stop('card-story-missed')
  await player.read()
  await stop('card-story-equation')
  if (lang !== 'en') {
    await app.child.press(app.page.locator('.prompt .words').first())
    await expect(app.page.locator('.prompt [lang=en]').first()).toBeVisible()
    await stop('card-in-both-languages')
  }
  await player.pick('wrong')
  await player.look()
  await stop('card-story-hint')
}

async function tourBuilding(app, lang, stop) {
  const player = await practiseAsGuest(app, lang, 'place-on-a-line')
  await player.read()
  await stop('card-building')
  await player.build('wrong')
  await player.look()
  await stop('card-building-missed')
  for (let shown = await player.look(); shown.built; shown = await player.look())
    await (shown.steps ? player.hearSteps() : player.build('wrong'))
  await stop('card-building-pictures')
}

export async function tourQuestions(app, lang, stop, skills = FIGURE_SKILLS) {
  for (const tour of [tourHints, tourLesson, tourStory, tourBuilding]) await tour(app, lang, stop)
  const player = new CardPlayer(app.child)
  await app.visit({ lang })
  await app.child.press('Sofía')
  for (const id of skills) {
    await player.practise(skillById(id), lang)
    await stop(`card-${id}`)
  }
  await player.practise(skillById('add-within-100'), lang)
  await player.earnSticker()
  await stop('sticker-book')
  await app.child.press(app.page.locator('.to-facts'))
  await stop('fact-picture')
}
