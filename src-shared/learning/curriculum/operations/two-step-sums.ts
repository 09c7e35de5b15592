// Stories within 100 that take two sums. The first is easy, and any trade comes in the second.
import type { Random } from '../../../random.ts'
import { literal } from '../../../text/phrase.ts'
import { equation } from '../../math/expressions.ts'
import { digitAt, drawPair, unround } from '../../math/numbers.ts'
import type { NumberDraft, StoryDraft } from '../../questions/draft.ts'
import { addByPlace } from '../methods/adding.ts'
import { leadingInto } from '../methods/leading-into.ts'
import { subtractByPlace, withBorrows } from '../methods/subtracting.ts'
import { cast } from '../things.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { barOf, part, unknown } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('two-step-stories-to-100')

interface Plot {
  plot: 'getsAndGives' | 'losesAndGives' | 'moreAndTogether'
  values: ReturnType<typeof cast> & { a: number; b: number; c?: number }
  story: StoryDraft
  /** The first sum as it is written, and what it comes to. */
  first: readonly [sum: string, result: number]
  second: NumberDraft
}

function inTwoSteps({ plot, values, story, first: [sum, middle], second }: Plot): NumberDraft {
  const hint = phrase(`${plot}Hint`, values)
  const opening = [
    { say: phrase(`${plot}First`, { ...values, sum }), show: story.structure },
    phrase(`${plot}Then`, { ...values, middle }),
  ]
  return {
    words: phrase(plot, values),
    answer: second.answer,
    spacing: second.spacing,
    mistakes: [['stopped-early', middle], ...(second.mistakes ?? [])],
    errorHints: { ...second.errorHints, 'added-instead': hint, 'subtracted-instead': hint },
    story,
    hint,
    model: story.structure,
    workedSteps: leadingInto(opening, second).workedSteps,
  }
}

const given = (size: number) => part(size, { look: 'takenAway' })

function getsAndGives(random: Random): NumberDraft {
  const [middle, c] = withBorrows(random, [35, 79], [11, 29], random.int(0, 1))
  const b = 10 * random.int(1, 2) + random.int(0, digitAt(middle, 0))
  const a = middle - b
  return inTwoSteps({
    plot: 'getsAndGives',
    values: { ...cast(random), a, b, c },
    story: {
      structure: bars(barOf([part(a), part(b, { look: 'second' })]), barOf([unknown(middle - c), given(c)])),
      equation: `${a} + ${b} − ${c} = ?`,
      others: [
        ['stopped-early', `${a} + ${b} = ?`],
        ['added-instead', `${a} + ${b} + ${c} = ?`],
      ],
    },
    first: [equation(a, '+', b), middle],
    second: subtractByPlace(middle, c),
  })
}

function losesAndGives(random: Random): NumberDraft {
  const [middle, c] = withBorrows(random, [31, 68], [12, 29], 1)
  const b = 10 * random.int(1, 3) + random.int(0, 9 - digitAt(middle, 0))
  const a = middle + b
  return inTwoSteps({
    plot: 'losesAndGives',
    values: { ...cast(random), a, b, c },
    story: {
      structure: bars(barOf([unknown(middle - c), given(c), given(b)], a)),
      equation: `${a} − ${b} − ${c} = ?`,
      others: [
        ['stopped-early', `${a} − ${b} = ?`],
        ['added-instead', `${a} − ${b} + ${c} = ?`],
      ],
    },
    first: [equation(a, '−', b), middle],
    second: subtractByPlace(middle, c),
  })
}

function moreAndTogether(random: Random): NumberDraft {
  const [a, b] = drawPair(
    () => unround(random, [13, 37]),
    () => random.int(2, 22),
    // Leaving out a 10 would look like a dropped carry.
    (has, more) => more < has && more !== 10 && digitAt(has, 0) + digitAt(more, 0) < 10,
  )
  const who = cast(random)
  return inTwoSteps({
    plot: 'moreAndTogether',
    values: { ...who, a, b },
    story: {
      structure: {
        ...bars(
          { ...barOf([part(a)]), name: literal(who.child) },
          { ...barOf([part(a), part(b, { look: 'second' })]), name: literal(who.friend) },
        ),
        total: '?',
      },
      equation: `${a} + ${a} + ${b} = ?`,
      others: [
        ['stopped-early', `${a} + ${b} = ?`],
        ['subtracted-instead', `${a} + ${a} − ${b} = ?`],
      ],
    },
    first: [equation(a, '+', b), a + b],
    second: addByPlace(a, a + b),
  })
}

export const TWO_STEP_SUMS = [
  defineSkill({
    id: 'two-step-stories-to-100',
    grade: '2',
    standards: ['2.OA.A.1'],
    focus: 'algebra',
    prerequisites: ['adding-stories-to-100', 'subtracting-stories-to-100'],
    sticker: 'railway-car',
    write: ({ random, by }) => by(getsAndGives, losesAndGives, moreAndTogether)(random),
  }),
]
