// When two fractions are the same size, and which is the larger.
import type { Phrase } from '../../../text/phrase.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair, ratio, topFor, twoDifferent } from '../../math/numbers.ts'
import { comparing, type Draft, type NumberDraft, type WorkedStep } from '../../questions/draft.ts'
import { signIf, withErrors } from './errors.ts'
import { matchingPieces, type Terms } from './equivalence.ts'
import { bar, bars } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('equivalent-fractions')

/** A bar in more pieces than this cannot be counted, so the work goes on paper. */
const MOST_PIECES = 12

const pairs = (...sizes: Terms[]) => sizes

function comparingFractions([a, b]: Terms, [x, y]: Terms, steps: readonly WorkedStep[]): Draft {
  return withErrors(
    comparing([`${a}/${b}`, ratio(a, b)], [`${x}/${y}`, ratio(x, y)], steps),
    // With equal bottoms the tops are plain to compare, so a wrong answer lies in the sign.
    b === y ? { [signIf(a < x)]: 'sign-reversed' } : { [signIf(b > y)]: 'bigger-denominator' },
  )
}

function cutting([top, bottom]: Terms, times: number, asked: 'top' | 'bottom'): NumberDraft {
  const [from, other] = asked === 'top' ? [bottom, top] : [top, bottom]
  const values = { from, to: from * times, times, asked }
  const math = `${top}/${bottom} = ${asked === 'top' ? `?/${values.to}` : `${values.to}/?`}`
  const [known, wanted] = [equation(from, '×', times), equation(other, '×', times)]
  const [model, cut, named] =
    bottom * times > MOST_PIECES
      ? [working(math, `${from} × ? = ${values.to}`), working(math, known), working(math, known, wanted)]
      : [
          bars(bar(top, bottom), ...(asked === 'top' ? [bar(0, values.to)] : [])),
          bars(bar(top, bottom), bar(top, bottom, { split: times, unnamed: true })),
          bars(bar(top, bottom), bar(top, bottom, { split: times })),
        ]
  return {
    math,
    answer: other * times,
    spacing: times > 9 ? 5 : 1,
    mistakes: [
      ...(asked === 'top' ? [['numerators-left', top] as const] : []),
      ['same-amount-added', other + values.to - from],
    ],
    errorHints: { 'same-amount-added': phrase('notByAdding') },
    hint: phrase('hint', values),
    model,
    workedSteps: [
      { say: phrase('cut', { ...values, scaling: known }), show: cut },
      { say: phrase('follow', { ...values, scaling: wanted }), show: named },
    ],
  }
}

function joining([top, bottom]: Terms, times: number): NumberDraft {
  const [bigTop, bigBottom] = [top * times, bottom * times]
  const values = { from: bottom, to: bigBottom, times }
  const math = `${bigTop}/${bigBottom} = ?/${bottom}`
  const lessened = bigTop - (bigBottom - bottom)
  const [known, wanted] = [equation(bigBottom, '÷', times), equation(bigTop, '÷', times)]
  const [model, grouped, joined] =
    bigBottom > MOST_PIECES
      ? [working(math, `${bigBottom} ÷ ? = ${bottom}`), working(math, known), working(math, known, wanted)]
      : [
          bars(bar(bigTop, bigBottom), bar(0, bottom)),
          bars(bar(bigTop, bigBottom, { groupsOf: times }), bar(0, bottom)),
          bars(bar(bigTop, bigBottom, { groupsOf: times }), bar(top, bottom)),
        ]
  return {
    math,
    answer: top,
    mistakes: [
      ['numerators-left', bigTop],
      ...(lessened > 0 ? [['same-amount-added', lessened] as const] : []),
    ],
    errorHints: { 'same-amount-added': phrase('notByAdding') },
    hint: phrase('joinHint', values),
    model,
    workedSteps: [
      { say: phrase('join', { ...values, scaling: known }), show: grouped },
      { say: phrase('joinShaded', { scaling: wanted }), show: joined },
    ],
  }
}

export const FRACTION_SIZES = [
  defineSkill({
    id: 'compare-simple-fractions',
    grade: '3',
    standards: ['3.NF.A.3'],
    focus: 'fractions',
    prerequisites: ['name-fractions'],
    sticker: 'kiwi-fruit',
    compact: 'slow',
    write({ random, step, say }) {
      const shading = (
        left: Terms,
        right: Terms,
        before: Phrase,
        after: Phrase,
        last = bars(bar(...left), bar(...right)),
      ) => ({
        ...comparingFractions(left, right, [
          { say: before, show: bars(bar(1, left[1]), bar(1, right[1])) },
          { say: after, show: last },
        ]),
        hint: say('hint', { left: left.join('/'), right: right.join('/') }),
        model: bars(bar(0, left[1]), bar(0, right[1])),
      })
      if (step === 1) {
        const bottom = random.pick([3, 4, 6, 8])
        const [a, b] = twoDifferent(() => random.int(1, bottom))
        return shading([a, bottom], [b, bottom], say('sameSize', { bottom }), say('howMany', { a, b }))
      }
      if (step === 3 && random.chance(0.4)) {
        const [bottom, times] = random.pick(pairs([2, 2], [2, 3], [2, 4], [3, 2], [4, 2]))
        const top = topFor(random, bottom)
        const scaled = [top * times, bottom * times] as const
        return shading(
          [top, bottom],
          scaled,
          say('differentSizes'),
          say('recut', { simple: `${top}/${bottom}`, times }),
          bars(bar(top, bottom, { split: times }), bar(...scaled)),
        )
      }
      const [a, b] = twoDifferent(() => random.pick([2, 3, 4, 6, 8]))
      const [few, many] = [Math.min(a, b), Math.max(a, b)]
      const top = step === 2 ? 1 : random.int(2, few)
      return shading([top, a], [top, b], say('moreCuts'), say('sameCount', { top, few, many }))
    },
  }),
  defineSkill({
    id: 'equivalent-fractions',
    grade: '4',
    standards: ['4.NF.A.1'],
    focus: 'fractions',
    prerequisites: ['compare-simple-fractions', 'times-tables'],
    sticker: 'mirror',
    compact: 'slow',
    missing: true,
    write({ random, step, by }) {
      const [bottom, times] = random.pick(
        by(
          pairs([2, 2], [2, 3], [2, 4], [3, 2], [4, 2], [5, 2], [6, 2]),
          pairs([3, 4], [4, 3], [2, 6], [5, 2], [6, 2], [10, 10], [4, 25], [5, 20]),
          pairs([3, 2], [3, 4], [4, 2], [4, 3], [5, 2], [6, 2], [10, 10], [5, 20]),
        ),
      )
      const top = random.int(1, bottom - 1)
      if (step === 3) return joining([top, bottom], times)
      return {
        ...cutting([top, bottom], times, step === 2 && random.chance(0.4) ? 'bottom' : 'top'),
        figure: step === 1 ? { kind: 'parts', whole: 'bar', parts: bottom, shaded: top } : undefined,
      }
    },
  }),
  defineSkill({
    id: 'compare-fractions',
    grade: '4',
    standards: ['4.NF.A.2'],
    focus: 'fractions',
    prerequisites: ['equivalent-fractions'],
    sticker: 'melon',
    compact: 'slow',
    write({ random, by, say }) {
      const [b = 2, y = 4] = random.shuffle(
        random.pick(
          by(
            pairs([2, 4], [2, 6], [2, 8], [2, 10], [2, 12]),
            pairs([3, 6], [4, 8], [5, 10], [3, 12], [4, 12], [6, 12]),
            pairs([3, 4], [3, 5], [4, 5], [4, 6], [6, 8], [3, 8]),
          ),
        ),
      )
      const [a, x] = drawPair(
        () => random.int(1, b - 1),
        () => random.int(1, y - 1),
        (m, n) => ratio(m, b).sub(ratio(n, y)).abs().lte(ratio(1, 3)),
      )
      const { tops, model, steps } = matchingPieces([a, b], [x, y])
      return {
        ...comparingFractions([a, b], [x, y], [...steps, say('count', { a: tops[0], b: tops[1] })]),
        errorHints: { 'bigger-denominator': say('smallerPieces') },
        hint: say('hint', { left: `${a}/${b}`, right: `${x}/${y}` }),
        model,
      }
    },
  }),
]
