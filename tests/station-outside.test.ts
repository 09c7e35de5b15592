import { describe, expect, test, vi } from 'vitest'
import { GATE_OPEN_MS } from '#shared/station/auth/gate.ts'
import { HOSTS, MAYA } from './driver/station-bench.ts'
import { savesOf } from '#shared/documents/activity-views.ts'

const fileName = 'file.json'
const SPEECH = { text: 'Seven times eight', language: 'en' }
const WAITING_CALLS = [
  ['speak', SPEECH, 'AAAA', 'AAAA'],
  ['canSpeak', ['en', 'ar'], ['en'], ['en']],
  ['saveFile', { fileName, text: 'a' }, 'done', 'done'],
  ['print', { pdfName: null }, 'cancelled', 'cancelled'],
  ['readClipboard', null, 'Ada', 'Ada'],
  ['backUp', { classId: null, fileName }, 'done', { delivery: 'done', leftOut: 0 }],
  ['saveDiagnostics', { fileName, page: {} }, 'disk-full', 'disk-full'],
]

describe.each(HOSTS)('waiting on the outside world, over %s', (_, openEmpty) => {
  /** Nothing outside answers until the test does. */
  async function open() {
    const [station, waiting] = [await openEmpty(), []]
    const wait = () => new Promise((resolve, reject) => waiting.push({ resolve, reject }))
    await station.restart({
      voice: { speak: wait, among: wait },
      saveFile: wait,
      print: wait,
      readClipboard: wait,
    })
    const { id } = await station.value('createPlayer', MAYA)
    await station.value('beginVisit', { id, password: null })
    await station.value('unlock', { pin: null })
    const asked = (count) => vi.waitFor(() => expect(waiting).toHaveLength(count), { timeout: 20_000 })
    return { station, id, waiting, asked }
  }

  test.each(WAITING_CALLS)(
    '%s holds up no save, and saves keep their order',
    async (name, input, given, told) => {
      const { station, id, waiting, asked } = await open()
      const save = (level) =>
        station.value('saveGame', { id, game: 'sticklets', data: { save: { level }, settings: {} } })
      const [first, reply, ...later] = [save(1), station.value(name, input), save(2), save(3)]
      await Promise.all([first, ...later, asked(1)])
      const { activities } = (await station.storage.read(`players/${id}`)).data
      expect(savesOf(activities).sticklets).toMatchObject([{ data: { save: { level: 3 } } }])
      waiting[0].resolve(given)
      expect(await reply).toEqual(told)
    },
  )

  test('one thing is spoken at a time, and a failure stops nothing after it', async () => {
    const { station, waiting, asked } = await open()
    const [first, second] = [station.call('speak', SPEECH), station.call('speak', SPEECH)]
    await station.value('overview')
    await asked(1)
    waiting[0].reject(new Error('on purpose'))
    await asked(2)
    waiting[1].resolve('AAAA')
    expect([await first, await second]).toMatchObject([{ refusal: 'failed' }, { value: 'AAAA' }])
  })

  test('a dialog left open keeps an update waiting, but not the gate open', async () => {
    const { station, waiting, asked } = await open()
    await station.value('endVisit')
    const printing = station.value('print', { pdfName: null })
    await asked(1)
    station.now += GATE_OPEN_MS + 1
    await station.value('rest')
    expect([station.rested, station.isGrownUpIn()]).toEqual([undefined, true])
    expect(await station.call('register')).toMatchObject({ refusal: 'locked' })
    waiting[0].resolve('done')
    await printing
    await station.value('rest')
    expect([station.rested, station.isGrownUpIn()]).toEqual([true, false])
  })
})
