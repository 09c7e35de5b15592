import { describe, expect, test } from 'vitest'
import {
  BUILT,
  ERROR,
  handMade,
  lineAt,
  STORY,
  SUBTRACTION,
  YES_OR_NO,
} from '../../../tests/driver/hand-made.ts'
import { createRandom } from '../../random.ts'
import { SKILLS } from '../curriculum/math.ts'
import { startAttempt } from './attempt.ts'
import { plainText } from './blocks.ts'
import { CardTurn } from './card-turn.ts'
import { writeQuestion } from './write-question.ts'

const hintOf = (turn) => turn.hint && plainText(turn.hint, 'en')
const wrongOption = ({ attempt, ruledOut }) =>
  attempt.prompt.options.findIndex((_, at) => at !== attempt.pointer() && !ruledOut.includes(at))

function build(turn, frog) {
  turn.move({ ...turn.built, frog })
  return turn.check()
}

describe('misses', () => {
  test('bring a hint with its model and a typed retry, and then the steps one at a time', () => {
    const turn = new CardTurn(handMade(SUBTRACTION))
    turn.type('35', 'en')
    expect(turn).toMatchObject({ stage: 'hinted', mustType: true, model: lineAt(2) })
    expect(hintOf(turn)).toBe('Seven is more than two.')
    expect(turn.pick(turn.attempt.pointer())).toBe('unreadable')

    turn.type('9', 'en')
    const told = ['back', 'forward', 'back', 'forward', 'forward'].map((way) => {
      turn[way]()
      return plainText(turn.step.blocks, 'en')
    })
    expect(told).toEqual(['52 − 20 = 32', '32 − 7 = 25', '52 − 20 = 32', '32 − 7 = 25', 'The answer is 25.'])
    turn.forward()
    expect(turn).toMatchObject({ stage: 'asking', hint: null, model: null, mustType: false })
  })

  test.each([
    ['an error at first keeps the step, and is exposed', ['35', '9'], { step: 2, exposing: ERROR }],
    ['so does an error at the retry', ['9', '35'], { step: 2, exposing: ERROR }],
    ['misses of no known kind go a step easier', ['9', '8'], { step: 1 }],
  ])('%s', (_, typed, wanted) => {
    const source = handMade(SUBTRACTION)
    const turn = new CardTurn(source)
    for (const text of typed) turn.type(text, 'en')
    turn.goOn()
    turn.type('25', 'en')
    expect(source.requests[1]).toEqual({ size: 'card', skill: turn.attempt.skill, guided: true, ...wanted })
    expect(source.recorded).toMatchObject([{ right: false }])
  })

  test('a missed yes or no is retried at a like question, with that question’s own hint', () => {
    const source = handMade(YES_OR_NO)
    const turn = new CardTurn(source)
    const first = turn.attempt
    turn.pick(1)
    expect(turn.attempt).not.toBe(first)
    expect(turn).toMatchObject({ stage: 'hinted', ruledOut: [], hint: turn.attempt.hintFor(ERROR) })
    expect(source.requests[1]).toMatchObject({ step: 2, guided: true, exposing: ERROR })
  })

  test('never make a kindergartner type', () => {
    const turn = new CardTurn(handMade(SUBTRACTION, { grade: 'k' }))
    turn.pick(wrongOption(turn))
    expect(turn).toMatchObject({ stage: 'hinted', mustType: false })
  })
})

test('a hint that is asked for helps the answer, costs no try, and stays as it was moved after a miss', () => {
  const source = handMade(SUBTRACTION)
  const turn = new CardTurn(source)
  turn.askForHint()
  expect(turn).toMatchObject({ stage: 'asking', mustType: false, canAskForHint: false, model: lineAt(2) })
  turn.move(lineAt(1))
  turn.type('35', 'en')
  expect(turn).toMatchObject({ stage: 'hinted', model: lineAt(1) })
  expect(source.recorded).toMatchObject([{ helped: true }])
})

test('a supported question has its hint and model from the start', () => {
  const turn = new CardTurn(handMade(SUBTRACTION, { support: 'hint' }))
  expect([turn.stage, hintOf(turn), turn.model]).toEqual(['asking', 'Jump back.', lineAt(2)])
})

test('in a story the equation comes first, a wrong one falls away, and the right one stays', () => {
  const source = handMade(STORY)
  const turn = new CardTurn(source)
  const { equations } = turn.attempt.prompt.story
  expect(turn.shown).toMatchObject({ stage: 'planning', equation: null })
  expect(turn.type('25', 'en')).toBe('unreadable')
  const wrong = equations.indexOf('27 − 52 = ?')
  expect([turn.plan(wrong), turn.plan(wrong)]).toEqual(['wrong', 'unreadable'])
  expect([turn.stage, turn.ruledOut, hintOf(turn)]).toEqual(['planning', [wrong], 'Seven is more than two.'])
  turn.plan(equations.indexOf('52 − 27 = ?'))
  expect(turn).toMatchObject({ stage: 'asking', equation: '52 − 27 = ?', ruledOut: [], hint: null })
  expect(turn.type('25', 'en')).toBe('right')
  expect(source.recorded).toMatchObject([{ right: false, misconception: ERROR }])
})

test('a built answer is kept after a miss, and gives way to pictures at the last question', () => {
  const turn = new CardTurn(handMade(BUILT))
  expect([turn.check(), turn.pick(turn.attempt.pointer())]).toEqual(['unreadable', 'unreadable'])
  for (let question = 1; question < 3; question++) {
    expect(build(turn, 1)).toBe('wrong')
    expect(turn).toMatchObject({ stage: 'hinted', built: { frog: 1 } })
    build(turn, 3)
    turn.goOn()
    expect(turn.built.frog).toBe(0)
  }
  build(turn, 1)
  expect(turn.built).toBeNull()
  expect(turn.pick(turn.attempt.pointer())).toBe('right')
  expect(build(new CardTurn(handMade(BUILT)), 2)).toBe('right')
})

test('in a class, the lesson and the question are the called child’s, and only the question ends their turn', () => {
  const [forNobody, child] = [
    handMade(SUBTRACTION, { lesson: 'new' }),
    handMade(SUBTRACTION, { lesson: 'error' }),
  ]
  let answered = 0
  const turn = new CardTurn({ ...forNobody, callNext: () => ({ source: child, answered: () => answered++ }) })
  expect(turn.shown.lesson.reason).toBe('error')
  turn.lesson.goOn()
  turn.lesson.type('25', 'en')
  turn.lesson.goOn()
  expect(answered).toBe(0)
  turn.type('25', 'en')
  expect([answered, child.recorded.length, forNobody.requests]).toEqual([1, 1, []])
})

function doTheWorst(turn) {
  const { prompt, rightEquation } = turn.attempt
  const equation = prompt.story?.equations.findIndex(
    (_, at) => at !== rightEquation && !turn.ruledOut.includes(at),
  )
  if (turn.stage === 'explained') return turn.forward()
  if (turn.stage === 'planning') return turn.plan(equation < 0 ? rightEquation : equation)
  if (turn.built) {
    turn.move({ kind: 'baseTen', places: [9876] })
    return turn.check()
  }
  if (turn.mustType)
    return turn.type({ fraction: '9876/7', mixed: '9876 1/7' }[prompt.typing.form] ?? '9876', 'en')
  return turn.pick(wrongOption(turn) < 0 ? turn.attempt.pointer() : wrongOption(turn))
}

test('a child who is wrong at every chance gets through every skill', () => {
  const random = createRandom(1)
  const stuck = SKILLS.filter((skill) => {
    const ask = ({ step = 3 }) => startAttempt(writeQuestion(skill, step, random), () => {})
    const turn = new CardTurn({ ask, lesson: () => null, grade: () => skill.grade })
    for (let presses = 0; presses < 80 && turn.stage !== 'solved'; presses++) doTheWorst(turn)
    return turn.stage !== 'solved'
  })
  expect(stuck.map(({ id }) => id)).toEqual([])
})
