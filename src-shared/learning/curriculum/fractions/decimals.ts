// Reading, comparing and rounding decimals.
import { power, type Operator } from '../../math/expressions.ts'
import { compareByPlace, rounding } from '../methods/places.ts'
import {
  asFraction,
  over,
  decimal,
  decimalPlaces,
  exact,
  ratio,
  topFor,
  twoDifferent,
  unround,
  written,
} from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

/** Where the lengths differ, a child who goes by length gets it wrong. */
function compareDecimals(left: string, right: string) {
  const [longer, shorter] = left.length > right.length ? [left, right] : [right, left]
  return compareByPlace(
    left,
    right,
    left.length === right.length
      ? 'sign-reversed'
      : exact(longer).lt(exact(shorter))
        ? 'longer-is-larger'
        : 'shorter-is-larger',
  )
}

export const DECIMALS = [
  defineSkill({
    id: 'fractions-as-decimals',
    grade: '4',
    standards: ['4.NF.C.6'],
    focus: 'fractions',
    prerequisites: ['name-fractions', 'expanded-form'],
    sticker: 'droplet',
    compact: 'quick',
    write({ random, step, by, say }) {
      const [top, bottom] = [unround(random, by([1, 9], [11, 99], [1, 9])), by(10, 100, 100)]
      const whole = step === 2 ? 0 : random.int(0, 6)
      const answer = ratio(top, bottom).add(whole)
      return {
        math: `${whole || ''} ${top}/${bottom} = ?`.trim(),
        form: 'decimal',
        answer,
        spacing: ratio(1, bottom),
        mistakes: [
          [step === 3 ? 'zero-dropped' : 'point-misplaced', ratio(top * 10, bottom).add(whole)],
          ['point-misplaced', ratio(top, bottom * 10).add(whole)],
        ],
        workedSteps: [say('place', { top, bottom })],
      }
    },
  }),
  defineSkill({
    id: 'compare-decimals',
    grade: '4',
    standards: ['4.NF.C.7'],
    focus: 'fractions',
    prerequisites: ['fractions-as-decimals'],
    sticker: 'spiral-notepad',
    compact: 'slow',
    write({ random, step, by }) {
      const [x, y] = twoDifferent(() => random.int(1, 9))
      const whole = random.int(0, by(1, 1, 9))
      const pair = by(
        [`${x}${y}`, `${y}${x}`],
        [`${x}`, `${y}${random.int(1, 9)}`],
        [`${x}`, random.pick([`0${x}`, `${x}${y}`])],
      )
      const [a, b] = random.shuffle(step > 1 && random.chance(0.25) ? [`${x}`, `${x}0`] : pair)
      return compareDecimals(`${whole}.${a}`, `${whole}.${b}`)
    },
  }),
  defineSkill({
    id: 'compare-thousandths',
    grade: '5',
    standards: ['5.NBT.A.3'],
    focus: 'fractions',
    prerequisites: ['compare-decimals'],
    sticker: 'ant',
    compact: 'slow',
    write({ random, step, by }) {
      const [x, y] = twoDifferent(() => random.int(1, 9))
      const [whole, z] = [random.int(0, 9), random.int(1, 9)]
      const pair = by(
        [`${z}${x}${y}`, `${z}${y}${x}`],
        [`${z}${x}`, `${z}${y}${x}`],
        [`${x}0${y}`, random.pick([`${x}${y}`, `${y}`, `0${x}${y}`])],
      )
      const [a, b] = random.shuffle(step > 1 && random.chance(0.2) ? [`${x}${y}`, `${x}${y}0`] : pair)
      return compareDecimals(`${whole}.${a}`, `${whole}.${b}`)
    },
  }),
  defineSkill({
    id: 'round-decimals',
    grade: '5',
    standards: ['5.NBT.A.4'],
    focus: 'fractions',
    prerequisites: ['compare-decimals', 'round-to-hundreds'],
    sticker: 'soccer-ball',
    compact: 'slow',
    write: ({ random, by }) =>
      rounding(
        decimal(unround(random, by([31, 399], [111, 999], [1111, 9999])), by(1, 2, 3)),
        by(0, -1, random.int(-2, -1)),
      ),
  }),
  defineSkill({
    id: 'powers-of-ten',
    grade: '5',
    standards: ['5.NBT.A.2', '5.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['fractions-as-decimals', 'multiply-tens'],
    sticker: 'telescope',
    write({ random, step, by, within, say }) {
      const operator: Operator = by('×', '÷', random.pick(['×', '÷'] as const))
      const places = within([1, 2], [1, 2], [2, 3])
      const start = decimal(
        unround(random, [101, 999]),
        operator === '×' ? random.int(1, 2) : Number(places === 1),
      )
      const shift = operator === '×' ? places : -places
      const answer = start.mul(exact(10).pow(shift))
      const math = `${written(start)} ${operator} ${step === 3 ? power(10, places) : 10 ** places}`
      return {
        math: `${math} = ?`,
        answer,
        nearMisses: [],
        notation: written,
        mistakes: [
          ...(operator === '×' ? [['zero-appended', start] as const] : []),
          ...[-3, -2, -1, 1, 2, 3].map(
            (slip) => ['point-misplaced', answer.mul(exact(10).pow(slip))] as const,
          ),
        ],
        workedSteps: [
          say('moves', { places, way: shift > 0 ? 'left' : 'right' }),
          `${math} = ${written(answer)}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'divide-to-a-decimal',
    grade: '7',
    standards: ['7.NS.A.2'],
    focus: 'fractions',
    prerequisites: ['fraction-as-division', 'divide-decimals'],
    sticker: 'input-numbers',
    write({ random, step, by }) {
      const bottom = random.pick(by([4, 5, 20], [20, 25, 50], [8, 40]))
      const answer = ratio(
        topFor(random, bottom) + (step === 3 ? bottom * random.int(0, 1) : 0),
        step === 3 ? -bottom : bottom,
      )
      const places = decimalPlaces(answer)
      return {
        math: `${asFraction(answer)} = ?`,
        form: 'decimal',
        answer,
        spacing: decimal(places === 1 ? 1 : 5, places),
        least: step === 3 ? 'any' : undefined,
        mistakes: [
          ['bar-as-point', exact(`${answer.s * answer.n}.${bottom}`)],
          ['point-misplaced', answer.div(10)],
        ],
        workedSteps: [`${asFraction(answer)} = ${written(answer.mul(10 ** places))}/${10 ** places}`],
      }
    },
  }),
  defineSkill({
    id: 'repeating-decimals',
    grade: '8',
    standards: ['8.NS.A.1'],
    focus: 'fractions',
    prerequisites: ['divide-to-a-decimal', 'one-step-equations'],
    sticker: 'infinity',
    write({ random, step, by, say }) {
      const block = step === 2 ? twoDifferent(() => random.int(1, 9)).join('') : String(random.int(1, 8))
      const [whole, scale] = [by(0, 0, random.int(1, 4)), 10 ** block.length]
      const top = whole * (scale - 1) + Number(block)
      const answer = ratio(top, scale - 1)
      return {
        words: say('ask'),
        math: `${whole}.${block.repeat(6 / block.length)}… = ?`,
        answer,
        form: 'fraction',
        notation: over(scale - 1),
        spacing: ratio(1, scale - 1),
        mistakes: [['repeat-cut-short', `${whole * scale + Number(block)}/${scale}`]],
        workedSteps: [say('cancel', { scale, top, nines: scale - 1 })],
      }
    },
  }),
]
