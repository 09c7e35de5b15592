// Where everything in an errand belongs just now. The view eases toward it, and taps and labels are placed by it.
import { run } from '#shared/learning/math/numbers.ts'
import { coinName } from '#shared/learning/tasks/prices.ts'
import type { Point } from '../rules/ground.ts'
import type { ErrandKind } from '../rules/plan.ts'
import type { Triple } from '../models/sculpt.ts'
import { MOST, type Errand } from './errand.ts'
import { FRIEND_AT, SETS, SITE } from './plans.ts'
import { CLOCK_FACE, SCALES } from './scenery-models.ts'

export interface Prop {
  /** The same prop keeps its name as it moves. */
  name: string
  model: 'thing' | 'cart' | 'coin' | 'stone' | 'weight' | 'pan' | 'bar'
  at: Triple
  size?: Triple
  /** About the line of sight. */
  roll?: number
  colour?: string
}

interface Label {
  at: Triple
  text: string
  /** Its height, in metres. */
  size: number
  onPlate?: boolean
}

export interface Layout {
  props: Prop[]
  labels: Label[]
  /** What a tap near each place does. */
  handles: { at: Triple; touch: (errand: Errand) => void }[]
  jordan: Point & { lift?: number }
  /** The middle of what must be in view, and its width and height. */
  view: { at: Triple; width: number; height: number }
}

const BESIDE = { x: -2.7, z: SITE.z - 0.9 }
const COIN_COLOURS: Readonly<Record<number, string>> = { 1: '#ffa867', 100: '#9fe8a8', 500: '#d3b8ff' }
const ALL_STONES = 11

function carrying(errand: Errand | null): Layout {
  const { x, z } = SETS.carry
  const cart = errand && errand.stage !== 'doing' ? FRIEND_AT.x - 1.75 : -0.3
  const inCart = (index: number) => index < (errand?.value ?? 0)
  const places = run(0, MOST.carried).map((index): Triple => {
    if (inCart(index))
      return [
        cart + ((index % 5) - 2) * 0.42,
        0.62 + Math.floor(index / 5) * 0.42,
        SITE.z + 0.1 - Math.floor(index / 5) * 0.12,
      ]
    const [way, out] = [index * 2.4, Math.sqrt((MOST.carried - index) / MOST.carried) * 1.05]
    return [x + Math.sin(way) * out, 0.2 + (1.05 - out) * 0.6, z + Math.cos(way) * out]
  })
  return {
    labels: [],
    props: [
      ...places.map((at, index): Prop => ({ name: `thing ${index}`, model: 'thing', at })),
      ...(errand ? [{ name: 'cart', model: 'cart', at: [cart, 0, SITE.z] } as const] : []),
    ],
    handles: [
      ...places.map((at, index) => ({
        at,
        touch: (own: Errand) => own.setValue(own.value + (inCart(index) ? -1 : 1)),
      })),
      { at: [FRIEND_AT.x, 0.7, FRIEND_AT.z], touch: (own) => own.handIn() },
    ],
    jordan: { x: cart - 1.55, z: SITE.z + 0.1 },
    view: { at: [-0.1, 0.9, SITE.z - 0.8], width: 7.6, height: 2.9 },
  }
}

function paying(errand: Errand | null): Layout {
  const { x, z } = SETS.pay
  const coins = (errand?.chosen ?? []).map((cents, index) => {
    const across = errand?.round.kind === 'pay' && errand.round.task.coins.length === 1 ? 5 : 6
    const at: Triple = [
      x + ((index % across) - (across - 1) / 2) * 0.63,
      2.4 - Math.floor(index / across) * 0.64,
      z + 0.3,
    ]
    return { cents, index, at }
  })
  return {
    props: coins.map(({ cents, index, at }) => ({
      name: `coin ${index}`,
      model: 'coin',
      at,
      colour: COIN_COLOURS[cents] ?? '#e4ebf5',
    })),
    labels: coins.map(({ cents, at }) => ({ at, text: coinName(cents).replace('.00', ''), size: 0.24 })),
    handles: coins.map(({ index, at }) => ({
      at,
      touch: (own) => own.choose(own.chosen.toSpliced(index, 1)),
    })),
    jordan: BESIDE,
    view: { at: [0, 1.65, z + 0.4], width: 7, height: 3.6 },
  }
}

function setting(errand: Errand | null): Layout {
  const { y, radius } = CLOCK_FACE
  const z = SETS.clock.z + CLOCK_FACE.z
  const minutes = errand?.value ?? 610
  const round = (turns: number, out: number, forward: number): Triple => [
    Math.sin(turns * 2 * Math.PI) * out,
    y + Math.cos(turns * 2 * Math.PI) * out,
    z + forward,
  ]
  const hand = (name: string, turns: number, length: number, width: number, colour: string): Prop => ({
    name,
    model: 'bar',
    at: [0, y, z + width],
    size: [width, length, 0.04],
    roll: -turns * 2 * Math.PI,
    colour,
  })
  const isHoursOnly = errand?.round.kind === 'clock' && errand.round.task.notch === 60
  return {
    props: [
      hand('long', minutes / 60, radius * 0.66, 0.08, '#1c73d8'),
      hand('short', minutes / 720, radius * 0.45, 0.15, '#db2a68'),
    ],
    labels: run(1, 12).map((hour) => ({
      at: round(hour / 12, radius * 0.81, 0),
      text: String(hour),
      size: 0.33,
    })),
    handles: run(0, isHoursOnly ? 12 : 0).map((hour) => ({
      at: round(hour / 12, radius * 0.81, 0),
      touch: (own) => own.setValue(hour * 60),
    })),
    jordan: { x: -2.3, z },
    view: { at: [0, 2.55, z], width: 4.6, height: 5.1 },
  }
}

function stepping(errand: Errand | null): Layout {
  const { z } = SETS.stones
  const labels =
    errand?.round.kind === 'stones' ? errand.round.task.labels : run(0, ALL_STONES).map(() => null)
  const apart = Math.min(1.5, 9.8 / (labels.length - 1))
  const xOf = (stone: number) => (stone - (labels.length - 1) / 2) * apart
  return {
    props: labels.map((label, stone) => ({
      name: `stone ${stone}`,
      model: 'stone',
      at: [xOf(stone), 0.16, z],
      colour: label === null ? '#d9d2e8' : '#ffd83a',
    })),
    labels: labels.flatMap((text, stone) =>
      text === null ? [] : { at: [xOf(stone), -0.25, z + 0.8] as const, text, size: 0.46, onPlate: true },
    ),
    handles: labels.map((_, stone) => ({ at: [xOf(stone), 0.2, z], touch: (own) => own.setValue(stone) })),
    jordan: { x: xOf(errand?.value ?? 0), z, lift: 0.3 },
    view: { at: [0, 0.6, z], width: 11.4, height: 3 },
  }
}

function weighing(errand: Errand | null): Layout {
  const { x, z } = SETS.weigh
  const round = errand?.round.kind === 'weigh' ? errand.round : null
  // The beam moves only when the child weighs, or it would tell them the answer.
  const tilt = !round ? 0 : 0.16 * Math.sign(round.task.answer - (errand?.given ?? -Infinity))
  const pan = (side: number): Triple => [
    x + side * SCALES.arm,
    SCALES.y - 1.55 + side * tilt * SCALES.arm,
    z + 0.3,
  ]
  const on = (side: number, index: number, across: number, apart: number): Triple => {
    const [panX, panY, panZ] = pan(side)
    return [
      panX + ((index % across) - (across - 1) / 2) * apart,
      panY + 0.27 + Math.floor(index / across) * apart * 0.85,
      panZ + 0.1,
    ]
  }
  const weights = (errand?.chosen ?? []).map((place, index) => ({
    place,
    at: on(1, index, 3, 0.62),
    units: round?.balance.pieces[place] ?? 0,
  }))
  return {
    props: [
      {
        name: 'beam',
        model: 'bar',
        at: [x + SCALES.arm, SCALES.y + tilt * SCALES.arm, z],
        size: [0.14, 2 * SCALES.arm, 0.14],
        roll: Math.PI / 2 + tilt,
        colour: '#ffc93b',
      },
      ...[-1, 1].map((side): Prop => ({ name: `pan ${side}`, model: 'pan', at: pan(side) })),
      ...run(0, round?.count ?? 0).map((index): Prop => ({
        name: `thing ${index}`,
        model: 'thing',
        at: on(-1, index, 4, 0.42),
      })),
      ...weights.map(({ place, at, units }): Prop => ({
        name: `weight ${place}`,
        model: 'weight',
        at,
        colour: units < 0 ? '#ffc2d4' : '#bfe3f7',
      })),
    ],
    labels: [
      ...weights.map(({ at, units }) => ({ at, text: round?.task.write(units) ?? '', size: 0.25 })),
      ...(round
        ? [
            {
              at: [pan(-1)[0], pan(-1)[1] - 0.35, z + 0.9] as const,
              text: round.balance.math ?? String(round.count),
              size: 0.32,
              onPlate: true,
            },
          ]
        : []),
    ],
    handles: weights.map(({ place, at }) => ({
      at,
      touch: (own) => own.choose(own.chosen.filter((other) => other !== place)),
    })),
    jordan: { x: -3.3, z: SITE.z - 1.2 },
    view: { at: [-0.2, 1.4, z + 0.5], width: 7.6, height: 3.3 },
  }
}

const LAYOUTS = { carry: carrying, pay: paying, clock: setting, stones: stepping, weigh: weighing }

/** With no errand under way, it is the set as a passer-by sees it. */
export const layoutOf = (kind: ErrandKind, errand: Errand | null): Layout => LAYOUTS[kind](errand)
