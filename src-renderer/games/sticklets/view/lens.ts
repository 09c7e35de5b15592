// Which part of a level is on screen. Places are in tiles, with `y` growing downward as in the rules.
import type { Point } from '#engine/gestures.ts'
import type { Land } from '../rules/land.ts'

/** The part of the screen that the interface leaves clear, in pixels. */
export interface Room {
  left: number
  top: number
  width: number
  height: number
  /** For low reach: the top of the level can be pulled down to the bottom of the room. */
  pansLow?: boolean
}

/** A landscape screen shows this many tiles at a size that is easy to tap. */
const SCREENFUL = { width: 26, height: 12 }
const MARGIN = { side: 0.4, top: 1 }
const TILE = { fewestPixels: 30, zoomIn: 2.4 }

export const isLarge = ({ width, height }: Pick<Land, 'width' | 'height'>) =>
  width > SCREENFUL.width || height > SCREENFUL.height

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value))

export class Lens {
  /** Pixels to a tile. */
  readonly scale: number
  /** The place in the middle of the room. */
  readonly middle: Point

  /** `zoom` is against the level's usual scale. Whatever is asked for, some of the level stays in view. */
  constructor(
    private readonly land: Pick<Land, 'width' | 'height'>,
    readonly room: Room,
    middle: Point,
    readonly zoom = 1,
  ) {
    const [across, down] = [land.width + 2 * MARGIN.side, land.height + MARGIN.top]
    const whole = Math.min(room.width / across, room.height / down)
    const easy = Math.max(
      TILE.fewestPixels,
      Math.min(Math.max(room.width, room.height) / (SCREENFUL.width - 2), room.width / 11, room.height / 9),
    )
    const usual = isLarge(land) || whole < easy * 0.75 ? easy : whole
    this.scale = clamp(usual * zoom, Math.min(whole, usual), usual * TILE.zoomIn)
    this.zoom = this.scale / usual
    const [halfAcross, halfDown] = [room.width / this.scale / 2, room.height / this.scale / 2]
    const lowest = land.height - halfDown
    // A short level sits low, with sky above it.
    const resting = down <= 2 * halfDown ? lowest + (2 * halfDown - down) / 4 : null
    const highest = room.pansLow ? MARGIN.top + 1 - halfDown : (resting ?? halfDown - MARGIN.top)
    this.middle = {
      x:
        across <= 2 * halfAcross
          ? land.width / 2
          : clamp(middle.x, halfAcross - MARGIN.side, land.width + MARGIN.side - halfAcross),
      y: clamp(middle.y, highest, resting ?? lowest),
    }
  }

  onScreen({ x, y }: Point): Point {
    const { room, scale, middle } = this
    return {
      x: room.left + room.width / 2 + (x - middle.x) * scale,
      y: room.top + room.height / 2 + (y - middle.y) * scale,
    }
  }

  inLevel({ x, y }: Point): Point {
    const corner = this.onScreen({ x: 0, y: 0 })
    return { x: (x - corner.x) / this.scale, y: (y - corner.y) / this.scale }
  }

  at(middle: Point): Lens {
    return new Lens(this.land, this.room, middle, this.zoom)
  }

  within(room: Room): Lens {
    return new Lens(this.land, room, this.middle, this.zoom)
  }

  /** The level follows a finger that has moved by so many pixels. */
  panned({ x, y }: Point): Lens {
    return this.at({ x: this.middle.x - x / this.scale, y: this.middle.y - y / this.scale })
  }

  /** What is under `about`, on the screen, stays there. */
  zoomed(times: number, about: Point = this.onScreen(this.middle)): Lens {
    const zoomed = new Lens(this.land, this.room, this.middle, this.zoom * times)
    const moved = zoomed.onScreen(this.inLevel(about))
    return zoomed.panned({ x: about.x - moved.x, y: about.y - moved.y })
  }

  /** The least move that brings a place well inside the room. */
  showing({ x, y }: Point): Lens {
    const [across, down] = [(0.3 * this.room.width) / this.scale, (0.3 * this.room.height) / this.scale]
    return this.at({
      x: clamp(this.middle.x, x - across, x + across),
      y: clamp(this.middle.y, y - down, y + down),
    })
  }
}
