import { expect } from '@playwright/test'
import { Adult } from '../../driver/adult.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { isFullScreen, logOf, pinHash, withSettings } from '../../driver/machine.ts'
import { childOfRunningApp, crashGpu, crashPage, hangPage, loseContext } from '../../driver/mishaps.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('a lost context and a crashed GPU process each leave the level as it was', async ({ open }) => {
  const { app, page, child } = await open({ query: guestAt('2', 3) })
  await child.press('Start')
  const worm = new WormPlayer(child, 'tap')
  await expect.poll(async () => (await worm.state()).fruit.length).toBeGreaterThan(0)
  const { prompt } = await worm.state()
  await loseContext(page)
  await crashGpu(app, page)
  await expect.poll(async () => (await child.snapshot()).triangles).toBeGreaterThan(1000)
  expect(await worm.state()).toMatchObject({ prompt })
  await child.stopTime()
  expect((await worm.answer(1)).fed).toBe(1)
})

test('a crash loop ends at a calm screen, from which the PIN works', async ({ open, files, dataDir }) => {
  const { app } = await open({ env: withSettings(files, { mode: 'home', pinHash: await pinHash() }) })
  for (let crashes = 0; crashes < 3; crashes++) await crashPage(app)
  const child = await childOfRunningApp(dataDir)
  const { page } = child
  await expect(page.getByRole('heading', { name: 'Please ask a grown-up' })).toBeVisible()
  const adult = new Adult({ app, page, child, files })
  await adult.passGate()
  await adult.press(['tab', 'Settings'])
  expect(JSON.parse(await adult.saveFile('Save diagnostics')).log.join()).toContain('page gone: killed')
})

test('a fault in the main process is logged, and no box opens', async ({ open, dataDir }) => {
  const { app, child } = await open()
  await app.evaluate(() => {
    setImmediate(() => {
      throw new RangeError('on purpose')
    })
  })
  await expect.poll(() => logOf(dataDir)).toContain('main fault: RangeError')
  await child.makePlayer('Bo')
})

test('a kiosk covers screens as they come, turn and go', async ({ open }) => {
  const { app } = await open({ flags: ['--kiosk'] })
  const covers = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .filter(({ id }) => id !== 1)
        .map((cover) => cover.getSize()),
    )
  // A virtual screen cannot be plugged in, so Electron's list of screens is stood in for.
  const plugIn = (event, size) =>
    app.evaluate(
      ({ screen, powerMonitor }, change) => {
        const others = change.size ? [{ id: -7, bounds: { x: 1280, y: 0, ...change.size } }] : []
        screen.getAllDisplays = () => [screen.getPrimaryDisplay(), ...others]
        ;(change.event === 'resume' ? powerMonitor : screen).emit(change.event)
      },
      { event, size },
    )
  await plugIn('display-added', { width: 640, height: 480 })
  await expect.poll(covers).toEqual([[640, 480]])
  await plugIn('display-metrics-changed', { width: 480, height: 640 })
  await expect.poll(covers).toEqual([[480, 640]])
  await plugIn('display-removed', null)
  await expect.poll(covers).toEqual([])
  await plugIn('resume', { width: 800, height: 600 })
  await expect.poll(covers).toEqual([[800, 600]])
  expect(await isFullScreen(app)).toBe(true)
})

test('a crash, then a hang, each put a guest back in their game with their stars and their time', async ({
  open,
  files,
  dataDir,
}) => {
  const env = { ...withSettings(files, { mode: 'library', visitMinutes: 10 }), PLAYSHELF_HANG_SECONDS: '12' }
  const { app, child: first } = await open({ env, query: guestAt('2') })
  let child = first
  const worm = new WormPlayer(child, 'tap')
  await worm.start()
  await worm.answer(8)
  await worm.endCard()
  await child.press('Home', 'Number Worms')
  await expect(child.page.getByRole('dialog', { name: 'Level 2' })).toBeVisible()

  for (const mishap of [crashPage, hangPage]) {
    const { secondsLeft } = await child.snapshot()
    await mishap(app)
    child = await childOfRunningApp(dataDir)
    await expect(child.page.getByRole('dialog', { name: 'Level 2' })).toBeVisible()
    const left = (await child.snapshot()).secondsLeft
    // The station counts whole seconds.
    expect(left).toBeLessThan(secondsLeft + 2)
    expect(left).toBeGreaterThan(secondsLeft - 60)
  }
  expect(await isFullScreen(app)).toBe(true)
  expect(logOf(dataDir).match(/page (gone|hung)/g)).toEqual(['page gone', 'page hung', 'page gone'])
})
