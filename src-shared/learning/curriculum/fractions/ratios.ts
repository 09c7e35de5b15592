// Ratios and proportion.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair, gcd, ratio, run, written } from '../../math/numbers.ts'
import { oneOf, yesOrNo } from '../../questions/draft.ts'
import { nounValues } from '../things.ts'
import { doubleLine } from './double-line.ts'
import { barModel, equalParts } from './models.ts'
import { RATES } from './rates.ts'
import { SCALE_DRAWINGS } from './scale-drawings.ts'
import { defineSkill } from './strand.ts'

export const RATIOS = [
  defineSkill({
    id: 'write-ratios',
    grade: '6',
    standards: ['6.RP.A.1'],
    focus: 'fractions',
    prerequisites: ['name-fractions'],
    sticker: 'artist-palette',
    write({ random, step, say }) {
      const [one = 'star', other = 'duck'] = random.shuffle(COUNTING_PICTURES)
      const [a, b] = drawPair(
        () => random.int(2, 7),
        () => random.int(2, 7),
        (x, y) => gcd(x, y) === 1,
      )
      const [first, second] = [nounValues(one), nounValues(other)]
      const values = {
        a,
        b,
        total: a + b,
        toAll: String(step === 3),
        first: first.things,
        second: second.things,
        firstGender: first.gender,
        secondGender: second.gender,
      }
      const counting = (firsts: string, seconds: string) => ({
        ...barModel(
          { name: first.things, parts: equalParts(a, null), total: firsts },
          { name: second.things, parts: equalParts(b, null), total: step === 3 ? undefined : seconds },
        ),
        total: step === 3 ? seconds : undefined,
      })
      const groups = [
        { picture: one, count: a },
        { picture: other, count: b },
      ]
      const to = step === 3 ? a + b : b
      const rest = step === 3 ? b : a + b
      return {
        words: say(step === 3 ? 'whole' : 'parts', values),
        figure: { kind: 'things', groups: step === 1 ? groups : groups.toReversed() },
        ...oneOf(`${a} : ${to}`, [
          ['order-swapped', `${to} : ${a}`],
          step === 3 ? ['part-to-part', `${a} : ${rest}`] : `${a} : ${rest}`,
          `${rest} : ${a}`,
        ]),
        hint: say('hint', values),
        model: counting('?', '?'),
        workedSteps: [
          { say: say('first', values), show: counting(String(a), '?') },
          { say: say(step === 3 ? 'all' : 'second', values), show: counting(String(a), String(to)) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'equivalent-ratios',
    grade: '6',
    standards: ['6.RP.A.3'],
    focus: 'multiplication',
    prerequisites: ['write-ratios', 'equivalent-fractions'],
    sticker: 'cup-with-straw',
    compact: 'slow',
    missing: true,
    write({ random, by, say }) {
      const [x, y] = drawPair(
        () => random.int(1, 6),
        () => random.int(2, 9),
        (m, n) => gcd(m, n) === 1,
      )
      const [from, to] = by(
        [1, random.int(2, 6)],
        [random.int(2, 6), 1],
        random.pick([
          [2, 3],
          [2, 5],
          [3, 4],
          [3, 5],
        ] as const),
      )
      const [a, b, c] = [x * from, y * from, x * to]
      const line = doubleLine({ above: (at) => String(at * x), below: (at) => String(at * y), from, to })
      const scaling = (part: number) =>
        to === 1 ? equation(part * from, '÷', from) : equation(part, '×', to)
      const goesThrough = from > 1 && to > 1
      return {
        math: `${a} : ${b} = ${c} : ?`,
        spoken: say('aloud', { a, b, c }),
        answer: y * to,
        mistakes: b + c > a ? [['same-amount-added', b + c - a]] : [],
        errorHints: { 'same-amount-added': say('notByAdding') },
        hint: say(goesThrough ? 'throughHint' : 'hint', { a, b, c }),
        model: line.asked,
        workedSteps: [
          ...(goesThrough ? [{ say: say('simplify', { a, c, from, x, y }), show: line.divided }] : []),
          { say: say('known', { result: scaling(x) }), show: line.planned },
          { say: say('same', { result: scaling(y) }), show: line.solved },
        ],
      }
    },
  }),
  ...RATES,
  defineSkill({
    id: 'proportional-or-not',
    grade: '7',
    standards: ['7.RP.A.2'],
    focus: 'algebra',
    prerequisites: ['equivalent-ratios'],
    sticker: 'triangular-ruler',
    write({ random, step, by, say }) {
      const asksConstant = step === 3 && random.chance(0.6)
      const truth = asksConstant || random.chance(0.5)
      const xs = by(run(1, 3), [2, random.int(4, 5), 10], [2, 4, 2 * random.int(4, 5)])
      const rate = step < 3 ? ratio(random.int(2, 9), 1) : ratio(2 * random.int(1, 5) + 1, 2)
      const extra = truth ? 0 : random.int(1, 3)
      const yAt = (x: number) => rate.mul(x).add(extra)
      const quotient = (x: number) => equation(yAt(x), '÷', x)
      const dividing = (done: number) =>
        working(...xs.map((x, at) => (at < done ? quotient(x) : `${written(yAt(x))} ÷ ${x} = ?`)))
      const [first = 1, second = 2] = xs
      const shown = {
        figure: {
          kind: 'table',
          rows: [
            ['x', ...xs.map(String)],
            ['y', ...xs.map((x) => written(yAt(x)))],
          ],
        },
        model: dividing(0),
      } as const
      if (asksConstant)
        return {
          ...shown,
          words: say('constant'),
          answer: rate,
          spacing: ratio(1, 2),
          mistakes: [
            ['order-swapped', rate.inverse()],
            ['same-amount-added', yAt(first).sub(first)],
          ],
          errorHints: { 'order-swapped': say('swapped'), 'same-amount-added': say('notAdded') },
          hint: say('constantHint'),
          workedSteps: [
            say('rule'),
            { say: say('anyColumn', { result: quotient(first) }), show: dividing(xs.length) },
          ],
        }
      const quotients = { rate: written(yAt(first).div(first)), other: written(yAt(second).div(second)) }
      return {
        ...shown,
        words: say('ask'),
        // Only where `x` counts by ones do the equal steps in `y` show.
        ...yesOrNo(truth, !truth && step === 1 ? 'same-amount-added' : undefined),
        errorHints: { 'same-amount-added': say('evenSteps') },
        hint: say('hint'),
        workedSteps: [
          say('rule'),
          { say: say('first', { result: quotient(first) }), show: dividing(1) },
          { say: say(truth ? 'same' : 'differ', quotients), show: dividing(xs.length) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'solve-proportions',
    grade: '7',
    // It is a tool for 7.RP.A.2 and A.3, and tests the heart of neither.
    standards: [],
    focus: 'multiplication',
    prerequisites: ['equivalent-ratios', 'unit-rates'],
    sticker: 'cooking',
    compact: 'slow',
    missing: true,
    write({ random, step, within, say }) {
      const [top, bottom] = drawPair(
        () => random.int(2, 7),
        () => random.int(2, 5),
        (a, b) => gcd(a, b) === 1,
      )
      const [from, to] = drawPair(
        () => within([2, 3], [2, 5], [3, 6]),
        () => within([3, 5], [3, 7], [4, 9]),
        (a, b) => gcd(a, b) === 1,
      )
      const [a, b, c, d] = [top * from, bottom * from, top * to, bottom * to]
      const asked = step === 3 ? 'bottom' : 'top'
      const [known, wanted] = asked === 'top' ? [bottom, top] : [top, bottom]
      const target = asked === 'top' ? `?/${d}` : `${c}/?`
      const values = { a, b, from, asked, known: known * to }
      const simplest = { math: `${a}/${b} = ${top}/${bottom}`, note: `÷ ${from}` }
      const scaling = (result: string) =>
        working(simplest, { math: `${top}/${bottom} = ${result}`, note: `× ${to}` })
      return {
        math: `${a}/${b} = ${target}`,
        answer: wanted * to,
        mistakes: [['same-amount-added', wanted * from + known * (to - from)]],
        errorHints: { 'same-amount-added': say('notByAdding') },
        hint: say('hint', values),
        model: working({ math: `${a}/${b} = ?/?`, note: simplest.note }, `= ${target}`),
        workedSteps: [
          {
            say: say('simplify', { from, result: simplest.math }),
            show: working(simplest, `${top}/${bottom} = ${target}`),
          },
          { say: say('known', { ...values, result: equation(known, '×', to) }), show: scaling(target) },
          { say: say('same', { asked, result: equation(wanted, '×', to) }), show: scaling(`${c}/${d}`) },
        ],
      }
    },
  }),
  SCALE_DRAWINGS,
]
