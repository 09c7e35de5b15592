// Exact numbers, and how they are written and said.
import Fraction from 'fraction.js'
import type { Phrase } from '../language.ts'
import { defineMessages } from '../messages.ts'
import type { Random } from '../random.ts'

/** Plain numbers are whole; anything else is a fraction, so no float is ever rounded. */
export type Exact = number | Fraction
export type Range = readonly [min: number, max: number]

const { phrase } = defineMessages({ en: { negative: 'negative {size}' }, es: { negative: 'menos {size}' } })

export const exact = (value: Exact): Fraction => new Fraction(value)

export const written = (value: Exact): string => exact(value).toString().replace('-', '−')

/** After an operator, a negative number wears brackets. */
export const bracketed = (value: Exact): string =>
  exact(value).lt(0) ? `(${written(value)})` : written(value)

export function said(value: Exact): Phrase | string {
  return exact(value).lt(0) ? phrase('negative', { size: written(exact(value).abs()) }) : written(value)
}

export const decimal = (digits: number, places: number): Fraction => new Fraction(digits, 10 ** places)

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

/** Draws until the condition holds. Conditions are written so that most draws pass. */
export function drawUntil<Value>(draw: () => Value, wanted: (value: Value) => boolean): Value {
  for (let tries = 0; tries < 1000; tries++) {
    const value = draw()
    if (wanted(value)) return value
  }
  throw new RangeError('No draw met the condition')
}

/** A whole number that does not end in zero, so that it really has a last digit to work with. */
export function unround(random: Random, [min, max]: Range): number {
  return drawUntil(
    () => random.int(min, max),
    (whole) => whole % 10 !== 0,
  )
}
