// Builds a model out of coloured parts as one geometry, so that it costs one draw call.
import { BufferAttribute, BufferGeometry, Color, Euler, Matrix3, Matrix4, Quaternion, Vector3 } from 'three'

type Triple = readonly [number, number, number]

export interface Placement {
  at?: Triple
  size?: Triple | number
  turn?: Triple
}

function matrixOf({ at = [0, 0, 0], size = 1, turn = [0, 0, 0] }: Placement): Matrix4 {
  const scale = typeof size === 'number' ? new Vector3(size, size, size) : new Vector3(...size)
  return new Matrix4().compose(
    new Vector3(...at),
    new Quaternion().setFromEuler(new Euler(...turn, 'YXZ')),
    scale,
  )
}

/** A shape to build with. Facets are baked in, as `flatShading` goes black in software rendering. */
export function shape(geometry: BufferGeometry, look: 'faceted' | 'smooth'): BufferGeometry {
  const unshared = geometry.index ? geometry.toNonIndexed() : geometry
  if (look === 'faceted') unshared.computeVertexNormals()
  return unshared
}

export class Model {
  readonly #positions: number[] = []
  readonly #normals: number[] = []
  readonly #colours: number[] = []
  #frame = new Matrix4()

  get triangles(): number {
    return this.#positions.length / 9
  }

  add(part: BufferGeometry, colour: string, placement: Placement = {}): this {
    const matrix = matrixOf(placement).premultiply(this.#frame)
    const normalMatrix = new Matrix3().getNormalMatrix(matrix)
    const { r, g, b } = new Color(colour)
    const positions = part.getAttribute('position')
    const normals = part.getAttribute('normal')
    const point = new Vector3()
    for (let index = 0; index < positions.count; index++) {
      point.fromBufferAttribute(positions, index).applyMatrix4(matrix)
      this.#positions.push(point.x, point.y, point.z)
      point.fromBufferAttribute(normals, index).applyNormalMatrix(normalMatrix)
      this.#normals.push(point.x, point.y, point.z)
      this.#colours.push(r, g, b)
    }
    return this
  }

  /** Places everything that `build` adds as one piece. */
  group(placement: Placement, build: () => void): this {
    const outer = this.#frame
    this.#frame = matrixOf(placement).premultiply(outer)
    build()
    this.#frame = outer
    return this
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(this.#normals), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.#colours), 3))
  }
}
