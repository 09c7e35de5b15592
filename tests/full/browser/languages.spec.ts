import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { allTextOf } from '../../driver/language-faults.ts'

/** The browser's own account of which fonts drew these signs. Gives those that none of ours has. */
async function drawnBySystem({ page, child: { device } }, signs, font) {
  await page.evaluate(
    async ([text, face]) => {
      document.querySelector('#probe')?.remove()
      const probe = Object.assign(document.createElement('p'), { id: 'probe', textContent: text })
      probe.style.font = face
      document.body.append(probe)
      await document.fonts.load(face, text)
      return probe.offsetWidth
    },
    [signs.join(' '), font],
  )
  await device.send('DOM.enable')
  await device.send('CSS.enable')
  const { root } = await device.send('DOM.getDocument')
  const { fonts } = await device.send(
    'CSS.getPlatformFontsForNode',
    await device.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#probe' }),
  )
  if (fonts.every(({ isCustomFont }) => isCustomFont)) return []
  if (signs.length === 1) return signs
  const [half, app] = [signs.length >> 1, { page, child: { device } }]
  return [
    ...(await drawnBySystem(app, signs.slice(0, half), font)),
    ...(await drawnBySystem(app, signs.slice(half), font)),
  ]
}

for (const language of ['es', 'ar', 'zh', 'fr', 'pt'])
  test(`the bundled fonts have every sign that ${language} adds to English`, async ({ open }) => {
    const app = await open()
    const signs = [...new Set(allTextOf(language).match(/[^\s\p{C}]/gu))].filter(
      (sign) => !allTextOf('en').includes(sign),
    )
    expect(signs.length).toBeGreaterThan(5)
    for (const font of ['400 1em Andika', '700 1em Andika', '600 1em Fredoka, Andika'])
      expect(await drawnBySystem(app, signs, font), font).toEqual([])
    expect(await drawnBySystem(app, ['a', 'Ж'], '700 1em Andika'), 'a sign that is lacking is found').toEqual(
      ['Ж'],
    )
  })

test('an English station fetches nothing of another language, and a language that was chosen then works offline', async ({
  open,
}) => {
  const { page, child, visit } = await open({ ownBrowser: true })
  const kept = () =>
    page.evaluate(async () =>
      (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
        .flat()
        .map(({ url }) => url),
    )
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true)
  await child.press('Guest', 'Age 8', 'Number Worms')
  await expect(child.button('Start')).toBeVisible()
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  expect(
    fetched.filter((name) => /\/in-\w\w-|noto|baloo|locale-files|other-keys|read-pack/.test(name)),
  ).toEqual([])
  expect((await kept()).filter((name) => /\/in-(ar|zh|fr|pt)-|simplified/.test(name))).toEqual([])

  await visit({ lang: 'zh' })
  const wanted = (await page.evaluate(async () => (await fetch('./files.txt')).text()))
    .split('\n')
    .filter((file) => /in-zh-|simplified/.test(file))
  await expect
    .poll(async () => (await kept()).filter((url) => wanted.some((file) => url.endsWith(file))).length)
    .toBe(wanted.length)
  await page.context().setOffline(true)
  await visit({ lang: 'zh', game: 'sticklets', guest: '' })
  await expect(
    page.getByRole('main', { name: '火柴小人' }).getByRole('button', { name: /开始/ }),
  ).toBeVisible()
})
