// Translations, reflections, rotations and dilations. The last two are about the origin.
import type { Random } from '../../../random.ts'
import type { Phrase } from '../../../text/phrase.ts'
import type { Point } from '../../figures/figure.ts'
import { asFraction, eitherSign } from '../../math/numbers.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('moves')

export type Move =
  | { kind: 'slide'; by: Point }
  | { kind: 'flip'; axis: 'x' | 'y' }
  /** Counterclockwise. */
  | { kind: 'turn'; degrees: 90 | 180 | 270 }
  | { kind: 'dilate'; factor: number }

export const slide = (right: number, up: number): Move => ({ kind: 'slide', by: [right, up] })
export const flip = (axis: 'x' | 'y'): Move => ({ kind: 'flip', axis })
export const turn = (degrees: 90 | 180 | 270): Move => ({ kind: 'turn', degrees })
export const dilate = (factor: number): Move => ({ kind: 'dilate', factor })

export const FLIPS = [flip('x'), flip('y')]
export const TURNS = [turn(90), turn(180), turn(270)]

export const anySlide = (random: Random, most: number): Move =>
  slide(eitherSign(random, random.int(1, most)), eitherSign(random, random.int(1, most)))

/** Taking from zero keeps −0 out of coordinates. */
const opposite = (value: number) => 0 - value

export function imageOf([x, y]: Point, move: Move): Point {
  if (move.kind === 'slide') return [x + move.by[0], y + move.by[1]]
  if (move.kind === 'dilate') return [x * move.factor, y * move.factor]
  if (move.kind === 'flip') return move.axis === 'x' ? [x, opposite(y)] : [opposite(x), y]
  if (move.degrees === 180) return [opposite(x), opposite(y)]
  return move.degrees === 90 ? [opposite(y), x] : [y, opposite(x)]
}

export const after = (corners: readonly Point[], ...moves: Move[]): Point[] =>
  corners.map((corner) => moves.reduce(imageOf, corner))

/** An instruction. A `brief` one fits on a button, and leaves the question to say that the origin is the centre. */
export function moveName(move: Move, brief = false): Phrase {
  if (move.kind === 'flip') return phrase('flip', { axis: move.axis, brief: String(brief) })
  if (move.kind === 'turn') return phrase('turn', { degrees: move.degrees, brief: String(brief) })
  if (move.kind === 'dilate')
    return phrase('dilate', { factor: asFraction(move.factor), brief: String(brief) })
  const [x, y] = move.by
  const values = { across: Math.abs(x), up: Math.abs(y), left: String(x < 0), down: String(y < 0) }
  return phrase(y === 0 ? 'slideAcross' : 'slide', { ...values, brief: String(brief) })
}

export const sequenceName = ([first, second]: readonly [Move, Move?]): Phrase =>
  second
    ? phrase('then', { first: moveName(first, true), second: moveName(second, true) })
    : moveName(first, true)
