// Stands at each stop of a tour, and notes what could not be seen or pressed there.
import { AxeBuilder } from '@axe-core/playwright'
import { nextRealFrame } from './child.ts'
import { languageFaults } from './language-faults.ts'
import { layoutFaults } from './layout.ts'

async function seriousFindings(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))
}

/** A clear page is laid out and pressed as ever, but costs nothing to paint, which in software is most of the work. */
function paintNothing() {
  for (const name of ['clear', 'drawArrays', 'drawArraysInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {}
  const clear = new CSSStyleSheet()
  clear.replaceSync(':root:not([data-painted]) { opacity: 0 }')
  document.adoptedStyleSheets = [clear]
}

const setPainted = (isPainted) => void document.documentElement.toggleAttribute('data-painted', isPainted)

export class Inspector {
  faults = []

  constructor({ page, child }) {
    Object.assign(this, { page, child })
  }

  /** For a long tour. No check here looks at pixels. */
  static async withoutPainting(app) {
    await app.page.addInitScript(paintNothing)
    await app.page.evaluate(paintNothing)
    return new Inspector(app)
  }

  #note(screen, found) {
    const { width, height } = this.page.viewportSize()
    this.faults.push(...found.map((fault) => `${screen} at ${width}x${height}: ${fault}`))
  }

  async #resize(size) {
    await this.page.setViewportSize(size)
    await this.page.evaluate(nextRealFrame)
    // A game places what floats over it as it draws.
    await this.page.evaluate(() => window.passTime?.(0))
  }

  async checkLayout(screen) {
    // Text is fitted to a changed room just before it is painted.
    await this.page.evaluate(nextRealFrame)
    this.#note(screen, await this.page.evaluate(layoutFaults))
  }

  async checkLanguage(screen, language) {
    this.#note(screen, await languageFaults(this.page, language))
  }

  async checkWithAxe(screen) {
    // It works contrast out from styles, and passes over what is clear.
    await this.page.evaluate(setPainted, true)
    this.#note(screen, await seriousFindings(this.page))
    await this.page.evaluate(setPainted, false)
  }

  /** Checks the same screen at each size, and then goes back to the one it was reached at. */
  async checkSizes(screen, sizes) {
    const home = this.page.viewportSize()
    await this.checkLayout(screen)
    for (const size of sizes.filter(({ width }) => width !== home.width)) {
      await this.#resize(size)
      await this.checkLayout(screen)
    }
    await this.#resize(home)
  }
}
