import { expect, test } from 'vitest'
import { openLinkedApp } from '../../../tests/driver/linked-screen.tsx'
import {
  all,
  find,
  hold,
  press,
  select,
  shows,
  snapshot,
  textsOf,
  until,
} from '../../../tests/driver/screen-bench.tsx'
import {
  answerCard,
  eat,
  passUntil,
  readCard,
  startWorm,
} from '../../../tests/driver/players/screen-players.ts'
import { NEW_SAVE, SAVE_RULES } from '../../games/number-worms/save.ts'
import { readSaves } from '#shared/documents/game-save.ts'

const TABLES = { skills: ['times-tables'], tables: [6, 7] }
const RIGHT = {
  skill: 'area-in-squares',
  question: '?',
  given: '6',
  expected: '6',
  right: true,
  misconception: null,
  grade: '3',
  difficulty: 3,
  guess: 0,
  seconds: 6,
}

const saveWorms = (stars) => (call) =>
  call('saveGame', {
    game: 'number-worms',
    data: { format: 2, save: { ...NEW_SAVE, stars }, settings: SAVE_RULES.settings.fresh },
  })

async function earnSticker(call) {
  for (let count = 0; count < 12; count++)
    await call('recordAnswer', { answer: { ...RIGHT, step: (count % 3) + 1 } })
}

test('on the teacher’s own station, a sticker and a language from elsewhere show at once, with no cheer', async () => {
  const { ada, elsewhere } = await openLinkedApp({ isLinked: false })
  await press('Ada')
  await select('.today')
  await elsewhere(ada, async (call, { profile }) => {
    await earnSticker(call)
    await call('changeProfile', { profile: { ...profile, language: 'es' } })
  })
  await until(() => expect(textsOf('.to-stickers b')).toEqual(['1']))
  await shows(/Hola/)
  expect(document.querySelector('.sticker-cheer')).toBeNull()
})

test('a start card takes in a save from elsewhere, and a level in play goes on and loses neither', async () => {
  const { ada, elsewhere, asAdult } = await openLinkedApp()
  await press('Ada', 'Number Worms')
  await find('heading', 'Level 1')
  await elsewhere(ada, saveWorms({ open: 3 }))
  await find('heading', 'Level 2')

  await startWorm()
  await eat()
  await elsewhere(ada, saveWorms({ open: 3, twoHedges: 2, alcoves: 1 }))
  expect(snapshot()).toMatchObject({ paused: false, state: { phase: 'playing', level: 2 } })
  await eat()
  const { games, learning } = await asAdult('loadPlayer', { id: ada })
  expect(readSaves(SAVE_RULES, games['number-worms']).save).toMatchObject({
    answers: 2,
    stars: { alcoves: 1 },
  })
  expect(learning.recent).toHaveLength(2)
  await press('Home', 'Number Worms')
  await find('heading', 'Level 4')
})

test('a choice made while news is on its way is kept, and so is the news', async () => {
  const { ada, elsewhere, holdReplies } = await openLinkedApp()
  await press('Ada')
  const release = holdReplies()
  await elsewhere(ada, earnSticker)
  await press('Language', 'Español', 'Listo')
  await release()
  await until(() => expect(textsOf('.to-stickers b')).toEqual(['1']))
  expect(document.documentElement.lang).toBe('es')
})

test('new work leaves the open question alone, and applies from the next', async () => {
  const { classId, asAdult } = await openLinkedApp()
  await asAdult('putClass', { id: classId, name: 'Room 1', assignment: { skills: [RIGHT.skill] } })
  await press('Ada', /^Today/)
  await readCard()
  const asked = snapshot().state
  await asAdult('putClass', { id: classId, name: 'Room 1', assignment: TABLES })
  await shows('Today: the 6 and 7 times tables')
  expect(snapshot().state).toEqual(asked)
  await answerCard()
  await until(() => expect(snapshot().state.skill).toBe('times-tables'))
})

test('a companion in a race gets new work too', async () => {
  const { ben, asAdult, elsewhere } = await openLinkedApp()
  await press('Ada', 'Number Worms', 'Race', 'Ben', 'Ready!')
  await find('button', 'Race')
  const { profile, grownUpChoices } = await asAdult('loadPlayer', { id: ben })
  await elsewhere(ben, (call) =>
    call('editPlayer', { profile, grownUpChoices: { ...grownUpChoices, assignment: TABLES } }),
  )
  await press('Race')
  const { lanes } = await passUntil((state) => state.lanes.every(({ fruit }) => fruit.length > 0))
  expect(lanes[1].skill).toBe('times-tables')
})

test('a class’s visit reports its game, and calls nobody who has been deleted', async () => {
  const { ada, ben, asAdult, sent } = await openLinkedApp()
  await hold()
  await press(['tab', 'Together'], ['radio', 'Whiteboard'], /^Start/)
  await until(() => expect(sent('keepPlace').at(-1)).toMatchObject({ game: 'sticklets', guest: null }))
  for (const id of [ada, ben]) await asAdult('deletePlayer', { id })
  await press(await select('.game-layer .big'))
  await press(await select('.world button'))
  for (let turn = 0; turn < 2; turn++) {
    await press(/^Dynamite/)
    expect((await select('.question-card')).textContent).toContain('Cy')
    await press('Close')
  }
})

test('a child who is deleted in the middle of a level is told goodbye, and shown no error', async () => {
  const { ada, asAdult } = await openLinkedApp()
  await press('Ada', 'Number Worms')
  await startWorm()
  await eat()
  await asAdult('deletePlayer', { id: ada })
  await find('dialog', 'Bye for now!')
  expect([snapshot().screen, all('alert')]).toEqual(['who', []])
  await press('OK')
  expect(textsOf('.tile')).not.toContain('Ada')
})
