// Percents of amounts, and percent change.
import { equation } from '../../math/expressions.ts'
import { asDollars, gcd, ratio, written } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

/** The smallest amount of which this percent is a whole number. */
const unitFor = (percent: number) => 100 / gcd(percent, 100)
const asDecimal = (percent: number) => `${percent}% = ${written(ratio(percent, 100))}`

export const PERCENTS = [
  defineSkill({
    id: 'percent-of',
    grade: '6',
    standards: ['6.RP.A.3'],
    focus: 'fractions',
    prerequisites: ['multiply-decimals', 'equivalent-fractions'],
    sticker: 'battery',
    compact: 'slow',
    write({ random, step, by, say }) {
      const percent = random.pick(by([10, 25, 50], [5, 15, 20, 30, 40, 60, 75], [10, 20, 25, 40, 75]))
      const whole =
        Math.max(unitFor(percent), step === 1 ? 4 : 10) *
        (percent === 25 || percent === 75 ? 2 : 1) *
        random.int(2, 9)
      const [share, part] = [ratio(percent, 100), (whole * percent) / 100]
      if (step === 3)
        return {
          words: say('whole', { part, percent }),
          answer: whole,
          spacing: 10,
          mistakes: [
            ['multiplied-instead', share.mul(part)],
            ['percent-as-amount', part + percent],
          ],
          workedSteps: [asDecimal(percent), equation(part, '÷', share)],
        }
      return {
        words: say('of', { percent, whole }),
        answer: part,
        mistakes: [
          ['percent-as-amount', whole - percent],
          ['point-misplaced', part * 10],
          ['other-part', whole - part],
        ],
        workedSteps: [asDecimal(percent), equation(share, '×', whole)],
      }
    },
  }),
  defineSkill({
    id: 'sales-and-tips',
    grade: '7',
    standards: ['7.RP.A.3'],
    focus: 'fractions',
    prerequisites: ['percent-of'],
    sticker: 'label',
    write({ random, step, by, say }) {
      const percent = random.pick(by([10, 20, 25, 30, 40], [10, 15, 20], [10, 20, 25, 30, 40, 60, 75]))
      const price = step === 2 ? 2 * random.int(8, 30) : 20 * random.int(2, 7)
      const grows = by(false, true, random.chance(0.5))
      const share = ratio(percent, 100)
      const change = share.mul(price)
      const after = change.mul(grows ? 1 : -1).add(price)
      const words = say(by('sale', 'tip', 'change'), {
        price,
        percent,
        after: written(after),
        grows: String(grows),
      })
      if (step === 3) {
        return {
          words,
          answer: percent,
          unit: '%',
          spacing: 5,
          mistakes: [
            ['percent-as-amount', change],
            ['wrong-whole', change.div(after).mul(100)],
          ],
          workedSteps: [
            grows ? equation(after, '−', price) : equation(price, '−', after),
            equation(change, '÷', price),
            asDecimal(percent),
          ],
        }
      }
      return {
        words,
        answer: after,
        unit: '$',
        notation: asDollars,
        spacing: 2,
        mistakes: [
          ['stopped-early', change],
          ['percent-as-amount', grows ? price + percent : price - percent],
        ],
        workedSteps: [equation(share, '×', price), equation(price, grows ? '+' : '−', change)],
      }
    },
  }),
]
