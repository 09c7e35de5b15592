// Cuts flat coloured shapes into one geometry. Later shapes lie on top of earlier ones.
import { BufferAttribute, BufferGeometry, Color, ShapeUtils, Vector2 } from 'three'

/** `back` is how far behind the rest of its shape the corner lies. */
export type Corner = readonly [x: number, y: number, back?: number]

const THICKNESS = 0.0004

export class Paper {
  readonly #positions: number[] = []
  readonly #colours: number[] = []
  #z: number

  constructor(z = 0) {
    this.#z = z
  }

  /** What is cut next lies at this depth. */
  layer(z: number): this {
    this.#z = z
    return this
  }

  shape(corners: readonly Corner[], colour: string): this {
    const { r, g, b } = new Color(colour)
    const triangles = ShapeUtils.triangulateShape(
      corners.map(([x, y]) => new Vector2(x, y)),
      [],
    )
    for (const index of triangles.flat()) {
      const [x, y, back = 0] = corners[index] ?? [0, 0]
      this.#positions.push(x, y, this.#z - back)
      this.#colours.push(r, g, b)
    }
    this.#z += THICKNESS
    return this
  }

  box(left: number, bottom: number, width: number, height: number, colour: string): this {
    return this.shape(
      [
        [left, bottom],
        [left + width, bottom],
        [left + width, bottom + height],
        [left, bottom + height],
      ],
      colour,
    )
  }

  disc(x: number, y: number, radius: number, colour: string, sides = 12, tall = 1): this {
    return this.shape(arc(x, y, radius, 0, 1 - 1 / sides, sides - 1, tall), colour)
  }

  /** The top half of a disc, or with a negative `tall` the bottom half. */
  dome(x: number, y: number, radius: number, colour: string, sides = 8, tall = 1): this {
    return this.shape(arc(x, y, radius, 0, 0.5, sides, tall), colour)
  }

  stroke([x, y]: Corner, [toX, toY]: Corner, width: number, colour: string): this {
    const share = width / 2 / Math.hypot(toX - x, toY - y)
    const [across, up] = [(y - toY) * share, (toX - x) * share]
    return this.shape(
      [
        [x + across, y + up],
        [x - across, y - up],
        [toX - across, toY - up],
        [toX + across, toY + up],
      ],
      colour,
    )
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.#colours), 3))
  }
}

/** `from` and `to` are in whole turns. */
export function arc(
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  pieces: number,
  tall = 1,
): Corner[] {
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const angle = 2 * Math.PI * (from + ((to - from) * piece) / pieces)
    return [x + radius * Math.cos(angle), y + radius * tall * Math.sin(angle)]
  })
}

export const shaded = (colour: string, by: number) =>
  `#${new Color(colour).lerp(new Color(by > 0 ? 'white' : '#20103a'), Math.abs(by)).getHexString()}`
