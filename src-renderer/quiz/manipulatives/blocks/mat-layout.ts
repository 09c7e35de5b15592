// Where blocks lie on the mat. All are drawn to one scale, except that loose cubes never get too small to count.
import type { Point } from '#engine/gestures.ts'
import { sum } from '#shared/sum.ts'
import type { Room } from '../kit/frame.tsx'

/** In scene units. */
export const MAT = {
  margin: 5,
  heading: 23,
  padding: 6,
  narrowestLane: 60,
  largestCube: 19,
  smallestCube: 10,
}
/** Flats are fanned out like cards only where lying apart would make a cube smaller than this. */
const SMALLEST_APART = 5.2
const ROUNDING = 0.01

/** In cubes. Rods are parted after five and cubes lie in ten frames, so that neither has to be counted one by one. */
const PITCH = { cube: 1.38, frame: 0.6, rod: 1.35, five: 0.45, long: 10.8, fanned: 2.4 }

export interface Lane {
  place: number
  x: number
  width: number
  /** A cube's side in this lane. */
  unit: number
  /** The top left corner of a block. */
  slot: (index: number) => Point
}

export interface MatLayout {
  /** A cube's side. */
  unit: number
  /** From the ones up, so from right to left. */
  lanes: readonly Lane[]
  height: number
}

/** In cubes. */
interface Heap extends Room {
  slot: (index: number) => Point
}

function around(count: number, block: Room, slot: Heap['slot']): Heap {
  const slots = Array.from({ length: Math.max(1, count) }, (_, index) => slot(index))
  return {
    slot,
    width: Math.max(...slots.map(({ x }) => x)) + block.width,
    height: Math.max(...slots.map(({ y }) => y)) + block.height,
  }
}

export const sizeInCubes = (place: number): Room => ({
  width: place < 2 ? 1 : 10,
  height: place < 1 ? 1 : 10,
})

/** The narrowest heap that is no higher than `room`. Flats lie apart if its width allows. */
function heapOf(place: number, count: number, room: Room): Heap {
  const block = sizeInCubes(place)
  const fitting = (size: number, pitch: number) => Math.max(1, Math.floor((size - 10) / pitch) + 1)
  if (place === 0) {
    const [across, down] = [2 * PITCH.cube + PITCH.frame, 5 * PITCH.cube + PITCH.frame]
    const stacked = Math.max(1, Math.floor(room.height / down))
    return around(Math.max(10, count), block, (index) => {
      const frame = Math.floor(index / 10)
      return {
        x: Math.floor(frame / stacked) * across + (index % 10 < 5 ? 0 : PITCH.cube),
        y: (frame % stacked) * down + (index % 5) * PITCH.cube,
      }
    })
  }
  const rows = fitting(room.height, PITCH.long)
  if (place === 1) {
    const inRow = 10 * Math.ceil(Math.max(1, count) / 10 / rows)
    return around(count, block, (index) => ({
      x: (index % inRow) * PITCH.rod + Math.floor((index % inRow) / 5) * PITCH.five,
      y: Math.floor(index / inRow) * PITCH.long,
    }))
  }
  const inRow = Math.ceil(Math.max(1, count) / rows)
  if (inRow <= fitting(room.width, PITCH.long))
    return around(count, block, (index) => ({
      x: (index % inRow) * PITCH.long,
      y: Math.floor(index / inRow) * PITCH.long,
    }))
  const down = (room.height - 10) / (count - 1)
  const across = Math.max(PITCH.fanned - down, 0.2, (room.width - 10) / (count - 1))
  return around(count, block, (index) => ({ x: index * across, y: index * down }))
}

/** `most` is the most blocks that each place will hold, so that nothing shifts when they come. */
export function layOutMat(most: readonly number[], { width, height }: Room): MatLayout {
  const top = MAT.margin + MAT.heading + MAT.padding
  const depth = height - top - MAT.padding - MAT.margin
  const free = width - MAT.margin * (most.length + 1)
  const narrowest = Math.min(MAT.narrowestLane, free / (most.length + 1))
  const unitIn = (place: number, unit: number) => (place === 0 ? Math.max(unit, MAT.smallestCube) : unit)
  const heapIn = (place: number, unit: number, across: number) =>
    heapOf(place, most[place] ?? 0, {
      width: across / unitIn(place, unit),
      height: depth / unitIn(place, unit),
    })
  function fit(across: number) {
    const needs = (unit: number) =>
      most.map((_, place) =>
        Math.max(narrowest, unitIn(place, unit) * heapIn(place, unit, across).width + 2 * MAT.padding),
      )
    let unit = Math.min(MAT.largestCube, depth / (most.length > 1 ? 10 : 7))
    while (unit > 2 && sum(needs(unit)) > free) unit *= 0.97
    return { unit, needed: needs(unit) }
  }
  const apart = fit(Infinity)
  const { unit, needed } = apart.unit >= SMALLEST_APART ? apart : fit(0)
  const spare = Math.max(0, free - sum(needed))
  let right = width - MAT.margin
  const lanes = most.map((_, place): Lane => {
    const across = (needed[place] ?? 0) + spare / most.length
    const heap = heapIn(place, unit, across - 2 * MAT.padding + ROUNDING)
    const own = unitIn(place, unit)
    const x = right - across
    right = x - MAT.margin
    const corner = { x: x + (across - heap.width * own) / 2, y: top + (depth - heap.height * own) / 2 }
    return {
      place,
      x,
      width: across,
      unit: own,
      slot: (index) => ({ x: corner.x + heap.slot(index).x * own, y: corner.y + heap.slot(index).y * own }),
    }
  })
  return { unit, lanes, height }
}

export const placeAt = ({ lanes, height }: MatLayout, { x, y }: Point): number | undefined =>
  y < 0 || y > height
    ? undefined
    : lanes.find((lane) => x >= lane.x - MAT.margin && x <= lane.x + lane.width + MAT.margin)?.place

/** Blocks that wait to be added keep apart: cubes in a frame of their own, and others after an empty slot. */
export const firstWaitingSlot = (place: number, lying: number): number =>
  place === 0 ? 10 : lying + (place === 1 ? 1 : 0)
