// The characters and the fruit. A face looks along +z, and a hat's brim is at the origin.
import { SphereGeometry, TorusGeometry } from 'three'
import { Model, shape } from '#engine/drawing/model.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'
import type { Hat } from '../save.ts'
import { bloom } from './props.ts'

const { ball, bead, box, cone, disc, drum, gem, lump, puff, spike, stick } = SHAPES

export const PINKS = ['#ff7fb2', '#ffa3c8'] as const
export const FRUIT_COLOURS = { apple: '#f5302e', leaf: '#12a150' }
const INK = '#1d1226'
const SIDES = [-1, 1]
const FORWARD = Math.PI / 2

const arc = (thickness: number) => shape(new TorusGeometry(0.5, thickness, 4, 8, Math.PI), 'smooth')

export function build(parts: (model: Model) => void) {
  const model = new Model()
  parts(model)
  return model.geometry()
}

export const headModel = () =>
  build((model) => {
    model.add(shape(new SphereGeometry(0.5, 20, 12), 'smooth'), PINKS[0])
    for (const side of SIDES)
      model.add(bead, '#ff4f8f', {
        at: [side * 0.3, -0.09, 0.365],
        size: [0.19, 0.13, 0.08],
        turn: [0.15, side * 0.65, 0],
      })
  })

export const eyesModel = () =>
  build((model) => {
    for (const side of SIDES) {
      model.add(bead, INK, {
        at: [side * 0.17, 0, 0.445],
        size: [0.14, 0.19, 0.1],
        turn: [-0.2, side * 0.35, 0],
      })
      model.add(gem, '#ffffff', { at: [side * 0.17 - 0.02, 0.04, 0.495], size: 0.06 })
    }
  })

export const mouthModels = () => ({
  smile: build((model) =>
    model.add(arc(0.12), INK, { at: [0, -0.08, 0.485], size: 0.2, turn: [0.3, 0, Math.PI] }),
  ),
  frown: build((model) => model.add(arc(0.12), INK, { at: [0, -0.19, 0.46], size: 0.18, turn: [0.3, 0, 0] })),
  open: build((model) => {
    model.add(bead, '#6b1238', { at: [0, -0.16, 0.44], size: [0.28, 0.26, 0.1], turn: [0.33, 0, 0] })
    model.add(bead, '#ff5d7a', { at: [0, -0.225, 0.445], size: [0.17, 0.1, 0.07], turn: [0.33, 0, 0] })
  }),
})

export const appleModel = () =>
  build((model) => {
    for (const side of SIDES)
      model.add(bead, FRUIT_COLOURS.apple, { at: [side * 0.13, 0.08, 0], size: [0.56, 0.62, 0.62] })
    model.add(ball, FRUIT_COLOURS.apple, { at: [0, -0.02, 0], size: [0.8, 0.72, 0.74] })
    model.add(stick, '#6b3d1c', { at: [0.01, 0.42, 0], size: [0.07, 0.26, 0.07], turn: [0, 0, -0.2] })
    model.add(gem, '#2fb94f', { at: [0.18, 0.46, 0], size: [0.34, 0.08, 0.2], turn: [0, 0, 0.4] })
    model.add(gem, '#ffc9c2', { at: [-0.2, 0.2, 0.27], size: [0.12, 0.17, 0.08], turn: [-0.5, -0.5, -0.4] })
  })

export const leafModel = () =>
  build((model) =>
    model.group({ turn: [-0.6, 0, -0.65] }, () => {
      model.add(puff, FRUIT_COLOURS.leaf, { at: [0, -0.04, 0], size: [0.66, 0.78, 0.16] })
      model.add(spike, FRUIT_COLOURS.leaf, { at: [0, 0.36, 0], size: [0.54, 0.42, 0.12] })
      model.add(box, '#b8f27a', { at: [0, -0.1, 0.07], size: [0.05, 0.95, 0.04] })
      for (const side of SIDES) {
        for (const y of [-0.12, 0.1])
          model.add(box, '#b8f27a', {
            at: [side * 0.1, y, 0.07],
            size: [0.03, 0.27, 0.03],
            turn: [0, 0, -side * 0.85],
          })
      }
    }),
  )

/** It faces +x. */
export const snailModel = () =>
  build((model) => {
    model.add(bead, '#ffe29a', { at: [-0.02, 0.11, 0], size: [1, 0.26, 0.42] })
    model.add(bead, '#ffe29a', { at: [0.34, 0.32, 0], size: [0.34, 0.5, 0.34] })
    model.add(ball, '#8257e6', { at: [-0.12, 0.46, 0], size: [0.68, 0.68, 0.48] })
    for (const side of SIDES) {
      model.add(bead, '#c3a6ff', { at: [-0.12, 0.46, side * 0.17], size: [0.44, 0.44, 0.2] })
      model.add(bead, '#8257e6', { at: [-0.1, 0.46, side * 0.25], size: [0.22, 0.22, 0.1] })
      model.add(stick, '#ffe29a', {
        at: [0.36 + side * 0.08, 0.62, 0],
        size: [0.05, 0.25, 0.05],
        turn: [0, 0, -side * 0.3],
      })
      model.add(bead, '#ffffff', { at: [0.36 + side * 0.12, 0.78, 0], size: 0.19 })
      model.add(lump, INK, { at: [0.38 + side * 0.12, 0.82, 0], size: [0.1, 0.13, 0.19] })
    }
  })

const HAT_PARTS: Record<Hat, (model: Model) => void> = {
  party(model) {
    model.add(cone, '#2280e6', { at: [0, 0.3, 0], size: [0.56, 0.7, 0.56] })
    model.add(cone, '#ffcb2e', { at: [0, 0.45, 0], size: [0.34, 0.4, 0.34] })
    model.add(lump, '#ffffff', { at: [0, 0.68, 0], size: 0.2 })
  },
  flower(model) {
    model.add(stick, '#2c9c46', { at: [0, 0.15, 0], size: [0.06, 0.3, 0.06] })
    model.group({ at: [0, 0.38, 0.06], turn: [FORWARD, 0, 0], size: 0.66 }, () =>
      bloom(model, 6, '#ffffff', '#ffb514'),
    )
  },
  cap(model) {
    model.add(ball, '#2280e6', { at: [0, -0.04, 0], size: [0.8, 0.52, 0.8] })
    model.add(bead, '#ffcb2e', { at: [0, -0.04, 0.38], size: [0.66, 0.1, 0.56], turn: [-0.2, 0, 0] })
    model.add(stick, '#ffffff', { at: [0, 0.28, 0], size: [0.05, 0.18, 0.05] })
    for (const side of SIDES)
      model.add(gem, '#f5302e', { at: [side * 0.17, 0.38, 0], size: [0.38, 0.1, 0.14] })
  },
  wizard(model) {
    model.add(drum, '#5934ad', { size: [0.95, 0.05, 0.95] })
    model.add(cone, '#8257e6', { at: [0, 0.4, 0], size: [0.6, 0.8, 0.6] })
    for (const [x, y, z] of [
      [-0.08, 0.18, 0.24],
      [0.06, 0.42, 0.15],
    ] as const)
      model.add(gem, '#ffe14d', { at: [x, y, z], size: 0.15 })
  },
  crown(model) {
    model.add(drum, '#ffc21e', { at: [0, 0.06, 0], size: [0.6, 0.2, 0.6] })
    for (let point = 0; point < 6; point++) {
      const angle = (point / 6) * Math.PI * 2
      model.add(spike, '#ffd54d', {
        at: [Math.sin(angle) * 0.24, 0.29, Math.cos(angle) * 0.24],
        size: [0.2, 0.28, 0.2],
      })
    }
    model.add(gem, '#e6234f', { at: [0, 0.07, 0.3], size: 0.16 })
  },
  cowboy(model) {
    model.add(bead, '#b9773f', { size: [1.15, 0.12, 0.85] })
    model.add(bead, '#c98a4d', { at: [0, 0.16, 0], size: [0.56, 0.52, 0.54] })
    model.add(drum, '#e63774', { at: [0, 0.09, 0], size: [0.56, 0.08, 0.54] })
  },
  top(model) {
    model.add(drum, '#382552', { size: [0.84, 0.05, 0.84] })
    model.add(drum, '#45306a', { at: [0, 0.27, 0], size: [0.52, 0.52, 0.52] })
    model.add(drum, '#e63774', { at: [0, 0.1, 0], size: [0.54, 0.12, 0.54] })
  },
}

export const hatModel = (hat: Hat) => build(HAT_PARTS[hat])
export const segmentModel = () => build((model) => model.add(ball, '#ffffff'))
export const jointModel = () => build((model) => model.add(bead, '#f2639f'))
export const scrapModel = () => build((model) => model.add(gem, '#ffffff', { size: [1, 0.35, 1] }))
export const spotModel = (colour: string) => build((model) => model.add(disc, colour))
