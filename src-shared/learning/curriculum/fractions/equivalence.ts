// Drawing fractions, and giving them other names.
import type { Random } from '../../../random.ts'
import { asFraction, gcd, lcm, ratio, topFor } from '../../math/numbers.ts'
import type { WorkedStep } from '../../questions/draft.ts'
import { bar, bars } from './models.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-equivalence')

/** A fraction as it is written, in lowest terms or not. */
export type Terms = readonly [top: number, bottom: number]

export function properFraction(random: Random, bottoms: readonly number[]): Terms {
  const bottom = random.pick(bottoms)
  return [topFor(random, bottom), bottom]
}

/** Such as `4/6 = 2/3`, or only `2/3`, so that an answer in lowest terms never comes from nowhere. */
export function reducing(top: number, bottom: number): string {
  const counted = `${top}/${bottom}`.replace('-', '−')
  return gcd(top, bottom) > 1 ? `${counted} = ${asFraction(ratio(top, bottom))}` : counted
}

/** Two fractions with different bottoms, each on its bar, and the steps that cut them into pieces of one size. */
export function matchingPieces([a, b]: Terms, [x, y]: Terms) {
  const common = lcm(b, y)
  const cut = (top: number, bottom: number) => bar(top, bottom, { split: common / bottom })
  const renaming = (top: number, bottom: number) => ({
    fraction: `${top}/${bottom}`,
    times: common / bottom,
    renamed: `${top}/${bottom} = ${(top * common) / bottom}/${common}`,
  })
  const [model, matched] = [bars(bar(a, b), bar(x, y)), bars(cut(a, b), cut(x, y))]
  const steps: WorkedStep[] =
    common === Math.max(b, y)
      ? [{ say: phrase('match', b < y ? renaming(a, b) : renaming(x, y)), show: matched }]
      : [
          { say: phrase('common', { b, y, common }), show: model },
          { say: phrase('rename', renaming(a, b)), show: bars(cut(a, b), bar(x, y)) },
          { say: phrase('rename', renaming(x, y)), show: matched },
        ]
  return { common, tops: [(a * common) / b, (x * common) / y] as const, model, steps }
}
