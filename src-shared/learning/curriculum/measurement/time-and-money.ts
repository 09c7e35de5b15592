// Clocks and coins.
import type { Random } from '../../../random.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { countingBy } from '../methods/counting.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { drawUntil, run, sum } from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-time-and-money')

/** Minutes past twelve, as a clock shows them. */
function timeAt(minutes: number): string {
  const past = (minutes + 720) % 720
  return `${Math.floor(past / 60) || 12}:${String(past % 60).padStart(2, '0')}`
}

/** Each wrong time shares its hour or its minutes with another option, so none stands out. */
function readClock(random: Random, hour: number, minute: number, near: number): Draft {
  const otherHour = minute >= 30 ? hour + 1 : hour + random.pick([-1, 1])
  const otherMinute = (minute + 60 + random.pick([-near, near])) % 60
  const swapped: [Misconception, string][] =
    minute % 5 === 0 && random.chance(0.5)
      ? [['hands-swapped', timeAt((minute / 5) * 60 + (hour % 12) * 5)]]
      : []
  return {
    words: phrase('ask'),
    figure: { kind: 'clock', hour, minute },
    ...oneOf(timeAt(hour * 60 + minute), [
      ...random.shuffle<string | [Misconception, string]>([
        minute >= 30 ? ['next-hour', timeAt(otherHour * 60 + minute)] : timeAt(otherHour * 60 + minute),
        timeAt(hour * 60 + otherMinute),
        ...swapped,
      ]),
      timeAt(otherHour * 60 + otherMinute),
    ]),
    workedSteps: [
      phrase('hour', { hour, minute }),
      ...(near < 30 && minute >= 10 ? [countingBy(5, 5, Math.floor(minute / 5))] : []),
      phrase('minute', { minute }),
    ],
  }
}

export const TIME_AND_MONEY = [
  defineSkill({
    id: 'hours-and-half-hours',
    grade: '1',
    standards: ['1.MD.B.3'],
    focus: 'measurement',
    prerequisites: ['count-to-20'],
    sticker: 'alarm-clock',
    write({ random, step, by, say }) {
      const [hour, minute] = [random.int(1, 12), by(0, 30, random.pick([0, 30]))]
      const draft = readClock(random, hour, minute, 30)
      if (step < 3) return draft
      const clock = (minutes: number) =>
        ({ kind: 'clock', hour: Math.floor(minutes / 60) % 12 || 12, minute: minutes % 60 }) as const
      const now = hour * 60 + minute
      return {
        words: say('find', { time: timeAt(now) }),
        ...oneOf(
          clock(now),
          random.shuffle([-60, -30, 30, 60]).map((gap) => clock(now + gap)),
        ),
        workedSteps: draft.workedSteps,
      }
    },
  }),
  defineSkill({
    id: 'five-minutes',
    grade: '2',
    standards: ['2.MD.C.7'],
    focus: 'measurement',
    prerequisites: ['hours-and-half-hours', 'skip-count'],
    sticker: 'watch',
    write: ({ random, by }) =>
      readClock(
        random,
        random.int(1, 12),
        random.pick(by([15, 30, 45], [5, 10, 20, 25], [35, 40, 50, 55])),
        by(15, 5, 5),
      ),
  }),
  defineSkill({
    id: 'time-to-the-minute',
    grade: '3',
    standards: ['3.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['five-minutes', 'subtract-within-100'],
    sticker: 'stopwatch',
    write({ random, step, say }) {
      const hour = random.int(2, 10)
      if (step === 1) return readClock(random, hour, 5 * random.int(0, 11) + random.int(1, 4), 5)
      const from = step === 2 ? random.int(3, 20) : 5 * random.int(6, 11)
      const to = step === 2 ? random.int(32, 58) : 60 + 5 * random.int(1, 6)
      const asked = {
        words: say('long', { start: timeAt(hour * 60 + from), end: timeAt(hour * 60 + to) }),
        answer: to - from,
      }
      if (step === 2)
        return {
          ...asked,
          mistakes: [
            ['start-ignored', to],
            ['added-instead', to + from],
          ],
          workedSteps: [equation(to, '−', from)],
        }
      return {
        ...asked,
        spacing: 5,
        mistakes: [
          ['hour-of-100', to - from + 40],
          ['stopped-early', 60 - from],
        ],
        workedSteps: [
          say('split', { before: 60 - from, hour: timeAt(hour * 60 + 60), after: to - 60 }),
          equation(60 - from, '+', to - 60),
        ],
      }
    },
  }),
  defineSkill({
    id: 'count-coins',
    grade: '2',
    standards: ['2.MD.C.8'],
    focus: 'measurement',
    prerequisites: ['skip-count', 'add-ones-or-tens'],
    sticker: 'pig-face',
    compact: 'slow',
    write({ random, step, by, within, say }) {
      const kinds = by([10, 1], [10, 5, 1], [25, 10, 5, 1])
      const cents = drawUntil(
        () => run(0, within([3, 6], [4, 6], [4, 6])).map(() => random.pick(kinds)),
        (drawn) => sum(drawn) < 100 && drawn.includes(kinds[0]) && new Set(drawn).size > 1,
      )
      const sorted = cents.toSorted((a, b) => b - a)
      return {
        words: say('ask'),
        figure: { kind: 'coins', cents: step === 3 ? cents : sorted },
        answer: sum(cents),
        unit: '¢',
        spacing: random.pick([1, 5]),
        mistakes: [['coins-counted', cents.length]],
        workedSteps: [
          say('count', { totals: sorted.map((_, at) => sum(sorted.slice(0, at + 1))).join(', ') }),
        ],
      }
    },
  }),
]
