import * as v from 'valibot'
import { createRandom } from '#shared/random.ts'
import { readLevelFiles } from '../../build/check-levels.ts'
import { DIFFICULTIES } from '../../src-renderer/games/sticklets/generator/difficulties.ts'
import { generate } from '../../src-renderer/games/sticklets/generator/generate.ts'
import { readLevel, type LevelFile } from '../../src-renderer/games/sticklets/levels/level-file.ts'
import { writeLevel } from '../../src-renderer/games/sticklets/levels/level-writer.ts'
import { deal } from '../../src-renderer/games/sticklets/mountain/deal.ts'
import { solved, withNumbers } from '../../src-renderer/games/sticklets/mountain/solve.ts'
import { replay } from '../../src-renderer/games/sticklets/rules/replay.ts'
import { print, readFlags } from './flags.ts'
import { QUESTION_FLAGS } from './questions.ts'

/** Number Mountain's levels are run with the numbers that a child of this grade might be dealt. */
const MOUNTAIN_GRADE = 3

const GENERATING_FLAGS = {
  difficulty: v.optional(
    v.message(
      v.pipe(v.string(), v.transform(Number), v.picklist(DIFFICULTIES)),
      `--difficulty must be one of ${DIFFICULTIES.join(', ')}`,
    ),
    '1',
  ),
  count: QUESTION_FLAGS.count,
  seed: QUESTION_FLAGS.seed,
}

function figuresOf(file: LevelFile, number: number) {
  const dealt = file.machines.length > 0 && deal(file, MOUNTAIN_GRADE, createRandom(number))
  const level = dealt ? withNumbers(file, dealt) : file
  const { spawned, saved, jobs, machines } = dealt ? solved(file, dealt) : replay(level, level.solution)
  return {
    level: number,
    spawned,
    needed: level.needed,
    saved,
    savedWithNoTools: replay(level, []).saved,
    toolsUsed: jobs.map(({ tool }) => tool),
    ...(dealt && { machines: machines.map(({ kind }) => kind) }),
  }
}

function printGenerated(args: string[]): void {
  const { difficulty, count, seed } = readFlags(GENERATING_FLAGS, args)
  const seeds = createRandom(seed)
  for (let number = 1; number <= count; number++) {
    const map = writeLevel(generate({ difficulty, seed: seeds.int(0, 2 ** 30) }).sheet)
    print({ ...figuresOf(readLevel('map', map), number), map })
  }
}

export function printLevels(args: string[]): void {
  if (args.includes('--generate')) return printGenerated(args.filter((arg) => arg !== '--generate'))
  readFlags({}, args)
  for (const [index, level] of readLevelFiles().entries()) print(figuresOf(level, index + 1))
}
