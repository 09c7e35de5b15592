// What each release has stored must open whole in every later one. Add a folder for a new format, and never change one.
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { readSaves } from '#shared/documents/game-save.ts'
import { readCode } from '#shared/picture-code.ts'
import { summaryOf } from '#shared/reports/standings.ts'
import { readPolicy } from '#shared/station/policy/policy-file.ts'
import { SafeFiles } from '#shared/station/storage/safe-files.ts'
import { SAVE_RULES as BOOK_QUEST } from '../src-renderer/games/book-quest/save.ts'
import { SAVE_RULES as WORMS } from '../src-renderer/games/number-worms/save.ts'
import { SAVE_RULES as STICKLETS } from '../src-renderer/games/sticklets/save.ts'
import { backUp, restore } from './driver/merging.ts'
import { ANSWER, desktopStation, HOSTS, quickStation } from './driver/station-bench.ts'

const FORMAT_1 = path.join(import.meta.dirname, 'formats', '1')
const textOf = (name) => readFileSync(path.join(FORMAT_1, name), 'utf8')
const stored = (name) =>
  JSON.parse(textOf(`saves/${name}`), (key, value) => (key === 'format' ? undefined : value))
const PLAYERS = readdirSync(path.join(FORMAT_1, 'saves', 'players')).map((name) => stored(`players/${name}`))
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.json'))

/** A browser holds the same documents under the same names. Each is kept twice, as format 1 kept them. */
async function holding(open, folder) {
  const station = await open()
  for (const name of ['essentials', 'last-good/essentials']) await station.storage.remove(name)
  for (const file of filesIn(path.join(FORMAT_1, folder))) {
    const name = file.slice(0, -'.json'.length).replaceAll(path.sep, '/')
    for (const copy of [name, `last-good/${name}`])
      await station.storage.write(copy, JSON.parse(textOf(path.join(folder, file))))
  }
  await station.restart()
  return station
}

async function migrate(station) {
  while ((await station.value('migrate')).left > 0);
  await station.restart()
}

const withoutStation = ({ station: _station, ...rest }) => rest
const each = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))

/** All that one station had stored of a player. */
const whole = ({ id, aliases, listedAs, profile, care, days, learning, games }) => ({
  id,
  aliases,
  listedAs,
  profile,
  grownUpChoices: care,
  days: Object.values(days)[0] ?? {},
  learning: {
    overall: each(learning.overall, withoutStation),
    skills: each(learning.skills, ({ hardestStepMet, ...skill }) => ({
      ...withoutStation(skill),
      stepsShown: hardestStepMet ? [1, 1, 1] : [0, 0, 0],
    })),
    tallies: each(learning.tallies, (byStation) => Object.values(byStation)[0]),
    recent: learning.recent.map(withoutStation),
  },
  games: each(games, ({ save, settings }) => [{ data: { format: 1, save, settings } }]),
})

describe('format 1', () => {
  test.each(HOSTS)(
    'a station over %s opens with its PIN, classes, players, totals and IT’s settings',
    async (_, open) => {
      const station = await holding(open, 'saves')
      station.policy = readPolicy(Buffer.from('a mistake'))
      await station.storage.write('last-good-policy', JSON.parse(textOf('saves/last-good-policy.json')))
      const { dailyMinutes: _minutes, updates: _feed, ...forcedSettings } = stored('last-good-policy.json')
      for (const toMigrate of [PLAYERS.length, undefined]) {
        await station.restart({ withRealHashes: true })
        const overview = await station.call('overview')
        expect(overview).toMatchObject({
          trouble: { findings: [] },
          value: {
            settings: { ...stored('station.json').settings, ...forcedSettings },
            locked: expect.arrayContaining(Object.keys(stored('last-good-policy.json'))),
          },
        })
        expect(overview.value.toMigrate).toBe(toMigrate)
        expect(await station.value('unlock', { pin: '2468' })).toMatchObject({ open: true })
        expect(stored('station.json').classes).toMatchObject((await station.value('register')).classes)
        expect(await station.value('visitTotals')).toEqual(stored('visits.json').totals)
        for (const player of PLAYERS)
          expect(await station.value('loadPlayer', { id: player.id })).toMatchObject(whole(player))
        await migrate(station)
      }
      for (const { id } of PLAYERS) expect((await station.storage.read(`players/${id}`)).data.format).toBe(2)
    },
  )

  test('each game reads its save', () => {
    const { games } = PLAYERS.find((player) => player.games.sticklets)
    const read = (rules, game) => readSaves(rules, [{ copy: game, data: { format: 1, ...games[game] } }])
    expect(read(WORMS, 'number-worms')).toMatchObject({
      save: {
        ...games['number-worms'].save,
        stars: { open: 2 },
        best: [{ run: 1, score: 760, level: 'open' }],
      },
      settings: games['number-worms'].settings,
    })
    expect(read(STICKLETS, 'sticklets').save).toEqual({ ...STICKLETS.fresh, stars: { 'knock-knock': 3 } })
    expect(read(BOOK_QUEST, 'book-quest').save.story).toEqual(games['book-quest'].save)
  })

  test('a backup restores', async () => {
    const station = await desktopStation()
    await restore(station, textOf('backup.json'), { settings: true })
    for (const player of PLAYERS) {
      const { profile, learning, games } = whole(player)
      expect(await station.value('loadPlayer', { id: player.id })).toMatchObject({ profile, learning, games })
    }
  })

  test('the settings file and a picture code are read', () => {
    expect(readPolicy(Buffer.from(textOf('settings.json')))).toEqual({
      policy: stored('last-good-policy.json'),
      mistakes: [],
    })
    const { pictures, reached } = JSON.parse(textOf('picture-code.json'))
    expect(readCode(pictures)).toEqual(reached)
  })

  const everyone = async (station) => {
    const [{ id: classId }] = (await station.asAdult('register')).classes
    return station.value('loadClass', { classId })
  }

  test('an older backup of what has been migrated, and played on, counts nothing twice', async () => {
    const station = await holding(quickStation, 'two-laptops/a')
    await migrate(station)
    await station.asChild('recordAnswer', { id: (await everyone(station))[0].id, answer: ANSWER })
    const before = await everyone(station)
    await restore(station, textOf('two-laptops/older-backup-of-a.json'))
    expect(await everyone(station)).toEqual(before)
    expect(before.map((player) => summaryOf(player).standings[ANSWER.skill])).toEqual([
      ['learning', 8, 7],
      ['learning', 3, 1],
    ])
  })

  test('two laptops merge with the child’s own choices, the teacher’s edit and the stars of both', async () => {
    const [a, b] = [
      await holding(quickStation, 'two-laptops/a'),
      await holding(quickStation, 'two-laptops/b'),
    ]
    await restore(b, await backUp(a))
    const [{ id }] = await everyone(b)
    const ada = await b.value('loadPlayer', { id })
    expect(ada).toMatchObject({
      profile: { language: 'es', access: { largeText: true } },
      grownUpChoices: { thinkingTime: true },
    })
    expect(Object.values(readSaves(STICKLETS, ada.games.sticklets).save.stars)).toEqual([3, 3, 1, 1])
  })

  test('a power cut at any write or move of the migration loses nothing', async () => {
    const expected = await everyone(await holding(quickStation, 'two-laptops/a'))
    for (let [cutAt, isCut] = [0, true]; isCut; cutAt++) {
      const station = await holding(quickStation, 'two-laptops/a')
      const { write, remove, move } = station.storage
      let writes = 0
      // The write that is cut is left torn, and nothing after it reaches the disk.
      const isOff = () => writes > cutAt
      Object.assign(station.storage, {
        write: async (name, data) => isOff() || write(name, writes++ === cutAt ? { torn: true } : data),
        remove: async (name) => isOff() || remove(name),
        move: async (...names) => isOff() || writes++ === cutAt || move(...names),
      })
      await station.value('migrate')
      isCut = isOff()
      Object.assign(station.storage, { write, remove, move })
      await station.restart()
      await migrate(station)
      expect(await everyone(station), `cut at write ${cutAt}`).toEqual(expected)
      expect((await station.call('overview')).trouble.findings).toEqual([])
      expect(isCut || cutAt > 6).toBe(true)
    }
  })
})

test('a file is copied as it was before a migration rewrites it', async () => {
  const { storage } = await desktopStation()
  const files = new SafeFiles({ storage, log() {}, now: () => 0 })
  const format = {
    migrations: [({ stars }) => ({ stars: [stars] })],
    schema: v.object({ stars: v.array(v.number()) }),
  }
  await storage.write('players/a', { format: 1, stars: 3 })
  files.save('players/a', format, (await files.load('players/a', format)).value)
  await files.flush()
  expect((await storage.read('players/a')).data).toEqual({ format: 2, stars: [3] })
  expect((await storage.read('before-migration/players-a-format-1')).data).toEqual({ format: 1, stars: 3 })
  files.erase('players/a')
  await files.flush()
  expect(await storage.list('before-migration')).toEqual([])
})
