// What each sign of a map stands for.
import type { Tile } from '../rules/land.ts'

export const LEGEND = new Map<string, Tile>(
  Object.entries({
    '.': 'air',
    ',': 'air',
    '#': 'dirt',
    '%': 'rock',
    '=': 'steel',
    '~': 'water',
    '^': 'cactus',
    V: 'snapper',
    D: 'door',
    Q: 'door',
    O: 'portal',
    s: 'spring',
    a: 'switch-a',
    A: 'gate-a',
    b: 'switch-b',
    B: 'gate-b',
    c: 'lever',
    '<': 'belt-left',
    '>': 'belt-right',
    T: 'hatch',
    Y: 'splitter',
    G: 'number-gate',
    _: 'gap',
    W: 'seesaw',
  } as const),
)

export const MARKS = '12345678xyz'
/** Each needs something solid under it. */
export const STANDING = 'DQOsabcV^W'

const MIRRORED: Readonly<Record<string, string>> = { D: 'Q', Q: 'D', '<': '>', '>': '<' }
export const mirrored = (sign: string) => MIRRORED[sign] ?? sign
