/** In scene units, which are pixels on a phone and grow with the box. */
export interface Room {
  width: number
  height: number
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** An arrowhead with its tip at the origin, pointing along x. */
export const arrowhead = (size: number): string => `M0 0L${-size} ${-size * 0.6}V${size * 0.6}Z`
