// The lawn itself: its checkerboard, its edging, and what stands on it.
import type { Model } from '#engine/drawing/model.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'
import { DIRECTIONS } from '#shared/direction.ts'
import { createRandom, type Random } from '#shared/random.ts'
import { CELLS, neighbour, type Cell, type Lawn } from '../rules/lawn.ts'
import type { Board } from './board.ts'
import { EDGING } from './surroundings.ts'
import { bloom } from './props.ts'
import type { Palette } from './seasons.ts'

const { box, disc, dot, gem, lump, puff, spike, stick, tile } = SHAPES

const WATER = { bank: '#f6e2a4', deep: '#3db8f5', ripple: '#a8e6ff', lily: '#3cc26a' }
/** Two tunnels differ by the shape of their flags as well as by colour. */
const FLAGS = [
  { colour: '#ffcb2e', shape: spike, turn: -Math.PI / 2 },
  { colour: '#8257e6', shape: box, turn: 0 },
]

/** A rounded patch over each pond cell, joined to those of its neighbours. */
function addWater(ground: Model, lawn: Lawn, board: Board, colour: string, width: number, y: number): void {
  const isPond = (cell: Cell | null): cell is Cell => cell !== null && lawn.tiles[cell] === 'pond'
  const depth = board.depth + width - 1
  for (const cell of CELLS.filter(isPond)) {
    const [x, z] = [board.x(cell), board.z(cell)]
    ground.add(disc, colour, { at: [x, y, z], size: [width, 1, depth] })
    for (const other of DIRECTIONS.map((direction) => neighbour(cell, direction)).filter(isPond)) {
      const size = board.x(other) === x ? ([width, 1, board.depth] as const) : ([1, 1, depth] as const)
      if (other > cell)
        ground.add(tile, colour, { at: [(x + board.x(other)) / 2, y, (z + board.z(other)) / 2], size })
    }
  }
}

/** Everything flat, which shadows fall on. */
export function addGround(ground: Model, lawn: Lawn, board: Board, palette: Palette): void {
  for (const cell of CELLS) {
    ground.add(tile, palette.lawn[cell % 2 === 0 ? 0 : 1], {
      at: [board.x(cell), 0, board.z(cell)],
      size: [1, 1, board.depth],
    })
  }
  addWater(ground, lawn, board, WATER.bank, 1.2, 0.004)
  addWater(ground, lawn, board, WATER.deep, 1, 0.008)
}

export function addEdging(model: Model, board: Board, { edging }: Palette): void {
  const [halfWidth, halfDepth] = [board.columns / 2 + EDGING / 2, (board.rows * board.depth + EDGING) / 2]
  const brick = (index: number, x: number, z: number, width: number, depth: number) =>
    model.add(box, edging[index % 2 === 0 ? 0 : 1], {
      at: [x, 0.1, z],
      size: [width, index % 2 === 0 ? 0.24 : 0.2, depth],
    })
  for (const side of [-1, 1]) {
    for (let column = 0; column < board.columns; column++)
      brick(column, column - (board.columns - 1) / 2, side * halfDepth, 1, EDGING)
    for (let row = 0; row < board.rows; row++)
      brick(row, side * halfWidth, (row - (board.rows - 1) / 2) * board.depth, EDGING, board.depth)
    for (const end of [-1, 1])
      model.add(box, edging[1], {
        at: [side * halfWidth, 0.17, end * halfDepth],
        size: [EDGING * 1.3, 0.36, EDGING * 1.3],
      })
  }
}

function addHedge(model: Model, depth: number, { hedge, petals }: Palette, random: Random): void {
  model.add(box, hedge[0], { at: [0, 0.16, 0], size: [0.94, 0.32, depth * 0.94] })
  model.add(puff, hedge[1], { at: [0, 0.36, 0], size: [1.16, 0.7, depth * 1.14] })
  for (const side of [-1, 1]) {
    model.add(gem, random.pick(petals), {
      at: [side * random.between(0.1, 0.3), 0.68, side * random.between(0.05, 0.25)],
      size: 0.16,
    })
  }
}

function addTunnel(model: Model, index: number): void {
  const flag = FLAGS[index] ?? { colour: '#ffffff', shape: box, turn: 0 }
  model.add(disc, '#b9773f', { at: [0, 0.02, 0], size: [1.15, 1, 1.25] })
  model.add(disc, '#3d2415', { at: [0, 0.03, 0], size: [0.84, 1, 0.95] })
  for (let clod = 0; clod < 9; clod++) {
    const angle = (clod / 9) * Math.PI * 2
    model.add(lump, clod % 2 ? '#a46533' : '#c98a4d', {
      at: [Math.sin(angle) * 0.5, 0.05, Math.cos(angle) * 0.56],
      size: [0.3, 0.2, 0.3],
      turn: [0, angle, 0],
    })
  }
  model.add(stick, '#fffdf5', { at: [0.44, 0.5, -0.4], size: [0.06, 1, 0.06] })
  model.add(flag.shape, flag.colour, {
    at: [0.64, 0.86, -0.4],
    size: [0.38, 0.4, 0.03],
    turn: [0, 0, flag.turn],
  })
}

function addPondLife(model: Model, cell: Cell, random: Random): void {
  const at = [random.between(-0.2, 0.2), 0.02, random.between(-0.2, 0.2)] as const
  if (cell % 4 !== 0) return void model.add(dot, WATER.ripple, { at, size: [0.42, 1, 0.09] })
  model.add(disc, WATER.lily, { at, size: 0.48 })
  model.group({ at: [at[0], 0.05, at[2]], size: 0.3 }, () => bloom(model, 6, '#ffc0da', '#ffe14d'))
}

export function addFixtures(model: Model, lawn: Lawn, board: Board, palette: Palette): void {
  const random = createRandom(3)
  addEdging(model, board, palette)
  for (const cell of CELLS) {
    model.group({ at: [board.x(cell), 0, board.z(cell)] }, () => {
      const kind = lawn.tiles[cell]
      if (kind === 'hedge') addHedge(model, board.depth, palette, random)
      if (kind === 'tunnel')
        addTunnel(
          model,
          lawn.tunnels.findIndex((ends) => ends.includes(cell)),
        )
      if (kind === 'pond') addPondLife(model, cell, random)
      if (kind === 'grass' && random.chance(0.13)) {
        const at = [random.between(-0.3, 0.3), 0.004, random.between(-0.3, 0.3)] as const
        model.group({ at, size: 0.17 }, () => bloom(model, 5, '#f4ffdc', '#ffd93b'))
      }
    })
  }
}
