// The garden's own things, each about a spot wide.
import { TorusGeometry } from 'three'
import { shape, type Model } from '#engine/drawing/model.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'
import { PARTY } from '../view/confetti.ts'
import { around, bloom, PROPS, type Build } from '../view/props.ts'

const { ball, bead, box, cone, disc, dot, drum, gem, lump, spike, stick } = SHAPES
const SIDES = [-1, 1]
const QUARTER = Math.PI / 2
const WOOD = '#b9773f'
const RAINBOW = ['#f5302e', '#ff8a1e', '#ffd93b', '#3fc254', '#2f9bf0', '#9257e6']
const BOW = shape(new TorusGeometry(0.5, 0.045, 4, 12, Math.PI), 'smooth')

export const FRUIT_PAINT = { apple: '#f5302e', orange: '#ff9214', plum: '#8d3fd1' }

const fruitTree =
  (fruit: string, crown: string): Build =>
  (model, random) => {
    model.group({ size: 1.15 }, () => PROPS.tree(model, random, { crowns: [crown], petals: [] }))
    for (const [x, y, z] of [
      [-0.4, 2.2, 0.68],
      [0.38, 2.35, 0.62],
      [0.05, 1.85, 0.88],
      [-0.72, 1.45, 0.72],
      [0.7, 1.5, 0.72],
    ] as const)
      model.add(bead, fruit, { at: [x, y, z], size: 0.36 })
  }

export const TOYS = {
  appleTree: fruitTree(FRUIT_PAINT.apple, '#2fa85a'),
  orangeTree: fruitTree(FRUIT_PAINT.orange, '#1f9148'),
  plumTree: fruitTree(FRUIT_PAINT.plum, '#6ccb3f'),
  house(model) {
    model.add(ball, '#f5302e', { at: [0, 0.75, 0], size: [1.85, 1.65, 1.6] })
    model.add(disc, '#ffe29a', { at: [0, 0.5, 0.79], size: [0.8, 1, 0.95], turn: [QUARTER, 0, 0] })
    model.add(disc, '#5a3416', { at: [0, 0.48, 0.81], size: [0.6, 1, 0.76], turn: [QUARTER, 0, 0] })
    for (const side of SIDES)
      model.add(bead, '#c9f2ff', { at: [side * 0.48, 1.15, 0.56], size: [0.36, 0.36, 0.2] })
    model.add(stick, '#6b3d1c', { at: [0, 1.72, 0], size: [0.18, 0.5, 0.18] })
    model.add(gem, '#2fb94f', { at: [0.42, 1.8, 0], size: [0.85, 0.16, 0.45], turn: [0, 0, 0.35] })
  },
  pond(model) {
    model.add(disc, '#f6e2a4', { at: [0, 0.03, 0], size: [2, 1, 1.9] })
    model.add(disc, '#3db8f5', { at: [0, 0.05, 0], size: [1.72, 1, 1.6] })
    model.add(disc, '#3cc26a', { at: [-0.42, 0.07, 0.3], size: 0.5 })
    model.group({ at: [-0.42, 0.1, 0.3], size: 0.34 }, () => bloom(model, 6, '#ffc0da', '#ffe14d'))
  },
  drum(model) {
    model.add(drum, '#2280e6', { at: [0, 0.42, 0], size: [1.25, 0.8, 1.25] })
    for (const y of [0.08, 0.8]) model.add(drum, '#ffcb2e', { at: [0, y, 0], size: [1.36, 0.14, 1.36] })
    model.add(disc, '#fff9e8', { at: [0, 0.88, 0], size: 1.15 })
    around(8, 0.64, (x, z) => model.add(stick, '#ffffff', { at: [x, 0.44, z], size: [0.06, 0.7, 0.06] }))
  },
  windmill(model) {
    model.add(cone, '#fff3d9', { at: [0, 1.3, -0.1], size: [1.25, 2.6, 1.25] })
    model.add(cone, '#e63774', { at: [0, 2.1, -0.1], size: [0.8, 1.1, 0.8] })
    model.add(box, '#2280e6', { at: [0, 0.25, 0.42], size: [0.34, 0.5, 0.2] })
  },
  trampoline(model) {
    around(6, 0.7, (x, z) => model.add(stick, '#382552', { at: [x, 0.2, z], size: [0.1, 0.4, 0.1] }))
    model.add(drum, '#e63774', { at: [0, 0.42, 0], size: [1.7, 0.14, 1.7] })
    model.add(disc, '#5934ad', { at: [0, 0.5, 0], size: 1.3 })
  },
  xylophone(model) {
    for (const side of SIDES) model.add(box, WOOD, { at: [0, 0.14, side * 0.3], size: [1.8, 0.28, 0.14] })
    for (const [key, colour] of RAINBOW.entries())
      model.add(box, colour, { at: [(key - 2.5) * 0.3, 0.34, 0], size: [0.25, 0.1, 1.5 - key * 0.13] })
  },
  swing(model) {
    for (const side of SIDES)
      model.add(stick, '#ee6c1c', {
        at: [side * 0.72, 0.95, 0],
        size: [0.17, 1.95, 0.17],
        turn: [0, 0, side * 0.1],
      })
    model.add(box, '#ffcb2e', { at: [0, 1.9, 0], size: [1.6, 0.17, 0.17] })
  },
  fountain(model) {
    for (const [y, wide] of [
      [0.18, 1.7],
      [0.9, 0.9],
    ] as const) {
      model.add(drum, '#cfc8dc', { at: [0, y, 0], size: [wide, 0.3, wide] })
      model.add(disc, '#3db8f5', { at: [0, y + 0.16, 0], size: wide * 0.8 })
    }
    model.add(stick, '#b3a9c6', { at: [0, 0.6, 0], size: [0.3, 0.6, 0.3] })
  },
  birdhouse(model) {
    model.add(stick, WOOD, { at: [0, 0.6, 0], size: [0.18, 1.2, 0.18] })
    model.add(box, '#5bc0f5', { at: [0, 1.45, 0], size: [0.9, 0.85, 0.7] })
    model.add(spike, '#e63774', { at: [0, 2.15, -0.1], size: [1.5, 0.6, 1.3], turn: [0, QUARTER / 2, 0] })
    model.add(dot, '#382552', { at: [0, 1.42, 0.36], size: 0.4, turn: [QUARTER, 0, 0] })
  },
  rocket(model) {
    model.add(drum, '#b3a9c6', { at: [0, 0.06, 0], size: [1.4, 0.12, 1.4] })
  },
  rainbow(model) {
    for (const [band, colour] of RAINBOW.entries())
      model.add(BOW, colour, { at: [0, 0.2, 0], size: [1.9 - band * 0.17, 3.4 - band * 0.3, 1.6] })
    for (const side of SIDES)
      model.add(lump, '#ffffff', { at: [side * 0.72, 0.22, 0.1], size: [0.8, 0.55, 0.6] })
  },
} satisfies Record<string, Build>

function addBird(model: Model, colour: string, size: number): void {
  model.group({ size }, () => {
    model.add(bead, colour, { at: [0, 0.2, 0], size: [0.85, 0.6, 0.6] })
    model.add(bead, colour, { at: [0.28, 0.62, 0.05], size: 0.48 })
    model.add(spike, '#ff7f1e', { at: [0.6, 0.6, 0.05], size: [0.2, 0.26, 0.2], turn: [0, 0, -QUARTER] })
    model.add(gem, '#1d1226', { at: [0.34, 0.72, 0.26], size: 0.11 })
  })
}

/** What moves by itself, built round the point that it turns on. */
export const MOVING_PARTS = {
  duck: (model) => addBird(model, '#ffd93b', 0.8),
  bird: (model) => addBird(model, '#ff6fa5', 0.6),
  sails(model) {
    for (let sail = 0; sail < 4; sail++)
      model.group({ turn: [0, 0, sail * QUARTER] }, () =>
        model.add(box, PARTY[sail] ?? WOOD, { at: [0.1, 0.55, 0], size: [0.36, 0.9, 0.05] }),
      )
    model.add(bead, '#ffffff', { size: 0.3 })
  },
  ball: (model) => model.add(ball, '#ffcb2e', { size: 0.65 }),
  seat(model) {
    for (const side of SIDES)
      model.add(stick, '#fff3d9', { at: [side * 0.3, -0.7, 0], size: [0.06, 1.4, 0.06] })
    model.add(box, '#2280e6', { at: [0, -1.4, 0], size: [0.8, 0.1, 0.4] })
  },
  jet: (model) =>
    around(5, 0.16, (x, z, angle) =>
      model.add(bead, '#a8e6ff', { at: [x, 0.1 * Math.sin(angle * 2), z], size: [0.22, 0.5, 0.22] }),
    ),
  rocket(model) {
    model.add(ball, '#ffffff', { at: [0, 0.9, 0], size: [0.85, 1.7, 0.85] })
    model.add(cone, '#f5302e', { at: [0, 1.85, 0], size: [0.6, 0.6, 0.6] })
    model.add(bead, '#2f9bf0', { at: [0, 1.1, 0.34], size: [0.4, 0.4, 0.2] })
    around(3, 0.42, (x, z) => model.add(spike, '#f5302e', { at: [x, 0.35, z], size: [0.4, 0.7, 0.4] }))
  },
  bee(model) {
    model.add(bead, '#ffd93b', { size: [0.42, 0.3, 0.3] })
    model.add(bead, '#382552', { size: [0.12, 0.32, 0.32] })
    model.add(gem, '#ffffff', { at: [0, 0.2, 0], size: [0.4, 0.14, 0.25] })
  },
} satisfies Record<string, (model: Model) => void>
