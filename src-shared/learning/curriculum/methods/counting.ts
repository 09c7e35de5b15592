// Counting things, and counting along a row of numbers.
import { hops, lineFrom } from '../numbers/lines.ts'
import { skillsSection } from '../numbers/strand.ts'
import type { CountingPicture } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { things } from '../../figures/figure.ts'
import { digitAt, run } from '../../math/numbers.ts'
import { frames } from '../operations/models.ts'
import { nounValues } from '../things.ts'

const { phrase } = skillsSection('method-counting')

export const miscounts = (count: number): Mistake[] => [
  ['miscounted', count - 1],
  ['miscounted', count + 1],
]

export const reversed = (twoDigits: number): Mistake[] =>
  twoDigits > 10 && twoDigits < 100 && twoDigits % 10 > 0
    ? [['digits-reversed', digitAt(twoDigits, 0) * 10 + digitAt(twoDigits, 1)]]
    : []

/** Where a count stops for breath: at a full frame, a full row, or just short of its end. */
export const pauseIn = (count: number) => (count > 10 ? 10 : Math.min(5, count - 1))

export function countingOut(count: number, picture?: CountingPicture) {
  const model = frames([count], { picture })
  const pause = pauseIn(count)
  const first = pause === 0 ? 'touch' : pause === 10 ? 'fullFrame' : 'begin'
  return {
    hint: phrase(count > 10 ? 'tenFirst' : 'touch'),
    model,
    workedSteps: [
      { say: phrase(first, { numbers: run(1, pause).join(', ') }), show: { ...model, counted: pause } },
      {
        say: phrase(count > 1 ? 'finish' : 'onlyOne', { numbers: run(pause + 1, count - pause).join(', ') }),
        show: { ...model, counted: count },
      },
    ],
  }
}

export function howMany(picture: CountingPicture, count: number): NumberDraft {
  return {
    words: phrase('howMany', nounValues(picture)),
    figure: things(picture, [count]),
    answer: count,
    least: 0,
    mistakes: [...miscounts(count), ...reversed(count)],
    ...countingOut(count, picture),
  }
}

const ROW = 4

/** Four numbers in a row, with one hidden. Only a count by ones may hide its first. */
export function hiddenNumber(start: number, jump: number, hidden: number): NumberDraft {
  const answer = start + hidden * jump
  const line = lineFrom(start, ROW, jump)
  const neighbour = hidden === 0 ? 1 : hidden - 1
  const model = {
    ...line,
    labelled: run(0, ROW).filter((at) => at !== hidden),
    points: [{ at: hidden, label: '?' }],
  }
  // The jump is read from two neighbours that are both on show.
  const pair = hidden < 2 ? 2 : 0
  const from = start + pair * jump
  const values = { answer, jump, from, to: from + jump, before: answer - jump, after: answer + jump }
  const label = hidden === 0 ? '−1' : `+${jump}`
  const [hint, opening, closing] =
    hidden === 0
      ? (['beforeHint', 'back', 'previous'] as const)
      : jump === 1
        ? (['nextHint', 'byOnes', 'next'] as const)
        : (['jumpHint', 'jumpSize', 'landing'] as const)
  const fillsTen = hidden > 0 && jump === 1 && answer > 10 && answer % 10 === 0
  const fillsHundred = jump > 1 && jump < 100 && answer % 100 < jump
  const seen = jump > 1 ? hops(pair, pair + 1, label) : hops(0, Math.max(0, hidden - 1), label)
  return {
    math: run(start, ROW, jump)
      .map((number) => (number === answer ? '?' : number))
      .join(', '),
    answer,
    mistakes: jump > 1 ? [['jump-ignored', answer - jump + 1]] : answer < 20 ? reversed(answer) : [],
    spacing: jump,
    hint: phrase(hint, values),
    model,
    workedSteps: [
      { say: phrase(opening, values), show: { ...model, jumps: seen, frog: neighbour } },
      ...(fillsTen || fillsHundred ? [phrase(fillsTen ? 'newTen' : 'newHundred', values)] : []),
      {
        say: phrase(closing, values),
        show: { ...line, jumps: [...seen, ...hops(neighbour, hidden, label)], frog: hidden },
      },
    ],
  }
}

/** Equal a fifth of the time, so that `=` is a real choice. */
export function sometimesEqual<Value>(
  random: Random,
  [a, b]: readonly [Value, Value],
): readonly [Value, Value] {
  return random.chance(0.2) ? [a, a] : random.chance(0.5) ? [a, b] : [b, a]
}
