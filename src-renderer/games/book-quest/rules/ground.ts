// Places on the ground, in metres. The path runs toward −z, which is a yaw of 0; turning left adds to it.

export interface Point {
  x: number
  z: number
}

/** Everything that stops Jordan is a circle or a chain of them, so he slides round it and never snags. */
export interface Solid extends Point {
  radius: number
  /** Whether it stops a book too. */
  tall: boolean
}

export const BOUNDS = { left: -13, right: 13, near: 6, far: -56 }

export const at = (x: number, z: number): Point => ({ x, z })
export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2)
export const yawTo = (from: Point, to: Point) => Math.atan2(from.x - to.x, from.z - to.z)

/** The shortest turn from one yaw to another. */
export const turnBetween = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from))

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value))

export const along = ({ x, z }: Point, yaw: number, metres: number): Point => ({
  x: x - Math.sin(yaw) * metres,
  z: z - Math.cos(yaw) * metres,
})

export const isClear = (spot: Point, radius: number, solids: readonly Solid[]) =>
  solids.every((solid) => distance(spot, solid) >= radius + solid.radius)

export const withinBounds = ({ x, z }: Point, radius: number): Point => ({
  x: clamp(x, BOUNDS.left + radius, BOUNDS.right - radius),
  z: clamp(z, BOUNDS.far + radius, BOUNDS.near - radius),
})
