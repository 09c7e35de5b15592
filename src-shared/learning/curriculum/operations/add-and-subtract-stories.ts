// Stories of joining, parting and comparing. Later ones use words that point the wrong way.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { things } from '../../figures/figure.ts'
import { addByPlace, addOnes, partsOf, withCarries } from '../methods/adding.ts'
import { addThree, countAll, countTheRest } from '../methods/small-sums.ts'
import { addingStory, subtractingStory, told } from '../methods/story-plots.ts'
import { subtractByPlace, subtractOnes, withBorrows } from '../methods/subtracting.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { barOf, part } from './models.ts'
import { defineSkill } from './strand.ts'
import { cast } from '../things.ts'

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
        ...addingStory(
          by('gets', 'gets', 'together'),
          parts,
          cast(random, picture),
          countAll(...parts, picture),
        ),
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
        ...subtractingStory(
          'givesAway',
          [left + gone, gone],
          cast(random, picture),
          countTheRest(left + gone, gone, picture),
        ),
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
      const [a, b] = partsOf(random, within([6, 12], [5, 10], [9, 18]), 2)
      if (step !== 2) {
        const plot = random.pick(by(['gets', 'together'], [], ['moreThan', 'fewerThan', 'atFirst']))
        return addingStory(plot, [a, b], cast(random), addOnes(a, b))
      }
      const c = random.int(2, Math.min(7, a + b))
      const story = {
        structure: bars(barOf([part(a), part(b, { look: 'second' }), part(c)], '?')),
        equation: `${a} + ${b} + ${c} = ?`,
        others: [['stopped-early', `${a} + ${b} = ?`], `${a} + ${b} − ${c} = ?`],
      } as const
      return {
        words: say('three', { ...cast(random), a, b, c }),
        answer: a + b + c,
        mistakes: [['stopped-early', a + b]],
        ...told(story, say('threeWhy'), addThree([a, b, c], [a, b, c])),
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
    write({ random, by, within }) {
      const [left, b] = partsOf(random, within([6, 14], [6, 14], [9, 18]), 2)
      const plot = by('givesAway', 'difference', 'gotSome')
      return subtractingStory(plot, [left + b, b], cast(random), subtractOnes(left + b, b))
    },
  }),
  defineSkill({
    id: 'adding-stories-to-100',
    grade: '2',
    standards: ['2.OA.A.1'],
    focus: 'addition',
    prerequisites: ['add-within-100', 'adding-stories-to-20'],
    sticker: 'books',
    write({ random, by }) {
      const plot = random.pick(
        by(['gets', 'together'], ['together', 'moreThan'], ['moreThan', 'fewerThan', 'atFirst']),
      )
      const parts = withCarries(random, [12, 58], [11, 39], by(0, 1, 1))
      return addingStory(plot, parts, cast(random), addByPlace(...parts))
    },
  }),
  defineSkill({
    id: 'subtracting-stories-to-100',
    grade: '2',
    standards: ['2.OA.A.1', '2.MD.B.5'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-100', 'subtracting-stories-to-20'],
    sticker: 'scissors',
    write({ random, step, by }) {
      const plot = random.pick(
        step < 3 ? ['givesAway', 'ribbon'] : ['difference', 'ropes', 'gotSome', 'grew'],
      )
      const numbers = withBorrows(random, [31, 97], [11, 39], by(0, 1, 1))
      return subtractingStory(plot, numbers, cast(random), subtractByPlace(...numbers))
    },
  }),
]
