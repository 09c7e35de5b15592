// Reading, placing, comparing and rounding decimals.
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { equation, power, type Operator } from '../../math/expressions.ts'
import { decimal, digitAt, exact, ratio, run, twoDifferent, unround, written } from '../../math/numbers.ts'
import { building, type Mistake, type NumberDraft } from '../../questions/draft.ts'
import { compareByPlace, placeChart, rounding } from '../methods/places.ts'
import { signIf, withErrors } from './errors.ts'
import { FRACTIONS_TO_DECIMALS } from './fractions-to-decimals.ts'
import { hops } from '../numbers/lines.ts'
import { bar, bars, hundredSquare, placesNear } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('powers-of-ten')

/** Where the lengths differ, each wrong sign is the one that a child who goes by length would pick. */
function compareDecimals(left: string, right: string) {
  const comparison = compareByPlace(left, right)
  if (left.length === right.length) return comparison
  const leftIsLonger = left.length > right.length
  return withErrors(comparison, {
    [signIf(leftIsLonger)]: 'longer-is-larger',
    [signIf(!leftIsLonger)]: 'shorter-is-larger',
  })
}

const JUMPS = 10

/** What one digit is worth in the next place along. */
function nextPlace(digit: number, place: number, grows: boolean): NumberDraft {
  const worthAt = (at: number) => exact(10).pow(at).mul(digit)
  const way = grows ? 1 : -1
  const [from, answer] = [written(worthAt(place)), worthAt(place + way)]
  const values = {
    digit,
    from,
    grows: String(grows),
    result: equation(worthAt(place), grows ? '×' : '÷', 10),
  }
  return {
    words: phrase('neighbour', values),
    answer,
    notation: written,
    mistakes: [['opposite-picked', worthAt(place - way)]],
    nearMisses: [-3, -2, -1, 1, 2, 3].map((off) => worthAt(place + way + off)),
    errorHints: { 'opposite-picked': phrase('leftIsMore') },
    hint: phrase('neighbourHint', values),
    model: { ...placeChart([from, from]), slides: true },
    workedSteps: [
      { say: phrase('worth', values), show: placeChart([from], place + way) },
      { say: phrase('slid', values), show: placeChart([from, written(answer)], place + way) },
    ],
  }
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
      const values = { whole, top, bottom, tenths: digitAt(top, 1), hundredths: digitAt(top, 0) }
      const model = step === 1 ? bars(bar(top, bottom)) : hundredSquare(top)
      const tooSmall: Mistake = ['point-misplaced', ratio(top, bottom * 10).add(whole)]
      return {
        math: `${whole || ''} ${top}/${bottom} = ?`.trim(),
        form: 'decimal',
        answer,
        spacing: ratio(1, bottom),
        mistakes: [
          tooSmall,
          ...(step > 1
            ? [[step === 3 ? 'zero-dropped' : 'point-misplaced', ratio(top, 10).add(whole)] as const]
            : []),
          ...(whole === 0 ? [['bar-as-point', `${top}.${bottom}`] as const] : []),
        ],
        errorHints: { 'bar-as-point': say('notTheBottom') },
        hint: say('hint', values),
        model,
        workedSteps: [
          { say: say('wholes', values), show: placeChart([String(whole)], 0) },
          ...(step > 1 ? [{ say: say('regroup', values), show: model }] : []),
          {
            say: say(step === 1 ? 'tenths' : 'hundredths', values),
            show: placeChart([written(answer)], by(-1, -2, -2)),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'decimals-on-a-line',
    grade: '4',
    standards: ['4.NF.C.6'],
    focus: 'fractions',
    prerequisites: ['fractions-as-decimals', 'fractions-on-a-line'],
    sticker: 'lotus',
    write({ random, step, by, say }) {
      const places = by(1, 2, 2)
      // At the last step the line starts between two tenths, so the count crosses one.
      const first = by(
        10 * random.int(0, 6),
        10 * random.int(0, 9),
        10 * random.int(0, 29) + random.int(3, 7),
      )
      const count = random.int(step === 3 ? JUMPS - (first % 10) : 1, JUMPS - 1)
      const valueAt = (at: number) => decimal(first + at, places)
      const marks = run(0, JUMPS + 1).map((at) => written(valueAt(at)))
      const line = (frog: number | null): NumberLine => ({
        kind: 'numberLine',
        marks,
        labelled: [0, JUMPS],
        frog,
      })
      const inFull = (at: number) => valueAt(at).valueOf().toFixed(places)
      const short = [0, count].find((at) => step > 1 && inFull(at) !== marks[at])
      const values = {
        places,
        count,
        low: written(valueAt(0)),
        high: written(valueAt(JUMPS)),
        number: written(valueAt(count)),
      }
      return {
        words: say('place', values),
        ...building(line(null), line(count), [
          ['marks-counted', line(count - 1)],
          ...placesNear(count, JUMPS).map(line),
        ]),
        hint: say('hint', values),
        model: line(0),
        workedSteps: [
          {
            say: say('jumps', { ...values, unit: written(decimal(1, places)) }),
            show: { ...line(0), jumps: hops(0, JUMPS) },
          },
          ...(short === undefined
            ? []
            : [say('rename', { renamed: `${written(valueAt(short))} = ${inFull(short)}` })]),
          {
            say: say('count', { count, start: step === 1 ? values.low : inFull(0), end: inFull(count) }),
            show: { ...line(count), labelled: [0, count, JUMPS], jumps: hops(0, count) },
          },
        ],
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
      if (step < 3 && random.chance(0.35))
        return nextPlace(random.int(1, 9), random.int(-2, 0), random.chance(0.5))
      const operator: Operator = by('×', '÷', random.pick(['×', '÷'] as const))
      const places = within([1, 2], [1, 2], [2, 3])
      const start = decimal(
        unround(random, [101, 999]),
        operator === '×' ? random.int(1, 2) : Number(places === 1),
      )
      const shift = operator === '×' ? places : -places
      const answer = start.mul(exact(10).pow(shift))
      const factor = step === 3 ? power(10, places) : String(10 ** places)
      const math = `${written(start)} ${operator} ${factor}`
      const top = written(start.floor()).length - 1
      const firstDigit = start
        .div(10 ** top)
        .floor()
        .mul(10 ** top)
      const values = { places, factor, grows: String(shift > 0) }
      const tens = run(0, places)
        .map(() => 10)
        .join(' × ')
      return {
        math: `${math} = ?`,
        answer,
        nearMisses: [],
        notation: written,
        mistakes: [
          ...(operator === '×' ? [['zero-appended', written(start) + '0'.repeat(places)] as const] : []),
          ...[-3, -2, -1, 1, 2, 3]
            .filter((slip) => !(shift > 0 && slip === -shift))
            .map((slip) => ['point-misplaced', answer.mul(exact(10).pow(slip))] as const),
        ],
        hint: say('hint', values),
        model: { ...placeChart([written(start), written(start)]), slides: true },
        workedSteps: [
          ...(step === 3 ? [say('power', { result: `${factor} = ${tens} = ${10 ** places}` })] : []),
          {
            say: say('follow', { result: equation(firstDigit, operator, 10 ** places) }),
            show: placeChart([written(start), written(firstDigit.mul(exact(10).pow(shift)))], top + shift),
          },
          {
            say: say('moves', { ...values, result: `${math} = ${written(answer)}` }),
            show: placeChart([written(start), written(answer)]),
          },
        ],
      }
    },
  }),
  ...FRACTIONS_TO_DECIMALS,
]
