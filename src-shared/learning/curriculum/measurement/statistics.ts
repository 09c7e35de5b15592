// Summing up data, and what a sample says.
import { equation } from '../../math/expressions.ts'
import { addingUp } from '../methods/multiplying.ts'
import { drawUntil, ratio, run, sum } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const inOrder = (values: readonly number[]) => values.toSorted((a, b) => a - b)
const middleTwo = (values: readonly number[]) =>
  [values[Math.floor((values.length - 1) / 2)] ?? 0, values[Math.floor(values.length / 2)] ?? 0] as const
const middleOf = (values: readonly number[]) => ratio(sum(middleTwo(values)), 2)
const meanOf = (values: readonly number[]) => ratio(sum(values), values.length)

export const STATISTICS = [
  defineSkill({
    id: 'mean',
    grade: '6',
    standards: ['6.SP.B.5'],
    focus: 'measurement',
    prerequisites: ['divide-by-one-digit', 'add-several'],
    sticker: 'teacup-without-handle',
    compact: 'slow',
    write({ random, by, say }) {
      const count = by(3, 4, 5)
      const values = drawUntil(
        () => run(0, count).map(() => random.int(2, by(12, 20, 30))),
        (drawn) => sum(drawn) % count === 0 && !middleOf(inOrder(drawn)).equals(meanOf(drawn)),
      )
      return {
        words: say('ask'),
        math: values.join(', '),
        answer: meanOf(values),
        mistakes: [
          ['stopped-early', sum(values)],
          ['averages-swapped', middleOf(inOrder(values))],
        ],
        workedSteps: [...addingUp(values), equation(sum(values), '÷', count)],
      }
    },
  }),
  defineSkill({
    id: 'median',
    grade: '6',
    standards: ['6.SP.B.5'],
    focus: 'measurement',
    prerequisites: ['compare-to-100', 'division-facts'],
    sticker: 'motorway',
    compact: 'slow',
    write({ random, step, by, say }) {
      const values = drawUntil(
        () => random.shuffle(run(1, by(15, 40, 30))).slice(0, by(5, 5, 6)),
        (drawn) => middleOf(inOrder(drawn)).d === 1n && !middleOf(drawn).equals(middleOf(inOrder(drawn))),
      )
      const sorted = inOrder(values)
      const [low, high] = middleTwo(sorted)
      return {
        words: say('ask'),
        math: values.join(', '),
        answer: middleOf(sorted),
        mistakes: [
          ['not-sorted', middleOf(values)],
          ['averages-swapped', meanOf(values)],
        ],
        workedSteps: [
          say('sorted', { values: sorted.join(', ') }),
          ...(step === 3 ? [`(${low} + ${high}) ÷ 2 = ${(low + high) / 2}`] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'dot-plots',
    grade: '6',
    standards: ['6.SP.B.4', '6.SP.B.5'],
    focus: 'measurement',
    prerequisites: ['line-plots', 'median'],
    sticker: 'bookmark-tabs',
    write({ random, step, say }) {
      const first = random.int(1, 4)
      const counts = drawUntil(
        () => run(0, 7).map(() => random.int(0, 4)),
        (drawn) =>
          sum(drawn) % 2 === 1 && drawn[3] !== 0 && sum(drawn.slice(4)) > 1 && sum(drawn.slice(0, 3)) > 1,
      )
      const values = counts.flatMap((count, at) => run(first + at, count, 0))
      const figure = {
        kind: 'dotPlot',
        title: say('title'),
        labels: run(first, 7).map(String),
        counts,
      } as const
      if (step === 1) {
        const [books, stacks] = [first + 3, counts.slice(3).filter(Boolean)]
        return {
          words: say('least', { books }),
          figure,
          answer: sum(stacks),
          mistakes: [
            ['edge-left-out', sum(counts.slice(4))],
            ['opposite-picked', sum(counts.slice(0, 4))],
          ],
          workedSteps: [say('dots', { books }), ...addingUp(stacks)],
        }
      }
      const [low, high] = [Math.min(...values), Math.max(...values)]
      if (step === 2)
        return {
          words: say('range'),
          figure,
          answer: high - low,
          mistakes: [
            ['stopped-early', high],
            ['marks-counted', high - low + 1],
          ],
          workedSteps: [equation(high, '−', low)],
        }
      return {
        words: say('median'),
        figure,
        answer: middleOf(values),
        workedSteps: [say('middle', { count: values.length, place: (values.length + 1) / 2 })],
      }
    },
  }),
  defineSkill({
    id: 'from-a-sample',
    grade: '7',
    standards: ['7.SP.A.2'],
    focus: 'measurement',
    prerequisites: ['solve-proportions'],
    sticker: 'school',
    write({ random, step, by, within, say }) {
      const [sample, times] = [
        random.pick(by([10, 20, 50], [25, 30, 40], [20, 25, 50])),
        within([4, 10], [11, 20], [6, 12]),
      ]
      const count = drawUntil(
        () => random.int(3, sample - 3),
        (drawn) => 2 * drawn !== sample,
      )
      const wanted = step === 3 ? sample - count : count
      return {
        words: say('ask', { sample, count, everyone: sample * times, others: String(step === 3) }),
        answer: wanted * times,
        spacing: times,
        mistakes: [
          ['other-part', (sample - wanted) * times],
          ['stopped-early', wanted],
        ],
        workedSteps: [
          ...(step === 3 ? [equation(sample, '−', count)] : []),
          equation(sample * times, '÷', sample),
          equation(wanted, '×', times),
        ],
      }
    },
  }),
]
