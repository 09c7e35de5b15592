// Numbers to a million, and how whole numbers are built from factors.
import { among, oneOf } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { sometimesEqual } from '../methods/counting.ts'
import { compareByPlace, placeName, rounding } from '../methods/places.ts'
import { drawPair, factorsOf, gcd, lcm, run, twoDifferent, unround } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const isPrime = (whole: number) => factorsOf(whole).length === 2

export const LARGE_NUMBERS = [
  defineSkill({
    id: 'digit-values',
    grade: '4',
    standards: ['4.NBT.A.1', '4.NBT.A.2'],
    focus: 'counting',
    prerequisites: ['expanded-form'],
    sticker: 'gem-stone',
    write({ random, step, by, say }) {
      const [digit = 1, ...others] = random.shuffle(run(1, 9))
      const length = by(4, 6, 5)
      const withDigitAt = (place: number) =>
        Number(
          random
            .shuffle(others)
            .slice(0, length)
            .map((other, at) => (length - 1 - at === place ? digit : other))
            .join(''),
        )
      const told = (number: number, place: number) =>
        say('place', { number, digit, places: placeName(place) })
      if (step < 3) {
        const lowest = by(0, 2, 0)
        const place = lowest + random.int(0, 3)
        const number = withDigitAt(place)
        return {
          words: say('worth', { digit, number }),
          ...among(
            run(lowest, 4).map((at) => String(digit * 10 ** at)),
            place - lowest,
            'wrong-place',
          ),
          workedSteps: [told(number, place), equation(digit, '×', 10 ** place)],
        }
      }
      const gap = random.int(1, 4)
      const low = random.int(0, 4 - gap)
      const [number, other] = [withDigitAt(low + gap), withDigitAt(low)]
      return {
        words: say('times', { digit, number, other }),
        ...among(
          run(1, 4).map((at) => String(10 ** at)),
          gap - 1,
          'wrong-place',
        ),
        workedSteps: [told(number, low + gap), told(other, low), equation(digit * 10 ** low, '×', 10 ** gap)],
      }
    },
  }),
  defineSkill({
    id: 'compare-large-numbers',
    grade: '4',
    standards: ['4.NBT.A.2'],
    focus: 'counting',
    prerequisites: ['compare-to-1000'],
    sticker: 'whale',
    compact: 'slow',
    write({ random, by, within }) {
      const [x, y] = twoDifferent(() => random.int(0, 9))
      const [front, back] = [within([1, 9], [10, 99], [100, 999]), random.int(0, 9)]
      const pair = [`${front}${x}${y}${back}`, `${front}${y}${x}${back}`] as const
      return compareByPlace(
        ...sometimesEqual(
          random,
          by(pair, pair, random.chance(0.3) ? [`1${x}${y}0${back}5`, `9${y}${x}9${back}`] : pair),
        ),
      )
    },
  }),
  defineSkill({
    id: 'round-large-numbers',
    grade: '4',
    standards: ['4.NBT.A.3'],
    focus: 'counting',
    prerequisites: ['round-to-hundreds'],
    sticker: 'snow-capped-mountain',
    write: ({ random, by }) =>
      rounding(
        unround(random, by([2100, 9400], [12_000, 98_000], [120_000, 980_000])),
        by(3, random.int(2, 3), random.int(3, 4)),
      ),
  }),
  defineSkill({
    id: 'factors-and-primes',
    grade: '4',
    standards: ['4.OA.B.4'],
    focus: 'division',
    prerequisites: ['division-facts'],
    sticker: 'puzzle-piece',
    compact: 'slow',
    write({ random, step, say }) {
      const [size, groups] = [random.int(3, 9), random.int(4, 11)]
      const total = size * groups
      // Neighbours on either side, in a share drawn evenly, so that size is no clue.
      function around(right: number, isWrong: (whole: number) => boolean) {
        const below = run(right - 1, right - 2, -1)
          .filter(isWrong)
          .slice(0, random.int(0, 3))
        return [...below, ...run(right + 1, 30).filter(isWrong)].slice(0, 3).map(String)
      }
      if (step === 1)
        return {
          words: say('multiple', { size }),
          ...oneOf(
            String(total),
            around(total, (whole) => whole % size > 0 && random.chance(0.6)),
          ),
          workedSteps: [equation(groups, '×', size)],
        }
      if (step === 2) {
        const [factor, times] = [random.int(7, 16), random.int(3, 6)]
        return {
          words: say('factor', { total: factor * times }),
          ...oneOf(
            String(factor),
            around(factor, (whole) => (factor * times) % whole > 0),
          ),
          workedSteps: [equation(factor, '×', times)],
        }
      }
      const prime = random.pick(run(23, 60).filter(isPrime))
      const wrong = around(prime, (whole) => whole % 2 === 1 && !isPrime(whole))
      const factorings = wrong.map(Number).map((whole) => {
        const [, least = 1] = factorsOf(whole)
        return equation(least, '×', whole / least)
      })
      return {
        words: say('prime'),
        ...oneOf(String(prime), wrong),
        workedSteps: [...factorings, say('onlyTwo', { prime })],
      }
    },
  }),
  defineSkill({
    id: 'common-factors-and-multiples',
    grade: '6',
    standards: ['6.NS.B.4'],
    focus: 'counting',
    prerequisites: ['factors-and-primes'],
    sticker: 'gear',
    write({ random, step, within, say }) {
      if (step === 2) {
        const [a, b] = drawPair(
          () => random.int(2, 10),
          () => random.int(4, 12),
          (x, y) => x < y && y % x > 0 && lcm(x, y) <= 60,
        )
        return {
          words: say('lcm', { a, b }),
          answer: lcm(a, b),
          spacing: random.pick([2, a]),
          mistakes: [
            ['factor-and-multiple', gcd(a, b)],
            ['stopped-early', a * b],
          ],
          workedSteps: [a, b].map((whole) =>
            say('multiples', { whole, numbers: run(whole, lcm(a, b) / whole, whole).join(', ') }),
          ),
        }
      }
      const common = within([2, 6], [2, 6], [6, 16])
      const [x, y] = drawPair(
        () => random.int(2, 5),
        () => random.int(3, 6),
        (m, n) => m < n && gcd(m, n) === 1,
      )
      const [a, b] = [x * common, y * common]
      return {
        words: say('gcf', { a, b }),
        answer: common,
        mistakes: [['factor-and-multiple', lcm(a, b)]],
        workedSteps: [a, b].map((whole) => say('factors', { whole, numbers: factorsOf(whole).join(', ') })),
      }
    },
  }),
]
