// Where the lawn lies in the world and on the screen. The camera looks down at 45° and never turns.
import type { Point } from '#engine/gestures.ts'
import type { Size } from '#engine/drawing/stage.ts'
import { ANTICLOCKWISE, CLOCKWISE, type Direction } from '#shared/direction.ts'
import { columnOf, HEIGHT, rowOf, WIDTH, type Cell } from '../rules/lawn.ts'

export interface Area extends Size {
  left: number
  top: number
}

/** How much of a length along the ground, or upward, shows on the screen. */
export const SLANT = Math.SQRT1_2
/** Between a fruit and the number over it. */
export const FRUIT_HEIGHT = 1.2

/** Cells are drawn deeper than they are wide where there is room, until they look square. */
const DEPTH = { least: 1, most: 1.4 }
/** Cell widths of screen kept round the lawn, for its edging. */
const MARGIN = { sides: 0.3, top: 0.5, bottom: 0.35 }

function fit(area: Size, columns: number, rows: number) {
  const margins = MARGIN.top + MARGIN.bottom
  const scale = Math.max(
    1,
    Math.min(area.width / (columns + 2 * MARGIN.sides), area.height / (rows * SLANT * DEPTH.least + margins)),
  )
  const depth = Math.max(DEPTH.least, Math.min(DEPTH.most, (area.height / scale - margins) / (rows * SLANT)))
  return { columns, rows, scale, depth }
}

export class Board {
  /** On a tall screen the lawn is given a quarter turn, so that its long side runs up the screen. */
  readonly turned: boolean
  readonly columns: number
  readonly rows: number
  /** Pixels across a cell, which is one world unit wide. */
  readonly scale: number
  /** World units from one row to the next. */
  readonly depth: number
  /** Where the middle of the lawn is on the screen. */
  readonly origin: Point

  constructor(
    area: Area,
    readonly screen: Size,
  ) {
    const [wide, tall] = [fit(area, WIDTH, HEIGHT), fit(area, HEIGHT, WIDTH)]
    this.turned = tall.scale > wide.scale
    const best = this.turned ? tall : wide
    this.columns = best.columns
    this.rows = best.rows
    this.scale = best.scale
    this.depth = best.depth
    this.origin = {
      x: area.left + area.width / 2,
      y: area.top + area.height / 2 + ((MARGIN.top - MARGIN.bottom) / 2) * best.scale,
    }
  }

  x(cell: Cell): number {
    return (this.turned ? rowOf(cell) : columnOf(cell)) - (this.columns - 1) / 2
  }

  z(cell: Cell): number {
    return ((this.turned ? WIDTH - 1 - columnOf(cell) : rowOf(cell)) - (this.rows - 1) / 2) * this.depth
  }

  /** Where a place between the cells is in the world. The lawn's own corner is 0, 0. */
  ground({ x, y }: Point): { x: number; z: number } {
    const [across, down] = this.turned ? [y, WIDTH - x] : [x, y]
    return { x: across - this.columns / 2, z: (down - this.rows / 2) * this.depth }
  }

  /** The inverse of `ground`, from a pixel. It may be off the lawn. */
  lawnAt({ x, y }: Point): Point {
    const across = (x - this.origin.x) / this.scale + this.columns / 2
    const down = (y - this.origin.y) / this.scale / SLANT / this.depth + this.rows / 2
    return this.turned ? { x: WIDTH - down, y: across } : { x: across, y: down }
  }

  pixelOf({ x, z }: { x: number; z: number }, height = 0): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + (z - height) * SLANT * this.scale }
  }

  onScreen(cell: Cell, height = 0): Point {
    return this.pixelOf({ x: this.x(cell), z: this.z(cell) }, height)
  }

  lawnDirection(onScreen: Direction): Direction {
    return this.turned ? CLOCKWISE[onScreen] : onScreen
  }

  screenDirection(onLawn: Direction): Direction {
    return this.turned ? ANTICLOCKWISE[onLawn] : onLawn
  }

  /** The ground that the screen shows, in world units. */
  get view() {
    const { origin, screen, scale } = this
    return {
      left: -origin.x / scale,
      right: (screen.width - origin.x) / scale,
      far: -origin.y / scale / SLANT,
      near: (screen.height - origin.y) / scale / SLANT,
    }
  }
}
