// Summing up data with one number.
import type { Random } from '../../../random.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { inOrder, meanOf, medianOf, middleOf, middleTwo } from './averages.ts'
import { dotPlot, missingDot, stacksFrom, valuesOf } from './dots.ts'
import { when } from './errors.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { equalParts, hopping, numberLine, part } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const books = skillsSection('dot-plots').phrase

function bookPlot(random: Random) {
  const first = random.int(1, 4)
  const counts = drawUntil(
    () => run(0, 7).map(() => random.int(0, 4)),
    (drawn) =>
      sum(drawn) % 2 === 1 &&
      2 * (drawn[0] ?? 0) < sum(drawn) &&
      drawn[3] !== 0 &&
      sum(drawn.slice(4)) > 1 &&
      sum(drawn.slice(0, 3)) > 1,
  )
  return {
    first,
    counts,
    values: valuesOf(first, counts),
    figure: dotPlot(books('title'), run(first, 7), counts),
  }
}

function atLeast(random: Random): NumberDraft {
  const { first, counts, figure } = bookPlot(random)
  const edge = { books: first + 3 }
  return {
    words: books('least', edge),
    figure,
    ...stacksFrom(run(first, 7), counts, 3, books('orMore', edge)),
    mistakes: [
      ['edge-left-out', sum(counts.slice(4))],
      ['opposite-picked', sum(counts.slice(0, 4))],
    ],
    hint: books('leastHint', edge),
    errorHints: { 'opposite-picked': books('orMore', edge) },
  }
}

function rangeOfDots(random: Random): NumberDraft {
  const { first, values, figure } = bookPlot(random)
  const [low, high] = [Math.min(...values), Math.max(...values)]
  const line = numberLine(run(first, 7), {
    points: [{ at: low - first }, { at: high - first }],
    frog: low - first,
  })
  return {
    words: books('range'),
    figure,
    answer: high - low,
    mistakes: [
      ['stopped-early', high],
      ['marks-counted', high - low + 1],
    ],
    hint: books('rangeHint'),
    errorHints: { 'stopped-early': books('onlyMost') },
    model: line,
    workedSteps: [
      books('ends', { low, high }),
      {
        say: books('distance', { low, high, range: high - low }),
        show: hopping(line, low - first, high - first),
      },
    ],
  }
}

function medianOfDots(random: Random): NumberDraft {
  const { first, counts, values, figure } = bookPlot(random)
  const [answer, place] = [middleOf(values), (values.length + 1) / 2]
  const totals = counts.map((_, at) => sum(counts.slice(0, at + 1)))
  const counted = (upTo: number) =>
    numberLine(run(first, 7), {
      points: run(0, upTo).map((at) => ({ at, label: String(totals[at]) })),
      frog: Math.max(0, upTo - 1),
    })
  const before = { count: totals[answer - first - 1] ?? 0, books: answer - 1 }
  return {
    words: books('median'),
    figure,
    answer,
    hint: books('medianHint'),
    model: counted(0),
    workedSteps: [
      books('middle', { count: values.length, place, side: place - 1 }),
      { say: books('soFar', before), show: counted(answer - first) },
      { say: books('reached', { place, books: answer }), show: counted(answer - first + 1) },
    ],
  }
}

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
        () => run(0, count).map(() => random.int(by(2, 4, 6), by(12, 20, 30))),
        (drawn) => sum(drawn) % count === 0 && medianOf(drawn) !== meanOf(drawn),
      )
      const [total, mean] = [sum(values), meanOf(values)]
      const evened = (all: number | null, each: number | string) =>
        bars(
          { parts: values.map((value) => part(value)), ...(all !== null && { total: String(all) }) },
          { parts: equalParts(count, each, mean).map((share) => ({ ...share, look: 'second' })) },
        )
      return {
        words: say('ask'),
        math: values.join(', '),
        answer: mean,
        mistakes: [
          ['stopped-early', total],
          ['averages-swapped', medianOf(values)],
        ],
        hint: say('share', { count }),
        errorHints: { 'stopped-early': say('onlyTotal', { count }) },
        model: evened(null, '?'),
        workedSteps: [
          say('fair', { count }),
          { say: say('add', { sum: `${values.join(' + ')} = ${total}` }), show: evened(total, '?') },
          { say: say('divide', { total, count, mean }), show: evened(total, mean) },
        ],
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
        (drawn) => Number.isInteger(medianOf(drawn)) && middleOf(drawn) !== medianOf(drawn),
      )
      const sorted = inOrder(values)
      const [[low, high], last, median] = [middleTwo(sorted), sorted.length - 1, middleOf(sorted)]
      const line = numberLine(sorted, { open: true })
      const inward = (pairs: number) => ({
        ...line,
        jumps: run(0, pairs).flatMap((at) => [
          { from: at, to: at + 1 },
          { from: last - at, to: last - at - 1 },
        ]),
      })
      return {
        words: say('ask'),
        math: values.join(', '),
        answer: median,
        // If only the answer came from the list, it could be picked without any ordering.
        nearMisses: [...sorted, median - 1, median + 1].filter((miss) => miss !== median),
        mistakes: [
          ['not-sorted', middleOf(values)],
          ...when(Number.isInteger(meanOf(values)), ['averages-swapped', meanOf(values)]),
        ],
        hint: say(step === 3 ? 'evenHint' : 'oddHint', { least: sorted[0] ?? 0 }),
        model: { ...line, labelled: [0, last] },
        workedSteps: [
          { say: say('sorted', { values: sorted.join(', ') }), show: line },
          ...(step === 3
            ? [
                { say: say('two', { low, high }), show: inward(2) },
                {
                  say: say('halfway', { low, high, median }),
                  show: { ...inward(2), points: [{ at: 2.5, label: String(median) }] },
                },
              ]
            : [{ say: say('one', { median }), show: { ...inward(2), points: [{ at: 2 }] } }]),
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
      if (step === 1) return random.chance(0.5) ? missingDot(random, say('title'), 7) : atLeast(random)
      return step === 2 ? rangeOfDots(random) : medianOfDots(random)
    },
  }),
]
