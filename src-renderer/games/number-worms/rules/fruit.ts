// Lays fruit fairly. Since the rules do not know which is right, every piece must be fair.
import { resumeRandom, type Random } from '#shared/random.ts'
import { CELLS, cellsAhead, columnOf, isOpenGrass, rowOf, type Cell } from './lawn.ts'
import { routeTo } from './routes.ts'
import { bodyOf, headOf, type Fruit, type State } from './state.ts'
import { CLEAR_CELLS_AHEAD } from './tuning.ts'

const TRIES = 12
/** First with the worm's whole lane clear and the fruit far apart; then with the least that is fair. */
const STANDARDS = [
  { clearAhead: Infinity, apart: 3 },
  { clearAhead: CLEAR_CELLS_AHEAD, apart: 2 },
]

const cellsApart = (a: Cell, b: Cell) =>
  Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)))

function freeSpots(state: State, clearAhead: number): Cell[] {
  const { lawn, worm, snail } = state
  const head = headOf(worm)
  const lanes = [worm.heading, worm.aim, ...worm.turns].flatMap((direction) =>
    cellsAhead(lawn, head, direction).slice(0, clearAhead),
  )
  const taken = new Set([...bodyOf(worm), ...lanes, snail])
  // A number is wider than its cell and would hide these, and fruit by a hedge could shut a corner.
  const keptClear = [
    head,
    ...CELLS.filter((cell) => lawn.tiles[cell] === 'tunnel' || lawn.tiles[cell] === 'hedge'),
  ]
  return CELLS.filter(
    (cell) =>
      isOpenGrass(lawn, cell) && !taken.has(cell) && keptClear.every((other) => cellsApart(cell, other) > 1),
  )
}

function scatter(spots: readonly Cell[], count: number, apart: number, random: Random): Cell[] {
  const chosen: Cell[] = []
  for (const spot of random.shuffle(spots)) {
    if (chosen.length < count && chosen.every((other) => cellsApart(spot, other) >= apart)) chosen.push(spot)
  }
  // Early choices have the most room, which must not favour any option.
  return random.shuffle(chosen)
}

function fruitAt(state: State, cells: readonly Cell[], random: Random): Fruit[] {
  const kinds = random.shuffle(cells.map((_, index): Fruit['kind'] => (index % 2 === 0 ? 'apple' : 'leaf')))
  return cells.map((cell, option) => ({
    id: state.fruitLaid + option,
    option,
    cell,
    kind: kinds[option] ?? 'apple',
  }))
}

function fairFruit(state: State, count: number, random: Random): Fruit[] | null {
  for (const { clearAhead, apart } of STANDARDS) {
    const spots = freeSpots(state, clearAhead)
    for (let tries = 0; tries < TRIES; tries++) {
      const fruit = fruitAt(state, scatter(spots, count, apart, random), random)
      if (fruit.length === count && fruit.every(({ cell }) => routeTo({ ...state, fruit }, cell)))
        return fruit
    }
  }
  return null
}

/** False when the worm has boxed itself in, so that no fruit would be fair until it has moved on. */
export function layFruit(state: State, { options, spots }: NonNullable<State['order']>): boolean {
  const random = resumeRandom(state.random)
  const fruit = spots ? fruitAt(state, spots, random) : fairFruit(state, options, random)
  state.random = random.state()
  if (!fruit) return false
  state.fruit = fruit
  state.fruitLaid += fruit.length
  return true
}
