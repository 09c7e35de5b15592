// Exact numbers, and the ways in which they are written.
import Fraction from 'fraction.js'
import type { Random } from '../../random.ts'

/** Plain numbers are whole; anything else is a fraction, so no float is ever rounded. */
export type Exact = number | Fraction
export type Range = readonly [min: number, max: number]
export type Notation = (value: Exact) => string

export const exact = (value: Exact | string): Fraction => new Fraction(value)
export const ratio = (top: Exact, bottom: Exact): Fraction => exact(top).div(bottom)
export const decimal = (digits: number, places: number): Fraction => ratio(digits, 10 ** places)
export const isWhole = (value: Exact): boolean => exact(value).d === 1n

const signed = (text: string) => text.replace('-', '−')

/** In lowest terms. */
export const asFraction: Notation = (value) => signed(exact(value).toFraction())
export const asMixed: Notation = (value) => signed(exact(value).toFraction(true))

/** As a decimal, unless that would never end. */
export const written: Notation = (value) => {
  const digits = exact(value).toString()
  return digits.includes('(') ? asFraction(value) : signed(digits)
}

/** Counts pieces of one size, so six eighths stay 6/8. */
export const over =
  (bottom: number): Notation =>
  (value) => {
    const top = exact(value).mul(bottom)
    return isWhole(top) ? `${written(top)}/${bottom}` : asFraction(value)
  }

export const asDollars: Notation = (value) =>
  decimalPlaces(value) === 1 ? `${written(value)}0` : written(value)

/** After an operator, a negative number wears brackets. */
export const bracketed: Notation = (value) => (exact(value).lt(0) ? `(${written(value)})` : written(value))

export const decimalPlaces = (value: Exact): number => written(value).split('.')[1]?.length ?? 0

/** The digits of a decimal, read as a whole number: 0.25 gives 25. */
export function withoutPoint(value: Exact, places = decimalPlaces(value)): number {
  return exact(value)
    .mul(10 ** places)
    .valueOf()
}

/** The digit worth 10 to the power of `place`. */
export const digitAt = (whole: number, place: number): number => Math.floor(whole / 10 ** place) % 10

/** 305 gives 300 and 5. */
export function placeParts(whole: number): number[] {
  return columns(whole)
    .map((place) => digitAt(whole, place) * 10 ** place)
    .filter(Boolean)
    .reverse()
}

/** The places that a whole number fills, from the ones up. */
export const columns = (whole: number): number[] => Array.from(String(whole), (_, place) => place)

export const gcd = (a: number, b: number): number => exact(a).gcd(b).valueOf()
export const lcm = (a: number, b: number): number => exact(a).lcm(b).valueOf()

/** So many numbers from `start`, each `jump` after the last. */
export const run = (start: number, count: number, jump = 1): number[] =>
  Array.from({ length: count }, (_, index) => start + index * jump)

export const factorsOf = (whole: number): number[] => run(1, whole).filter((factor) => whole % factor === 0)

/** Draws until the condition holds. Conditions are written so that many draws pass. */
export function drawUntil<Value>(draw: () => Value, wanted: (value: Value) => boolean): Value {
  for (let tries = 0; tries < 5000; tries++) {
    const value = draw()
    if (wanted(value)) return value
  }
  throw new RangeError('No draw met the condition')
}

export function drawPair(
  first: () => number,
  second: () => number,
  wanted: (a: number, b: number) => boolean,
): readonly [number, number] {
  return drawUntil(
    () => [first(), second()] as const,
    ([a, b]) => wanted(a, b),
  )
}

export const twoDifferent = (draw: () => number) => drawPair(draw, draw, (a, b) => a !== b)

/** A whole number that does not end in zero, so that it really has a last digit to work with. */
export function unround(random: Random, [min, max]: Range): number {
  return drawUntil(
    () => random.int(min, max),
    (whole) => whole % 10 !== 0,
  )
}

/** The top of a proper fraction in lowest terms. */
export function topFor(random: Random, bottom: number): number {
  return drawUntil(
    () => random.int(1, bottom - 1),
    (top) => gcd(top, bottom) === 1,
  )
}

export const eitherSign = (random: Random, size: number): number => (random.chance(0.5) ? size : -size)
