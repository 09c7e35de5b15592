// A lawn, and how one gets from cell to cell on it.
import { DIRECTIONS, OFFSETS, type Direction } from '#shared/direction.ts'

export const WIDTH = 15
export const HEIGHT = 9

/** Counted along the rows from the top left. */
export type Cell = number
type Tile = 'grass' | 'hedge' | 'pond' | 'tunnel'

export interface Lawn {
  tiles: readonly Tile[]
  /** Each tunnel's two ends. */
  tunnels: readonly (readonly Cell[])[]
  /** The worm starts here, facing right. */
  start: Cell
  snail: Cell | null
  /** Where a lesson puts its fruit, the right one first. */
  marks: readonly Cell[]
}

export const CELLS: readonly Cell[] = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => cell)
export const columnOf = (cell: Cell) => cell % WIDTH
export const rowOf = (cell: Cell) => Math.floor(cell / WIDTH)

export function neighbour(cell: Cell, direction: Direction): Cell | null {
  const column = columnOf(cell) + OFFSETS[direction].x
  const row = rowOf(cell) + OFFSETS[direction].y
  return column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT ? row * WIDTH + column : null
}

/** The other end of a tunnel. Any other cell gives itself. */
export function otherEnd(lawn: Lawn, cell: Cell): Cell {
  if (lawn.tiles[cell] !== 'tunnel') return cell
  return lawn.tunnels.find((ends) => ends.includes(cell))?.find((end) => end !== cell) ?? cell
}

/** Where one step leads, or null at a wall or hedge. */
export function stepFrom(lawn: Lawn, cell: Cell, direction: Direction): Cell | null {
  const next = neighbour(cell, direction)
  return next === null || lawn.tiles[next] === 'hedge' ? null : otherEnd(lawn, next)
}

/** The cells that going straight on would cross, up to a wall. */
export function cellsAhead(lawn: Lawn, from: Cell, direction: Direction): Cell[] {
  const cells: Cell[] = []
  for (
    let cell = stepFrom(lawn, from, direction);
    cell !== null && cells.length < WIDTH;
    cell = stepFrom(lawn, cell, direction)
  ) {
    cells.push(cell)
  }
  return cells
}

/** Grass with grass on all four sides, so that it can be left in any direction. */
export function isOpenGrass(lawn: Lawn, cell: Cell): boolean {
  const isGrass = (other: Cell | null) => other !== null && lawn.tiles[other] === 'grass'
  return isGrass(cell) && DIRECTIONS.every((direction) => isGrass(neighbour(cell, direction)))
}

const TILES: Readonly<Record<string, Tile>> = { '#': 'hedge', '~': 'pond', A: 'tunnel', B: 'tunnel' }

/** Reads a drawing: `.` grass, `#` hedge, `~` pond, `A` and `B` tunnels, `>` worm, `S` snail, `1`–`4` marks. */
export function readLawn(drawing: string): Lawn {
  const rows = drawing.trim().split(/\s+/)
  const faulty = rows.findIndex((row) => row.length !== WIDTH || /[^.#~AB>S1-4]/.test(row))
  if (faulty >= 0)
    throw new RangeError(`Row ${faulty + 1} of a lawn is not ${WIDTH} known signs: ${rows[faulty]}`)
  if (rows.length !== HEIGHT) throw new RangeError(`A lawn has ${HEIGHT} rows, not ${rows.length}`)

  const signs = rows.join('')
  const where = (sign: string) => CELLS.filter((cell) => signs[cell] === sign)
  const tunnels = ['A', 'B'].map(where).filter((ends) => ends.length > 0)
  const [start] = where('>')
  if (start === undefined) throw new RangeError('A lawn needs a > for the worm')
  if (tunnels.some((ends) => ends.length !== 2)) throw new RangeError('A tunnel has two ends')
  return {
    tiles: Array.from(signs, (sign) => TILES[sign] ?? 'grass'),
    tunnels,
    start,
    snail: where('S')[0] ?? null,
    marks: ['1', '2', '3', '4'].flatMap(where),
  }
}
