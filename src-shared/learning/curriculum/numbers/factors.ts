// How whole numbers are built from factors.
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import { working } from '../../figures/written-methods/working.ts'
import type { Random } from '../../../random.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair, factorsOf, gcd, lcm, run } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { hops, lineFrom } from './lines.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('factors-and-primes')
const { phrase: common } = skillsSection('common-factors-and-multiples')

const isPrime = (whole: number) => factorsOf(whole).length === 2
const ascending = (numbers: readonly number[]) => [...numbers].sort((a, b) => a - b)

/** Three wrong neighbours, with the share below drawn evenly, so that size is no clue. */
function around(random: Random, right: number, isWrong: (whole: number) => boolean): number[] {
  const below = run(right - 1, right - 2, -1)
    .filter(isWrong)
    .slice(0, random.int(0, 3))
  return [...below, ...run(right + 1, 30).filter(isWrong)].slice(0, 3)
}

const strips = (height: number, widths: readonly number[]): AreaModel => ({
  kind: 'area',
  rows: [String(height)],
  columns: widths.map(String),
  products: widths.map((width) => String(height * width)),
  shown: run(0, widths.length),
})

/** Jumps of `size` from zero, with the first so many made and named. */
const jumping = (size: number, room: number, made: number) => ({
  ...lineFrom(0, room + 1, size),
  labelled: run(0, Math.max(made, 1) + 1),
  jumps: hops(0, made),
  frog: made,
})

function findMultiple(random: Random): Draft {
  const [size, groups] = [random.int(3, 9), random.int(4, 11)]
  const wrong = around(random, size * groups, (whole) => whole % size > 0 && random.chance(0.6))
  return {
    words: phrase('multiple', { size }),
    ...oneOf(String(size * groups), wrong.map(String)),
    hint: phrase('multipleHint', { size }),
    model: jumping(size, 12, 0),
    workedSteps: [
      {
        say: phrase('landings', { size, numbers: run(size, 3, size).join(', ') }),
        show: jumping(size, 12, 3),
      },
      {
        say: phrase('landed', { groups, product: equation(groups, '×', size) }),
        show: jumping(size, 12, groups),
      },
    ],
  }
}

function findFactor(random: Random): Draft {
  const [factor, times] = [random.int(7, 16), random.int(3, 6)]
  const total = factor * times
  const wrong = around(random, factor, (whole) => total % whole > 0)
  const [a = 1, b = 1] = ascending(wrong)
  const leftOver = (by: number) => ({
    math: `${total} = ${Math.floor(total / by)} × ${by} + ${total % by}`,
    lit: `+ ${total % by}`,
  })
  return {
    words: phrase('factor', { total }),
    ...oneOf(String(factor), wrong.map(String)),
    hint: phrase('factorHint', { total }),
    model: working(...ascending([factor, ...wrong]).map((by) => `${total} ÷ ${by} = ?`)),
    workedSteps: [
      { say: phrase('leftOver', { total, a, b }), show: working(leftOver(a), leftOver(b)) },
      {
        say: phrase('fits', { factor, times, product: equation(times, '×', factor) }),
        show: strips(times, [factor]),
      },
    ],
  }
}

function findPrime(random: Random): Draft {
  const prime = random.pick(run(23, 60).filter(isPrime))
  const wrong = around(random, prime, (whole) => whole % 2 === 1 && !isPrime(whole))
  const [a = 1, b = 1, other = 1] = ascending(wrong)
  const choices = ascending([prime, ...wrong])
  const splitting = (done: readonly number[]) =>
    working(
      ...choices.map((whole) => {
        const [, least = 1] = factorsOf(whole)
        return `${whole} = ${done.includes(whole) ? `${least} × ${whole / least}` : '? × ?'}`
      }),
    )
  return {
    words: phrase('prime'),
    ...oneOf(String(prime), wrong.map(String)),
    hint: phrase('primeHint'),
    model: splitting([]),
    workedSteps: [
      phrase('test'),
      { say: phrase('split', { a, b }), show: splitting([a, b]) },
      { say: phrase('onlyTwo', { prime, other }), show: splitting(choices) },
    ],
  }
}

function leastCommonMultiple(a: number, b: number): Draft {
  const answer = lcm(a, b)
  const [jumps, room] = [answer / b, a + 1]
  return {
    words: common('lcm', { a, b }),
    answer,
    mistakes: [['factor-and-multiple', gcd(a, b)]],
    // The product is a common multiple too, and the others are in one table only.
    nearMisses: [a * b, 2 * answer, ...[-b, -2 * a, -a, a, b].map((gap) => answer + gap)].filter(
      (near) => near !== answer,
    ),
    hint: common('lcmHint', { a, b }),
    model: jumping(b, room, 0),
    workedSteps: [
      { say: common('both', { b }), show: jumping(b, room, 1) },
      {
        say: common('misses', { a, count: jumps - 1, numbers: run(b, jumps - 1, b).join(', ') }),
        show: jumping(b, room, jumps - 1),
      },
      { say: common('least', { a, product: equation(answer / a, '×', a) }), show: jumping(b, room, jumps) },
    ],
  }
}

function greatestCommonFactor(a: number, b: number): Draft {
  const answer = gcd(a, b)
  const [x, y] = [a / answer, b / answer]
  const smaller = factorsOf(a).filter((factor) => factor * factor <= a)
  const tooBig = factorsOf(a)
    .filter((factor) => factor > answer)
    .reverse()
  return {
    words: common('gcf', { a, b }),
    answer,
    mistakes: [['factor-and-multiple', lcm(a, b)]],
    hint: common('gcfHint', { a, b }),
    model: working(...smaller.map((factor) => `${a} = ${factor === 1 ? `1 × ${a}` : '? × ?'}`)),
    workedSteps: [
      {
        say: common('pairs', { a }),
        show: working(...smaller.map((factor) => `${a} = ${factor} × ${a / factor}`)),
      },
      common('tooBig', { b, count: tooBig.length, numbers: tooBig.join(', ') }),
      { say: common('greatest', { common: answer, a, b, x, y }), show: strips(answer, [x, y]) },
    ],
  }
}

export const FACTORS = [
  defineSkill({
    id: 'factors-and-primes',
    grade: '4',
    standards: ['4.OA.B.4'],
    focus: 'division',
    prerequisites: ['division-facts'],
    sticker: 'puzzle-piece',
    compact: 'slow',
    write: ({ random, by }) => by(findMultiple, findFactor, findPrime)(random),
  }),
  defineSkill({
    id: 'common-factors-and-multiples',
    grade: '6',
    standards: ['6.NS.B.4'],
    focus: 'counting',
    prerequisites: ['factors-and-primes'],
    sticker: 'gear',
    write({ random, step, within }) {
      if (step === 2)
        return leastCommonMultiple(
          ...drawPair(
            () => random.int(2, 10),
            () => random.int(4, 12),
            (x, y) => x < y && y % x > 0 && lcm(x, y) <= 60,
          ),
        )
      const factor = within([2, 6], [2, 6], [6, 16])
      const [x, y] = drawPair(
        () => random.int(2, 5),
        () => random.int(3, 6),
        (m, n) => m < n && gcd(m, n) === 1,
      )
      return greatestCommonFactor(x * factor, y * factor)
    },
  }),
]
