// Using a trend line, and two-way tables.
import type { Random } from '../../../random.ts'
import type { Figure } from '../../figures/figure.ts'
import { linear } from '../../math/expressions.ts'
import { drawUntil } from '../../math/numbers.ts'
import { among, type Draft, type NumberDraft } from '../../questions/draft.ts'
import { when } from './errors.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { equalParts, part, scaling, whole } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const tables = skillsSection('two-way-tables').phrase

/** A grade's students, and how many of them travel in the way that is asked about. */
interface Row {
  size: number
  count: number
}

function travelTable(walks: boolean, seventh: Row, eighth: Row): Figure {
  const row = (grade: number, { size, count }: Row) => [
    tables('grade', { grade }),
    ...(walks ? [size - count, count] : [count, size - count]).map(String),
  ]
  return { kind: 'table', rows: [['', tables('bus'), tables('walk')], row(7, seventh), row(8, eighth)] }
}

const rowOf = (random: Random, size: number): Row => ({ size, count: random.int(4, size - 4) })

function columnTotal(random: Random, walks: boolean): NumberDraft {
  const [seventh, eighth] = [rowOf(random, random.int(20, 40)), rowOf(random, random.int(20, 40))]
  const [a, b] = [seventh.count, eighth.count]
  const values = { walks: String(walks), a, b, answer: a + b }
  const joined = (total: number | string) => whole([part(a), part(b, b, 'second')], total)
  return {
    words: tables('total', values),
    figure: travelTable(walks, seventh, eighth),
    answer: a + b,
    mistakes: [
      ['stopped-early', a],
      ['other-part', seventh.size + eighth.size - a - b],
    ],
    hint: tables('totalHint', values),
    errorHints: { 'stopped-early': tables('oneGrade'), 'other-part': tables('otherColumn') },
    model: whole([part(a, null), part(b, null, 'second')], '?'),
    workedSteps: [
      { say: tables('column', values), show: joined('?') },
      { say: tables('add', values), show: joined(a + b) },
    ],
  }
}

function rowPercent(random: Random, walks: boolean): NumberDraft {
  const [asked, other] = [rowOf(random, random.pick([20, 25, 50])), rowOf(random, random.int(20, 40))]
  const [grade, { size, count }] = [random.int(7, 8), asked]
  const [times, answer] = [100 / size, (100 * count) / size]
  const values = { walks: String(walks), grade, count, rest: size - count, size, times, answer }
  return {
    words: tables('row', values),
    figure: grade === 7 ? travelTable(walks, asked, other) : travelTable(walks, other, asked),
    answer,
    unit: '%',
    spacing: times,
    most: 100,
    mistakes: [
      ['other-part', 100 - answer],
      ['percent-as-amount', count],
      ...when((100 * count) % (size - count) === 0, ['part-to-part', (100 * count) / (size - count)]),
    ],
    hint: tables('rowHint', values),
    errorHints: {
      'other-part': tables('otherColumn'),
      'percent-as-amount': tables('howMany'),
      'part-to-part': tables('wholeRow', values),
    },
    model: whole([part(count), part(size - count, size - count, 'second')], '?'),
    workedSteps: [
      {
        say: tables('rowTotal', values),
        show: whole([part(count), part(size - count, size - count, 'second')], size),
      },
      { say: tables('toHundred', values), show: scaling([size, 100], [count, '?'], `× ${times}`) },
      { say: tables('percent', values), show: scaling([size, 100], [count, answer], `× ${times}`) },
    ],
  }
}

/** The grades differ in size. Where the smaller has the greater share, it still has the smaller count. */
function likelierGrade(random: Random, walks: boolean): Draft {
  const [first = 20, second = 50] = random.shuffle([random.pick([20, 25]), 50])
  const verdict = random.int(0, 2)
  const percentOf = ({ size, count }: Row) => (100 * count) / size
  const [seventh, eighth] = drawUntil(
    () => [rowOf(random, first), rowOf(random, second)] as const,
    ([a, b]) => {
      const lead = percentOf(a) - percentOf(b)
      if (verdict === 2) return lead === 0
      const [ahead, behind] = verdict === 0 ? [a, b] : [b, a]
      const misleads = ahead.size > behind.size || ahead.count < behind.count
      return misleads && (verdict === 0 ? lead : -lead) >= 10 && Math.abs(lead) <= 30
    },
  )
  const shares = bars(
    ...[seventh, eighth].map((row, at) => ({
      name: tables('grade', { grade: 7 + at }),
      parts: [part(percentOf(row), `${percentOf(row)}%`), part(100 - percentOf(row), null, 'gap')],
    })),
  )
  const share = (grade: number, row: Row) => tables('share', { grade, ...row, percent: percentOf(row) })
  return {
    words: tables('likelier', { walks: String(walks) }),
    figure: travelTable(walks, seventh, eighth),
    ...among([tables('grade', { grade: 7 }), tables('grade', { grade: 8 }), tables('alike')], verdict),
    hint: tables('likelierHint'),
    workedSteps: [
      tables('sizes', { first, second }),
      share(7, seventh),
      { say: share(8, eighth), show: shares },
    ],
  }
}

export const PAIRED_DATA = [
  defineSkill({
    id: 'trend-lines',
    grade: '8',
    standards: ['8.SP.A.3'],
    focus: 'measurement',
    prerequisites: ['scatter-plots', 'two-step-equations'],
    sticker: 'herb',
    write({ random, step, by, say }) {
      // A number that played two parts could be picked for the wrong reason.
      const [slope, start, weeks] = drawUntil(
        () => [random.int(2, 6), random.int(3, 15), random.int(3, 8)] as const,
        ([rate, begin, time]) => new Set([rate, begin, time, rate * time]).size === 4,
      )
      const [growth, height] = [slope * weeks, slope * weeks + start]
      const values = { model: say('model'), slope, start, weeks, growth, height }
      const begun = part(Math.min(start, 2 * slope), start, 'second')
      const weekly = equalParts(weeks, slope, slope)
      const asked = {
        words: say(by('predict', 'grows', 'when'), values),
        math: `y = ${linear(slope, start)}`,
      }
      if (step === 3)
        return {
          ...asked,
          answer: weeks,
          mistakes: [
            ['stopped-early', growth],
            ...when((height + start) % slope === 0, ['not-undone', (height + start) / slope]),
            ...when(height % slope === 0, ['start-ignored', height / slope]),
          ],
          hint: say('whenHint', values),
          errorHints: { 'stopped-early': say('onlyGrowth'), 'start-ignored': say('hadStart', values) },
          model: whole([begun, part(growth, `${slope}x`)], height),
          workedSteps: [
            say('meaning', values),
            { say: say('needed', values), show: whole([begun, part(growth)], height) },
            { say: say('weeks', values), show: whole([begun, ...weekly], height) },
          ],
        }
      if (step === 2)
        return {
          ...asked,
          answer: growth,
          nearMisses: [
            height,
            start * weeks,
            slope + weeks,
            growth - slope,
            growth + slope,
            slope,
            growth + 2 * slope,
          ].filter((miss) => miss !== growth),
          hint: say('growsHint'),
          model: whole(equalParts(weeks, null), '?'),
          workedSteps: [
            { say: say('meaning', values), show: whole(weekly, '?') },
            { say: say('onlySlope', values), show: whole(weekly, growth) },
          ],
        }
      return {
        ...asked,
        answer: height,
        mistakes: [
          ['start-ignored', growth],
          ['order-swapped', start * weeks + slope],
        ],
        hint: say('predictHint', values),
        errorHints: { 'start-ignored': say('hadStart', values), 'order-swapped': say('meaning', values) },
        model: whole([begun, ...weekly], '?'),
        workedSteps: [
          say('meaning', values),
          { say: say('grown', values), show: whole([begun, part(growth)], '?') },
          { say: say('onTop', values), show: whole([begun, part(growth)], height) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'two-way-tables',
    grade: '8',
    standards: ['8.SP.A.4'],
    focus: 'measurement',
    prerequisites: ['percent-of'],
    sticker: 'spiral-calendar',
    write: ({ random, by }) => by(columnTotal, rowPercent, likelierGrade)(random, random.chance(0.5)),
  }),
]
