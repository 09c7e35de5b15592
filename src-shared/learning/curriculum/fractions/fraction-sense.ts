// What a fraction is: a part of a shape, and a place on a line.
import type { Random } from '../../../random.ts'
import type { FractionBars } from '../../figures/manipulatives/fraction-bars.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { equation } from '../../math/expressions.ts'
import { over, ratio, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { building, type NumberDraft } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { hops } from '../numbers/lines.ts'
import { EQUAL_SHARES, WHOLES } from './equal-shares.ts'
import { bar, bars, barModel, placesNear, unnamedBar } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const naming = skillsSection('name-fractions').phrase

/** Each large part is two, three or four of the smallest, which can be judged by eye. */
const UNEVEN_CUTS = [
  [2, 1, 1],
  [1, 1, 2],
  [3, 1, 1, 1],
  [1, 1, 1, 3],
  [1, 1, 2, 2],
  [1, 1, 2, 4],
  [4, 2, 1, 1],
  [1, 1, 2, 2, 2],
] as const

function unequalParts(random: Random): NumberDraft {
  const sizes = random.pick(UNEVEN_CUTS)
  const shaded = random.int(1, 2)
  const [top, bottom] = [sum(sizes.slice(0, shaded)), sum(sizes)]
  return {
    words: naming('shaded'),
    figure: { kind: 'parts', whole: random.pick(WHOLES), parts: sizes.length, shaded, sizes },
    answer: ratio(top, bottom),
    notation: over(bottom),
    mistakes: [
      ['unequal-parts', `${shaded}/${sizes.length}`],
      ['other-part', ratio(bottom - top, bottom)],
    ],
    nearMisses: [
      ratio(top + 1, bottom),
      ratio(top - 1, bottom),
      ratio(top, bottom + 1),
      ratio(top, bottom + 2),
      ratio(top, 2 * bottom),
    ],
    hint: naming('unequalHint'),
    model: barModel({
      parts: sizes.map((size, at) => ({ size, label: null, look: at < shaded ? undefined : 'gap' })),
    }),
    workedSteps: [
      naming('unequal'),
      { say: naming('recut', { bottom }), show: unnamedBar(top, bottom) },
      { say: naming('count', { top, bottom, white: 'false' }), show: bars(bar(top, bottom)) },
    ],
  }
}

export const FRACTION_SENSE = [
  ...EQUAL_SHARES,
  defineSkill({
    id: 'name-fractions',
    grade: '3',
    standards: ['3.NF.A.1', '3.G.A.2'],
    focus: 'fractions',
    prerequisites: ['equal-shares'],
    sticker: 'lemon',
    compact: 'slow',
    write({ random, step, by, say }) {
      if (step === 3 && random.chance(0.5)) return unequalParts(random)
      const bottom = random.pick(by([2, 3, 4], [6, 8], [3, 4, 6, 8]))
      const top = random.int(1, bottom - 1)
      const shaded = step === 3 ? bottom - top : top
      const values = { top, bottom, white: String(step === 3) }
      return {
        words: say(step === 3 ? 'white' : 'shaded'),
        figure: { kind: 'parts', whole: random.pick(WHOLES), parts: bottom, shaded },
        answer: ratio(top, bottom),
        notation: over(bottom),
        mistakes: [
          ['part-to-part', `${top}/${bottom - top}`],
          ['other-part', ratio(bottom - top, bottom)],
          ['order-swapped', `${bottom}/${top}`],
        ],
        nearMisses: [
          ...[-2, -1, 1].map((off) => ratio(top + off, bottom)),
          ...[1, 2, bottom].map((more) => ratio(top, bottom + more)),
          ratio(1, bottom + 4),
        ],
        errorHints: { 'order-swapped': say('upsideDown') },
        hint: say('hint', values),
        model: unnamedBar(shaded, bottom),
        workedSteps: [
          { say: say('cut', values), show: bars(bar(1, bottom)) },
          {
            say: say('count', values),
            show: step === 3 ? unnamedBar(shaded, bottom) : bars(bar(top, bottom)),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'shade-fractions',
    grade: '3',
    standards: ['3.NF.A.1', '3.NF.A.3'],
    focus: 'fractions',
    prerequisites: ['name-fractions'],
    sticker: 'window',
    write({ random, step, by, say }) {
      const bottom = random.pick(step < 3 ? [4, 5, 6, 8] : [2, 3, 4, 6])
      const size = step < 3 ? 1 : random.int(2, 12 / bottom)
      const [top, parts] = [random.int(1, bottom - 1), bottom * size]
      const shaded = by(top, bottom - top, top * size)
      const values = { top, bottom, parts, size, fraction: `${top}/${bottom}` }
      const shading = (count: number) => unnamedBar(count, parts)
      const made: [Misconception, number][] = [['other-part', parts - shaded]]
      if (step === 3) made.push(['numerators-left', top])
      const errors = made
        .filter(() => step < 3 || top !== parts - shaded)
        .map(([error, count]): [Misconception, FractionBars] => [error, shading(count)])
      return {
        words: say(step === 2 ? 'leave' : 'shade', values),
        ...building(shading(0), shading(shaded), [...errors, ...placesNear(shaded, parts).map(shading)]),
        errorHints: { 'numerators-left': say('topOnly', values) },
        hint: say(by('hint', 'leaveHint', 'groupHint'), values),
        model: shading(0),
        workedSteps: [
          step < 3
            ? { say: say('each', values), show: bars(bar(1, bottom)) }
            : {
                say: say('group', { ...values, sharing: equation(parts, '÷', bottom) }),
                show: unnamedBar(0, bottom, { split: size }),
              },
          {
            say: say(by('take', 'rest', 'groups'), { ...values, rest: equation(bottom, '−', top) }),
            show: bars(bar(shaded, parts)),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'fractions-on-a-line',
    grade: '3',
    standards: ['3.NF.A.2'],
    focus: 'fractions',
    prerequisites: ['name-fractions', 'number-lines'],
    sticker: 'railway-track',
    write({ random, step, by, say }) {
      const bottom = random.pick(by([3, 4], [6, 8], [2, 3, 4, 6]))
      const top = random.int(1, bottom - 1) + (step === 3 && random.chance(0.7) ? bottom : 0)
      const places = run(0, bottom * by(1, 1, 2) + 1)
      const labelled = places.filter((at) => at % bottom === 0)
      const marks = places.map((at) => (labelled.includes(at) ? String(at / bottom) : `${at}/${bottom}`))
      const line = (frog: number | null): NumberLine => ({ kind: 'numberLine', marks, labelled, frog })
      const stepsOn = (shown: NumberLine) => [
        { say: say('jumps', { bottom }), show: { ...shown, jumps: hops(0, bottom) } },
        ...(top > bottom ? [{ say: say('beyond', { bottom }), show: { ...shown, frog: bottom } }] : []),
        {
          say: say('reach', { top, bottom }),
          show: { ...shown, labelled: [...labelled, top], jumps: hops(0, top), frog: top },
        },
      ]
      if (random.chance(0.5))
        return {
          words: say('place', { top, bottom }),
          ...building(line(null), line(top), [
            ['marks-counted', line(top - 1)],
            ...placesNear(top, places.length - 1).map(line),
            line(0),
          ]),
          hint: say('placeHint', { top, bottom }),
          model: line(0),
          workedSteps: stepsOn(line(0)),
        }
      const model = { ...line(0), points: [{ at: top }] }
      return {
        words: say('ask'),
        figure: {
          kind: 'numberLine',
          dot: top,
          labels: marks.map((mark, at) => (labelled.includes(at) ? mark : null)),
        },
        answer: ratio(top, bottom),
        notation: over(bottom),
        mistakes: [
          ['marks-counted', `${top + 1}/${bottom + 1}`],
          ['marks-counted', `${top}/${bottom + 1}`],
        ],
        nearMisses: [
          ...[-2, -1, 1, 2].map((off) => ratio(top + off, bottom)),
          ratio(top, 2 * bottom),
          ratio(top, bottom + 2),
        ],
        hint: say('hint'),
        model,
        workedSteps: stepsOn(model),
      }
    },
  }),
]
