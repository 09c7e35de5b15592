import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_BACKUP_SIZE } from '#shared/contract.ts'
import { standingOf } from '#shared/reports/standings.ts'
import { backUp, restore } from './driver/merging.ts'
import { ANSWER, browserStation, desktopStation } from './driver/station-bench.ts'

async function answersByName(station) {
  const ids = (await station.asAdult('register')).players.map(({ id }) => id)
  const pupils = await station.value('summarize', { ids })
  return pupils
    .map((pupil) => `${pupil.name} ${standingOf(pupil, { id: ANSWER.skill, grade: '3' }).asked}`)
    .sort()
}

async function laptop(open, answers) {
  const station = await open()
  const ids = await station.enrol(['Ada Okafor', 'Ben Tan'])
  for (const [at, id] of ids.entries())
    for (let count = 0; count < answers[at]; count++)
      await station.asChild('recordAnswer', { id, answer: ANSWER })
  return Object.assign(station, { ids })
}

test('a backup from either host opens whole on the other, and holds no PIN', async () => {
  for (const [from, to] of [
    [desktopStation, browserStation],
    [browserStation, desktopStation],
  ]) {
    const [first, second] = [await laptop(from, [2, 1]), await to()]
    const [id] = first.ids
    await first.asChild('saveGame', { id, game: 'sticklets', data: { save: { stars: [3] }, settings: {} } })
    await first.value('postScore', { id, game: 'number-worms', score: 900 })
    await first.set({ mode: 'home', volumeCap: 20 })
    await first.value('setPin', { pin: '2468' })
    await restore(second, `\uFEFF${JSON.stringify(JSON.parse(await backUp(first)), null, 2)}`, {
      settings: true,
    })
    expect(first.saved).not.toContain('salt')
    await second.restart()
    expect(await second.value('overview')).toEqual({ ...(await first.value('overview')), hasPin: false })
    expect(await second.asAdult('loadPlayer', { id })).toEqual(await first.value('loadPlayer', { id }))
    expect(await second.value('scores', { game: 'number-worms', grade: '3' })).toMatchObject([{ score: 900 }])
  }
})

test('laptops that each imported the class are gathered in any order, any number of times', async () => {
  const pass = fc.tuple(fc.nat(2), fc.nat(2))
  await fc.assert(
    fc.asyncProperty(fc.array(pass, { maxLength: 6 }), fc.boolean(), async (passes, backwards) => {
      const cart = [
        await laptop(browserStation, [1, 0]),
        await laptop(browserStation, [2, 1]),
        await laptop(browserStation, [4, 2]),
      ]
      for (const [from, to] of passes) await restore(cart[to], await backUp(cart[from]))
      for (const from of backwards ? [2, 1] : [1, 2]) await restore(cart[0], await backUp(cart[from]))
      expect(await answersByName(cart[0])).toEqual(['Ada 7', 'Ben 3'])
      expect((await cart[0].value('register')).classes).toHaveLength(1)
    }),
  )
})

test('namesakes stay two children unless the teacher matches them, and a match is asked only once', async () => {
  const [ours, theirs] = [await laptop(browserStation, [1, 1]), await laptop(browserStation, [2, 2])]
  const text = await backUp(theirs)
  await restore(ours, text, { matches: { [theirs.ids[0]]: ours.ids[0] } })
  expect(await answersByName(ours)).toEqual(['Ada 3', 'Ben 1', 'Ben 2'])
  const known = { standing: 'known', namesakes: [] }
  expect((await restore(ours, text)).pupils).toMatchObject([known, known])
})

test('a class’s backup has that class alone, and a deleted child comes back only when asked for', async () => {
  const station = await laptop(desktopStation, [1, 2])
  await station.enrol(['Zuzu'], 'Room 2')
  const text = await backUp(station, (await station.value('register')).classes[0].id)
  expect(text).not.toMatch(/Zuzu|Room 2/)
  await station.value('deletePlayer', { id: station.ids[1] })
  expect((await restore(station, text)).pupils[1].standing).toBe('deleted')
  expect(await answersByName(station)).toEqual(['Ada 1', 'Zuzu 0'])
  await restore(station, text, { broughtBack: [station.ids[1]] })
  await station.restart()
  expect(await answersByName(station)).toEqual(['Ada 1', 'Ben 2', 'Zuzu 0'])
})

test.each([
  ['cut short', (text) => text.slice(0, -40), 'backup-damaged'],
  [
    'changed in one figure',
    (text) => text.replace('"times-tables":[2,', '"times-tables":[3,'),
    'backup-damaged',
  ],
  ['from a newer version', (text) => text.replace('"format":2', '"format":3'), 'backup-newer'],
  ['holding a newer player', (text) => text.replace(/(.*)"format":2/, '$1"format":3'), 'backup-newer'],
  ['something else', () => 'name,grade', 'not-a-backup'],
  ['too large', (text) => text.padEnd(MAX_BACKUP_SIZE + 1), 'backup-too-large'],
])('a backup that is %s is refused, and nothing changes', async (_, damage, refusal) => {
  const [station, other] = [await laptop(desktopStation, [1, 0]), await laptop(browserStation, [2, 0])]
  const [text, before] = [await backUp(other), await station.everythingStored()]
  await station.asAdult('previewBackup', { text })
  expect(await station.call('previewBackup', { text: damage(text) })).toMatchObject({ refusal })
  expect(await station.call('restoreBackup', { matches: {}, broughtBack: [], settings: true })).toMatchObject(
    { ok: false },
  )
  expect(await station.everythingStored()).toBe(before)
})
