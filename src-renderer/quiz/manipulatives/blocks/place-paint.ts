import type { Paint } from '../kit/pieces.tsx'

const PAINTS: readonly Paint[] = ['orange', 'green', 'blue', 'plum']

/** A place has one colour on the mat, on paper and on the chart. */
export const paintOfPlace = (place: number): Paint => PAINTS.at(place % PAINTS.length) ?? 'orange'
