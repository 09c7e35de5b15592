import { DIRECTIONS } from '#shared/direction.ts'
import { resumeRandom } from '#shared/random.ts'
import { cellsAhead, isOpenGrass, neighbour } from './lawn.ts'
import { headOf, type State } from './state.ts'

/** The snail never steps out this close in front of the worm. */
const GIVES_WAY = 2

/** It keeps to open grass, so it can never shut a gap, a pond's bank or a tunnel's mouth. */
export function moveSnail(state: State): void {
  const { lawn, worm, snail } = state
  if (snail === null) return
  const taken = new Set([
    ...worm.path,
    ...state.fruit.map(({ cell }) => cell),
    ...cellsAhead(lawn, headOf(worm), worm.heading).slice(0, GIVES_WAY),
  ])
  const free = DIRECTIONS.flatMap((direction) => neighbour(snail, direction) ?? []).filter(
    (cell) => isOpenGrass(lawn, cell) && !taken.has(cell),
  )
  if (free.length === 0) return
  const random = resumeRandom(state.random)
  state.snail = random.pick(free)
  state.random = random.state()
}
