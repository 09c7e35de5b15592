// What line plots and dot plots have in common, at any grade.
import type { Random } from '../../../random.ts'
import type { Phrase } from '../../../text/phrase.ts'
import type { Figure } from '../../figures/figure.ts'
import type { Counters } from '../../figures/manipulatives/counters.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { Draft, NumberDraft } from '../../questions/draft.ts'
import { numberLine } from './models.ts'
import { placing } from './rulers.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-dots')

export const dotPlot = (
  title: Phrase,
  labels: readonly (number | string)[],
  counts: readonly number[],
): Figure => ({
  kind: 'dotPlot',
  title,
  labels: labels.map(String),
  counts,
})

/** One number for each dot, in order. */
export const valuesOf = (first: number, counts: readonly number[]): number[] =>
  counts.flatMap((count, at) => run(first + at, count, 0))

/** Counts the dots from one stack on to the right. `why` says why it is those. */
export function stacksFrom(
  labels: readonly (number | string)[],
  counts: readonly number[],
  from: number,
  why: Phrase,
): Pick<NumberDraft, 'answer' | 'model' | 'workedSteps'> {
  const stacks = counts.slice(from).filter(Boolean)
  const gathered: Counters = {
    kind: 'counters',
    layout: 'plates',
    groups: stacks.map((count) => ({ count })),
  }
  return {
    answer: sum(stacks),
    model: numberLine(labels, { points: run(from, labels.length - from).map((at) => ({ at })) }),
    workedSteps: [
      why,
      { say: phrase('stacks'), show: gathered },
      {
        say: phrase('count', { numbers: run(1, sum(stacks)).join(', ') }),
        show: { ...gathered, counted: sum(stacks) },
      },
    ],
  }
}

/** A list of data, and a plot of all but one of them. */
export function missingDot(random: Random, title: Phrase, stacks: number): Draft {
  const first = random.int(1, 6)
  const counts = drawUntil(
    () => run(0, stacks).map(() => random.int(0, 3)),
    (drawn) => sum(drawn) > stacks && sum(drawn) <= stacks + 2,
  )
  const missing = random.pick(run(0, stacks).filter((at) => counts[at] !== 0))
  const line = numberLine(run(first, stacks))
  const values = { number: first + missing, count: counts[missing] ?? 0, dots: (counts[missing] ?? 0) - 1 }
  const other = random.pick(run(0, stacks).filter((at) => at !== missing && counts[at] !== 0))
  return {
    words: phrase('missing', { numbers: random.shuffle(valuesOf(first, counts)).join(', ') }),
    figure: dotPlot(
      title,
      line.marks,
      counts.map((count, at) => count - Number(at === missing)),
    ),
    ...placing(random, line, missing),
    hint: phrase('missingHint'),
    workedSteps: [
      { say: phrase('oneEach'), show: line },
      {
        say: phrase('matches', { number: first + other, count: counts[other] ?? 0 }),
        show: { ...line, points: [{ at: other }] },
      },
      { say: phrase('short', values), show: { ...line, frog: missing } },
    ],
  }
}
