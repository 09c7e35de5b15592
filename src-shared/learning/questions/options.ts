import Fraction from 'fraction.js'
import type { Random } from '../../random.ts'
import type { NumberDraft } from './draft.ts'
import type { Misconception } from './misconceptions.ts'
import { decimalPlaces, exact, isWhole, run, written } from '../math/numbers.ts'

export interface NumberOption {
  label: string
  value: Fraction
  misconception: Misconception | null
}

const MOST_DECIMAL_PLACES = 4

function isSensible({ answer, spacing = 1, notation, least, most }: NumberDraft, value: Fraction): boolean {
  const inRange =
    (least === 'any' || (least === undefined ? value.gt(0) : value.gte(least))) &&
    (most === undefined || value.lte(most))
  if (notation) return inRange
  // An option that looks unlike the rest would be ruled out at a glance.
  if (isWhole(answer) && isWhole(spacing)) return inRange && isWhole(value)
  return inRange && !written(value).includes('/') && decimalPlaces(value) <= MOST_DECIMAL_PLACES
}

/** The errors that lead somewhere other than the answer. A number that two of them lead to names neither. */
export function mistakesOf({ mistakes = [], notation = written, answer }: NumberDraft): NumberOption[] {
  return mistakes
    .map(([misconception, made]) =>
      typeof made === 'string'
        ? { misconception, label: made, value: new Fraction(made.replace('−', '-')) }
        : { misconception, label: notation(made), value: exact(made) },
    )
    .filter(({ value }) => !value.equals(answer))
    .map((mistake, _, all) =>
      all.some((other) => other.value.equals(mistake.value) && other.misconception !== mistake.misconception)
        ? { ...mistake, misconception: null }
        : mistake,
    )
}

/**
 * Real errors first, then near misses, with `below` of them under the answer if that can be done.
 * The caller draws `below` evenly, so that picking by size does no better than chance.
 */
export function wrongOptions(
  draft: NumberDraft,
  { count, below }: { count: number; below: number },
  random: Random,
): NumberOption[] {
  const { notation = written, spacing = 1 } = draft
  const answer = exact(draft.answer)
  // Nearest first, but with gaps, or the answer would tend to sit among its two neighbours.
  const spaced = run(1, count + 2)
    .map((steps) => ({ gap: exact(spacing).mul(steps), order: steps + random.between(0, 2.5) }))
    .sort((a, b) => a.order - b.order)
    .flatMap(({ gap }) => [answer.sub(gap), answer.add(gap)])
  const nearMisses = (draft.nearMisses ? random.shuffle(draft.nearMisses).map(exact) : spaced).map(
    (value) => ({ misconception: null, label: notation(value), value }),
  )
  const candidates = [...random.shuffle(mistakesOf(draft)), ...nearMisses]
    .filter(({ value }) => isSensible(draft, value))
    .filter(({ value }, index, all) => all.findIndex((other) => other.value.equals(value)) === index)

  const larger = candidates.filter(({ value }) => value.gt(answer))
  const smaller = candidates.filter(({ value }) => value.lt(answer))
  return [...smaller.slice(0, Math.max(below, count - larger.length)), ...larger].slice(0, count)
}
