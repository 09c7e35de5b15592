import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

export type RandomState = readonly number[]

export interface Random {
  /** Both ends are included. */
  int(min: number, max: number): number
  between(min: number, max: number): number
  chance(probability: number): boolean
  pick<const Items extends readonly unknown[]>(items: Items): Items[number]
  shuffle<T>(items: readonly T[]): T[]
  state(): RandomState
}

const FRACTION_STEPS = 2 ** 24

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds start with nearly the same draws until the generator has jumped.
  generator.jump()
  return over(generator)
}

export function resumeRandom(state: RandomState): Random {
  return over(xoroshiro128plusFromState(state))
}

function over(generator: RandomGenerator): Random {
  const int = (min: number, max: number) => uniformInt(generator, min, max)
  const fraction = () => int(0, FRACTION_STEPS - 1) / FRACTION_STEPS
  return {
    int,
    between: (min, max) => min + fraction() * (max - min),
    chance: (probability) => fraction() < probability,
    pick(items) {
      const item = items.length > 0 ? items[int(0, items.length - 1)] : undefined
      if (item === undefined) throw new RangeError('There is nothing to pick from')
      return item
    },
    shuffle(items) {
      const shuffled: (typeof items)[number][] = []
      for (const item of items) shuffled.splice(int(0, shuffled.length), 0, item)
      return shuffled
    },
    state: () => generator.getState(),
  }
}
