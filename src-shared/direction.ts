/** Clockwise from the top. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** y grows downward, as on a screen. */
export const OFFSETS: Readonly<Record<Direction, { x: number; y: number }>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
}

export const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const
export const ANTICLOCKWISE = { up: 'left', right: 'up', down: 'right', left: 'down' } as const
export const OPPOSITE = { up: 'down', right: 'left', down: 'up', left: 'right' } as const
