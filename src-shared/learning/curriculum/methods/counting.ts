// Counting things, and counting along a row of numbers.
import { skillsSection } from '../numbers/strand.ts'
import type { CountingPicture } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { things } from '../../figures/figure.ts'
import { digitAt, run } from '../../math/numbers.ts'
import { nounValues } from '../things.ts'

const { phrase } = skillsSection('method-counting')

export const countingTo = (count: number) => phrase('count', { numbers: run(1, count).join(', ') })
export const countingBy = (jump: number, start: number, count: number) =>
  phrase('jumps', { jump, numbers: run(start, count, jump).join(', ') })

export const miscounts = (count: number): Mistake[] => [
  ['miscounted', count - 1],
  ['miscounted', count + 1],
]

export const reversed = (twoDigits: number): Mistake[] =>
  twoDigits > 10 && twoDigits < 100 && twoDigits % 10 > 0
    ? [['digits-reversed', digitAt(twoDigits, 0) * 10 + digitAt(twoDigits, 1)]]
    : []

export function howMany(picture: CountingPicture, count: number): NumberDraft {
  return {
    words: phrase('howMany', nounValues(picture)),
    figure: things(picture, [count]),
    answer: count,
    least: 0,
    mistakes: [...miscounts(count), ...reversed(count)],
    workedSteps: [countingTo(count)],
  }
}

/** Four numbers in a row, with one hidden. */
export function hiddenNumber(start: number, jump: number, hidden: number): NumberDraft {
  const answer = start + hidden * jump
  return {
    math: run(start, 4, jump)
      .map((number) => (number === answer ? '?' : number))
      .join(', '),
    answer,
    mistakes: jump > 1 ? [['jump-ignored', answer - jump + 1]] : reversed(answer),
    spacing: jump,
    workedSteps: [countingBy(jump, start, 4)],
  }
}

/** Equal a fifth of the time, so that `=` is a real choice. */
export function sometimesEqual<Value>(
  random: Random,
  [a, b]: readonly [Value, Value],
): readonly [Value, Value] {
  return random.chance(0.2) ? [a, a] : random.chance(0.5) ? [a, b] : [b, a]
}
