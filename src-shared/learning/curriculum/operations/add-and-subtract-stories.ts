// Stories of joining, parting and comparing. Later ones use words that point the wrong way.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { things } from '../../figures/figure.ts'
import { partsOf, withCarries } from '../methods/adding.ts'
import { defineSkill, skillsSection } from './strand.ts'
import { cast } from '../things.ts'

const { phrase } = skillsSection('family-add-and-subtract-stories')

type Cast = ReturnType<typeof cast>
type Parts = readonly [number, number]

function adding(plot: 'gets' | 'together' | 'moreThan' | 'atFirst', [a, b]: Parts, who: Cast): NumberDraft {
  return {
    words: phrase(plot, { ...who, a, b }),
    answer: a + b,
    mistakes: [
      ['subtracted-instead', Math.abs(a - b)],
      a + b > 20
        ? ['carry-dropped', a + b - ((a % 10) + (b % 10) > 9 ? 10 : 0)]
        : ['counted-the-start', a + b - 1],
    ],
    workedSteps: [phrase('whole', { a, b }), equation(a, '+', b)],
  }
}

function subtracting(
  plot: 'givesAway' | 'difference' | 'gotSome',
  [answer, b]: Parts,
  who: Cast,
): NumberDraft {
  const a = answer + b
  return {
    words: phrase(plot, { ...who, a, b }),
    answer,
    mistakes: [['added-instead', a + b]],
    workedSteps: [phrase('part', { a, b }), equation(a, '−', b)],
  }
}

const twoDigitParts = (random: Random, carries: number) => withCarries(random, [12, 58], [11, 39], carries)

export const ADD_AND_SUBTRACT_STORIES = [
  defineSkill({
    id: 'adding-stories-to-10',
    grade: 'k',
    standards: ['K.OA.A.2'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    sticker: 'wrapped-gift',
    write({ random, by, within }) {
      const [picture, parts] = [
        random.pick(COUNTING_PICTURES),
        partsOf(random, within([4, 6], [6, 8], [8, 10]), 2),
      ]
      return {
        ...adding(by('gets', 'gets', 'together'), parts, cast(random, picture)),
        figure: things(picture, parts),
      }
    },
  }),
  defineSkill({
    id: 'take-away-stories-to-10',
    grade: 'k',
    standards: ['K.OA.A.2'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-10'],
    sticker: 'basket',
    write({ random, step, within }) {
      const [picture, [left, gone]] = [
        random.pick(COUNTING_PICTURES),
        partsOf(random, within([3, 6], [6, 10], [5, 10])),
      ]
      return {
        ...subtracting('givesAway', [left, gone], cast(random, picture)),
        figure: things(picture, [left + gone], { takenAway: step < 3 ? gone : 0 }),
      }
    },
  }),
  defineSkill({
    id: 'adding-stories-to-20',
    grade: '1',
    standards: ['1.OA.A.1', '1.OA.A.2'],
    focus: 'addition',
    prerequisites: ['add-within-20', 'adding-stories-to-10'],
    sticker: 'open-book',
    write({ random, step, by, within, say }) {
      const [a, b] = partsOf(random, within([6, 12], [5, 11], [9, 18]), 2)
      if (step !== 2)
        return adding(
          random.pick(by(['gets', 'together'], [], ['moreThan', 'atFirst'])),
          [a, b],
          cast(random),
        )
      const c = random.int(2, 7)
      return {
        words: say('three', { ...cast(random), a, b, c }),
        answer: a + b + c,
        mistakes: [['stopped-early', a + b]],
        workedSteps: [equation(a, '+', b), equation(a + b, '+', c)],
      }
    },
  }),
  defineSkill({
    id: 'subtracting-stories-to-20',
    grade: '1',
    standards: ['1.OA.A.1'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-20', 'take-away-stories-to-10'],
    sticker: 'backpack',
    write: ({ random, by, within }) =>
      subtracting(
        by('givesAway', 'difference', 'gotSome'),
        partsOf(random, within([6, 14], [6, 14], [9, 18]), 2),
        cast(random),
      ),
  }),
  defineSkill({
    id: 'adding-stories-to-100',
    grade: '2',
    standards: ['2.OA.A.1'],
    focus: 'addition',
    prerequisites: ['add-within-100', 'adding-stories-to-20'],
    sticker: 'books',
    write: ({ random, by }) =>
      adding(
        random.pick(by(['gets', 'together'], ['together', 'moreThan'], ['moreThan', 'atFirst'])),
        twoDigitParts(random, by(0, 1, 1)),
        cast(random),
      ),
  }),
  defineSkill({
    id: 'subtracting-stories-to-100',
    grade: '2',
    standards: ['2.OA.A.1', '2.MD.B.5'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-100', 'subtracting-stories-to-20'],
    sticker: 'scissors',
    write({ random, step, by, say }) {
      const [parts, who] = [twoDigitParts(random, by(0, 1, 1)), cast(random)]
      const draft = subtracting(step === 3 ? random.pick(['difference', 'gotSome']) : 'givesAway', parts, who)
      return step < 3 && random.chance(0.5)
        ? { ...draft, words: say('ribbon', { ...who, a: parts[0] + parts[1], b: parts[1] }) }
        : draft
    },
  }),
]
