// What is still held after a long day, and where its growth levels off.
import { expect } from '@playwright/test'
import { ENDURANCE } from '../driver/amounts.ts'
import { test } from '../driver/fixtures.ts'
import { compare, note, rounded } from './figures.ts'

const GAMES = ['Number Worms', 'Sticklets', "Jordan's Book Quest"]
const VISITS = ENDURANCE ? 1_000 : 100
/** Where it is measured. Growth is judged over the second half. */
const STOPS = [10, 50, 100, 200, 300, 400, 500, 600, 800, 1_000]

/** Runs in the page, before it has a context. */
function countGpuObjects() {
  const gl = WebGL2RenderingContext.prototype
  window.gpuObjects = new Set()
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]]
    gl[`create${kind}`] = function () {
      const made = create.call(this)
      window.gpuObjects.add(made)
      return made
    }
    gl[`delete${kind}`] = function (made) {
      window.gpuObjects.delete(made)
      remove.call(this, made)
    }
  }
}

/** The engine goes on compiling busy functions for a long while, which grows the heap but is no leak. */
async function heapWithoutCode(device) {
  let text = ''
  const collect = ({ chunk }) => (text += chunk)
  device.on('HeapProfiler.addHeapSnapshotChunk', collect)
  await device.send('HeapProfiler.takeHeapSnapshot')
  device.off('HeapProfiler.addHeapSnapshotChunk', collect)
  const { snapshot, nodes } = JSON.parse(text)
  const { node_fields: fields, node_types: types } = snapshot.meta
  const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field))
  let bytes = 0
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[type][nodes[at + type]] !== 'code') bytes += nodes[at + size]
  return bytes
}

async function held({ page, device }) {
  // Sounds that are still dying away hold their nodes.
  await page.waitForTimeout(4000)
  for (let sweep = 0; sweep < 3; sweep++) await device.send('HeapProfiler.collectGarbage')
  const { metrics } = await device.send('Performance.getMetrics')
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value
  return {
    'heap, in MB': metric('JSHeapUsedSize') / 1e6,
    'heap without compiled code, in MB': (await heapWithoutCode(device)) / 1e6,
    listeners: metric('JSEventListeners'),
    'page nodes': metric('Nodes'),
    'audio nodes': metric('AudioHandlers'),
    'GPU objects': await page.evaluate(() => window.gpuObjects.size),
  }
}

test(`${VISITS} guest visits, each to two games`, async ({ open }) => {
  test.setTimeout(VISITS * 12_000)
  const { page, child } = await open({ flags: ['--kiosk'] })
  await page.evaluate(countGpuObjects)
  await child.device.send('Performance.enable')
  const found = new Map()
  for (let visit = 1; visit <= VISITS; visit++) {
    await child.press('Guest', `Age ${4 + (visit % 10)}`)
    for (const turn of [0, 1]) {
      await child.press(
        GAMES[(2 * visit + turn) % GAMES.length],
        page.getByRole('button', { name: /^Start/ }),
      )
      await child.press('Home')
    }
    await child.press('Change player')
    await expect(child.button('Guest')).toBeVisible()
    if (!STOPS.includes(visit)) continue
    found.set(visit, await held(child))
    note(
      `After ${visit} visits`,
      ...Object.entries(found.get(visit)).map(([what, figure]) => `${what} ${rounded(figure)}`),
    )
  }
  for (const [what, late] of Object.entries(found.get(VISITS)))
    compare(`After ${VISITS} visits against half as many: ${what}`, [late, found.get(VISITS / 2)[what]], '', {
      most: 1.05,
    })
})
