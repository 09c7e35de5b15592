import { expect, test } from 'vitest'
import { newLearner, slot } from '../../../tests/driver/game-bench.ts'
import { SAFETY_QUESTIONS } from './levels/questions.ts'
import { Play } from './play.ts'
import { RING } from './rules/plan.ts'
import { NEW_SAVE, NEW_SETTINGS } from './save.ts'
import { tripPlaceAt } from './trips/plans.ts'

const FINISHED = { ...NEW_SAVE, story: { adventure: null, finished: 1 } }

function open(save = NEW_SAVE, seed = 1) {
  const { questions, answers } = newLearner('4', { seed })
  return Object.assign(
    new Play(
      {
        save: slot(save),
        settings: slot(NEW_SETTINGS),
        level: null,
        allowed: { isAssigned: false },
        seed,
        questions,
        redraw() {},
      },
      () => {},
    ),
    { answers },
  )
}

const labelsOf = ({ shown }) => shown.prompt.options.map(({ label }) => label.en)
const saved = (play) => play.context.save.value

function quizIn(play, kind, level) {
  play.start(kind, level)
  play.ask()
  return play.card.value
}

function passRing(play) {
  play.closeQuestion(true)
  Object.assign(play.state.jordan, { x: RING.x, z: RING.z + 1.6 })
  play.tick()
}

test('on a first adventure the options keep their order, and only the second is right', () => {
  const play = open()
  const turns = [1, 2, 3, 4].map((level) => quizIn(play, 'story', level).turn)
  expect(turns.map(labelsOf)).toEqual([
    ['2', '3', '5'],
    ['2', '3', '4'],
    ['Circle', 'Triangle', 'Square'],
    ['Hide', 'Stay calm and ask a safe grown-up', 'Run far away'],
  ])
  for (const turn of turns)
    expect([0, 2, 1].map((option) => turn.pick(option))).toEqual(['wrong', 'wrong', 'right'])
  expect(play.answers).toEqual([])
})

test('afterwards the right option can be anywhere', () => {
  const places = Array.from({ length: 20 }, (_, seed) =>
    labelsOf(quizIn(open(FINISHED, seed), 'story', 3).turn).indexOf('Triangle'),
  )
  expect(new Set(places)).toEqual(new Set([0, 1, 2]))
})

test('a New Trip records three questions at the player’s level, and ten trips ask ten safety questions', () => {
  const play = open(FINISHED)
  for (const level of [1, 2, 3]) quizIn(play, 'trip', level).turn.pick(0)
  expect(play.answers).toMatchObject([{ grade: '4' }, { grade: '4' }, { grade: '4' }])
  const asked = Array.from({ length: 10 }, () => {
    const { question } = quizIn(play, 'trip', 4)
    passRing(play)
    return question
  })
  expect(new Set(asked)).toEqual(new Set(SAFETY_QUESTIONS))
  expect(SAFETY_QUESTIONS).toHaveLength(10)
})

test('the open ring saves by itself, and the last one starts the movie', () => {
  const play = open()
  play.start('story', 3)
  passRing(play)
  expect(saved(play).story.adventure).toMatchObject({ level: 4, hearts: 3, stars: ['3-clue'], spot: null })
  passRing(play)
  play.leave()
  expect([play.card.value, saved(play)]).toEqual([{ name: 'movie', scene: 0 }, FINISHED])
})

test('going home keeps new stars, but never writes a new adventure over an older one', () => {
  const first = open()
  first.start('story', 3)
  first.closeQuestion(true)
  first.leave()
  expect(saved(first).story.adventure).toMatchObject({ level: 3, stars: ['3-clue'] })

  const second = open(saved(first))
  second.start('story')
  second.closeQuestion(true)
  second.state.pages.push('1-page-1')
  second.leave()
  expect(saved(second)).toEqual(saved(first))
})

test('the place behind the opening card is the one that will be played, and is not built twice', () => {
  const play = open()
  play.preview(3)
  const { place } = play.state
  expect([place.level, play.card.value.name]).toEqual([3, 'opening'])
  play.start('story', 3)
  expect(play.state.place).toBe(place)
})

test('a trip that arrives after the story was begun is not shown', async () => {
  const trips = Promise.resolve({ placeAt: tripPlaceAt })
  const play = new Play(
    { ...open().context, level: 6 },
    () => {},
    () => trips,
  )
  play.start('story', 2)
  await expect.poll(() => play.trips).not.toBe(null)
  expect(play.state.level).toBe(2)
})
