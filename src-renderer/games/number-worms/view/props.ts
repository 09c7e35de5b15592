// The things that stand in the garden, each built at the origin.
import type { Model } from '#engine/drawing/model.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'
import type { Random } from '#shared/random.ts'

const { bead, box, cone, dot, drum, gem, lump, puff, spike, stick } = SHAPES

interface Colours {
  crowns: readonly string[]
  petals: readonly string[]
}

export type Build = (model: Model, random: Random, colours: Colours) => void

const BARK = '#9a6238'
const STEM = '#2c9c46'
const TURN = Math.PI * 2
/** Flowers turn their faces up to the camera. */
const TO_CAMERA = [Math.PI / 4, 0, 0] as const

export function around(
  count: number,
  radius: number,
  place: (x: number, z: number, angle: number) => void,
  from = 0,
): void {
  for (let index = 0; index < count; index++) {
    const angle = from + (index / count) * TURN
    place(Math.sin(angle) * radius, Math.cos(angle) * radius, angle)
  }
}

export function bloom(model: Model, petals: number, petal: string, heart: string): void {
  around(petals, 0.3, (x, z, angle) =>
    model.add(dot, petal, {
      at: [x, 0, z],
      size: [Math.min(0.4, 2.2 / petals), 1, 0.44],
      turn: [0, angle, 0],
    }),
  )
  model.add(dot, heart, { at: [0, 0.03, 0], size: petals > 6 ? 0.46 : 0.3 })
}

function mushroom(model: Model, cap: string, x: number, size: number): void {
  model.group({ at: [x, 0, x * 0.4], size }, () => {
    model.add(stick, '#fff3d9', { at: [0, 0.2, 0], size: [0.24, 0.4, 0.24] })
    model.add(bead, cap, { at: [0, 0.46, 0], size: [0.66, 0.4, 0.66] })
    around(3, 0.18, (spotX, spotZ) =>
      model.add(gem, '#ffffff', { at: [spotX, 0.6, spotZ], size: [0.16, 0.1, 0.16] }),
    )
  })
}

export const PROPS = {
  tree(model, random, { crowns }) {
    const crown = random.pick(crowns)
    model.add(stick, BARK, { at: [0, 0.5, 0], size: [0.34, 1, 0.34] })
    model.add(puff, crown, { at: [0, 1.65, 0], size: 1.5, turn: [0, random.between(0, TURN), 0] })
    for (const side of [-1, 1])
      model.add(lump, crown, { at: [side * 0.55, 1.2, 0.2], size: 0.95, turn: [random.between(0, 3), 0, 0] })
  },
  pine(model, random, { crowns }) {
    const needles = random.pick(crowns)
    model.add(stick, BARK, { at: [0, 0.3, 0], size: [0.26, 0.6, 0.26] })
    for (let tier = 0; tier < 3; tier++) {
      model.add(cone, needles, {
        at: [0, 1.05 + tier * 0.6, 0],
        size: [1.4 - tier * 0.33, 1.2, 1.4 - tier * 0.33],
        turn: [0, tier, 0],
      })
    }
  },
  bush(model, random, { crowns, petals }) {
    const berry = random.pick(petals)
    model.add(puff, random.pick(crowns), { at: [0, 0.36, 0], size: [1.15, 0.95, 1] })
    around(
      4,
      0.34,
      (x, z) => model.add(gem, berry, { at: [x, 0.7 - z * 0.2, z + 0.08], size: 0.19 }),
      random.between(0, TURN),
    )
  },
  sunflower(model) {
    model.add(stick, STEM, { at: [0, 0.7, -0.05], size: [0.1, 1.4, 0.1] })
    for (const side of [-1, 1])
      model.add(gem, STEM, { at: [side * 0.24, 0.55, 0], size: [0.55, 0.12, 0.3], turn: [0, 0, side * 0.5] })
    model.group({ at: [0, 1.5, 0.1], turn: TO_CAMERA, size: 1.05 }, () =>
      bloom(model, 10, '#ffc400', '#7a4420'),
    )
  },
  beehive(model) {
    for (let ring = 0; ring < 3; ring++) {
      model.add(bead, ring % 2 ? '#f5a81e' : '#ffc93b', {
        at: [0, 0.2 + ring * 0.27, 0],
        size: [0.95 - ring * 0.2, 0.45, 0.95 - ring * 0.2],
      })
    }
    model.add(dot, '#5a3416', { at: [0, 0.3, 0.47], size: 0.26, turn: [1.2, 0, 0] })
  },
  wateringCan(model) {
    model.add(drum, '#3f9df0', { at: [0, 0.32, 0], size: [0.6, 0.64, 0.6] })
    model.add(dot, '#1c5fa8', { at: [0, 0.65, 0], size: 0.42 })
    model.add(stick, '#3f9df0', { at: [0.46, 0.45, 0], size: [0.13, 0.7, 0.13], turn: [0, 0, -0.8] })
    model.add(lump, '#d7ecff', { at: [0.72, 0.72, 0], size: 0.26 })
  },
  lantern(model) {
    model.add(SHAPES.disc, '#7f7ad6', { at: [0, 0.02, 0], size: 1.5 })
    model.add(stick, '#2b2560', { at: [0, 0.6, 0], size: [0.1, 1.2, 0.1] })
    model.add(bead, '#fff59a', { at: [0, 1.35, 0], size: [0.5, 0.58, 0.5] })
    model.add(spike, '#2b2560', { at: [0, 1.72, 0], size: [0.4, 0.25, 0.4] })
  },
  flowers(model, random, { petals }) {
    const petal = random.pick(petals)
    around(
      random.int(2, 3),
      0.3,
      (x, z) => {
        model.add(spike, STEM, { at: [x, 0.16, z], size: [0.14, 0.32, 0.14] })
        model.group({ at: [x, 0.36, z + 0.05], turn: TO_CAMERA, size: random.between(0.34, 0.46) }, () =>
          bloom(model, 5, petal, '#ffa514'),
        )
      },
      random.between(0, TURN),
    )
  },
  tulips(model, random, { petals }) {
    around(
      3,
      0.24,
      (x, z) => {
        model.add(spike, STEM, { at: [x, 0.22, z], size: [0.2, 0.44, 0.12] })
        model.add(lump, random.pick(petals), { at: [x, 0.5, z], size: [0.25, 0.34, 0.25] })
      },
      random.between(0, TURN),
    )
  },
  toadstool(model) {
    mushroom(model, '#f0413d', -0.1, 0.95)
    mushroom(model, '#ff7a45', 0.32, 0.55)
  },
  glowcap(model, random, { petals }) {
    mushroom(model, random.pick(petals), 0, random.between(0.8, 1.15))
  },
  pebbles(model, random) {
    model.add(lump, '#cfc8dc', {
      at: [0, 0.1, 0],
      size: [0.55, 0.36, 0.46],
      turn: [0, random.between(0, TURN), 0],
    })
    model.add(lump, '#b3a9c6', { at: [0.34, 0.06, 0.2], size: [0.3, 0.2, 0.26] })
  },
  carrots(model) {
    model.add(SHAPES.disc, '#b9824a', { at: [0, 0.02, 0], size: [1.05, 1, 0.7] })
    for (const x of [-0.3, 0, 0.3]) {
      model.add(lump, '#ff7f1e', { at: [x, 0.08, 0], size: [0.25, 0.32, 0.25] })
      for (const lean of [-0.4, 0.4])
        model.add(gem, STEM, { at: [x - lean * 0.15, 0.4, 0], size: [0.13, 0.46, 0.1], turn: [0, 0, lean] })
    }
  },
  cabbage(model, random) {
    const [heart, leaves] = random.pick([
      ['#c4f08a', '#4fbd62'],
      ['#d9a0f0', '#9b5cc9'],
    ] as const)
    model.add(lump, heart, { at: [0, 0.22, 0], size: 0.46 })
    around(5, 0.24, (x, z, angle) =>
      model.add(gem, leaves, { at: [x, 0.14, z], size: [0.42, 0.14, 0.5], turn: [-0.5, angle, 0] }),
    )
  },
  pumpkin(model) {
    around(5, 0.13, (x, z, angle) =>
      model.add(lump, angle > 3 ? '#f2600c' : '#ff7417', {
        at: [x, 0.24, z],
        size: 0.52,
        turn: [0, angle, 0],
      }),
    )
    model.add(box, STEM, { at: [0, 0.52, 0], size: [0.09, 0.18, 0.09], turn: [0, 0, 0.3] })
  },
  fallenLeaves(model, random, { petals }) {
    around(
      4,
      0.3,
      (x, z) =>
        model.add(dot, random.pick(petals), {
          at: [x, 0.03, z],
          size: [0.2, 1, 0.36],
          turn: [0, random.between(0, TURN), 0],
        }),
      random.between(0, TURN),
    )
  },
  fireflies(model, random) {
    around(
      3,
      0.34,
      (x, z) =>
        model.add(dot, '#fff59a', { at: [x, random.between(0.2, 0.6), z], size: 0.12, turn: TO_CAMERA }),
      random.between(0, TURN),
    )
  },
} satisfies Record<string, Build>

export type PropName = keyof typeof PROPS
