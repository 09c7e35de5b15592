// Tasks in the games' worlds are checked by the solver's own arithmetic, from what the child is shown.
import { describe, expect, test } from 'vitest'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { gradeNumber, GRADES } from '#shared/learning/grades.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import { amountTask, mostThingsAt } from '#shared/learning/tasks/amounts.ts'
import { lineTask } from '#shared/learning/tasks/lines.ts'
import { priceTask } from '#shared/learning/tasks/prices.ts'
import { balanceTask, lengthsTask } from '#shared/learning/tasks/sums.ts'
import { nextTaker, TaskTurn } from '#shared/learning/tasks/task-turn.ts'
import { timeTask } from '#shared/learning/tasks/times.ts'
import { createRandom } from '#shared/random.ts'
import { formula } from '#shared/text/phrase.ts'
import { newLearner } from './driver/game-bench.ts'
import { format } from './driver/words.ts'
import { approximately, holds } from './solver/arithmetic.ts'

const valueOf = (math, letters) => approximately(format(formula(math), 'en'), letters)
const numbersIn = (phrase) =>
  Array.from(format(phrase, 'en').matchAll(/(\$?)(\d+(?:\.\d+)?)/g), ([, dollar, digits]) =>
    Math.round(digits * (dollar ? 100 : 1)),
  )

describe.each(GRADES)('at grade %s', (name) => {
  const grade = gradeNumber(name)
  const draws = (draw) => run(0, 24).map((seed) => draw(createRandom(seed), seed))
  const expectFitting = ({ skill }) =>
    expect(grade - gradeNumber(skillById(skill).grade), skill).toBeLessThanOrEqual(3)

  test('an amount is what its sum or equation says', () => {
    for (const task of draws((random, seed) => amountTask(1 + (seed % mostThingsAt(grade)), grade, random))) {
      const { math, answer, isEquation } = task
      if (isEquation) expect(holds(format(formula(math), 'en'), { x: answer }), math).toBe(true)
      else if (math) expect(valueOf(math), math).toBeCloseTo(answer)
      expect(math !== null || grade < 1).toBe(true)
      expectFitting(task)
    }
  })

  test('planks and weights add up to what is asked, as they are written', () => {
    const balances = draws((random, seed) => balanceTask(2 + (seed % 7), grade, random))
    for (const { pieces, ways, tasks, math } of [
      ...balances,
      ...draws((random) => lengthsTask([2, 3], grade, random)),
    ])
      for (const [at, task] of tasks.entries()) {
        const laid = sum(ways[at].map((place) => valueOf(task.write(pieces[place]))))
        expect(laid).toBeCloseTo(valueOf(math ?? task.write(task.answer)))
        expectFitting(task)
      }
  })

  test('the stone that is wanted is the nearest to what is asked, and the labels are true', () => {
    for (const task of draws((random) => lineTask(grade, random))) {
      const { labels, math, write, answer } = task
      const asked = task.isNearest ? Math.sqrt(math.replace('√', '')) : valueOf(math)
      const off = labels.map((_, stone) => Math.abs(valueOf(write(stone)) - asked))
      expect(
        off.filter((each) => each <= off[answer]),
        math,
      ).toHaveLength(1)
      expect(labels.every((label, stone) => label === null || valueOf(label) === valueOf(write(stone)))).toBe(
        true,
      )
      expect(labels.filter(Boolean).length).toBeGreaterThan(1)
      expectFitting(task)
    }
  })

  test('a price follows from its words, and fits on the counter in the coins on offer', () => {
    for (const task of draws((random) => priceTask(grade, random))) {
      const [words, [a, b, c]] = [format(task.says, 'en'), numbersIn(task.says)]
      const price = /off/.test(words)
        ? (a * (100 - b)) / 100
        : /both/.test(words)
          ? a + b
          : c
            ? (b / a) * c
            : a * (b ?? 1)
      expect(task.answer, words).toBe(price)
      const [left, coins] = task.coins.reduce(
        ([owed, count], coin) => [owed % coin, count + Math.floor(owed / coin)],
        [price, 0],
      )
      expect([left, coins <= 18], words).toEqual([0, true])
      expectFitting(task)
    }
  })

  test('a time follows from its words, and the hands can be brought to it', () => {
    for (const task of draws((random) => timeTask(grade, random))) {
      const [words, [hour, minute = 0, far, speed]] = [format(task.says, 'en'), numbersIn(task.says)]
      const [, wait, unit] = /Set it (.+) (hours|minutes) later/.exec(words) ?? []
      const later = wait ? approximately(wait) * (unit === 'hours' ? 60 : 1) : speed ? (60 * far) / speed : 0
      expect(task.answer, words).toBeCloseTo(60 * hour + minute + later)
      expect([(task.answer - task.start) % task.notch, task.answer > task.start, task.answer < 720]).toEqual([
        0,
        true,
        true,
      ])
    }
  })
})

test('only a first try is recorded, and after two misses the answer is shown', () => {
  const { questions, answers } = newLearner('3')
  const turn = new TaskTurn(amountTask(6, 3, createRandom(1)), formula('?'), nextTaker(questions))
  expect([5, 7].map((given) => [turn.give(given), turn.showsAnswer])).toEqual([
    ['too-little', false],
    ['too-much', true],
  ])
  expect(turn.give(6)).toBe('right')
  expect(answers).toMatchObject([{ given: '5', expected: '6', right: false }])
})
