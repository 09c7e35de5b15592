// Four pictures that reopen a guest's levels on any station. They say nothing else about the child.
// Children keep these on paper, so the pictures, the games and their order never change.

export const CODE_PICTURES = [
  'fox',
  'cat-face',
  'panda',
  'lion',
  'frog',
  'unicorn',
  'owl',
  'penguin',
  'octopus',
  't-rex',
  'robot',
] as const
export type CodePicture = (typeof CODE_PICTURES)[number]
export const CODE_LENGTH = 4

const GAMES = [
  ['number-worms', 13],
  ['sticklets', 24],
  ['book-quest', 4],
] as const
const BASE = CODE_PICTURES.length
const NUMBERS = BASE ** (CODE_LENGTH - 1)
/** Stirs the number, so that neighbouring codes look nothing alike. The two are inverses. */
const STIR = { by: 500, back: 1142 }

/** The base is prime, so this catches any one wrong picture, and any two swapped. */
const checkOf = (digits: readonly number[]) =>
  digits.reduce((sum, digit, place) => sum + digit * (place + 2), 3) % BASE

/** The highest open level of each game. */
export type Reached = Readonly<Record<string, number>>

export function codeFor(reached: Reached): CodePicture[] {
  const number = GAMES.reduce(
    (sum, [game, levels]) => sum * levels + Math.min(levels, reached[game] ?? 1) - 1,
    0,
  )
  const stirred = ((number + 1) * STIR.by) % NUMBERS
  const digits = [0, 1, 2].map((place) => Math.floor(stirred / BASE ** place) % BASE)
  return [...digits, checkOf(digits)].flatMap((digit) => CODE_PICTURES[digit] ?? [])
}

/** Null when it is no code. */
export function readCode(code: readonly CodePicture[]): Reached | null {
  const stirred = code
    .slice(0, -1)
    .reduceRight((sum, picture) => sum * BASE + CODE_PICTURES.indexOf(picture), 0)
  let number = (stirred * STIR.back + NUMBERS - 1) % NUMBERS
  const reached: Record<string, number> = {}
  for (const [game, levels] of GAMES.toReversed()) {
    reached[game] = (number % levels) + 1
    number = Math.floor(number / levels)
  }
  return String(codeFor(reached)) === String(code) ? reached : null
}
