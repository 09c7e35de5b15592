// Numbers to a million.
import { among } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { sometimesEqual } from '../methods/counting.ts'
import { compareByPlace, placeChart, placeName, rounding } from '../methods/places.ts'
import { run, twoDifferent, unround } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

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
      const told = (number: number, place: number, rows: readonly string[]) => ({
        say: say('place', { number, digit, places: placeName(place) }),
        show: placeChart(rows, place),
      })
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
          hint: say('findHint', { digit }),
          model: placeChart([String(number)]),
          workedSteps: [
            told(number, place, [String(number)]),
            {
              say: say('value', { unit: 10 ** place, product: equation(digit, '×', 10 ** place) }),
              show: placeChart([number, digit * 10 ** place].map(String), place),
            },
          ],
        }
      }
      const gap = random.int(1, 4)
      const low = random.int(0, 4 - gap)
      const [number, other] = [withDigitAt(low + gap), withDigitAt(low)]
      const rows = [number, other].map(String)
      return {
        words: say('times', { digit, number, other }),
        ...among(
          run(1, 4).map((at) => String(10 ** at)),
          gap - 1,
          'wrong-place',
        ),
        hint: say('timesHint', { digit }),
        errorHints: { 'wrong-place': say('countPlaces') },
        model: placeChart(rows),
        workedSteps: [
          told(number, low + gap, rows),
          told(other, low, rows),
          {
            say: say('apart', {
              gap,
              times: 10 ** gap,
              product: equation(digit * 10 ** low, '×', 10 ** gap),
            }),
            show: placeChart([low + gap, low].map((place) => String(digit * 10 ** place))),
          },
        ],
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
]
