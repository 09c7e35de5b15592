// Amounts for each one: prices and speeds.
import {
  asDollars,
  asFraction,
  decimal,
  drawPair,
  drawUntil,
  gcd,
  isWhole,
  ratio,
  type Exact,
} from '../../math/numbers.ts'
import { divisionStory } from './division-story.ts'
import { doubleLine } from './double-line.ts'
import { properFraction } from './equivalence.ts'
import { barModel, equalParts } from './models.ts'
import { defineSkill } from './strand.ts'

export const RATES = [
  defineSkill({
    id: 'unit-rates',
    grade: '6',
    standards: ['6.RP.A.2', '6.RP.A.3'],
    focus: 'division',
    prerequisites: ['divide-decimals', 'write-ratios'],
    sticker: 'bicycle',
    write({ random, step, by, say }) {
      const [count, wanted] = drawPair(
        () => random.int(3, 6),
        () => random.int(2, 9),
        (a, b) => gcd(a, b) === 1,
      )
      const rate = by(
        ratio(5 * random.int(8, 18), 1),
        decimal(25 * random.int(5, 15), 2),
        decimal(5 * random.int(3, 9), 1),
      )
      const total = rate.mul(count)
      const story = by('speed', 'price', 'more')
      const amount = (value: Exact) => `${step === 1 ? '' : '$'}${asDollars(value)}`
      const values = { story, count, wanted, total: asDollars(total) }
      const showing = (each: string | null, cost = '?') =>
        barModel(
          { parts: equalParts(count, each, 1), total: amount(total) },
          ...(step === 3 ? [{ parts: equalParts(wanted, each, 1), total: cost }] : []),
        )
      const model = showing(step === 3 ? null : '?')
      const forOne = [
        say('why', values),
        {
          say: say('one', { story, result: `${amount(total)} ÷ ${count} = ${amount(rate)}` }),
          show: showing(amount(rate)),
        },
      ]
      const shared = {
        words: say(story, values),
        hint: say('hint', values),
        model,
        ...(step === 1
          ? { spacing: 5 }
          : ({ unit: '$', notation: asDollars, spacing: decimal(by(25, 25, 50), 2) } as const)),
      }
      if (step < 3)
        return {
          ...shared,
          answer: rate,
          mistakes: [
            ['multiplied-instead', total.mul(count)],
            ['subtracted-to-divide', total.sub(count)],
          ],
          errorHints: { 'subtracted-to-divide': say('shareIt', values) },
          story: divisionStory(model, values.total, String(count)),
          workedSteps: forOne,
        }
      const answer = rate.mul(wanted)
      const gap = `${wanted > count ? '+' : '−'} ${Math.abs(wanted - count)}`
      return {
        ...shared,
        answer,
        mistakes: [
          ['stopped-early', rate],
          ['same-amount-added', total.add(wanted - count)],
        ],
        errorHints: { 'stopped-early': say('justOne', values), 'same-amount-added': say('notADollar') },
        story: {
          structure: model,
          equation: `${values.total} ÷ ${count} × ${wanted} = ?`,
          others: [
            ['same-amount-added', `${values.total} ${gap} = ?`],
            `${values.total} ÷ ${wanted} × ${count} = ?`,
          ],
        },
        workedSteps: [
          ...forOne,
          {
            say: say('many', { wanted, result: `${wanted} × ${amount(rate)} = ${amount(answer)}` }),
            show: showing(amount(rate), amount(answer)),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'rates-with-fractions',
    grade: '7',
    standards: ['7.RP.A.1'],
    focus: 'fractions',
    prerequisites: ['unit-rates', 'divide-fractions'],
    sticker: 'running-shoe',
    write({ random, step, say }) {
      const [miles, hours] = drawUntil(
        () =>
          [
            ratio(...properFraction(random, [2, 3, 4, 5, 8])),
            step < 3
              ? ratio(1, random.pick([2, 3, 4, 5, 6, 8, 10]))
              : ratio(...properFraction(random, [3, 4, 5])),
          ] as const,
        ([far, long]) =>
          !far.equals(long) && (step === 3 ? long.n > 1n : isWhole(far.div(long)) === (step === 1)),
      )
      const [top, bottom] = [Number(hours.n), Number(hours.d)]
      const [answer, each] = [miles.div(hours), miles.div(top)]
      const values = { top, bottom, miles: asFraction(miles), hours: asFraction(hours) }
      const line = doubleLine({
        above: (at) => (at % bottom === 0 ? String(at / bottom) : `${at}/${bottom}`),
        below: (at) => asFraction(each.mul(at)),
        from: top,
        to: bottom,
      })
      const toPiece = {
        say: say('piece', { ...values, result: `${values.miles} ÷ ${top} = ${asFraction(each)}` }),
        show: line.divided,
      }
      return {
        words: say('ask', values),
        answer,
        notation: asFraction,
        spacing: ratio(1, Number(answer.d)),
        mistakes: [
          ['order-swapped', answer.inverse()],
          ['multiplied-instead', miles.mul(hours)],
        ],
        errorHints: { 'order-swapped': say('swapped'), 'multiplied-instead': say('further', values) },
        story: divisionStory(line.asked, values.miles, values.hours),
        hint: say('hint', values),
        model: line.asked,
        workedSteps: [
          say('per'),
          ...(top > 1 ? [toPiece] : []),
          {
            say: say('hour', { bottom, result: `${bottom} × ${asFraction(each)} = ${asFraction(answer)}` }),
            show: line.solved,
          },
        ],
      }
    },
  }),
]
