// What digits are worth, to a thousand.
import { blocksOf } from '../../figures/manipulatives/base-ten.ts'
import { reversed, sometimesEqual } from '../methods/counting.ts'
import { compareByPlace, placeChart, rounding } from '../methods/places.ts'
import { asking } from '../../math/expressions.ts'
import { digitAt, drawUntil, placeParts, run, twoDifferent, unround } from '../../math/numbers.ts'
import { frames } from '../operations/models.ts'
import { defineSkill } from './strand.ts'

export const PLACE_VALUE = [
  defineSkill({
    id: 'teen-numbers',
    grade: 'k',
    standards: ['K.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['count-to-10'],
    sticker: 'egg',
    compact: 'slow',
    write({ random, step, within, say }) {
      const ones = within([1, 5], [4, 9], [1, 9])
      const teen = 10 + ones
      const model = frames([10, ones])
      if (step === 3)
        return {
          math: `${teen} = 10 + ?`,
          answer: ones,
          mistakes: [['added-instead', teen + 10]],
          hint: say('fill', { teen }),
          errorHints: { 'added-instead': say('whole', { teen }) },
          model: { ...frames([0]), pile: teen },
          workedSteps: [
            { say: say('filled', { teen }), show: { ...frames([10]), pile: ones } },
            { say: say('parts', { teen, ones }), show: model },
          ],
        }
      return {
        ...(random.chance(0.5) ? asking(10, '+', ones) : asking(ones, '+', 10)),
        figure: { kind: 'tenFrames', counts: [10, ones] },
        mistakes: reversed(teen),
        hint: say('countOn'),
        model,
        workedSteps: [
          { say: say('full'), show: { ...model, counted: 10 } },
          {
            say: say('onward', { teen, ones, numbers: run(11, ones).join(', ') }),
            show: { ...model, counted: teen },
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'tens-and-ones',
    grade: '1',
    standards: ['1.NBT.B.2'],
    focus: 'counting',
    prerequisites: ['teen-numbers'],
    sticker: 'brick',
    compact: 'slow',
    write({ random, step, within, say }) {
      const [tens, ones] = [within([1, 3], [4, 9], [2, 9]), random.int(1, 9)]
      const answer = 10 * tens + ones
      return {
        ...(step < 3
          ? { words: say('ask'), figure: { kind: 'blocks', hundreds: 0, tens, ones } }
          : { words: say('told', { tens, ones }) }),
        answer,
        mistakes: [...reversed(answer), ['wrong-place', tens + ones]],
        hint: say('count'),
        errorHints: { 'wrong-place': say('rods') },
        model: blocksOf(answer),
        workedSteps: [
          { say: say('tens', { numbers: run(10, tens, 10).join(', ') }), show: blocksOf(10 * tens) },
          { say: say('ones', { numbers: run(10 * tens + 1, ones).join(', ') }), show: blocksOf(answer) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'compare-to-100',
    grade: '1',
    standards: ['1.NBT.B.3'],
    focus: 'counting',
    prerequisites: ['tens-and-ones', 'compare-numerals'],
    sticker: 'shark',
    compact: 'slow',
    write({ random, by }) {
      const [x, y] = twoDifferent(() => random.int(1, 9))
      const digit = random.int(1, 9)
      const [a, b] = sometimesEqual(
        random,
        by([`${x}${digit}`, `${y}${digit}`], [`${digit}${x}`, `${digit}${y}`], [`${x}${y}`, `${y}${x}`]),
      )
      return compareByPlace(a, b)
    },
  }),
  defineSkill({
    id: 'hundreds-tens-ones',
    grade: '2',
    standards: ['2.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['tens-and-ones'],
    sticker: 'building-construction',
    compact: 'slow',
    write({ random, by, within, say }) {
      const hundreds = within([1, 2], [2, 4], [1, 4])
      const some = () => within([1, 4], [2, 8], [2, 9])
      const [tens, ones] = by(
        [some(), some()],
        [some(), some()],
        random.chance(0.6) ? [0, some()] : [some(), 0],
      )
      const answer = 100 * hundreds + 10 * tens + ones
      return {
        words: say('ask'),
        figure: { kind: 'blocks', hundreds, tens, ones },
        answer,
        spacing: random.pick([1, 10]),
        mistakes: [
          ['zero-dropped', Number(String(answer).replace('0', ''))],
          ['wrong-place', 100 * hundreds + 10 * ones + tens],
        ],
        errorHints: { 'wrong-place': say('kinds') },
        model: blocksOf(answer),
        workedSteps: [
          { say: say('flats', { count: hundreds, worth: 100 * hundreds }), show: blocksOf(100 * hundreds) },
          { say: say('rods', { count: tens, worth: 10 * tens }), show: blocksOf(answer - ones) },
          {
            say: say('cubes', { count: ones, total: `${placeParts(answer).join(' + ')} = ${answer}` }),
            show: blocksOf(answer),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'expanded-form',
    grade: '2',
    standards: ['2.NBT.A.3'],
    focus: 'counting',
    prerequisites: ['hundreds-tens-ones'],
    sticker: 'accordion',
    compact: 'quick',
    write({ random, step, say }) {
      const [hundreds, tens, ones] = [random.int(1, 9), step === 2 ? 0 : random.int(1, 9), random.int(1, 9)]
      const answer = 100 * hundreds + 10 * tens + ones
      const parts =
        step === 3
          ? drawUntil(
              () => random.shuffle(placeParts(answer)),
              ([first]) => first !== 100 * hundreds,
            )
          : placeParts(answer)
      const rows = parts.map(String)
      return {
        math: `${parts.join(' + ')} = ?`,
        answer,
        spacing: random.pick([1, 10]),
        mistakes: [
          ...(step === 2
            ? ([
                ['written-as-heard', Number(parts.join(''))],
                ['zero-dropped', 10 * hundreds + ones],
              ] as const)
            : []),
          [
            'wrong-place',
            step === 3
              ? Number(parts.map((part) => String(part)[0]).join(''))
              : 100 * hundreds + 10 * ones + tens,
          ],
        ],
        hint: say('places', { hundredsPart: 100 * hundreds }),
        model: placeChart(rows),
        workedSteps: [
          { say: say('hundreds', { count: hundreds, worth: 100 * hundreds }), show: placeChart(rows, 2) },
          { say: say('tens', { count: tens, worth: 10 * tens }), show: placeChart(rows, 1) },
          { say: say('ones', { ones, answer }), show: placeChart([String(answer)], 0) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'number-words',
    grade: '2',
    standards: ['2.NBT.A.3'],
    focus: 'counting',
    prerequisites: ['expanded-form'],
    sticker: 'input-latin-letters',
    write({ random, by, say }) {
      const hundreds = random.int(1, 9)
      const rest = by(
        unround(random, [21, 99]),
        random.chance(0.6) ? random.int(1, 9) : 10 * random.int(2, 9),
        random.chance(0.6) ? random.int(11, 19) : random.int(1, 9),
      )
      const [worth, tens, ones] = [100 * hundreds, digitAt(rest, 1), digitAt(rest, 0)]
      const answer = worth + rest
      const [front, back] = [say('hundredsWord', { hundreds }), say('restWord', { rest, tens, ones })]
      const values = { front, back, hundreds, worth, rest, tens, ones, answer }
      return {
        words: say('ask', values),
        answer,
        spacing: random.pick([1, 10]),
        mistakes: [
          ['written-as-heard', Number(`${worth}${rest}`)],
          ['zero-dropped', Number(String(answer).replace('0', ''))],
          ['wrong-place', worth + 10 * ones + tens],
        ],
        errorHints: { 'written-as-heard': say('threeDigits', values) },
        hint: say('chartHint', values),
        model: placeChart([String(worth)]),
        workedSteps: [
          { say: say('hundreds', values), show: placeChart([String(worth)], 2) },
          { say: say('rest', values), show: placeChart([worth, rest].map(String)) },
          { say: say('together', values), show: placeChart([String(answer)]) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'compare-to-1000',
    grade: '2',
    standards: ['2.NBT.A.4'],
    focus: 'counting',
    prerequisites: ['compare-to-100', 'hundreds-tens-ones'],
    sticker: 'balance-scale',
    compact: 'slow',
    write({ random, by }) {
      const [x, y] = twoDifferent(() => random.int(1, 9))
      const [digit, rest] = [random.int(1, 9), random.int(10, 99)]
      const [a, b] = sometimesEqual(
        random,
        by(
          [`${x}${rest}`, `${y}${rest}`],
          [`${digit}${x}${y}`, `${digit}${y}${x}`],
          [`${x}0${y}`, random.pick([`${x}${y}0`, `${y}${x}0`, `${y}0${x}`])],
        ),
      )
      return compareByPlace(a, b)
    },
  }),
  defineSkill({
    id: 'round-to-hundreds',
    grade: '3',
    standards: ['3.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['compare-to-1000'],
    sticker: 'bullseye',
    compact: 'slow',
    write: ({ random, by }) =>
      rounding(
        drawUntil(
          () => unround(random, by([21, 94], [150, 940], [110, 990])),
          (whole) => digitAt(whole, 1) > 0,
        ),
        by(1, 2, 1),
      ),
  }),
]
