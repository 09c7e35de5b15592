// How a Sticklet holds itself. Angles are in radians from straight down, toward the way it faces.
import type { Doing } from '../rules/state.ts'
import type { Tool } from '../rules/tools.ts'

export interface Pose {
  arms: readonly [number, number]
  legs: readonly [number, number]
  /** How far the knees fold back. */
  knees: readonly [number, number]
  lean: number
  lift: number
  face: 'smile' | 'gasp' | 'grin'
  holds: Tool | 'hammer' | null
}

const STANDING: Pose = {
  arms: [0.35, -0.35],
  legs: [0.22, -0.22],
  knees: [0, 0],
  lean: 0,
  lift: 0,
  face: 'smile',
  holds: null,
}

type Poser = (share: number, seconds: number) => Partial<Pose>

const striding: Poser = (share) => {
  const [swing, fold] = [Math.sin(share * 2 * Math.PI), Math.cos(share * 2 * Math.PI)]
  return {
    legs: [0.7 * swing, -0.7 * swing],
    knees: [0.8 * Math.max(0, fold), 0.8 * Math.max(0, -fold)],
    arms: [-0.9 * swing, 0.9 * swing],
    lean: 0.08,
    lift: 0.05 * Math.abs(fold) - 0.04,
  }
}

const hammering: Poser = (_, seconds) => {
  const swing = Math.abs(Math.sin(seconds * 9))
  return {
    arms: [1.1 + 1.5 * swing, 0.6],
    legs: [0.9, -0.1],
    knees: [1, 0.7],
    lean: 0.45 - 0.35 * swing,
    lift: -0.06,
    holds: 'hammer',
  }
}

const POSERS: Record<Doing, Poser> = {
  walk: striding,
  turn: () => ({}),
  wait: (_, seconds) => ({ legs: [0.3 + 0.2 * Math.max(0, Math.sin(seconds * 10)), -0.15] }),
  ride: (_, seconds) => ({
    arms: [1.6, -1.6],
    legs: [0.55, -0.45],
    knees: [0.5, 0.1],
    lean: 0.12 * Math.sin(seconds * 6),
    lift: -0.04,
    face: 'grin',
  }),
  hop: () => ({ arms: [1.85, -1.2], legs: [1.1, 0.1], knees: [1.3, 0.9], lean: 0.15 }),
  fall: (_, seconds) => ({
    arms: [1.85 + 0.5 * Math.sin(seconds * 28), -1.85 + 0.5 * Math.cos(seconds * 28)],
    legs: [0.6, -0.6],
    knees: [0.6, -0.2],
    face: 'gasp',
  }),
  float: (_, seconds) => ({
    arms: [1.9, -0.9],
    legs: [0.25 + 0.25 * Math.sin(seconds * 4), 0.25 * Math.sin(seconds * 4) - 0.1],
    knees: [0.5, 0.4],
    lean: 0.14 * Math.sin(seconds * 3),
    holds: 'umbrella',
  }),
  climb(share) {
    const reach = Math.sin(share * 2 * Math.PI)
    return {
      arms: [1.85 + 0.5 * reach, 1.85 - 0.5 * reach],
      legs: [0.9 - 0.6 * reach, 0.9 + 0.6 * reach],
      knees: [1.1 - 0.6 * reach, 1.1 + 0.6 * reach],
    }
  },
  rise: () => ({ arms: [1.85, -1.85], legs: [0.08, -0.08], face: 'grin' }),
  lift: () => ({ arms: [1.85, -1.85], face: 'grin' }),
  glide: () => ({ arms: [2, -1.7], legs: [0.9, -0.8], knees: [0.4, 0.5], lean: 0.3, face: 'grin' }),
  cheer: (share) => ({
    arms: [1.85 + 0.3 * Math.sin(share * 25), -1.85 - 0.3 * Math.sin(share * 25)],
    legs: [0.6, -0.6],
    lift: 0.35 * Math.abs(Math.sin(share * 2 * Math.PI)) + 0.5 * share * share,
    face: 'grin',
  }),
  dynamite: (share) =>
    share < 0.4
      ? { arms: [1.2, 1], lean: 0.4, holds: 'dynamite' }
      : { arms: [2, -2], legs: [0.9, 0.6], knees: [1.5, 1.4], lean: -0.3, lift: -0.1, face: 'gasp' },
  ladder: hammering,
  bridge: hammering,
  umbrella: (share) => ({ arms: [1 + 1.4 * share, -0.5], holds: 'umbrella' }),
  drill: (_, seconds) => ({
    arms: [0.9, 0.7],
    legs: [0.6, -0.6],
    knees: [0.5, 0],
    lean: 0.25,
    lift: 0.04 * Math.sin(seconds * 70),
    face: 'grin',
    holds: 'drill',
  }),
}

/** One that is bringing a tool holds it up high. */
export function poseOf(doing: Doing, share: number, seconds: number, bringing: Tool | null): Pose {
  const pose = { ...STANDING, ...POSERS[doing](share, seconds) }
  return bringing && !pose.holds ? { ...pose, arms: [1.85, pose.arms[1]], holds: bringing } : pose
}
