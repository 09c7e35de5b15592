// Stories that need a change of unit, or change from a bill.
import type { Random } from '../../../random.ts'
import { asDollars, decimal, drawPair } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { when } from './errors.ts'
import { equalParts, journey, part, whole } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'
import { rateOf, rateValues, type Rate } from './units.ts'

const stories = skillsSection('measurement-stories').phrase

const CHANGED: readonly (readonly ['ribbon' | 'trip' | 'flour' | 'juice', Rate])[] = [
  ['ribbon', ['m', 100, 'cm']],
  ['trip', ['h', 60, 'min']],
  ['flour', ['kg', 1000, 'g']],
  ['juice', ['L', 1000, 'mL']],
]

/** Some of an amount in large units is used up, in small ones. `isHalf` adds half a large unit. */
function whatIsLeft(random: Random, isHalf: boolean): NumberDraft {
  const [story, rate] = random.pick(CHANGED)
  const size = rate[1]
  const [wholes, spacing] = [random.int(2, 4), size === 1000 ? 50 : 5]
  const amount = isHalf ? `${wholes} 1/2` : String(wholes)
  const used = spacing * random.int(3, size / spacing - 1)
  const inSmall = (each: number) => wholes * each + (isHalf ? each / 2 : 0)
  const [total, answer] = [inSmall(size), inSmall(size) - used]
  const values = { ...cast(random), ...rateValues(rate), amount, wholes, used, total, answer }
  const drawn = (all: string | number, left: string | number) =>
    whole([part(answer, left), part(Math.max(used, answer / 4), used, 'takenAway')], all)
  const structure = drawn(`${amount} × ${size}`, '?')
  const converted = { ...values, product: wholes * size, half: size / 2 }
  return {
    words: stories(story, values),
    answer,
    spacing: 2 * spacing,
    story: {
      structure,
      equation: `${amount} × ${size} − ${used} = ?`,
      others: [['added-instead', `${amount} × ${size} + ${used} = ?`], `${used} − ${amount} = ?`],
    },
    mistakes: [
      ['added-instead', total + used],
      ['stopped-early', total],
      ...when(size !== 100 && inSmall(100) > used, [
        size === 60 ? 'hour-of-100' : 'wrong-unit-size',
        inSmall(100) - used,
      ]),
    ],
    hint: stories('leftHint', values),
    errorHints: {
      'added-instead': stories('gone', values),
      'stopped-early': stories('gone', values),
      'wrong-unit-size': rateOf(rate),
    },
    model: structure,
    workedSteps: [
      stories('differ', values),
      { say: stories(isHalf ? 'changeHalf' : 'change', converted), show: drawn(total, '?') },
      { say: stories('subtract', values), show: drawn(total, answer) },
    ],
  }
}

function changeFromBill(random: Random): NumberDraft {
  const [count, price] = drawPair(
    () => random.int(2, 4),
    () => 5 * random.int(21, 48),
    (many, cents) => (many * cents) % 100 !== 0,
  )
  const cost = count * price
  const [bill, nextDollar] = [cost < 400 ? 5 : cost < 900 ? 10 : 20, 100 * Math.ceil(cost / 100)]
  const amount = (cents: number) => asDollars(decimal(cents, 2))
  const money = (cents: number) => `$${amount(cents)}`
  const change = 100 * bill - cost
  const values = {
    ...cast(random),
    count,
    cents: price,
    allCents: cost,
    price: money(price),
    cost: money(cost),
    bill: `$${bill}`,
    next: money(nextDollar),
    coins: money(nextDollar - cost),
    dollars: money(100 * bill - nextDollar),
    change: money(change),
  }
  const structure = whole([...equalParts(count, amount(price), 2), part(3, '?', 'second')], values.bill)
  const stops = [values.cost, values.next, values.bill]
  return {
    words: stories('buys', values),
    answer: decimal(change, 2),
    unit: '$',
    notation: asDollars,
    spacing: decimal(random.pick([10, 50]), 2),
    story: {
      structure,
      equation: `${bill} − ${count} × ${amount(price)} = ?`,
      others: [
        `${bill} − ${amount(price)} = ?`,
        ['added-instead', `${bill} + ${count} × ${amount(price)} = ?`],
      ],
    },
    mistakes: [['stopped-early', decimal(cost, 2)]],
    hint: stories('buysHint', values),
    errorHints: {
      'stopped-early': stories('onlyCost', values),
      'added-instead': stories('paidFrom', values),
    },
    model: structure,
    workedSteps: [
      {
        say: stories('cost', values),
        show: whole([part(2 * count, values.cost), part(3, '?', 'second')], values.bill),
      },
      { say: stories('countUp', values), show: journey(stops, [values.coins]) },
      { say: stories('countOn', values), show: journey(stops, [values.coins, values.dollars]) },
    ],
  }
}

export const MEASURE_STORIES = [
  defineSkill({
    id: 'measurement-stories',
    grade: '4',
    standards: ['4.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['large-units-to-small', 'money-stories'],
    sticker: 'convenience-store',
    write: ({ random, step }) => (step === 3 ? changeFromBill(random) : whatIsLeft(random, step === 2)),
  }),
]
