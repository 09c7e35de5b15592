// Chance.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import { equation } from '../../math/expressions.ts'
import { asFraction, over, ratio, run } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'
import { nounValues } from '../things.ts'

function spinner(random: Random, parts: number) {
  const [wanted = 'star', ...others] = random.shuffle(COUNTING_PICTURES).slice(0, 3)
  const count = random.int(1, parts - 1)
  const sectors = random.shuffle(run(0, parts).map((at) => (at < count ? wanted : random.pick(others))))
  return { figure: { kind: 'spinner', sectors } as const, count, noun: nounValues(wanted, 1) }
}

export const PROBABILITY = [
  defineSkill({
    id: 'simple-chances',
    grade: '7',
    standards: ['7.SP.C.7', '7.SP.C.5'],
    focus: 'measurement',
    prerequisites: ['equivalent-fractions'],
    sticker: 'four-leaf-clover',
    write({ random, step, say }) {
      const parts = random.pick([5, 6, 8])
      const { figure, count, noun } = spinner(random, parts)
      const [red, blue, green] = [random.int(2, 5), random.int(2, 5), random.int(2, 8)]
      const [ways, all] =
        step === 3 ? [red + blue, red + blue + green] : [step === 1 ? count : parts - count, parts]
      return {
        ...(step === 3
          ? { words: say('bag', { red, blue, green }) }
          : { words: say('spin', { ...noun, not: String(step === 2) }), figure }),
        answer: ratio(ways, all),
        notation: over(all),
        spacing: ratio(1, all),
        least: 0,
        most: 1,
        mistakes: [
          ['other-part', ratio(all - ways, all)],
          ['part-to-part', `${ways}/${all - ways}`],
        ],
        workedSteps: [say('ways', { ways, all })],
      }
    },
  }),
  defineSkill({
    id: 'expected-counts',
    grade: '7',
    standards: ['7.SP.C.6'],
    focus: 'measurement',
    prerequisites: ['simple-chances', 'multiply-fractions'],
    sticker: 'flying-disc',
    write({ random, step, by, say }) {
      const parts = random.pick(by([4, 5, 8], [6], [12, 15, 20]))
      const { figure, count, noun } = spinner(random, parts)
      const times = by(10, 10, 1) * random.int(3, 9)
      const tries = parts * times
      return {
        words: say(by('spin', 'die', 'seen'), { ...noun, tries, count, parts, edge: 6 - count }),
        figure: step === 1 ? figure : undefined,
        answer: count * times,
        spacing: by(10, 10, times),
        most: tries,
        mistakes: [
          ['other-part', tries - count * times],
          ['stopped-early', times],
        ],
        workedSteps: [
          say('chance', { count, parts }),
          equation(tries, '÷', parts),
          equation(times, '×', count),
        ],
      }
    },
  }),
  defineSkill({
    id: 'two-chances',
    grade: '7',
    standards: ['7.SP.C.8'],
    focus: 'measurement',
    prerequisites: ['simple-chances', 'multiply-fractions'],
    sticker: 'bell',
    write({ random, step, by, say }) {
      if (step === 1) {
        const [a, b] = [random.int(3, 9), random.int(2, 6)]
        return {
          words: say('outfits', { a, b }),
          answer: a * b,
          mistakes: [['factors-added', a + b]],
          workedSteps: [equation(a, '×', b)],
        }
      }
      const parts = random.pick(by([4], [4, 5, 6, 8], [3, 4, 5]))
      const { figure, count, noun } = spinner(random, parts)
      const [top, bottom] = step === 2 ? [1, 2] : [count, parts]
      const answer = ratio(top * count, bottom * parts)
      return {
        words: say(step === 2 ? 'coin' : 'twice', noun),
        figure,
        answer,
        notation: asFraction,
        spacing: ratio(1, bottom * parts),
        most: 1,
        mistakes: [
          ['chances-added', ratio(top, bottom).add(ratio(count, parts))],
          ['stopped-early', ratio(count, parts)],
        ],
        workedSteps: [`${top}/${bottom} × ${count}/${parts} = ${top * count}/${bottom * parts}`],
      }
    },
  }),
]
