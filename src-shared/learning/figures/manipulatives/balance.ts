// An equation as a balance. It stays level only while the same is done to both sides.

/** A negative count is drawn as balloons, which lift. */
export interface Pan {
  /** How many boxes, each holding the unknown. Up to 9. */
  boxes: number
  /** Each is a weight with its number on it. */
  weights: readonly number[]
}

export interface Balance {
  kind: 'balance'
  left: Pan
  right: Pan
  /** What is on the boxes. */
  unknown: 'x' | '?'
  /** What a box really weighs. It decides the tilt, and is not shown. */
  boxWeight: number
}
