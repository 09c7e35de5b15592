// Outlines for figures. Floats are fine here: they place corners, and are never an answer.
import type { Point } from './figure.ts'
import { run } from '../math/numbers.ts'
import { sum } from '../../sum.ts'

const radians = (degrees: number) => (degrees * Math.PI) / 180

export const toward = (degrees: number, length: number, [x, y]: Point = [0, 0]): Point => [
  x + length * Math.cos(radians(degrees)),
  y + length * Math.sin(radians(degrees)),
]

const distance = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(bx - ax, by - ay)
export const bearing = ([ax, ay]: Point, [bx, by]: Point) => (Math.atan2(by - ay, bx - ax) * 180) / Math.PI
export const turn = (at: Point, degrees: number): Point =>
  toward(bearing([0, 0], at) + degrees, distance([0, 0], at))
export const turned = (corners: readonly Point[], degrees: number): Point[] =>
  corners.map((corner) => turn(corner, degrees))

export const shift = ([x, y]: Point, [right, up]: Point): Point => [x + right, y + up]
export const shifted = (corners: readonly Point[], by: Point): Point[] =>
  corners.map((corner) => shift(corner, by))

export const middleOf = (corners: readonly Point[]): Point => [
  sum(corners.map(([x]) => x)) / corners.length,
  sum(corners.map(([, y]) => y)) / corners.length,
]

export function extentOf(corners: readonly Point[]) {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)]
  return { left, bottom, width: Math.max(...xs) - left, height: Math.max(...ys) - bottom }
}

/** Counts round and round, in either direction. */
export const cornerAt = (corners: readonly Point[], index: number): Point =>
  corners.at(index % corners.length) ?? [0, 0]

export const sideLengths = (corners: readonly Point[]): number[] =>
  corners.map((corner, index) => distance(corner, cornerAt(corners, index + 1)))

/** The inside angle at a corner of an anticlockwise outline. */
export function angleAt(corners: readonly Point[], index: number): number {
  const corner = cornerAt(corners, index)
  return (
    (bearing(corner, cornerAt(corners, index - 1)) - bearing(corner, cornerAt(corners, index + 1)) + 720) %
    360
  )
}

export const isRightAngle = (corners: readonly Point[], index: number) =>
  Math.abs(angleAt(corners, index) - 90) < 0.01

export const rightAngles = (corners: readonly Point[]): number =>
  corners.filter((_, corner) => isRightAngle(corners, corner)).length

export const hasEqualSides = (corners: readonly Point[]): boolean =>
  Math.max(...sideLengths(corners)) - Math.min(...sideLengths(corners)) < 0.001

/** In a quadrilateral, the angles between two parallel sides add up to a straight line. */
export const parallelPairs = (corners: readonly Point[]): number =>
  corners.length === 4
    ? [0, 1].filter(
        (corner) => Math.abs(angleAt(corners, corner) + angleAt(corners, corner + 1) - 180) < 0.01,
      ).length
    : 0

/** It stands on a flat side. */
export const regular = (sides: number): Point[] =>
  run(0, sides).map((corner) => toward(-90 + (360 * (corner - 0.5)) / sides, 1))

/** A base along the bottom, and a parallel top that starts `lean` to the right. */
export const quadrilateral = (base: number, height: number, lean = 0, top = base): Point[] => [
  [0, 0],
  [base, 0],
  [lean + top, height],
  [lean, height],
]

export const rectangleAt = (at: Point, width: number, height: number): Point[] =>
  shifted(quadrilateral(width, height), at)

export const triangle = (base: number, height: number, lean: number): Point[] => [
  [0, 0],
  [base, 0],
  [lean, height],
]

export function triangleWithAngles(left: number, right: number): Point[] {
  return [[0, 0], [1, 0], toward(left, Math.sin(radians(right)) / Math.sin(radians(left + right)))]
}

/** Its sides come in this order, from the base. */
export function triangleWithSides(base: number, right: number, left: number): Point[] {
  const lean = (base ** 2 + left ** 2 - right ** 2) / (2 * base)
  return triangle(base, Math.sqrt(left ** 2 - lean ** 2), lean)
}
