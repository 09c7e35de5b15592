// What tells one lane from the next, and which fingers and keys are whose.
import type { Point } from '#engine/gestures.ts'
import type { Controls } from '#engine/input.ts'
import { DIRECTIONS } from '#shared/direction.ts'

const LANE_LOOKS = [
  { season: 'spring', hat: 'party', colour: 'var(--green)' },
  { season: 'summer', hat: 'cap', colour: 'var(--blue)' },
  { season: 'autumn', hat: 'cowboy', colour: 'var(--berry)' },
  { season: 'dusk', hat: 'wizard', colour: 'var(--plum)' },
] as const

export const lookOf = (lane: number) => LANE_LOOKS[lane] ?? LANE_LOOKS[0]

/** Up, right, down and left, by position on the keyboard. The last lane always has the arrows. */
const LETTERS = ['WDSA', 'THGF', 'ILKJ']
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']

const lettersFor = (lane: number, lanes: number) => (lane === lanes - 1 ? undefined : LETTERS[lane])

export function keyNames(lane: number, lanes: number): string {
  const [up, right, down, left] = lettersFor(lane, lanes) ?? '↑→↓←'
  return [up, left, down, right].join(' ')
}

/** A stroke belongs to the lane where it began, wherever it goes from there. */
export function laneControls(
  lanes: readonly Required<Pick<Controls, 'direction' | 'tap'>>[],
  screenWidth: () => number,
): Controls {
  const laneAt = ({ x }: Point) => Math.min(lanes.length - 1, Math.floor((x * lanes.length) / screenWidth()))
  const keys = new Map(
    lanes.flatMap((controls, lane) => {
      const letters = lettersFor(lane, lanes.length)
      const codes = letters ? Array.from(letters, (letter) => `Key${letter}`) : ARROWS
      return DIRECTIONS.map((direction, at) => [codes[at], () => controls.direction(direction)] as const)
    }),
  )
  const held = new Set<string>()
  return {
    direction: (direction, from) => from && lanes[laneAt(from)]?.direction(direction),
    tap: (at) => lanes[laneAt(at)]?.tap({ ...at, x: at.x - (laneAt(at) * screenWidth()) / lanes.length }),
    key: () => false,
    held: {
      down(code) {
        if (!held.has(code)) keys.get(code)?.()
        held.add(code)
        return keys.has(code)
      },
      up: (code) => void held.delete(code),
      letGo: () => held.clear(),
    },
  }
}
