// The ways in which a story joins, parts or compares two amounts.
import { literal, type Phrase } from '../../../text/phrase.ts'
import { bars, type BarModel } from '../../figures/manipulatives/bar-model.ts'
import type { Method } from '../../figures/written-methods/algorithms.ts'
import type { NumberDraft, StoryDraft } from '../../questions/draft.ts'
import { barOf, part, unknown } from '../operations/models.ts'
import { skillsSection } from '../operations/strand.ts'
import type { cast } from '../things.ts'
import { hintAfter, leadingInto } from './leading-into.ts'

const { phrase } = skillsSection('family-add-and-subtract-stories')

export type Cast = ReturnType<typeof cast>

/** Says `why` over the story's bars, and then calculates. The calculation's fact is dropped, since reading blurs it. */
export function told(story: StoryDraft, why: Phrase, calculation: Method): Method & { story: StoryDraft } {
  const method = leadingInto([{ say: why, show: story.structure }], calculation)
  return { ...method, story, hint: hintAfter(why, method) }
}

type Structure = (a: number, b: number, who: Cast) => BarModel

const twoParts: Structure = (a, b) => bars(barOf([part(a), part(b, { look: 'second' })], '?'))
const longerBy: Structure = (a, b, { child, friend }) =>
  bars(
    { ...barOf([part(a)]), name: literal(child) },
    { ...barOf([part(a), part(b, { look: 'second' })], '?'), name: literal(friend) },
  )

const ADDING = {
  gets: twoParts,
  together: twoParts,
  moreThan: longerBy,
  fewerThan: longerBy,
  atFirst: (a, b) => bars(barOf([part(a, { look: 'takenAway' }), part(b)], '?')),
} satisfies Record<string, Structure>

const takenFrom: Structure = (a, b) => bars(barOf([unknown(a - b), part(b, { look: 'takenAway' })], a))
const gapBetween: Structure = (a, b, { child, friend }) =>
  bars(
    { ...barOf([part(a)]), name: literal(child) },
    { ...barOf([part(b, { look: 'second' }), unknown(a - b, 'gap')]), name: literal(friend) },
  )
const grownBy: Structure = (a, b) => bars(barOf([part(b), unknown(a - b, 'second')], a))

const SUBTRACTING = {
  givesAway: takenFrom,
  ribbon: takenFrom,
  difference: gapBetween,
  ropes: gapBetween,
  gotSome: grownBy,
  grew: grownBy,
} satisfies Record<string, Structure>

/** `sum` is the bare question that the story comes down to. */
export function addingStory(
  plot: keyof typeof ADDING,
  [a, b]: readonly [number, number],
  who: Cast,
  sum: NumberDraft,
): NumberDraft {
  const [large, small] = [Math.max(a, b), Math.min(a, b)]
  const why = phrase(`${plot}Why`, { ...who, a, b })
  const story: StoryDraft = {
    structure: ADDING[plot](a, b, who),
    equation: plot === 'atFirst' ? `? − ${a} = ${b}` : `${a} + ${b} = ?`,
    others: [['subtracted-instead', `${large} − ${small} = ?`], `${small} + ? = ${large}`],
  }
  const others = (sum.mistakes ?? []).filter(([, made]) => made !== large - small)
  return {
    words: phrase(plot, { ...who, a, b }),
    answer: a + b,
    spacing: sum.spacing,
    mistakes: [['subtracted-instead', large - small], ...others],
    errorHints: { ...sum.errorHints, 'subtracted-instead': why },
    ...told(story, why, sum),
  }
}

export function subtractingStory(
  plot: keyof typeof SUBTRACTING,
  [a, b]: readonly [whole: number, part: number],
  who: Cast,
  difference: NumberDraft,
): NumberDraft {
  const why = phrase(`${plot}Why`, { ...who, a, b })
  const story: StoryDraft = {
    structure: SUBTRACTING[plot](a, b, who),
    equation: plot === 'gotSome' || plot === 'grew' ? `${b} + ? = ${a}` : `${a} − ${b} = ?`,
    others: [['added-instead', `${a} + ${b} = ?`], `? − ${b} = ${a}`],
  }
  const others = (difference.mistakes ?? []).filter(([, made]) => made !== a + b)
  return {
    words: phrase(plot, { ...who, a, b }),
    answer: a - b,
    spacing: difference.spacing,
    mistakes: [['added-instead', a + b], ...others],
    errorHints: { ...difference.errorHints, 'added-instead': why },
    ...told(story, why, difference),
  }
}
