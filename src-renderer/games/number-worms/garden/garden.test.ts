import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readSaves } from '#shared/documents/game-save.ts'
import { newLearner, slot } from '../../../../tests/driver/game-bench.ts'
import { LEVEL_IDS } from '../levels/names.ts'
import { NEW_SAVE, NEW_SETTINGS, SAVE_RULES, SPOTS } from '../save.ts'
import { Garden } from './garden.ts'
import { thingsOf } from './things.ts'

const ALL_WON = { ...NEW_SAVE, stars: Object.fromEntries(LEVEL_IDS.map((id) => [id, 1])) }
const anySpot = fc.nat(SPOTS.all - 1)

function visit({ save: first = NEW_SAVE, stickers = 0, grade = 'k' } = {}) {
  const [save, heard] = [slot(first), []]
  const context = {
    save,
    seed: 1,
    stickers: () => Array(stickers).fill('skill'),
    questions: newLearner(grade).questions,
  }
  const garden = new Garden(context, (happening) => heard.push(happening))
  const thing = (id) => garden.things.value.find((each) => each.id === id)
  return { garden, save, heard, thing }
}

test('each won level and each sticker grows something, and all of it has room', () => {
  expect(
    visit({ save: { ...NEW_SAVE, stars: { open: 1 } }, stickers: 2 }).garden.waiting.map(({ id }) => id),
  ).toEqual(['drum', 'sunflower', 'tulips'])
  expect(new Set(thingsOf(ALL_WON, 259).map(({ id }) => id)).size).toBe(SPOTS.all)
  for (let stickers = 0; stickers < 96; stickers++)
    expect(thingsOf(NEW_SAVE, stickers + 1)).not.toEqual(thingsOf(NEW_SAVE, stickers))
})

test('every touch does something, and no touch changes what is kept', () => {
  const place = fc.record({ x: fc.integer({ min: -5, max: 20 }), y: fc.integer({ min: -5, max: 14 }) })
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.oneof(anySpot, place), fc.nat(40)), { size: 'medium' }), (touches) => {
      const { garden, save, heard } = visit()
      for (const [where, ticks] of touches) {
        heard.length = 0
        if (typeof where === 'number') garden.use(where)
        else garden.touch(where)
        expect(heard).not.toEqual([])
        for (let tick = 0; tick < ticks; tick++) garden.tick()
      }
      expect(save.value).toBe(NEW_SAVE)
    }),
  )
})

test.each([
  ['pk', 5],
  ['k', 10],
])(
  'at grade %s fruit is counted to %i, lies apart, is eaten in order, and counting begins again',
  (grade, most) => {
    const { garden, heard, thing } = visit({ grade })
    const counted = Array.from(
      { length: most + 1 },
      () => (garden.use(thing('appleTree').spot), garden.count.value.number),
    )
    const upToMost = Array.from({ length: most }, (_, at) => at + 1)
    expect(counted).toEqual([...upToMost, most])
    const { fruit } = garden.toy
    expect(fruit.every((a) => fruit.every((b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) > 1))).toBe(true)
    for (let tick = 0; tick < 1500; tick++) garden.tick()
    expect(heard.flatMap((each) => (each.kind === 'ate' ? each.fruit.number : []))).toEqual(upToMost)
    garden.use(thing('appleTree').spot)
    expect(garden.count.value.number).toBe(1)
  },
)

test('however things are moved, here and on another station, none is lost or shares a spot', () => {
  const moves = fc.array(fc.tuple(fc.nat(SPOTS.all - 1), fc.option(anySpot)), { size: 'medium' })
  function arranged(all) {
    const { garden, save } = visit({ save: ALL_WON, stickers: 24 })
    for (const [index, spot] of all) {
      garden.takeOut(garden.things.value[index])
      if (spot === null) garden.putAway()
      else garden.use(spot)
      expect(garden.things.value[index].spot).toBe(spot)
    }
    return { copy: String(all), data: { format: 3, save: save.value, settings: NEW_SETTINGS } }
  }
  fc.assert(
    fc.property(moves, moves, (here, there) => {
      const { save, merged } = readSaves(SAVE_RULES, [arranged(here), arranged(there)])
      const things = thingsOf(save, 24)
      const spots = things.flatMap(({ spot }) => spot ?? [])
      expect([merged.length, things.length, new Set(spots).size]).toEqual([2, SPOTS.all, spots.length])
    }),
  )
})

test('a thing that is put on another changes places with it, and a merge keeps each station’s moves', () => {
  const [here, there] = [visit(), visit()]
  const [tree, house] = ['appleTree', 'house'].map((id) => here.thing(id).spot)
  here.garden.switchTo('moving')
  for (const spot of [tree, house]) here.garden.use(spot)
  there.garden.takeOut(there.thing('pond'))
  there.garden.use(0)
  expect(
    thingsOf(SAVE_RULES.merge(here.save.value, there.save.value), 0)
      .map(({ spot }) => spot)
      .slice(0, 3),
  ).toEqual([house, tree, 0])
})
