import { readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { WEB_FOLDER } from '../../scripts/machine/builds.ts'
import { ON_DEMAND } from '#shared/text/language-files.ts'
import { test } from '../driver/fixtures.ts'
import { judge, note } from './figures.ts'

const total = (files, pack) => files.reduce((sum, file) => sum + pack(readFileSync(file)).length, 0)

test.use({ host: 'browser' })

test('the browser build', async ({ open }) => {
  const { page, child } = await open()
  await page.evaluate(() => {
    performance.setResourceTimingBufferSize(10_000)
    const look = () => document.querySelector('main.shelf') && (window.shelfAt ??= performance.now())
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true })
  })
  await child.makePlayer('Bo')
  await page.waitForTimeout(1000)
  // Whatever the page had asked for by then counts, needed or not.
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) =>
        name.endsWith('.js') && startTime < window.shelfAt ? name.split('/').at(-1) : [],
      ),
  )
  const early =
    total(
      [...new Set(scripts)].map((name) => path.join(WEB_FOLDER, 'assets', name)),
      gzipSync,
    ) / 1000
  judge('Browser build: gzipped script before the shelf', `${Math.round(early)} KB`, early, {
    most: 90,
    unit: ' KB',
  })
  const files = readdirSync(WEB_FOLDER, { recursive: true })
    .map((name) => path.join(WEB_FOLDER, name))
    .filter((file) => statSync(file).isFile())
  const megabytes = (some) => total(some, (bytes) => bytes) / 1e6
  const kept = megabytes(files.filter((file) => !ON_DEMAND.test(file.replaceAll(path.sep, '/'))))
  judge('Browser build: what every device fetches', `${kept.toFixed(1)} MB`, kept, { most: 5, unit: ' MB' })
  note('Browser build: with every language', `${megabytes(files).toFixed(1)} MB`)
})
