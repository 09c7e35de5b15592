// Launch, memory and idle CPU as seen from outside, beside an empty window and the peers that are installed.
import { existsSync } from 'node:fs'
import path from 'node:path'
import { test } from '../driver/fixtures.ts'
import { compare, note, percentile, rounded } from './figures.ts'
import { fillWithSchool } from './school-station.ts'
import { electronOn, emptyWindow, HAS_YARDSTICKS, measureLaunch, NO_YARDSTICKS, PEERS } from './yardsticks.ts'

const BOOKS = ['Number Worms', 'Sticklets', "Jordan's Book Quest"]
const OPENINGS = 3
/** The sound card is let go five seconds after the last sound. */
const UNTIL_QUIET = 'sleep 4.5'

const playshelf = (dataDir) => electronOn(path.resolve('.'), '--kiosk', '--data-dir', dataDir)
const clicks = (...spots) =>
  spots.map(({ x, y }) => `xdotool mousemove ${Math.round(x)} ${Math.round(y)} click 1; sleep 1.5`).join('; ')

/** Runs in the page: from the next lift of a finger until `selector` has been painted, and until so many frames have been drawn. */
function timeUntil([selector, moreFrames]) {
  window.took = new Promise((resolve) => {
    function watch({ timeStamp }) {
      const { frames } = window.playshelf.snapshot()
      const when = (isThere) =>
        new Promise((came) => {
          // A frame begins only once the one before is on its way to the screen.
          const look = () => requestAnimationFrame(isThere() ? (now) => came(now - timeStamp) : look)
          requestAnimationFrame(look)
        })
      resolve(
        Promise.all([
          when(() => document.querySelector(selector)),
          when(() => window.playshelf.snapshot().frames >= frames + moreFrames),
        ]),
      )
    }
    addEventListener('pointerup', watch, { once: true, capture: true })
  })
}

/** On a fresh start each time, by a child who takes a second over each screen. */
async function openBook(open, book) {
  const { page, child, close } = await open({ flags: ['--kiosk'] })
  const [spots, times] = [[], []]
  const start = page.getByRole('button', { name: /^Start/ })
  for (const [target, until] of [
    ['Guest'],
    ['Age 8'],
    [book, ['.game-layer .big', 1]],
    ...(book === 'Sticklets' ? [[start]] : []),
    [book === 'Sticklets' ? page.locator('.level-map button').first() : start, ['.game-layer', 5]],
    ['Pause'],
  ]) {
    spots.push(await child.middleOf(target))
    await page.waitForTimeout(1000)
    if (until) await page.evaluate(timeUntil, until)
    await child.tapAt(spots.at(-1))
    if (until) times.push(await page.evaluate(() => window.took))
  }
  await close()
  const [[toCard, toScene], [, toMoving]] = times
  return { spots, toCard, toPlay: toScene + toMoving }
}

test.skip(!HAS_YARDSTICKS, NO_YARDSTICKS)

test('launch, opening a book, memory and idle CPU', async ({ open, dataDir }) => {
  test.setTimeout(20 * 60_000)
  const peers = {}
  for (const [name, { program, ...options }] of Object.entries(PEERS)) {
    if (!existsSync(program)) continue
    const { launch_s, pss_mb, cpu_pct } = (peers[name] = measureLaunch(name, [program], {
      ...options,
      settle: 13,
      runs: 3,
    }))
    note(`${name}: launch, memory and idle CPU`, `${launch_s} s, ${rounded(pss_mb)} MiB and ${cpu_pct}%`)
  }
  const empty = measureLaunch('empty', emptyWindow())
  const againstPeer = (what, value, key, unit, most) =>
    peers.GCompris
      ? compare(`${what}, against GCompris`, [value, peers.GCompris[key]], unit, { most })
      : note(what, value + unit)

  const { spots } = await openBook(open, BOOKS[0])
  const ours = measureLaunch('shelf', playshelf(dataDir), {
    play: `${clicks(...spots.slice(0, 2))}; ${UNTIL_QUIET}`,
  })
  againstPeer('Launch', ours.launch_s, 'launch_s', ' s', 0.25)
  compare('Launch, against an empty window', [ours.launch_s, empty.launch_s], ' s', { most: 1.6 })
  againstPeer('Idle CPU on the shelf', ours.game_cpu_pct, 'cpu_pct', '%', 1)
  compare('Memory on the shelf', [ours.game_pss_mb, empty.pss_mb], ' MiB', { most: 1.2 })

  for (const book of BOOKS) {
    const openings = []
    while (openings.length < OPENINGS) openings.push(await openBook(open, book))
    const median = (key) =>
      percentile(
        openings.map((opening) => opening[key]),
        0.5,
      ) / 1000
    compare(`${book}: tap to start card`, [median('toCard'), empty.launch_s], ' s', { most: 1 })
    compare(`${book}: tap to playable`, [median('toPlay'), empty.launch_s], ' s', { most: 3 })
    const steps = openings[0].spots
    const play = `${clicks(...steps.slice(0, -1))}; sleep 2; ${clicks(steps.at(-1))}; ${UNTIL_QUIET}`
    const paused = measureLaunch(book.replaceAll(/\W/g, ''), playshelf(dataDir), { play, runs: 3 })
    compare(`${book}: memory`, [paused.game_pss_mb, empty.pss_mb], ' MiB', { most: 1.55 })
    againstPeer(`${book}: idle CPU when paused`, paused.game_cpu_pct, 'cpu_pct', '%', 1)
  }
})

test('launch with a whole school', async ({ open, dataDir }) => {
  test.slow()
  const times = []
  for (const pupils of [500, 5]) {
    await fillWithSchool(open, dataDir, { pupils })
    times.push(measureLaunch(`pupils-${pupils}`, playshelf(dataDir), { idle: 0.1 }).launch_s)
  }
  compare('Launch with 500 players, against 5', times, ' s', { most: 1.2 })
})
