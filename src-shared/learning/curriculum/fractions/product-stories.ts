// Stories that multiply by a fraction or a mixed number.
import type { Random } from '../../../random.ts'
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import { asFraction, asMixed, drawUntil, isWhole, over, ratio, type Exact } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { properFraction } from './equivalence.ts'
import { fractionOfAmount, fractionOfFraction, shareBars } from './fraction-of.ts'
import { barModel, equalParts } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('fraction-product-stories')

function trail(random: Random): NumberDraft {
  const [top, bottom] = properFraction(random, [3, 4, 5, 6, 8])
  const [first, amount] = [`${top}/${bottom}`, bottom * random.int(2, 5)]
  const draft = fractionOfAmount([top, bottom], amount)
  return {
    ...draft,
    words: phrase('trail', { ...cast(random), first, amount }),
    mistakes: [...draft.mistakes, ['other-part', amount - draft.answer]],
    errorHints: { ...draft.errorHints, 'other-part': phrase('restOfTrail') },
    story: {
      structure: draft.model,
      equation: `${first} × ${amount} = ?`,
      others: [`${amount} ÷ ${first} = ?`, `${amount} − ${first} = ?`],
    },
    workedSteps: [phrase('ofMeansTimes', { first }), ...draft.workedSteps],
  }
}

function garden(random: Random): NumberDraft {
  const [share, part] = [properFraction(random, [2, 3, 4, 5]), properFraction(random, [3, 4, 5, 6, 8])]
  const values = { first: share.join('/'), second: part.join('/') }
  const draft = fractionOfFraction(share, part)
  return {
    ...draft,
    words: phrase('garden', values),
    mistakes: [['added-instead', ratio(...share).add(ratio(...part))]],
    errorHints: { 'added-instead': phrase('ofMeansTimes', values) },
    story: {
      structure: shareBars(share, values.second, null, '?'),
      equation: `${values.first} × ${values.second} = ?`,
      others: [
        ['added-instead', `${values.second} + ${values.first} = ?`],
        `${values.second} ÷ ${values.first} = ?`,
      ],
    },
    workedSteps: [phrase('partOfPart'), ...draft.workedSteps],
  }
}

function recipe(random: Random): NumberDraft {
  const half = ratio(1, 2)
  const { count, cups, top, bottom } = drawUntil(
    () => {
      const [pieces, size] = properFraction(random, [2, 3, 4])
      return { count: random.int(1, 3), cups: random.int(1, 3), top: pieces, bottom: size }
    },
    // Two and a half times one and two thirds is also their sum.
    (drawn) =>
      !ratio(drawn.top, drawn.bottom)
        .add(drawn.cups - 1)
        .mul(half.add(drawn.count - 1))
        .equals(1),
  )
  const extra = ratio(top, bottom)
  const [batches, each] = [half.add(count), extra.add(cups)]
  const values = { first: asMixed(batches), second: asMixed(each) }
  const [full, part, answer] = [each.mul(count), each.mul(half), each.mul(batches)]
  const products = [cups * count, extra.mul(count), half.mul(cups), extra.mul(half)].map(asFraction)
  const area = (...shown: number[]): AreaModel => ({
    kind: 'area',
    rows: [String(count), '1/2'],
    columns: [String(cups), asFraction(extra)],
    products,
    shown,
  })
  const timesBoth = (times: Exact) =>
    `${asFraction(times)} × ${cups} + ${asFraction(times)} × ${asFraction(extra)} = ${asMixed(each.mul(times))}`
  const inPieces = over(2 * bottom)
  const renamed = isWhole(full) ? '' : ` = ${inPieces(full)} + ${inPieces(part)}`
  return {
    words: phrase('recipe', values),
    answer,
    notation: asMixed,
    spacing: ratio(1, Number(answer.d)),
    mistakes: [
      ['part-not-multiplied', extra.mul(half).add(cups * count)],
      ['added-instead', each.add(batches)],
    ],
    errorHints: { 'part-not-multiplied': phrase('everyPart'), 'added-instead': phrase('sameEachBatch') },
    story: {
      structure: barModel({
        parts: [...equalParts(count, values.second), { size: 0.5, label: null, look: 'second' }],
        total: '?',
      }),
      equation: `${values.first} × ${values.second} = ?`,
      others: [
        ['added-instead', `${values.first} + ${values.second} = ?`],
        `${values.second} ÷ ${values.first} = ?`,
      ],
    },
    hint: phrase('batchHint', values),
    model: area(),
    workedSteps: [
      phrase('batches'),
      { say: phrase('fullBatches', { count, result: timesBoth(count) }), show: area(0, 1) },
      { say: phrase('halfBatch', { result: timesBoth(half) }), show: area(0, 1, 2, 3) },
      phrase('allBatches', { result: `${asMixed(full)} + ${asMixed(part)}${renamed} = ${asMixed(answer)}` }),
    ],
  }
}

export const PRODUCT_STORIES = defineSkill({
  id: 'fraction-product-stories',
  grade: '5',
  standards: ['5.NF.B.6'],
  focus: 'fractions',
  prerequisites: ['multiply-fractions', 'mixed-numbers', 'add-unlike-fractions'],
  sticker: 'seedling',
  write: ({ random, by }) => by(trail, garden, recipe)(random),
})
