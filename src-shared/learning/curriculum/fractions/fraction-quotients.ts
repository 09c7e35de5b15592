// Dividing with fractions, and fractions that are divisions.
import { working } from '../../figures/written-methods/working.ts'
import { equation } from '../../math/expressions.ts'
import { asFraction, drawPair, over, ratio } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { divisionStory } from './division-story.ts'
import { properFraction, reducing, type Terms } from './equivalence.ts'
import { bar, barModel, bars, equalParts, unnamedBar } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const unit = skillsSection('divide-unit-fractions').phrase
const general = skillsSection('divide-fractions').phrase

function countingPieces(whole: number, bottom: number): NumberDraft {
  const pieces = whole * bottom
  const values = { whole, bottom, result: equation(whole, '×', bottom) }
  return {
    answer: pieces,
    notation: asFraction,
    mistakes: [
      ['multiplied-instead', ratio(whole, bottom)],
      ['order-swapped', ratio(1, pieces)],
    ],
    errorHints: {
      'multiplied-instead': unit('notAPartOf', values),
      'order-swapped': unit('manyFit', values),
    },
    hint: unit('fitHint', values),
    model: unnamedBar(0, bottom, { wholes: whole }),
    workedSteps: [
      unit('asks', values),
      { say: unit('fits', values), show: bars(bar(bottom, bottom, { wholes: whole })) },
      { say: unit('count', values), show: bars(bar(pieces, bottom)) },
    ],
  }
}

function sharingPiece(whole: number, bottom: number): NumberDraft {
  const pieces = whole * bottom
  const values = { whole, bottom }
  const tooBig = unit('smallerShare', values)
  return {
    answer: ratio(1, pieces),
    notation: asFraction,
    nearMisses: [-3, -2, -1, 1, 2, 3].map((off) => ratio(1, pieces + off)),
    mistakes: [
      ['multiplied-instead', ratio(whole, bottom)],
      ['order-swapped', pieces],
    ],
    errorHints: { 'multiplied-instead': tooBig, 'order-swapped': tooBig },
    hint: unit('shareHint', values),
    model: bars(bar(1, bottom)),
    workedSteps: [
      unit('shares', values),
      {
        say: unit('cuts', { result: equation(bottom, '×', whole) }),
        show: unnamedBar(1, bottom, { split: whole }),
      },
      {
        say: unit('oneShare', { result: `1/${bottom} ÷ ${whole} = 1/${pieces}` }),
        show: bars(bar(0, bottom, { split: whole, added: 1 })),
      },
    ],
  }
}

type Teaching = Pick<NumberDraft, 'hint' | 'model' | 'workedSteps'>

function byCutting([a, b]: Terms, times: number): Teaching {
  const values = { first: `${a}/${b}`, second: `1/${b * times}`, b, times }
  const one = { say: general('cut', { ...values, result: `1/${b} = ${times}/${b * times}` }) }
  const show = bars(bar(a, b, { split: times }))
  return {
    hint: general('fitHint', values),
    model: bars(bar(a, b)),
    workedSteps: [
      general('asks', values),
      ...(a === 1
        ? [{ ...one, show }]
        : [
            { ...one, show: unnamedBar(a, b, { split: times }) },
            { say: general('count', { ...values, result: equation(a, '×', times) }), show },
          ]),
    ],
  }
}

function byReciprocal([a, b]: Terms, [c, d]: Terms): Teaching {
  const values = { first: `${a}/${b}`, second: `${c}/${d}`, flipped: asFraction(ratio(d, c)) }
  const [division, product] = [`${values.first} ÷ ${values.second}`, `${values.first} × ${d}/${c}`]
  const inOne = `1 ÷ ${values.second} = ${values.flipped}`
  const result = reducing(a * d, b * c)
  return {
    hint: general('hint', values),
    model: working(`1 ÷ ${values.second} = ?`, `${division} = ${values.first} × ?`),
    workedSteps: [
      {
        say: general('inOne', { ...values, result: `${values.flipped} × ${values.second} = 1` }),
        show: working(inOne, `${division} = ${values.first} × ?`),
      },
      {
        say: general('inPart', values),
        show: working(inOne, { math: `${division} = ${product}`, lit: `${d}/${c}` }),
      },
      {
        say: general('multiply', { result: `${product} = ${result}` }),
        show: working(inOne, `${division} = ${product}`, `= ${result}`),
      },
    ],
  }
}

export const FRACTION_QUOTIENTS = [
  defineSkill({
    id: 'fraction-as-division',
    grade: '5',
    standards: ['5.NF.B.3'],
    focus: 'fractions',
    prerequisites: ['name-fractions', 'division-stories'],
    sticker: 'sandwich',
    write({ random, step, say }) {
      const [wholes, people] = drawPair(
        () => random.int(2, step === 3 ? 6 : 5),
        () => random.int(2, 8),
        (a, b) => a % b !== 0 && a > b === (step === 3),
      )
      const values = { wholes, people, result: `${wholes} ÷ ${people} = ${wholes}/${people}` }
      const shares = barModel({ parts: equalParts(people, '?', 1), total: String(wholes) })
      return {
        ...(step === 1
          ? { math: `${wholes} ÷ ${people} = ?`, form: 'fraction' }
          : {
              words: say(random.pick(['share', 'clay']), values),
              story: divisionStory(shares, String(wholes), String(people)),
            }),
        answer: ratio(wholes, people),
        notation: over(people),
        spacing: ratio(1, people),
        mistakes: [
          ['order-swapped', `${people}/${wholes}`],
          ['stopped-early', ratio(1, people)],
        ],
        errorHints: { 'order-swapped': say('swapped', values), 'stopped-early': say('oneWhole', values) },
        hint: say('hint', values),
        model: unnamedBar(0, people, { wholes }),
        workedSteps: [
          { say: say('divide', values), show: unnamedBar(0, people, { wholes }) },
          { say: say('each', values), show: bars(bar(1, people, { wholes })) },
          { say: say('total', values), show: bars(bar(wholes, people, { wholes })) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'divide-unit-fractions',
    grade: '5',
    standards: ['5.NF.B.7'],
    focus: 'fractions',
    prerequisites: ['multiply-fractions'],
    sticker: 'baguette-bread',
    write({ random, step, say }) {
      const [whole, bottom] = drawPair(
        () => random.int(2, 6),
        () => random.int(2, 6),
        (a, b) => a * b <= 24,
      )
      const piece = `1/${bottom}`
      if (step === 1) return { ...countingPieces(whole, bottom), math: `${whole} ÷ ${piece} = ?` }
      if (step === 2) return { ...sharingPiece(whole, bottom), math: `${piece} ÷ ${whole} = ?` }
      if (random.chance(0.5))
        return {
          ...sharingPiece(whole, bottom),
          words: say('pan', { whole, bottom }),
          story: divisionStory(
            barModel({ parts: equalParts(whole, '?', 1), total: piece }),
            piece,
            String(whole),
          ),
        }
      const ribbon = barModel({
        name: `? × ${piece}`,
        parts: [...equalParts(2, piece), { size: 3, label: '…', look: 'second' }],
        total: String(whole),
      })
      return {
        ...countingPieces(whole, bottom),
        words: say('ribbon', { ...cast(random), whole, bottom }),
        story: divisionStory(ribbon, String(whole), piece),
      }
    },
  }),
  defineSkill({
    id: 'divide-fractions',
    grade: '6',
    standards: ['6.NS.A.1'],
    focus: 'fractions',
    prerequisites: ['divide-unit-fractions'],
    sticker: 'croissant',
    compact: 'slow',
    write({ random, step, by, say }) {
      const [a, b] = properFraction(random, by([2, 3, 4, 5], [2, 3, 4, 5], [4, 5, 6, 8]))
      const others = (step === 2 ? [2, 3, 4, 5] : [3, 4, 5]).filter((bottom) => bottom !== b)
      const [c, d] = step === 1 ? [1, b * random.int(2, 4)] : properFraction(random, others)
      const answer = ratio(a * d, b * c)
      const values = { first: `${a}/${b}`, second: `${c}/${d}` }
      return {
        math: `${a}/${b} ÷ ${c}/${d} = ?`,
        answer,
        notation: asFraction,
        spacing: ratio(1, Number(answer.d)),
        mistakes: [
          ['wrong-one-flipped', answer.inverse()],
          ['multiplied-instead', ratio(a * c, b * d)],
        ],
        errorHints: {
          'multiplied-instead': say('notFlipped', values),
          ...(step === 1 && { 'wrong-one-flipped': say('backwards', values) }),
        },
        ...(step === 1 ? byCutting([a, b], d / b) : byReciprocal([a, b], [c, d])),
      }
    },
  }),
]
