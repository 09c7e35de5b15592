// Percents of amounts, and percent change.
import { equation } from '../../math/expressions.ts'
import { asDollars, drawUntil, ratio, written } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { doubleLine } from './double-line.ts'
import { barModel } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('sales-and-tips')

/** The easy percent from which this one is built. */
const pieceOf = (percent: number) => [50, 25, 10].find((piece) => percent % piece === 0) ?? 5

function pricing(price: number, percent: number, grows: boolean): NumberDraft {
  const share = ratio(percent, 100)
  const change = share.mul(price)
  const [sign, after] = grows ? ['+', change.add(price)] : ['−', change.neg().add(price)]
  const values = { price, percent, grows: String(grows) }
  const showing = (part: string, paid: string) =>
    barModel({
      parts: grows
        ? [
            { size: 100, label: `$${price}` },
            { size: Math.max(percent, 20), label: part, look: 'second' },
          ]
        : [
            { size: 100 - percent, label: paid },
            { size: percent, label: part, look: 'takenAway' },
          ],
      total: grows ? paid : `$${price}`,
    })
  const [model, dollars] = [showing(`${percent}%`, '?'), `$${asDollars(change)}`]
  return {
    words: phrase(grows ? 'tip' : 'sale', values),
    answer: after,
    unit: '$',
    notation: asDollars,
    spacing: 2,
    mistakes: [
      ['stopped-early', change],
      ['percent-as-amount', grows ? price + percent : price - percent],
    ],
    errorHints: { 'stopped-early': phrase('onlyChange', values) },
    story: {
      structure: model,
      equation: `${price} ${sign} ${percent}% × ${price} = ?`,
      others: [
        ['percent-as-amount', `${price} ${sign} ${percent} = ?`],
        ['stopped-early', `${percent}% × ${price} = ?`],
      ],
    },
    hint: phrase('hint', values),
    model,
    workedSteps: [
      {
        say: phrase('share', { ...values, result: `${written(share)} × $${price} = ${dollars}` }),
        show: showing(dollars, '?'),
      },
      {
        say: phrase('apply', { ...values, result: `$${price} ${sign} ${dollars} = $${asDollars(after)}` }),
        show: showing(dollars, `$${asDollars(after)}`),
      },
    ],
  }
}

function changing(price: number, percent: number, grows: boolean): NumberDraft {
  const change = (price * percent) / 100
  const after = price + (grows ? change : -change)
  const [larger, smaller] = [Math.max(price, after), Math.min(price, after)]
  const values = { price, after, grows: String(grows) }
  const showing = (label: string) =>
    barModel(
      { name: phrase('before'), parts: [{ size: price, label: '100%' }], total: String(price) },
      {
        name: phrase('after'),
        parts: [
          { size: smaller, label: grows ? null : String(after) },
          { size: change, label, look: grows ? 'second' : 'gap' },
        ],
        total: grows ? String(after) : undefined,
      },
    )
  return {
    words: phrase('change', values),
    answer: percent,
    unit: '%',
    spacing: 5,
    mistakes: [
      ['percent-as-amount', change],
      ['wrong-whole', Math.round((100 * change) / after)],
    ],
    errorHints: { 'percent-as-amount': phrase('notMembers', values) },
    story: {
      structure: showing('?'),
      equation: `?% × ${price} = ${larger} − ${smaller}`,
      others: [
        ['wrong-whole', `?% × ${after} = ${larger} − ${smaller}`],
        ['percent-as-amount', `? = ${larger} − ${smaller}`],
      ],
    },
    hint: phrase('changeHint', values),
    model: showing('?'),
    workedSteps: [
      {
        say: phrase('difference', { result: equation(larger, '−', smaller) }),
        show: showing(String(change)),
      },
      phrase('compare', { price, result: equation(change, '÷', price) }),
      {
        say: phrase('hundredths', {
          result: `${written(ratio(percent, 100))} = ${percent}/100 = ${percent}%`,
        }),
        show: showing(`${percent}%`),
      },
    ],
  }
}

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
      const piece = pieceOf(percent)
      const [count, pieces] = [percent / piece, 100 / piece]
      const each = drawUntil(
        () => random.int(2, 9) * (pieces < 10 ? by(2, 5, 5) : 1),
        (size) => size * pieces !== 100,
      )
      const [part, whole] = [each * count, each * pieces]
      const values = { percent, piece, count, pieces, part, whole }
      const line = doubleLine({
        above: (at) => `${at * piece}%`,
        below: (at) => String(at * each),
        from: step === 3 ? count : pieces,
        to: step === 3 ? pieces : count,
      })
      const calculating = (key: 'piece' | 'build' | 'down' | 'up', result: string, isLast: boolean) => ({
        say: say(key, { ...values, result }),
        show: isLast ? line.solved : line.divided,
      })
      if (step === 3)
        return {
          words: say('whole', values),
          answer: whole,
          spacing: 10,
          mistakes: [
            ['multiplied-instead', ratio(percent * part, 100)],
            ['percent-as-amount', part + (100 - percent)],
          ],
          errorHints: { 'multiplied-instead': say('alreadyPart', values) },
          hint: say('wholeHint', values),
          model: line.asked,
          workedSteps: [
            say('part', values),
            ...(count > 1 ? [calculating('down', equation(part, '÷', count), false)] : []),
            calculating('up', equation(pieces, '×', each), true),
          ],
        }
      return {
        words: say('of', values),
        answer: part,
        mistakes: [
          ...(whole > percent ? [['percent-as-amount', whole - percent] as const] : []),
          ['point-misplaced', part * 10],
          ['other-part', whole - part],
        ],
        errorHints: { 'point-misplaced': say('outOfHundred', values) },
        hint: say('hint', values),
        model: line.asked,
        workedSteps: [
          say('all', values),
          calculating('piece', equation(whole, '÷', pieces), count === 1),
          ...(count > 1 ? [calculating('build', equation(count, '×', each), true)] : []),
        ],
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
    write({ random, step, by }) {
      const percent = random.pick(by([10, 20, 25, 30, 40], [10, 15, 20], [10, 20, 25, 30, 40, 60, 75]))
      const grows = by(false, true, random.chance(0.5))
      // Of 100, a percent and a plain amount are the same, which would hide that error.
      const price = drawUntil(
        () => (step === 2 ? 2 * random.int(8, 30) : 20 * random.int(2, 7)),
        (start) => start !== 100 && start * (100 + (grows ? percent : -percent)) !== 100 * 100,
      )
      return (step === 3 ? changing : pricing)(price, percent, grows)
    },
  }),
]
