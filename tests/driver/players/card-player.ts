// Answers the question card as a child would, by pressing its options or its keys.
import { expect } from '@playwright/test'
import { GRADES } from '#shared/learning/grades.ts'
import { CHECK, KEYS, MOST_PRESSES, READY, wayToBuild, wayToQuestion, workOut } from './card-reading.ts'
import { format } from '../words.ts'

export class CardPlayer {
  /** `find` picks the card's state out of the app's. */
  constructor(child, find = (state) => state) {
    Object.assign(this, { child, page: child.page, find, card: child.page.locator('.question-card') })
  }

  /** Waits until the card can be pressed, and gives what it shows. */
  async look() {
    await expect(this.card.locator(READY).first()).toBeVisible()
    return this.find((await this.child.snapshot()).state)
  }

  /** Gets past any lesson and a story's equation, and works the answer out. */
  async read() {
    const shown = await this.look()
    const way = wayToQuestion(shown)
    if (!way) return workOut(shown)
    await this.child.press(this.page.locator(way))
    return this.read()
  }

  async build(which = 'right') {
    for (let presses = 0, way = null; way !== CHECK; presses++) {
      expect(presses, 'the answer was never built').toBeLessThan(MOST_PRESSES)
      way = wayToBuild(await this.look(), which)
      await this.child.press(this.page.locator(way))
    }
  }

  /** Presses Next until the steps are over. */
  async hearSteps() {
    const { at, count } = (await this.look()).steps
    for (let step = at; step < count; step++) await this.child.press(this.card.locator('.step-on'))
  }

  async pick(which = 'right') {
    const { right } = await this.read()
    const choices = this.card.locator('.option')
    await this.child.press(
      which === 'right'
        ? choices.nth(right)
        : this.card.locator(`.option:enabled:not(:nth-of-type(${right + 1}))`).first(),
    )
  }

  async pad(text) {
    await this.child.press(
      ...Array.from(text, (key) => this.card.getByRole('button', { name: KEYS[key] ?? key, exact: true })),
      this.card.locator('.number-pad .green'),
    )
  }

  /** By whichever of the options, the pad and a thing to build is showing. */
  async answer(which = 'right') {
    const { answer, built } = await this.read()
    if (built) await this.build(which)
    else if (await this.card.locator('.number-pad').isVisible())
      await this.pad(which === 'right' ? answer : '9876')
    else await this.pick(which)
  }

  /** In the sticker book, whose card closes when its sticker is earned. */
  async earnSticker() {
    const isReadyOrGone = this.page.locator(`${READY}, main.sticker-book:not([inert])`).first()
    for (let answers = 0; await this.card.isVisible(); answers++) {
      expect(answers, 'the sticker never came').toBeLessThan(40)
      await this.answer()
      await expect(isReadyOrGone).toBeVisible()
    }
  }

  /** From the shelf or the sticker book, to the card for this skill. */
  async practise(skill, lang = 'en') {
    const { page, child } = this
    if (await this.card.isVisible()) await child.press(this.card.locator('.close-card'))
    await expect(page.locator('main.shelf, main.sticker-book:not([inert])')).toBeVisible()
    if (await page.locator('main.shelf').isVisible()) await child.press(page.locator('.to-stickers'))
    const book = page.locator('main.sticker-book')
    await expect(book.locator('.sticker-place').first()).toBeVisible()
    const at = GRADES.indexOf(await book.getAttribute('data-grade'))
    const turns = GRADES.indexOf(skill.grade) - at
    for (let turn = 0; turn < Math.abs(turns); turn++)
      await child.press(book.locator('header .plum').nth(Number(turns > 0)))
    await expect(book).toHaveAttribute('data-grade', skill.grade)
    const sticker = book.locator('.sticker-place', {
      has: page.getByText(format(skill.name, lang), { exact: true }),
    })
    while (!(await sticker.isVisible())) await child.press(book.locator('.pages .row button').last())
    await child.press(sticker)
    await expect(this.card).toBeVisible()
  }
}
