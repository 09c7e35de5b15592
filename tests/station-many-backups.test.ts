import fc from 'fast-check'
import { expect, test } from 'vitest'
import { standingOf } from '#shared/reports/standings.ts'
import { readBackup } from '#shared/station/backup/backup-file.ts'
import { EMPTY_PILE, MAX_BACKUPS, MAX_PILE_SIZE, withBackup } from '#shared/station/backup/pile.ts'
import { likelyMatches } from '#shared/station/players/namesakes.ts'
import { QUICK_SECRETS } from './driver/memory-station.ts'
import { answer, backUp, copyOf, restore } from './driver/merging.ts'
import { schoolBackup } from './driver/school.ts'
import { ANSWER, quickStation } from './driver/station-bench.ts'

/** Each class is a name, and its pupils' names with how many answers they give. */
async function laptop(classes) {
  const station = await quickStation()
  for (const [className, pupils] of Object.entries(classes))
    for (const [whole, answers] of pupils) {
      const [name, familyName = ''] = whole.split(' ')
      await station.asAdult('enrol', {
        pupils: [{ name, familyName, grade: '3', className }],
        evenIfHere: true,
      })
      const { id } = (await station.value('register')).players.at(-1)
      await answer(station, id, Array(answers).fill(true))
    }
  return station
}
const room = (pupils) => laptop({ 'Room 1': Object.entries(pupils) })
const backupOf = async (station) => backUp(await station)

async function previewOf(station, texts) {
  await station.asAdult('forgetBackups')
  for (const text of texts) await station.value('addBackup', { text })
  return station.value('previewBackups')
}

async function gather(station, texts, choose = () => ({})) {
  const preview = await previewOf(station, texts)
  const matches = likelyMatches(preview, (await station.value('register')).classes)
  await station.value('restoreBackup', { matches, broughtBack: [], settings: false, ...choose(preview) })
  return preview
}

async function answersAt(station) {
  const ids = (await station.asAdult('register')).players.map(({ id }) => id)
  return (await station.value('summarize', { ids }))
    .map((pupil) => `${pupil.name} ${standingOf(pupil, { id: ANSWER.skill, grade: '3' }).asked}`)
    .sort()
}

const cart = () =>
  Promise.all(
    [
      { 'Ada Okafor': 1, 'Ben Tan': 0 },
      { 'Ben Tan': 3, 'ADA OKAFOR': 2 },
      { 'Ada Okafor': 4, Cleo: 1 },
    ]
      .map(room)
      .map(backupOf),
  )

test('a cart comes out as it would one backup at a time, and the same in any order', async () => {
  const texts = await cart()
  for (const teachers of [await quickStation(), await room({ 'Ada Okafor': 8 })]) {
    const oneByOne = await copyOf(teachers)
    for (const text of texts) await restore(oneByOne, text)
    const outcomes = new Set()
    for (const order of ['012', '021', '102', '210', '12021']) {
      const station = await copyOf(teachers)
      const preview = await gather(
        station,
        Array.from(order, (at) => texts[at]),
      )
      const { players, classes } = await station.value('register')
      expect((await answersAt(station)).map((line) => line.toLowerCase())).toEqual(
        (await answersAt(oneByOne)).map((line) => line.toLowerCase()),
      )
      expect([players.length, classes.length]).toEqual([3, 1])
      outcomes.add(JSON.stringify([preview, await station.value('loadClass', { classId: classes[0].id })]))
    }
    expect(outcomes.size).toBe(1)
  }
})

test('gathering again asks nothing and counts nothing twice, and a new laptop joins those who are known', async () => {
  const [station, texts] = [await quickStation(), await cart()]
  await gather(station, texts)
  const known = { standing: 'known', namesakes: [], alsoAs: [] }
  expect((await gather(station, texts)).pupils).toMatchObject([known, known, known])
  await gather(station, [...texts, await backupOf(room({ 'Ada Okafor': 8 }))])
  expect(await answersAt(station)).toEqual(['Ada 15', 'Ben 3', 'Cleo 1'])
})

test('two of one name on a laptop stay two children, however the laptops are mixed', async () => {
  const twins = (first, second) =>
    backupOf(
      laptop({
        'Room 1': [
          ['Sam Lee', first],
          ['Sam Lee', second],
        ],
      }),
    )
  const texts = [await twins(1, 0), await twins(2, 0), await twins(0, 4)]
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(texts, { minLength: 3 }), async (shuffled) => {
      const station = await quickStation()
      await gather(station, shuffled)
      expect(await answersAt(station)).toEqual(['Sam 3', 'Sam 4'])
    }),
    { numRuns: 4 },
  )
})

test('namesakes can be kept apart, class by class where their classes differ', async () => {
  const inClass = (name, answers) => backupOf(laptop({ [name]: [['Ada Okafor', answers]] }))
  const texts = [await inClass('Room 1', 1), await inClass('Room 1', 2), await inClass('Room 2', 4)]
  const apart = ({ pupils }) => ({ apart: [pupils[0].listing.id] })
  for (const [chosen, choose, expected] of [
    [texts, undefined, ['Ada 7']],
    [texts, apart, ['Ada 3', 'Ada 4']],
    [texts.slice(0, 2), apart, ['Ada 1', 'Ada 2']],
  ]) {
    const station = await quickStation()
    await gather(station, chosen, choose)
    expect(await answersAt(station)).toEqual(expected)
  }
})

test('a pupil goes to the namesake here who is in their class, though another is in a backup', async () => {
  const station = await laptop({ 'Room 1': [['Ada Okafor', 1]], 'Room 2': [['Ada Okafor', 2]] })
  const own = await backUp(station, (await station.asAdult('register')).classes[0].id)
  await gather(station, [own, await backupOf(laptop({ 'Room 2': [['Ada Okafor', 4]] }))])
  expect(await answersAt(station)).toEqual(['Ada 1', 'Ada 6'])
})

test('a deleted child is offered once, comes back whole only if asked for, and takes no namesake along', async () => {
  const [station, texts] = [await quickStation(), await cart()]
  await gather(station, texts)
  const { id } = (await station.value('register')).players.find(({ name }) => name === 'Ada')
  await station.value('deletePlayer', { id })
  const deleted = ({ pupils }) => pupils.filter(({ standing }) => standing === 'deleted')
  expect(deleted(await gather(station, texts))).toHaveLength(1)
  expect(await answersAt(station)).toEqual(['Ben 3', 'Cleo 1'])

  const other = await copyOf(station)
  await gather(other, [...texts, await backupOf(room({ 'Ada Okafor': 8 }))])
  expect(await answersAt(other)).toEqual(['Ada 8', 'Ben 3', 'Cleo 1'])
  await gather(station, texts, (preview) => ({ broughtBack: [deleted(preview)[0].listing.id] }))
  expect(await answersAt(station)).toEqual(['Ada 7', 'Ben 3', 'Cleo 1'])
})

test('the settings on offer are those of the latest backup', async () => {
  const [older, newer] = [await quickStation(), await quickStation()]
  await older.set({ volumeCap: 80 })
  await newer.set({ volumeCap: 20 })
  newer.now = older.now + 1_000
  const texts = [await backUp(older), await backUp(newer)]
  for (const order of [texts, texts.toReversed()]) {
    const station = await quickStation()
    await gather(station, order, () => ({ settings: true }))
    expect((await station.value('overview')).settings.volumeCap).toBe(20)
  }
})

test('a refused file spoils no other, and nothing is merged unseen or after the gate has shut', async () => {
  const [station, [first, second, third]] = [await quickStation(), await cart()]
  const merge = () => station.call('restoreBackup', { matches: {}, broughtBack: [], settings: false })
  await previewOf(station, [first])
  await station.value('lock')
  await station.asAdult('addBackup', { text: second })
  expect(await station.call('addBackup', { text: first.slice(0, -9) })).toMatchObject({
    refusal: 'backup-damaged',
  })
  await station.value('previewBackups')
  await station.value('addBackup', { text: third })
  expect(await merge()).toMatchObject({ ok: false })
  await station.value('previewBackups')
  expect(await merge()).toMatchObject({ ok: true })
  expect(await answersAt(station)).toEqual(['Ada 6', 'Ben 3', 'Cleo 1'])
})

test('a pile has a limit on its backups and on their size', async () => {
  const backup = await readBackup(await schoolBackup({ pupils: 1, days: 0 }, QUICK_SECRETS), QUICK_SECRETS)
  const moment = { writer: 'a-', now: 0, today: 0 }
  const nearlyFull = { ...EMPTY_PILE, count: MAX_BACKUPS - 1, size: MAX_PILE_SIZE - 10 }
  const full = withBackup(nearlyFull, backup, 10, moment)
  expect(() => withBackup(full, backup, 0, moment)).toThrow('too-large')
  expect(() => withBackup(nearlyFull, backup, 11, moment)).toThrow('too-large')
})
