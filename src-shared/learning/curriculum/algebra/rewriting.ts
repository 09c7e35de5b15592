// Writing an expression another way, and what that shows.
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import { equation, linear, plus, term } from '../../math/expressions.ts'
import { decimal, drawPair, eitherSign, gcd, run, twoDifferent, written } from '../../math/numbers.ts'
import { oneOf } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { lineByLine, type NextLine } from '../numbers/in-turn.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { equalParts } from './bars.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-expressions')

const rectangle = (
  side: string,
  columns: readonly string[],
  products: readonly string[],
  shown = 2,
): AreaModel => ({
  kind: 'area',
  rows: [side],
  columns,
  products,
  shown: run(0, shown),
})

/** `outside(x + inside)`, a part of the rectangle at a time. */
function expanding(outside: number, inside: number) {
  const uncovered = (count: number) =>
    rectangle(written(outside), ['x', written(inside)], [term(outside), written(outside * inside)], count)
  const values = { outside, inside, alike: String(inside < 0), done: equation(outside, '×', inside) }
  return {
    math: `${written(outside)}(${linear(1, inside)})`,
    hint: phrase('expandHint', values),
    errorHints: {
      'part-not-multiplied': phrase('bothTerms', values),
      'factors-added': phrase('notAdded', values),
    },
    model: uncovered(0),
    workedSteps: [
      {
        say: phrase('letterPart', { outside, done: `${written(outside)} × x = ${term(outside)}` }),
        show: uncovered(1),
      },
      { say: phrase(outside < 0 ? 'signedPart' : 'numberPart', values), show: uncovered(2) },
      phrase('parts', { result: linear(outside, outside * inside) }),
    ],
  }
}

/** The rectangle for `common(times × x + constant)`, with so many of its three sides found. */
function factoring(common: number, times: number, constant: number, found: number) {
  const side = (text: string, at: number) => (at < found ? text : '?')
  return rectangle(
    side(String(common), 0),
    [side(term(times), 1), side(String(constant), 2)],
    [term(times * common), String(constant * common)],
  )
}

const hundredthsOfX = (count: number) => `${written(decimal(count, 2))}x`

/** The old price as a bar, over the new one. */
function priceChange(up: boolean, percent: number, change: string, after: string) {
  // A small change is drawn wide enough to hold its label.
  const size = Math.max(percent, 25)
  return bars(
    { parts: [{ size: 100, label: 'x' }] },
    up
      ? {
          parts: [
            { size: 100, label: 'x' },
            { size, label: change, look: 'second' },
          ],
          total: after,
        }
      : {
          parts: [
            { size: 100 - size, label: after },
            { size, label: change, look: 'takenAway' },
          ],
        },
  )
}

export const REWRITING = [
  defineSkill({
    id: 'equivalent-expressions',
    grade: '6',
    standards: ['6.EE.A.3', '6.EE.A.4'],
    focus: 'algebra',
    prerequisites: ['substitute', 'split-a-factor'],
    sticker: 'performing-arts',
    write({ random, step, say }) {
      const [a, b] = drawPair(
        () => random.int(3, 7),
        () => random.int(2, 9),
        (x, y) => gcd(x, y) === 1,
      )
      const c = random.int(2, 5)
      const words = say('ask')
      if (step === 1) {
        const pieces = (count: number) => ({ parts: equalParts(count, 'x') })
        const plain = { parts: [{ size: 1.5, label: String(b), look: 'second' }] } as const
        return {
          words,
          math: `${a}x + ${b} + ${c}x`,
          ...oneOf(linear(a + c, b), [
            ['unlike-terms', term(a + b + c)],
            ['unlike-terms', linear(a, b + c)],
            linear(a * c, b),
          ]),
          hint: say('collectHint', { b }),
          model: bars(pieces(a), plain, pieces(c)),
          workedSteps: [
            { say: say('alike', { first: term(a), second: term(c) }), show: bars(pieces(a + c), plain) },
            {
              say: say('collected', { together: term(a + c), b, result: linear(a + c, b) }),
              show: bars({ ...pieces(a + c), total: term(a + c) }, plain),
            },
          ],
        }
      }
      if (step === 2)
        return {
          words,
          ...oneOf(linear(a, a * b), [
            ['part-not-multiplied', linear(a, b)],
            ['factors-added', linear(a, a + b)],
            ['part-not-multiplied', linear(1, a * b)],
          ]),
          ...expanding(a, b),
        }
      const values = { b, c, first: term(a * c), second: b * c, result: `${c}(${linear(a, b)})` }
      return {
        words,
        math: linear(a * c, b * c),
        ...oneOf(values.result, [
          ['part-not-multiplied', `${c}(${linear(a, b * c)})`],
          ['part-not-multiplied', `${c}(${linear(a * c, b)})`],
          `${c}(${linear(b, a)})`,
        ]),
        hint: say('factorHint', values),
        errorHints: { 'part-not-multiplied': say('check', values) },
        model: factoring(c, a, b, 0),
        workedSteps: [
          say('common', values),
          say('divided', { done: `${values.first} ÷ ${c} = ${term(a)}` }),
          say('factored', values),
        ].map((said, at) => ({ say: said, show: factoring(c, a, b, at + 1) })),
      }
    },
  }),
  defineSkill({
    id: 'simplify-with-signs',
    grade: '7',
    standards: ['7.EE.A.1'],
    focus: 'algebra',
    prerequisites: ['equivalent-expressions', 'multiply-signed-numbers', 'subtract-signed-numbers'],
    sticker: 'broom',
    write({ random, step, say }) {
      const [a, c] = twoDifferent(() => random.int(2, 8))
      const [b, size] = twoDifferent(() => random.int(2, 9))
      const d = eitherSign(random, size)
      const words = say('ask')
      if (step === 2)
        return {
          words,
          ...oneOf(linear(-a, -a * d), [
            ['sign-not-carried', linear(-a, a * d)],
            ['part-not-multiplied', linear(-a, d)],
            ['part-not-multiplied', linear(-a, -d)],
          ]),
          ...expanding(-a, d),
        }
      const last = step === 1 ? d : -d
      const opened = `${linear(a, b)}${plus(-c, 'x')}${plus(last)}`
      const math = step === 1 ? opened : `(${linear(a, b)}) − (${linear(c, d)})`
      const [letters, numbers] = [`${term(a)}${plus(-c, 'x')}`, `${plus(b)}${plus(last)}`]
      // Subtracting a term that is added is a slip, and not a minus sign left out.
      const ifSignIsLost = (wrong: string): string | [Misconception, string] =>
        step === 3 || d < 0 ? ['signs-ignored', wrong] : wrong
      const lines: NextLine[] = [
        [say('opened'), opened],
        [say('sorted'), `${letters}${numbers}`],
        [say('letters', { done: `${letters} = ${term(a - c)}` }), `${term(a - c)}${numbers}`],
        [say('numbers', { done: `${b}${plus(last)} = ${written(b + last)}` }), linear(a - c, b + last)],
      ]
      return {
        words,
        math,
        ...oneOf(linear(a - c, b + last), [
          step === 3 ? ['sign-not-carried', linear(a - c, b - last)] : ifSignIsLost(linear(a - c, b - last)),
          ['signs-ignored', linear(a + c, b + last)],
          ifSignIsLost(linear(a + c, b - last)),
        ]),
        hint: say(step === 1 ? 'collectHint' : 'subtractHint', { second: linear(c, d) }),
        errorHints: { 'signs-ignored': say('keepSigns') },
        ...lineByLine(math, lines.slice(step === 1 ? 1 : 0)),
      }
    },
  }),
  defineSkill({
    id: 'rewrite-to-see',
    grade: '7',
    standards: ['7.EE.A.2'],
    focus: 'algebra',
    prerequisites: ['equivalent-expressions', 'percent-of'],
    sticker: 'scroll',
    write({ random, step, say }) {
      if (step === 3) {
        const [count, snack] = twoDifferent(() => random.int(3, 9))
        const total = linear(count, count * snack)
        const values = {
          count,
          total,
          tickets: term(count),
          done: `${total} = ${count}(${linear(1, snack)})`,
        }
        return {
          words: say('snacks', values),
          answer: snack,
          mistakes: [
            ['stopped-early', count * snack],
            ['subtracted-to-divide', count * snack - count],
          ],
          hint: say('snackHint', values),
          errorHints: { 'stopped-early': say('allSnacks', values) },
          model: factoring(count, 1, snack, 1),
          workedSteps: [
            { say: say('each', values), show: factoring(count, 1, snack, 2) },
            { say: say('snack', values), show: factoring(count, 1, snack, 3) },
          ],
        }
      }
      const [isUp, percent] = [random.chance(0.5), random.pick([...run(2, 8), 12, ...run(15, 7, 5)])]
      const change = isUp ? percent : -percent
      const [share, after] = [hundredthsOfX(percent), hundredthsOfX(100 + change)]
      const apart = `x ${isUp ? '+' : '−'} ${share}`
      const values = { up: String(isUp), percent, share, after, left: 100 + change }
      const shown = (ofChange: string, ofNew: string) => priceChange(isUp, percent, ofChange, ofNew)
      if (step === 1)
        return {
          words: say('change', values),
          ...oneOf(after, [
            ['stopped-early', share],
            ['percent-as-amount', linear(1, change)],
            hundredthsOfX(100 - change),
          ]),
          hint: say('changeHint', values),
          errorHints: { 'stopped-early': say('onlyChange') },
          model: shown(`${percent}%`, '?'),
          workedSteps: [
            { say: say('share', values), show: shown(share, '?') },
            say('whole', values),
            { say: say('combined', { done: `${apart} = ${after}` }), show: shown(share, after) },
          ],
        }
      return {
        words: say('read', values),
        answer: percent,
        unit: '%',
        spacing: percent % 5 === 0 && percent > 5 ? 5 : 1,
        mistakes: [['other-part', 100 + change]],
        hint: say('readHint', values),
        errorHints: { 'other-part': say('newPrice') },
        model: shown('?', after),
        workedSteps: [
          say('compare', values),
          { say: say('split', { percent, done: `${after} = ${apart}` }), show: shown(share, after) },
        ],
      }
    },
  }),
]
