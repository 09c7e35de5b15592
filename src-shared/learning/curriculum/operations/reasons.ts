// Why a way of calculating works.
import type { Random } from '../../../random.ts'
import { blocksOf } from '../../figures/manipulatives/base-ten.ts'
import type { Manipulative } from '../../figures/manipulatives/manipulative.ts'
import { digitAt, unround } from '../../math/numbers.ts'
import { oneOf } from '../../questions/draft.ts'
import { withCarries } from '../methods/adding.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { barOf, part } from './models.ts'
import { defineSkill } from './strand.ts'

const REASONS = ['swap', 'places', 'trade', 'move', 'gap', 'undo'] as const
type Reason = (typeof REASONS)[number]

interface Claim {
  math: string
  values: Record<string, number>
  before: Manipulative
  after: Manipulative
}

const twoParts = (a: number, b: number) => barOf([part(a), part(b, { look: 'second' })])
const nearlyRound = (random: Random) => 10 * random.int(2, 4) - random.int(1, 2)

const CLAIMS: Record<Reason, (random: Random) => Claim> = {
  swap(random) {
    const [a, b] = [unround(random, [11, 29]), unround(random, [35, 65])]
    return {
      math: `${a} + ${b} = ${b} + ${a}`,
      values: { a, b },
      before: bars(twoParts(a, b)),
      after: bars(twoParts(a, b), barOf([part(b, { look: 'second' }), part(a)])),
    }
  },
  places(random) {
    const [a, b] = withCarries(random, [21, 56], [12, 43], 0)
    const [aOnes, bOnes] = [a % 10, b % 10]
    return {
      math: `${a} + ${b} = ${a - aOnes} + ${b - bOnes} + ${aOnes} + ${bOnes}`,
      values: { a, b, aOnes, bOnes, aTens: a - aOnes, bTens: b - bOnes },
      before: bars(twoParts(a, b)),
      after: blocksOf(a + b),
    }
  },
  trade(random) {
    const a = 10 * random.int(3, 8) + random.int(1, 6)
    const [tens, ones] = [digitAt(a, 1), digitAt(a, 0)]
    return {
      math: `${10 * tens} + ${ones} = ${10 * tens - 10} + ${ones + 10}`,
      values: { tens, ones, fewer: tens - 1, more: ones + 10 },
      before: blocksOf(a),
      after: { kind: 'baseTen', places: [ones + 10, tens - 1] },
    }
  },
  move(random) {
    const [a, b] = [nearlyRound(random), 10 * random.int(4, 5) + random.int(3, 7)]
    const moved = 10 - (a % 10)
    return {
      math: `${a} + ${b} = ${a + moved} + ${b - moved}`,
      values: { a, b, moved },
      before: bars(twoParts(a, b)),
      after: bars(twoParts(a, b), twoParts(a + moved, b - moved)),
    }
  },
  gap(random) {
    const [a, b] = [10 * random.int(5, 8) + random.int(1, 6), nearlyRound(random)]
    const moved = 10 - (b % 10)
    const apart = (top: number, bottom: number) =>
      bars(barOf([part(top)]), barOf([part(bottom, { look: 'second' }), part(top - bottom, { look: 'gap' })]))
    return {
      math: `${a} − ${b} = ${a + moved} − ${b + moved}`,
      values: { a, b, moved },
      before: apart(a, b),
      after: apart(a + moved, b + moved),
    }
  },
  undo(random) {
    const [a, b] = [unround(random, [45, 95]), unround(random, [12, 34])]
    return {
      math: `${a} − ${b} + ${b} = ${a}`,
      values: { a, b },
      before: bars(barOf([part(a - b), part(b, { look: 'takenAway' })], a)),
      after: bars(barOf([part(a - b), part(b, { look: 'second' })], a)),
    }
  },
}

/** These come close enough to being true of a claim that they would be unfair beside its reason. */
const TOO_CLOSE: Partial<Record<Reason, readonly Reason[]>> = {
  swap: ['move'],
  places: ['swap', 'trade'],
  trade: ['places', 'move'],
  move: ['trade'],
}

export const REASONING = [
  defineSkill({
    id: 'why-it-works',
    grade: '2',
    standards: ['2.NBT.B.9'],
    focus: 'algebra',
    prerequisites: ['add-within-100', 'subtract-within-100', 'true-equations'],
    sticker: 'thinking-face',
    write({ random, by, say }) {
      const reason = random.pick(
        by(['swap', 'places'], ['places', 'trade', 'undo'], ['trade', 'move', 'gap']),
      )
      const { math, values, before, after } = CLAIMS[reason](random)
      const others = REASONS.filter((other) => other !== reason && !TOO_CLOSE[reason]?.includes(other))
      return {
        words: say('ask'),
        math,
        ...oneOf(
          say(reason),
          random.shuffle(others).map((other) => say(other)),
        ),
        hint: say(`${reason}Hint`, values),
        model: before,
        workedSteps: [say(`${reason}Look`, values), { say: say(`${reason}Why`, values), show: after }],
      }
    },
  }),
]
