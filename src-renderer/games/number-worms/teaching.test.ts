import { signal } from '@preact/signals'
import { expect, test } from 'vitest'
import { plainText } from '#shared/learning/questions/blocks.ts'
import { handMade, SUBTRACTION } from '../../../tests/driver/hand-made.ts'
import { Play } from './play.ts'
import { SLOW_DOWN_TICKS } from './rules/tuning.ts'
import { NEW_SAVE, NEW_SETTINGS } from './save.ts'

function open(options, lessons = ['steer']) {
  const questions = handMade(SUBTRACTION, { grade: '5', ...options })
  const save = Object.assign(signal({ ...NEW_SAVE, lessons }), { set: (next) => (save.value = next) })
  const play = new Play({
    questions,
    save,
    seed: 1,
    level: 1,
    settings: signal({ ...NEW_SETTINGS, thinkingTime: 'never' }),
    allowed: {},
    scores: { post() {} },
    redraw() {},
  })
  return { play, questions }
}

function pass(play, ticks) {
  for (let tick = 0; tick < ticks; tick++) play.tick()
}

const sendToRight = ({ round }) => round.command({ kind: 'send', option: round.attempt.pointer() })

test('a worked example comes before the worm moves, and the next waits for the next level', () => {
  const { play, questions } = open({ lesson: 'new' })
  expect(questions.lessons).toHaveLength(1)
  play.start()
  pass(play, 200)
  expect([play.phase.value, play.round.state.tick, questions.requests]).toEqual(['teaching', 0, []])
  play.teaching.end()

  questions.lessons.push('new')
  for (let tick = 0; play.phase.value !== 'ended'; tick++) {
    expect([play.teaching, tick < 20_000]).toEqual([null, true])
    play.tick()
    if (tick % 10 === 0) sendToRight(play)
  }
  play.goOn()
  expect(play.lesson).toBe('hedge')
  play.finishLesson()
  expect([play.phase.value, play.level.number]).toEqual(['teaching', 2])

  play.leaveTeaching()
  expect([play.phase.value, play.teaching, play.round.state.streak]).toEqual(['start', null, 8])
})

test('the steering lesson has no worked example', () => {
  const { play, questions } = open({ lesson: 'new' }, [])
  play.start()
  expect([play.phase.value, play.lesson, questions.lessons]).toEqual(['playing', 'steer', ['new']])
})

test('a supported question holds the worm, with the hint’s words', () => {
  const { play, questions } = open({ support: 'hint' })
  play.start()
  pass(play, 200)
  const { hint, state } = play.round
  expect([hint.length, plainText(hint, 'en'), state.steps, questions.timesShown]).toEqual([
    1,
    'Jump back.',
    0,
    1,
  ])
})

test('a guesser’s worm takes no orders until the hint has been on show for a while', () => {
  const { play, questions } = open({ support: 'slowly' })
  play.start()
  pass(play, 1)
  for (let tick = 1; tick < SLOW_DOWN_TICKS; tick++) {
    sendToRight(play)
    play.round.command({ kind: 'steer', direction: 'up' })
    play.tick()
  }
  expect([play.round.state.worm.held, questions.timesShown]).toEqual([true, 0])
  pass(play, 1)
  sendToRight(play)
  pass(play, 1)
  expect([play.round.state.worm.held, questions.timesShown]).toEqual([false, 1])
})
