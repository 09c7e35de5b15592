// Makes a puzzle from a seed. Whatever the real rules do not prove is thrown away.
import { createRandom, type Random } from '#shared/random.ts'
import type { LevelSheet } from '../levels/level-file.ts'
import { levelIfWhole } from '../levels/level-writer.ts'
import { NAME_ANIMALS, NAME_PLACES } from '../levels/names.ts'
import { SCENERIES } from '../levels/worlds.ts'
import { replay } from '../rules/replay.ts'
import { searchForAWin } from '../rules/search.ts'
import { NO_TOOLS, TOOLS, withMore } from '../rules/tools.ts'
import { Canvas, stampOf } from './canvas.ts'
import type { Difficulty, Wanted } from './difficulties.ts'
import { LAYOUTS, type Builder } from './layouts.ts'
import { OBSTACLES, SCENIC, type Motif } from './motifs.ts'

/** The fewest and most tools, the fewest kinds of them, and the widest map. */
const PLANS: Record<Difficulty, { tools: readonly [number, number]; kinds: number; width: number }> = {
  1: { tools: [1, 1], kinds: 1, width: 28 },
  2: { tools: [2, 2], kinds: 2, width: 30 },
  3: { tools: [3, 3], kinds: 2, width: 38 },
  4: { tools: [4, 4], kinds: 3, width: 46 },
  5: { tools: [5, 6], kinds: 4, width: 54 },
}
const SIZE = { narrowest: 17, tallest: 22 }
const CROWD = { total: 8, needed: 5 }
/** Counted and not timed, so that a seed gives the same puzzle on any machine. */
const MOST = { replays: 150, triesOfALayout: 25, tries: 600 }
const FITS: readonly Motif['fits'][] = ['outdoors', 'low', 'both-ways']

export interface Puzzle {
  sheet: LevelSheet
  /** Its layout, and then what it is made of. */
  ideas: string[]
}

function sketch(difficulty: Difficulty, layout: (typeof LAYOUTS)[number], random: Random): Puzzle {
  const [canvas, ideas] = [new Canvas(), [layout.name]]
  function next(motifs: readonly Motif[], fits: Motif['fits']) {
    const fitting = motifs.filter(
      (each) => each.from <= difficulty && FITS.indexOf(each.fits) >= FITS.indexOf(fits),
    )
    const fresh = fitting.filter(({ name }) => !ideas.includes(name))
    const motif = random.pick(fresh.length > 0 ? fresh : fitting)
    ideas.push(motif.name)
    return stampOf(motif, random)
  }
  const builder: Builder = {
    canvas,
    random,
    tools: random.int(...PLANS[difficulty].tools),
    facing: random.chance(0.7) ? 1 : -1,
    note: (idea) => ideas.push(idea),
    stretch(tools, fits) {
      const stamps = Array.from({ length: tools }, () => next(OBSTACLES, fits))
      const scenic =
        difficulty === 1 && fits === 'outdoors' && tools > 0
          ? random.int(1, 2)
          : random.int(Number(tools === 0), 1)
      for (let added = 0; added < scenic; added++)
        stamps.splice(random.int(0, stamps.length), 0, next(SCENIC, fits))
      return stamps
    },
  }
  layout.build(builder)
  const { rows, steps } = canvas.cutOut()
  return {
    ideas,
    sheet: {
      ...CROWD,
      rows,
      solution: steps,
      stock: steps.reduce((stock, { tool }) => withMore(stock, tool, 1), NO_TOOLS),
      name: { animal: random.pick(NAME_ANIMALS), place: random.pick(NAME_PLACES) },
      scenery: random.pick(SCENERIES),
    },
  }
}

/** Its solution saves everyone, and no plan with a tool fewer gets a scout from each door home. */
function proved(sheet: LevelSheet, difficulty: Difficulty): LevelSheet | null {
  const { width, kinds } = PLANS[difficulty]
  const columns = sheet.rows[0]?.length ?? 0
  const isShapely = columns >= SIZE.narrowest && columns <= width && sheet.rows.length <= SIZE.tallest
  const level =
    isShapely && TOOLS.filter((tool) => sheet.stock[tool] > 0).length >= kinds && levelIfWhole(sheet)
  if (!level) return null
  const { saved, jobs } = replay(level, level.solution)
  if (saved < level.total || jobs.length !== level.solution.length) return null
  const scouts = { ...level, total: level.doors.length, needed: level.doors.length }
  if (searchForAWin(scouts, { steps: jobs.length - 1, replays: MOST.replays }) !== null) return null
  // In the order in which they are used, since hints follow it.
  const solution = jobs.map(({ tool, site }) => ({ tool, site }))
  const isNeeded = solution.every(
    (_, left) => replay(level, solution.toSpliced(left, 1)).saved < level.needed,
  )
  return isNeeded && replay(level, solution).saved === level.total ? { ...sheet, solution } : null
}

export function generate({ difficulty, seed }: Wanted): Puzzle {
  const random = createRandom(seed)
  const layouts = LAYOUTS.filter(({ fewestTools }) => fewestTools <= PLANS[difficulty].tools[0])
  // A layout is kept for a while, or those that are easiest to prove would crowd the others out.
  let layout = random.pick(layouts)
  for (let tries = 1; tries <= MOST.tries; tries++) {
    const { ideas, sheet: drawn } = sketch(difficulty, layout, random)
    const sheet = proved(drawn, difficulty)
    if (sheet) return { ideas, sheet }
    if (tries % MOST.triesOfALayout === 0) layout = random.pick(layouts)
  }
  throw new RangeError(`No puzzle of difficulty ${difficulty} was found from seed ${seed}`)
}
