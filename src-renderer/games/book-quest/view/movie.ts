// The four shots of Jordan's Movie, each a function of the seconds since it began.
import { at, clamp, type Point } from '../rules/ground.ts'
import { put } from '../rules/pieces.ts'
import { RESTING, waving, type Acting } from './cast.ts'
import type { Triple } from '../models/sculpt.ts'

export interface Shot {
  camera: Triple
  lookingAt: Triple
  actors: Acting[]
  /** In place of the movie's own: degrees from top to bottom, and how far the middle is raised. */
  framing?: { fov: number; liftPixels: number }
  /** What floats or flies about. */
  flourish?: 'hearts' | 'memories' | 'confetti'
  /** Where the new story book is. */
  book?: Triple
}

export const MOVIE_CAR = put('car', -0.4, -54.4, -0.12)
export const JORDAN_AT = at(0, -50.4)
const [DAD, MOM, SISTER] = [at(-0.85, -52), at(0.75, -52), at(1.55, -51.4)]

const eased = (seconds: number, over: number) => 1 - (1 - clamp(seconds / over, 0, 1)) ** 2
const bounce = (seconds: number, height: number) => Math.abs(Math.sin(seconds * 5.5)) * height

function family(facing: Point, act: (index: number) => Partial<Acting>): Acting[] {
  return (
    [
      ['dad', DAD],
      ['mom', MOM],
      ['sister', SISTER],
    ] as const
  ).map(([who, spot], index) => ({ ...spot, who, facing, ...act(index) }))
}

function runningBack(seconds: number): Shot {
  const come = eased(seconds, 3)
  const jordan = at(-0.3, -44.6 - come * 4)
  const stride = Math.sin(seconds * 12) * 0.8 * Math.min(1, (1 - come) * 8)
  return {
    camera: [1.5, 1.35, -41.6 - come * 3.8],
    lookingAt: [-0.2, 0.95, -52],
    actors: [
      {
        ...jordan,
        who: 'jordan',
        facing: DAD,
        stride,
        hop: bounce(seconds, 0.12),
        arms: [[0.3, stride], waving(seconds)],
      },
      ...family(jordan, (index) => ({
        hop: bounce(seconds + index, index === 2 ? 0.25 : 0.05),
        arms: [RESTING, waving(seconds + index)],
      })),
    ],
  }
}

function proudParents(seconds: number): Shot {
  const hug = 0.5 + Math.sin(seconds * 2.4) * 0.35
  const jordan = at(-0.05, -51.3)
  const camera = at(0.9 - eased(seconds, 6) * 1.2, -47.6 - eased(seconds, 6) * 0.7)
  return {
    camera: [camera.x, 0.95, camera.z],
    lookingAt: [0.15, 1.05, -52],
    flourish: 'hearts',
    actors: [
      {
        ...jordan,
        who: 'jordan',
        facing: camera,
        sway: Math.sin(seconds * 2.4) * 0.09,
        arms: [
          [1.2, -0.3],
          [1.2, -0.3],
        ],
      },
      ...family(at(0, -49.6), (index) => {
        const clap = -0.25 + Math.sin(seconds * 11) * 0.3
        return index === 2
          ? {
              hop: bounce(seconds, 0.15),
              arms: [
                [clap, 1.3],
                [clap, 1.3],
              ],
            }
          : {
              sway: (index ? 0.12 : -0.12) * (0.6 + hug),
              arms: [
                [hug, 1.1],
                [hug, 1.1],
              ],
            }
      }),
    ],
  }
}

function tellingAll(seconds: number): Shot {
  const round = 1.95 + Math.sin(seconds * 0.35) * 0.22
  const camera = at(JORDAN_AT.x - Math.sin(round) * 3.1, JORDAN_AT.z - Math.cos(round) * 3.1 - 0.9)
  const beat = Math.sin(seconds * 3.4)
  return {
    camera: [camera.x, 1.15, camera.z],
    lookingAt: [0.2, 1.15, -50.9],
    flourish: 'memories',
    actors: [
      {
        ...JORDAN_AT,
        who: 'jordan',
        facing: at(-3, -51.6),
        sway: beat * 0.06,
        hop: bounce(seconds / 2, 0.05),
        arms: [
          [1.3 + beat * 0.8, 0.6],
          [1.3 - beat * 0.8, 0.6],
        ],
      },
      ...family(JORDAN_AT, (index) => ({
        x: 0.3 + index * 0.6,
        z: -52.2 + index * index * 0.14,
        sway: Math.sin(seconds * 2 + index) * 0.06,
      })),
    ],
  }
}

function theEnd(seconds: number): Shot {
  const away = eased(seconds - 0.8, 6)
  const lift = eased(seconds, 0.8)
  const hop = bounce(seconds, 0.2)
  const camera = at(0, -47.9 + away * 2)
  return {
    camera: [camera.x, 1.1 + away * 1.3, camera.z],
    lookingAt: [0.1, 1.3, -51],
    flourish: 'confetti',
    book: [JORDAN_AT.x + 0.62, 0.5 + lift * 0.45 + hop, JORDAN_AT.z + 0.25],
    actors: [
      {
        ...JORDAN_AT,
        who: 'jordan',
        facing: camera,
        hop,
        arms: [waving(seconds), [0.6 + lift * 0.9, 0.5]],
      },
      ...family(camera, (index) => ({
        x: [-1.7, -0.85, 1.7][index] ?? 0,
        hop: bounce(seconds + index * 0.4, 0.22),
        arms: [waving(seconds + index), waving(seconds - index)],
      })),
    ],
  }
}

const SHOTS = [runningBack, proudParents, tellingAll, theEnd]

export const shotAt = (scene: number, seconds: number): Shot => (SHOTS[scene] ?? theEnd)(seconds)
