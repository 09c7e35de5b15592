// The colours and edges that make each level its own place.
import type { Point } from '../rules/ground.ts'
import type { Place } from '../rules/place.ts'
import type { Random } from '#shared/random.ts'
import type { Add } from '../models/sculpt.ts'

export type Grow = (add: Add, random: Random, look: Look) => void

export interface Look {
  sky: string
  haze: string
  fog: typeof FOG
  isNight?: true
  path: typeof PATH
  water?: string
  grass: readonly [string, string]
  tuft: string
  leaves: readonly string[]
  /** The height of a tree's trunk. */
  trunk: number
  flowers: readonly string[]
  hills: { colour: string; height: number }
  edge: 'white-fence' | 'thicket' | 'hedge' | 'log-fence' | Grow
  /** Where there is neither edge nor wood, as by the sea. */
  isOpenAt?: (spot: Point) => boolean
  /** Metres between the trees outside the edge, and the share of them that are pines. */
  woods: { apart: number; pines: number; grow?: Grow } | null
  /** In place of flowers and tufts. */
  sprinkled?: readonly Grow[]
  /** Whatever else lies flat on the ground. */
  marks?: (add: Add, place: Place) => void
  life: readonly ('birds' | 'butterflies')[]
}

export const SKY = '#6cc6ff'
export const PATH = { tan: '#e6c48c', light: '#efd3a2', edge: '#d2ab70' }
export const FOG = { near: 13, far: 50 }

const GREENS = ['#3fb94a', '#5bcb45', '#2fa850']
const MEADOW = ['#ffffff', '#ff6b8f', '#ffd23e', '#b58cff', '#ff9340']

const SUMMER = { sky: SKY, fog: FOG, path: PATH, life: ['birds', 'butterflies'] } as const

export const LOOKS = {
  carStop: {
    ...SUMMER,
    haze: '#cdeeff',
    grass: ['#72cf4c', '#92df5a'],
    tuft: '#4db63e',
    leaves: GREENS,
    trunk: 1.9,
    flowers: MEADOW,
    hills: { colour: '#86d6a0', height: 15 },
    edge: 'white-fence',
    woods: { apart: 7.5, pines: 0 },
  },
  forest: {
    ...SUMMER,
    haze: '#bdebdc',
    grass: ['#3ea546', '#65bd48'],
    tuft: '#2c8f3f',
    leaves: ['#23964a', '#35ab45', '#1d8550', '#6bbf3a'],
    trunk: 2.8,
    flowers: ['#ffffff', '#8fb8ff', '#ff5a5a', '#d9a8ff', '#ffe14a'],
    hills: { colour: '#6cbfa6', height: 20 },
    edge: 'thicket',
    woods: { apart: 4.6, pines: 0.25 },
  },
  garden: {
    ...SUMMER,
    haze: '#e6eaff',
    grass: ['#7fd95a', '#a0e86c'],
    tuft: '#5cc248',
    leaves: GREENS,
    trunk: 1.7,
    flowers: ['#ff4f8b', '#ffd23e', '#9a6bff', '#ff8a2a', '#ffffff'],
    hills: { colour: '#c0b4f5', height: 16 },
    edge: 'hedge',
    woods: { apart: 8, pines: 0 },
  },
  campsite: {
    ...SUMMER,
    haze: '#ffe9cf',
    grass: ['#79bd45', '#a3d154'],
    tuft: '#5ba23a',
    leaves: ['#3fae48', '#6cbd3c', '#2f9d4e'],
    trunk: 2.1,
    flowers: MEADOW,
    hills: { colour: '#a79be0', height: 27 },
    edge: 'log-fence',
    woods: { apart: 6, pines: 0.7 },
  },
} satisfies Record<string, Look>
