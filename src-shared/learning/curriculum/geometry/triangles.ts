// Which measures make no triangle, exactly one, or many.
import type { Random } from '../../../random.ts'
import type { Phrase } from '../../../text/phrase.ts'
import type { BarModel } from '../../figures/manipulatives/bar-model.ts'
import { equation } from '../../math/expressions.ts'
import { eitherSign } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { among, yesOrNo, type Shown } from '../../questions/draft.ts'
import { barOf } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('possible-triangles')

const OUTCOMES = ['none', 'one', 'many'] as const
type Conditions = Shown & { given: Phrase }

/** One bar over another, to see which is longer. */
const compared = (parts: readonly number[], whole: number, unit = ''): BarModel => ({
  kind: 'barModel',
  bars: [parts, [whole]].map((sizes) => ({
    parts: sizes.map((size) => ({ size, label: `${size}${unit}` })),
  })),
})

function threeSides(random: Random, meets: boolean): Conditions {
  const [short, middle] = [random.int(3, 7), random.int(7, 11)]
  const long = meets ? middle + random.int(1, short - 1) : short + middle + random.int(0, 3)
  const [a = 0, b = 0, c = 0] = random.shuffle([short, middle, long])
  return {
    given: phrase('sides', { a, b, c }),
    hint: phrase('sidesHint', { long }),
    model: compared([short, middle], long),
    workedSteps: [
      phrase('lay', { long }),
      { say: phrase('reach', { sum: equation(short, '+', middle) }), show: compared([short + middle], long) },
      phrase(meets ? 'meet' : short + middle === long ? 'flat' : 'short', { long }),
    ],
  }
}

function threeAngles(random: Random, closes: boolean): Conditions {
  const [a, b] = [5 * random.int(6, 14), 5 * random.int(6, 14)]
  const c = 180 - a - b + (closes ? 0 : eitherSign(random, 10 * random.int(1, 3)))
  const total = sum([a, b, c])
  return {
    given: phrase('angles', { a, b, c }),
    hint: phrase('anglesHint'),
    model: barOf([a, b, c], '?', '°'),
    workedSteps: [
      {
        say: phrase('addAngles', { sum: `${a} + ${b} + ${c} = ${total}` }),
        show: compared([total], 180, '°'),
      },
      phrase(closes ? 'anySize' : 'wrongTotal'),
    ],
  }
}

function anglesOnASide(random: Random, meets: boolean): Conditions {
  const [side, a] = [random.int(4, 12), 5 * random.int(14, 22)]
  const b = 180 - a + (meets ? -10 * random.int(2, 4) : 10 * random.int(0, 2))
  return {
    given: phrase('anglesOnSide', { side, a, b }),
    hint: phrase('raysHint', { side }),
    model: compared([a, b], 180, '°'),
    workedSteps: [
      phrase('rays', { side }),
      { say: phrase('twoAngles', { sum: equation(a, '+', b) }), show: compared([a + b], 180, '°') },
      phrase(meets ? 'raysMeet' : 'raysPart'),
    ],
  }
}

function twoSides(random: Random, hasAngle: boolean): Conditions {
  const values = { a: random.int(3, 7), b: random.int(8, 12), angle: 5 * random.int(6, 24) }
  return {
    given: phrase(hasAngle ? 'sidesAndAngle' : 'twoSides', values),
    hint: phrase('hingeHint'),
    workedSteps: [phrase('hinge', values), phrase(hasAngle ? 'locked' : 'swings', values)],
  }
}

export const TRIANGLES = [
  defineSkill({
    id: 'possible-triangles',
    grade: '7',
    standards: ['7.G.A.2'],
    focus: 'geometry',
    prerequisites: ['add-angles', 'sort-by-sides-and-angles'],
    sticker: 'bridge-at-night',
    write({ random, step, say }) {
      if (step === 1) {
        const truth = random.chance(0.5)
        const { given, ...teaching } = threeSides(random, truth)
        return { ...teaching, words: say('can', { given }), ...yesOrNo(truth) }
      }
      const outcome = random.pick(OUTCOMES)
      const [isPossible, coin] = [outcome !== 'none', random.chance(0.5)]
      const kinds =
        step === 2
          ? { none: coin ? threeSides : threeAngles, one: threeSides, many: threeAngles }
          : {
              none: anglesOnASide,
              one: coin ? anglesOnASide : twoSides,
              many: coin ? threeAngles : () => twoSides(random, false),
            }
      const { given, ...teaching } = kinds[outcome](random, isPossible)
      return {
        ...teaching,
        words: say('howMany', { given }),
        ...among(
          OUTCOMES.map((each) => say(each)),
          OUTCOMES.indexOf(outcome),
        ),
      }
    },
  }),
]
