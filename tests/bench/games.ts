// Each game's busiest scene, and a player who keeps it busy on the real clock.
import { guestAt } from '../driver/fixtures.ts'
import { solve } from '../solver/solver.ts'

async function tapFruit(child, lane, { prompt, fruit, bite }) {
  // The first that is left, since some are to be eaten in order.
  const right =
    !bite && prompt && solve(prompt).find((answer) => fruit.some(({ option }) => option === answer))
  const [at] = await lane
    .locator(`.fruit-number[data-option="${right}"]`)
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()))
  if (at) await child.tapAt({ x: at.x + at.width / 2, y: at.y + at.height / 2 })
}

const sticklets = (level) => ({
  query: { ...guestAt('2', level), game: 'sticklets' },
  start: 'Start',
  async play(child, turn) {
    if (turn === 0) await child.press('Fast forward')
    await child.arrow(Math.floor(turn / 6) % 2 ? 'left' : 'right')
    await child.page.waitForTimeout(600)
  },
})

const quest = (level, keys = ['w', 's']) => ({
  query: { ...guestAt('2', level), game: 'book-quest' },
  start: 'Start Adventure',
  async play({ page }, turn) {
    const key = keys[turn % 2]
    if (key) await page.keyboard.down(key)
    await page.keyboard.press('Space')
    await page.waitForTimeout(1200)
    if (key) await page.keyboard.up(key)
  },
})

/** `gather` leads to the start card, `start` is its button, and `play` is called over and over. `fed` counts solved questions. */
export const SCENES = {
  'Number Worms': {
    query: guestAt('2', 13),
    start: 'Start',
    fed: ({ fed }) => fed,
    async play(child) {
      await tapFruit(child, child.page, (await child.snapshot()).state)
      await child.page.waitForTimeout(1000)
    },
  },
  'Worm Race': {
    query: guestAt('2'),
    gather: ['Race', 'Team', 'Age 7', 'Team', 'Age 8', 'Team', 'Age 9', 'Ready!'],
    start: 'Race',
    fed: ({ lanes }) => lanes.reduce((sum, { fed }) => sum + fed, 0),
    async play(child, turn) {
      const { lanes } = (await child.snapshot()).state
      await tapFruit(child, child.page.locator('.lane').nth(turn % 4), lanes[turn % 4])
      await child.page.waitForTimeout(800)
    },
  },
  Garden: {
    query: guestAt('2'),
    start: 'Garden',
    async play(child, turn) {
      const { width, height } = await child.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
      await child.tapAt({ x: width * (0.2 + (turn % 7) / 10), y: height * (0.3 + (turn % 4) / 10) })
      await child.page.waitForTimeout(500)
    },
  },
  Sticklets: sticklets(24),
  'Number Mountain': sticklets(36),
  'Book Quest': quest(2),
  Seaside: quest(6),
  'Snowy village': quest(10),
  Museum: quest(14),
  'Book Quest at rest': quest(2, []),
}
