// What digits are worth, to a thousand.
import { addingUp } from '../methods/multiplying.ts'
import { reversed, sometimesEqual } from '../methods/counting.ts'
import { compareByPlace, rounding } from '../methods/places.ts'
import { asking, equation } from '../../math/expressions.ts'
import { digitAt, drawUntil, placeParts, twoDifferent, unround } from '../../math/numbers.ts'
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
      return {
        ...(step === 3
          ? { math: `${teen} = 10 + ?`, answer: ones }
          : random.chance(0.5)
            ? asking(10, '+', ones)
            : asking(ones, '+', 10)),
        figure: { kind: 'tenFrames', counts: [10, ones] },
        mistakes: step === 3 ? [['equals-means-answer', teen]] : reversed(teen),
        workedSteps: [say('parts', { teen, ones })],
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
        workedSteps: [say('worth', { tens, worth: 10 * tens }), equation(10 * tens, '+', ones)],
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
        workedSteps: addingUp(placeParts(answer)),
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
        workedSteps: [say('places', { hundreds, tens, ones })],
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
