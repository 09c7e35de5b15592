import type { Random } from '../random.ts'
import type { Misconception } from './misconceptions.ts'
import { exact, written, type Exact } from './numbers.ts'

export type Mistake = readonly [Misconception, Exact]

interface Option {
  label: string
  right: boolean
  misconception: Misconception | null
}

/** The longest label that fits on a fruit. */
export const MAX_LABEL_LENGTH = 5

/**
 * Real errors first, then near misses. How many options lie below the answer is drawn first, so that
 * always picking the smallest, middle or largest does no better than chance.
 */
export function chooseOptions(
  draft: { answer: Exact; mistakes: readonly Mistake[]; spacing?: Exact },
  { count, negatives }: { count: number; negatives: boolean },
  random: Random,
): Option[] {
  const answer = exact(draft.answer)
  const nearMisses = Array.from({ length: count + 1 }, (_, index) => exact(draft.spacing ?? 1).mul(index + 1))
  // Nearest first, but with gaps, or the answer would tend to sit among its two neighbours.
  const gaps = nearMisses
    .map((gap, index) => ({ gap, order: index + random.between(0, 2.5) }))
    .sort((a, b) => a.order - b.order)
  const candidates = [
    ...random
      .shuffle(draft.mistakes)
      .map(([misconception, value]) => ({ misconception, value: exact(value) })),
    ...gaps
      .flatMap(({ gap }) => [answer.sub(gap), answer.add(gap)])
      .map((value) => ({ misconception: null, value })),
  ]
    .filter(({ value }) => (negatives || value.gte(0)) && written(value).length <= MAX_LABEL_LENGTH)
    .filter(({ value }, index, all) => all.findIndex((other) => other.value.equals(value)) === index)

  const above = candidates.filter(({ value }) => value.gt(answer))
  const below = candidates.filter(({ value }) => value.lt(answer))
  const belowCount = Math.max(random.int(0, count - 1), count - 1 - above.length)
  const wrong = [...below.slice(0, belowCount), ...above].slice(0, count - 1)
  return random.shuffle([
    { label: written(answer), right: true, misconception: null },
    ...wrong.map(({ value, misconception }) => ({ label: written(value), right: false, misconception })),
  ])
}
