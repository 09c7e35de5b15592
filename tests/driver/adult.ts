// A grown-up at the screen, with a finger and no keyboard. Only the system's file dialogs are stood in for.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'

export const PIN = '2468'

export class Adult {
  constructor({ app, page, child, files }) {
    Object.assign(this, { app, page, child, files })
  }

  /** Whatever is in front: a dialog covers the page behind it. */
  find(role, name) {
    return this.page
      .getByRole(role, { name, exact: role !== 'switch' })
      .and(this.page.locator(':not([inert] *)'))
  }

  settled() {
    return expect(this.page.locator('main.grown-ups[aria-busy="true"]')).toHaveCount(0)
  }

  /** Drags a long page until the target shows. */
  async reach(target) {
    for (let drags = 0; ; drags++) {
      const drag = await target.evaluate((element) => {
        const page = element.closest('.scroller')?.getBoundingClientRect()
        const { top, bottom } = element.getBoundingClientRect()
        if (!page || (top >= page.top && bottom <= page.bottom)) return null
        const by = Math.min(page.height / 2 - 4, Math.abs((top + bottom - page.top - page.bottom) / 2))
        return { x: page.left + 8, y: (page.top + page.bottom) / 2, by: top < page.top ? by : -by }
      })
      if (!drag) return
      expect(drags, 'dragging never brought it into view').toBeLessThan(60)
      await this.child.down(drag)
      await this.child.moveTo({ x: drag.x, y: drag.y + drag.by })
      await this.child.up()
    }
  }

  /** Presses each in turn. A target is a button's name, a role and a name, or a locator. */
  async press(...targets) {
    for (const target of targets) {
      const element =
        typeof target === 'string'
          ? this.find('button', target)
          : Array.isArray(target)
            ? this.find(...target)
            : target
      await this.settled()
      await this.reach(element)
      await this.child.press(element)
    }
    await this.settled()
  }

  choose(group, name) {
    return this.press(this.find('radiogroup', group).getByRole('radio', { name, exact: true }))
  }

  enter(digits) {
    return this.child.press(...Array.from(digits.replaceAll(' ', '')), this.page.locator('.pin-keys .green'))
  }

  /** Gives the recovery code. */
  async choosePin(pin = PIN) {
    await this.enter(pin)
    await this.enter(pin)
    const code = await this.page.locator('.recovery-code').textContent()
    await this.child.press(this.page.locator('.recovery-code ~ button'))
    await expect(this.page.locator('.recovery-code')).toBeHidden()
    return code
  }

  async setUp(mode, ...answers) {
    await this.child.press(mode, 'English', ...answers)
    return this.choosePin()
  }

  async passGate(button = 'Grown-ups: press and hold') {
    await this.child.holdUntil(button, this.page.locator('.gate'))
    await this.enter(PIN)
    await expect(this.page.locator('.gate')).toBeHidden()
  }

  offerFile(button, name, contents) {
    return this.offerFiles(button, { [name]: contents })
  }

  /** Takes each file's contents by its name. */
  async offerFiles(button, files) {
    for (const [name, contents] of Object.entries(files)) writeFileSync(path.join(this.files, name), contents)
    const chooser = this.page.waitForEvent('filechooser')
    await this.press(button)
    await (await chooser).setFiles(Object.keys(files).map((name) => path.join(this.files, name)))
  }

  /** Presses the button that saves a file, and gives the file's bytes. */
  async saveFile(button) {
    const file = path.join(this.files, 'saved')
    rmSync(file, { force: true })
    const download = this.app ? null : this.page.waitForEvent('download')
    await this.app?.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, file)
    await this.press(button)
    await (await download)?.saveAs(file)
    await expect.poll(() => existsSync(file)).toBe(true)
    await this.settled()
    return readFileSync(file)
  }
}
