// Between fractions and decimals that end or repeat.
import type { Random } from '../../../random.ts'
import { longDivision } from '../../figures/written-methods/algorithms.ts'
import { working } from '../../figures/written-methods/working.ts'
import {
  decimal,
  decimalPlaces,
  drawUntil,
  exact,
  over,
  ratio,
  topFor,
  twoDifferent,
  written,
  type Exact,
} from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('divide-to-a-decimal')

const REPEATING_BOTTOMS = [3, 6, 9, 11]
const DIGITS_SHOWN = 6

/** Cut off, and never rounded. */
const cutShort = (value: Exact, places: number) =>
  exact(value)
    .mul(10 ** places)
    .floor()
    .div(10 ** places)

const ends = (value: Exact) => cutShort(value, DIGITS_SHOWN).equals(value)

function onward(value: Exact): string {
  const [whole, digits = ''] = written(cutShort(value, DIGITS_SHOWN)).split('.')
  return `${whole}.${digits.padEnd(DIGITS_SHOWN, '0')}…`
}

function toDecimal(random: Random, top: number, bottom: number, isNegative: boolean): Draft {
  const [size, sign] = [ratio(top, bottom), isNegative ? '−' : '']
  const division = longDivision(top, bottom, { toDecimal: true })
  const teaching = {
    hint: phrase('hint', { top, bottom }),
    model: division.model,
    errorHints: { 'repeat-cut-short': phrase('goesOn'), 'order-swapped': phrase('topFirst') },
    workedSteps: [phrase(isNegative ? 'negative' : 'divide', { top, bottom }), ...division.workedSteps],
  }
  if (REPEATING_BOTTOMS.includes(bottom)) {
    // A repeating decimal cannot be typed, so it is picked.
    const other = drawUntil(
      () => topFor(random, bottom) + bottom * Math.floor(top / bottom),
      (drawn) => drawn !== top,
    )
    return {
      ...teaching,
      words: phrase('which'),
      math: `${sign}${top}/${bottom}`,
      ...oneOf(`${sign}${onward(size)}`, [
        ['repeat-cut-short', `${sign}${written(cutShort(size, 2))}`],
        ['point-misplaced', `${sign}${onward(size.div(10))}`],
        `${sign}${onward(ratio(other, bottom))}`,
      ]),
    }
  }
  const signed = (value: Exact) => exact(value).mul(isNegative ? -1 : 1)
  const places = decimalPlaces(size)
  return {
    ...teaching,
    math: `${sign}${top}/${bottom} = ?`,
    form: 'decimal',
    answer: signed(size),
    spacing: decimal(places === 1 ? 1 : 5, places),
    least: isNegative ? 'any' : undefined,
    mistakes: [
      ['bar-as-point', `${sign}${top}.${bottom}`],
      ['point-misplaced', signed(size.div(10))],
      ...(ends(size.inverse()) ? [['order-swapped', signed(size.inverse())] as const] : []),
    ],
  }
}

export const FRACTIONS_TO_DECIMALS = [
  defineSkill({
    id: 'divide-to-a-decimal',
    grade: '7',
    standards: ['7.NS.A.2'],
    focus: 'fractions',
    prerequisites: ['fraction-as-division', 'divide-decimals'],
    sticker: 'input-numbers',
    write({ random, step, by }) {
      const bottom = random.pick(by([4, 5, 20], [3, 6, 8, 9, 25], [6, 8, 9, 11, 40]))
      const top = topFor(random, bottom) + (step === 3 ? bottom * random.int(0, 1) : 0)
      return toDecimal(random, top, bottom, step === 3)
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
      const [nines, ahead] = [scale - 1, whole * scale + Number(block)]
      const top = ahead - whole
      const tail = `.${block.repeat(DIGITS_SHOWN / block.length)}…`
      const [named, shifted] = [`x = ${whole}${tail}`, `${scale}x = ${ahead}${tail}`]
      const values = { scale, nines, top, shifted, digits: block.length }
      const cancelled = [shifted, { math: named, note: '−' }, `${nines}x = ${top}`]
      return {
        words: say('ask'),
        math: `${whole}${tail} = ?`,
        answer: ratio(top, nines),
        form: 'fraction',
        notation: over(nines),
        spacing: ratio(1, nines),
        mistakes: [['repeat-cut-short', `${ahead}/${scale}`]],
        hint: say('hint', values),
        model: working(`${scale}x = ?`, named),
        workedSteps: [
          { say: say('shift', values), show: working({ math: shifted, note: `× ${scale}` }, named) },
          { say: say('cancel', values), show: working(...cancelled) },
          {
            say: say('solve', values),
            show: working(...cancelled, { math: `x = ${top}/${nines}`, note: `÷ ${nines}` }),
          },
        ],
      }
    },
  }),
]
