// Stories whose numbers come as fractions, decimals and percents at once.
import type { Random } from '../../../random.ts'
import { bars, type Bar } from '../../figures/manipulatives/bar-model.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { equation } from '../../math/expressions.ts'
import {
  asDollars,
  asFraction,
  asMixed,
  decimal,
  drawPair,
  exact,
  ratio,
  written,
  type Exact,
} from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { lineThrough } from '../numbers/lines.ts'
import { cast } from '../things.ts'
import { equalParts } from './bars.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('many-step-stories')

function spending(random: Random): NumberDraft {
  const [share, percent] = drawPair(
    () => random.pick([20, 25, 40, 50, 60]),
    () => random.pick([10, 15, 20, 30, 35]),
    (a, b) => a !== b && a + b <= 80 && a + b !== 50,
  )
  const [total, left] = [20 * random.int(2, 9), 100 - share - percent]
  const [fraction, answer] = [asFraction(ratio(share, 100)), (total * left) / 100]
  const values = { ...cast(random), total, fraction, percent, share }
  const money = (game: string, rest: string) =>
    bars({
      parts: [
        { size: share, label: game, look: 'takenAway' },
        { size: Math.max(percent, 20), label: `${percent}%`, look: 'takenAway' },
        { size: left, label: rest },
      ],
      total: `$${total}`,
    })
  const model = money(fraction, '?')
  return {
    words: phrase('spend', values),
    answer,
    unit: '$',
    spacing: total / 20,
    mistakes: [
      ['other-part', total - answer],
      ['percent-as-amount', total - (total * share) / 100 - percent],
    ],
    story: {
      structure: model,
      equation: `${total} × (1 − ${fraction} − ${percent}%) = ?`,
      others: [
        ['other-part', `${total} × (${fraction} + ${percent}%) = ?`],
        `${total} − ${fraction} − ${percent}% = ?`,
      ],
    },
    hint: phrase('spendHint', values),
    errorHints: { 'other-part': phrase('spent') },
    model,
    workedSteps: [
      { say: phrase('sameForm', values), show: money(`${share}%`, '?') },
      {
        say: phrase('rest', { done: `100% − ${share}% − ${percent}% = ${left}%` }),
        show: money(`${share}%`, `${left}%`),
      },
      {
        say: phrase('amount', { done: equation(decimal(left, 2), '×', total) }),
        show: money(`${share}%`, `$${answer}`),
      },
    ],
  }
}

function raising(random: Random): NumberDraft {
  const [wage, percent] = [2 * random.int(5, 12), random.pick([10, 20, 25, 50])]
  // A phone has room for the pay of no more hours than this.
  const time = exact(random.int(1, 3)).add(ratio(1, 2))
  const raise = decimal(wage * percent, 2)
  const [hourly, hours] = [raise.add(wage), asMixed(time)]
  const answer = hourly.mul(time)
  const values = { ...cast(random), wage, percent, hours, decimal: written(time) }
  const dollars = (amount: Exact) => `$${asDollars(amount)}`
  const oneHour = (ofRaise: string, total?: string): Bar => ({
    parts: [
      { size: 1.2, label: `$${wage}` },
      { size: 0.8, label: ofRaise, look: 'second' },
    ],
    total,
  })
  const allHours = (ofHour: string | null, total: string): Bar => ({
    parts: [...equalParts(time.floor().valueOf(), ofHour, 2), { size: 1, label: '1/2' }],
    total,
  })
  const model = bars(oneHour(`${percent}%`), allHours(null, '?'))
  return {
    words: phrase('raise', values),
    answer,
    unit: '$',
    notation: asDollars,
    spacing: time,
    mistakes: [
      ['stopped-early', hourly],
      ['percent-as-amount', time.mul(wage + percent)],
    ],
    story: {
      structure: model,
      equation: `${wage} × (1 + ${percent}%) × ${hours} = ?`,
      others: [
        ['percent-as-amount', `(${wage} + ${percent}) × ${hours} = ?`],
        `${wage} × ${percent}% × ${hours} = ?`,
      ],
    },
    hint: phrase('raiseHint', values),
    errorHints: { 'stopped-early': phrase('oneHour') },
    model,
    workedSteps: [
      {
        say: phrase('extra', {
          percent,
          done: `${written(decimal(percent, 2))} × ${wage} = ${asDollars(raise)}`,
        }),
        show: bars(oneHour(dollars(raise))),
      },
      {
        say: phrase('hourly', { done: `${wage} + ${asDollars(raise)} = ${asDollars(hourly)}` }),
        show: bars(oneHour(dollars(raise), dollars(hourly))),
      },
      {
        say: phrase('pay', {
          ...values,
          done: `${asDollars(hourly)} × ${values.decimal} = ${asDollars(answer)}`,
        }),
        show: bars(allHours(dollars(hourly), dollars(answer))),
      },
    ],
  }
}

function cooling(random: Random): NumberDraft {
  const [pace, hours] = [ratio(random.pick([5, 6, 7, 9, 10]), 4), 2 * random.int(2, 4)]
  const start = decimal(10 * random.int(1, 4) + random.int(1, 9), 1)
  const fall = pace.mul(hours)
  const answer = start.sub(fall)
  const values = { start: written(start), rate: asMixed(pace), hours }
  const { line, at, pointAt } = lineThrough([start, answer])
  const parts = `${hours} × ${values.rate}`
  // To scale, it would show where the fall ends.
  const structure: NumberLine = {
    kind: 'numberLine',
    marks: ['?', values.start],
    open: true,
    jumps: [{ from: 1, to: 0, label: parts }],
    frog: null,
  }
  return {
    words: phrase('cooling', values),
    answer,
    least: 'any',
    mistakes: [
      ['sign-mistaken', answer.neg()],
      ['added-instead', start.add(fall)],
      ['stopped-early', fall.neg()],
    ],
    story: {
      structure,
      equation: `${values.start} − ${parts} = ?`,
      others: [
        ['added-instead', `${values.start} + ${parts} = ?`],
        ['order-swapped', `${parts} − ${values.start} = ?`],
      ],
    },
    hint: phrase('coolingHint', values),
    errorHints: { 'stopped-early': phrase('onlyFall') },
    model: { ...line, points: [pointAt(start)] },
    workedSteps: [
      phrase('asDecimal', { done: `${values.rate} = ${written(pace)}` }),
      {
        say: phrase('fall', { hours, done: equation(hours, '×', pace) }),
        show: { ...structure, jumps: [{ from: 1, to: 0, label: written(fall.neg()) }] },
      },
      {
        say: phrase('below', { ...values, done: equation(start, '−', fall) }),
        show: {
          ...line,
          points: [start, answer].map(pointAt),
          jumps: [{ from: at(start), to: at(answer), label: written(fall.neg()) }],
        },
      },
    ],
  }
}

export const MANY_STEP_STORIES = [
  defineSkill({
    id: 'many-step-stories',
    grade: '7',
    standards: ['7.EE.B.3'],
    focus: 'algebra',
    prerequisites: ['percent-of', 'signed-calculations'],
    sticker: 'shopping-cart',
    write: ({ random, by }) => by(spending, raising, cooling)(random),
  }),
]
