// Sorting, charts and averages.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { countingTo, miscounts } from '../methods/counting.ts'
import { addingUp } from '../methods/multiplying.ts'
import { asMixed, drawUntil, over, ratio, run, sum, twoDifferent } from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'
import { nounValues } from '../things.ts'

const { phrase } = skillsSection('family-data')

/** `unit` is the smallest difference between bars. */
function barGraph(
  random: Random,
  asked: 'one' | 'more' | 'both',
  { count, most, scale, unit = scale }: { count: number; most: number; scale: number; unit?: number },
): NumberDraft {
  const values = random
    .shuffle(run(1, most / unit))
    .slice(0, count)
    .map((units) => units * unit)
  const bars = random
    .shuffle(COUNTING_PICTURES)
    .slice(0, count)
    .map((picture, at) => ({ picture, value: values[at] ?? 0 }))
  const [first = { picture: 'star', value: 0 }, second = first] = random
    .shuffle(bars)
    .slice(0, 2)
    .sort((a, b) => b.value - a.value)
  const [a, b] = [first.value, second.value]
  const answer = { one: a, more: a - b, both: a + b }[asked]
  const read = [first, second].map(({ picture, value }) => phrase('reads', { ...nounValues(picture), value }))
  return {
    words: phrase(asked, { ...nounValues(first.picture), others: nounValues(second.picture).things }),
    figure: { kind: 'bars', bars, scale },
    answer,
    spacing: unit,
    mistakes: [
      ['scale-ignored', ratio(answer, scale)],
      ['stopped-early', a],
      ...(asked === 'more' ? [['added-instead', a + b] as const] : []),
    ],
    workedSteps: asked === 'one' ? read.slice(0, 1) : [...read, equation(a, asked === 'more' ? '−' : '+', b)],
  }
}

export const DATA = [
  defineSkill({
    id: 'sort-and-count',
    grade: 'k',
    standards: ['K.MD.B.3'],
    focus: 'measurement',
    prerequisites: ['count-to-10'],
    sticker: 'bucket',
    write({ random, by, within }) {
      const [wanted = 'star', ...others] = random.shuffle(COUNTING_PICTURES).slice(0, by(2, 2, 3))
      const [count, rest] = twoDifferent(() => within([2, 4], [3, 6], [3, 7]))
      const pictures = random.shuffle([
        ...run(0, count).map(() => wanted),
        ...run(0, rest).map((at) => others[at % others.length] ?? wanted),
      ])
      return {
        words: phrase('one', nounValues(wanted)),
        figure: { kind: 'row', pictures, blank: false },
        answer: count,
        mistakes: [['other-part', rest], ...miscounts(count)],
        workedSteps: [countingTo(count)],
      }
    },
  }),
  defineSkill({
    id: 'simple-charts',
    grade: '1',
    standards: ['1.MD.C.4'],
    focus: 'measurement',
    prerequisites: ['sort-and-count', 'subtract-within-10'],
    sticker: 'clipboard',
    write: ({ random, by }) => barGraph(random, by('one', 'both', 'more'), { count: 3, most: 7, scale: 1 }),
  }),
  defineSkill({
    id: 'bar-graphs',
    grade: '2',
    standards: ['2.MD.D.10'],
    focus: 'measurement',
    prerequisites: ['simple-charts'],
    sticker: 'bar-chart',
    write: ({ random, by }) => barGraph(random, by('one', 'both', 'more'), { count: 4, most: 10, scale: 1 }),
  }),
  defineSkill({
    id: 'scaled-graphs',
    grade: '3',
    standards: ['3.MD.B.3'],
    focus: 'measurement',
    prerequisites: ['bar-graphs', 'skip-count'],
    sticker: 'cityscape',
    write({ random, step, by }) {
      const scale = random.pick(by([2, 5, 10], [2, 5, 10], [2, 10]))
      return barGraph(random, by('one', 'more', random.pick(['more', 'both'])), {
        count: 4,
        most: 8 * scale,
        scale,
        unit: step === 3 ? scale / 2 : scale,
      })
    },
  }),
  defineSkill({
    id: 'line-plots',
    grade: '4',
    standards: ['4.MD.B.4'],
    focus: 'measurement',
    prerequisites: ['fractions-of-an-inch', 'add-like-fractions'],
    sticker: 'beetle',
    write({ random, step, within, say }) {
      const first = within([1, 3], [1, 2], [3, 6])
      const counts = drawUntil(
        () => run(0, 6).map(() => random.int(0, 3)),
        (drawn) => sum(drawn.slice(3)) > 2 && sum(drawn.slice(0, 3)) > 1,
      )
      const label = (at: number) => (step === 3 ? asMixed(ratio(first + at, 8)) : `${first + at}/8`)
      const figure = { kind: 'dotPlot', title: say('title'), labels: run(0, 6).map(label), counts } as const
      if (step === 1) {
        const longer = counts.slice(3).filter(Boolean)
        return {
          words: say('longer', { length: label(2) }),
          figure,
          answer: sum(longer),
          mistakes: [
            ['counted-the-start', sum(counts.slice(2))],
            ['opposite-picked', sum(counts.slice(0, 2))],
          ],
          workedSteps: [say('dots', { length: label(2) }), ...addingUp(longer)],
        }
      }
      const [low, high] = [first + counts.findIndex(Boolean), first + counts.findLastIndex(Boolean)]
      return {
        words: say('range'),
        figure,
        answer: ratio(high - low, 8),
        notation: over(8),
        spacing: ratio(1, 8),
        mistakes: [
          ['stopped-early', ratio(high, 8)],
          ['marks-counted', ratio(high - low + 1, 8)],
        ],
        workedSteps: [`${high}/8 − ${low}/8 = ${high - low}/8`],
      }
    },
  }),
]
