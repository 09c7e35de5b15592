// The figures in `docs/tutor.md`, which has the method.
import { createRandom } from '#shared/random.ts'
import { print, readFlags } from '../flags.ts'
import { CASES, runCase, SEEDS } from './cases.ts'
import { mean, simulateGuessers, simulateLearners } from './levels.ts'

const rounded = (value: number) => Number(value.toFixed(1))

export function printSimulation(args: string[]): void {
  readFlags({}, args)
  for (const each of CASES) {
    const { met, unmet, success, skills } = runCase(each, SEEDS)
    const { child, mustBe } = each
    print({
      child,
      mustBe,
      met,
      of: SEEDS.length,
      unmet,
      success: rounded(100 * success),
      skillsIn60: rounded(skills),
    })
  }
  const random = createRandom(1)
  for (const size of ['card', 'compact'] as const) {
    const groups = simulateLearners(10, size, random)
    for (const ahead of [-2, -1, 0, 1, 2]) {
      const alike = groups.filter((group) => group.ahead === ahead)
      const percents = alike.map(({ success }) => 100 * success)
      const [average, lowest, highest, mastered] = [
        mean(percents),
        Math.min(...percents),
        Math.max(...percents),
        mean(alike.map((group) => group.mastered)),
      ].map(rounded)
      // Scripts know the compact size by its released name.
      print({ size: size === 'card' ? size : 'fruit', ahead, average, lowest, highest, mastered })
    }
  }
  for (const assigned of [undefined, ['true-equations']])
    print({ guessers: 500, assigned, masteredAnything: simulateGuessers(500, random, assigned) })
}
