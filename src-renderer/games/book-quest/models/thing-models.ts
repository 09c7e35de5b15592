// The things that react when they are used. Each faces +z.
import type { ThingKind } from '../rules/pieces.ts'
import { DARK_WOOD, PARTY, WOOD } from './buildings.ts'
import { addCar, addRanger } from './people.ts'
import { addFace, INK, QUARTER, SIDES, type Add, type Triple } from './sculpt.ts'

const [RED, BLUE, GREEN] = ['#f0363c', '#2475f5', '#1fb84a']

export function addEyes(add: Add, [x, y, z]: Triple, size: number): void {
  for (const side of SIDES) {
    add('coin', 'white', [side * x, y, z], size)
    add('speck', INK, [side * x, y, z + 0.012], size * 0.58)
  }
}

function addStump(add: Add, across: number, tall: number): void {
  add('can', DARK_WOOD, [0, tall / 2, 0], [across, tall, across])
  add('dot', '#f0c98c', [0, tall + 0.01, 0], across * 0.85)
}

function addCracker(add: Add): void {
  add('box', '#f2b84b', [0, 0, 0], [0.3, 0.3, 0.04])
  for (const x of SIDES) for (const y of SIDES) add('pane', '#a8681c', [x * 0.06, y * 0.06, 0.022], 0.035)
}

const signOf = (board: (add: Add) => void, faceAt: number) => (add: Add) => {
  add('stick', WOOD, [0, 0.3, 0], [0.16, 0.6, 0.16])
  board(add)
  addFace(add, [0, faceAt, 0.13], 0.62)
}

export const THING_MODELS: Partial<Record<ThingKind, (add: Add) => void>> = {
  car: addCar,
  ranger: addRanger,
  cube(add) {
    add('box', RED, [0, 0.52, 0], 1.04)
    addFace(add, [0, 0.55, 0.52], 0.7)
  },
  cone(add) {
    add('pyramid', GREEN, [0, 0.8, 0], [1.8, 1.6, 1.8])
    add.group({ at: [0, 0.52, 0.305], turn: [-0.275, 0, 0] }, () => addFace(add, [0, 0, 0], 0.6))
  },
  sphere(add) {
    add('ball', BLUE, [0, 0.6, 0], 1.2)
    add.group({ at: [0, 0.6, 0], turn: [-0.15, 0, 0] }, () => addFace(add, [0, 0, 0.585], 0.52))
  },
  feather(add) {
    add.group({ at: [0, 1.05, 0], turn: [0, 0, -0.5] }, () => {
      add('post', 'white', [0, -0.05, 0], [0.035, 0.95, 0.07])
      for (const [barb, colour] of ['#19e6d8', '#45b8ff', '#9a7bff', '#ff7ac8', '#ffd83a'].entries())
        for (const side of SIDES)
          add(
            'gem',
            colour,
            [side * (0.09 - barb * 0.012), barb * 0.13 - 0.14, 0],
            [0.17, 0.38 - barb * 0.02, 0.04],
            [0, 0, -side * (0.65 - barb * 0.12)],
          )
    })
  },
  bags(add) {
    for (const [x, colour] of [
      [-0.85, RED],
      [0, RED],
      [0.85, BLUE],
    ] as const) {
      add('box', colour, [x, 0.29, 0], [0.7, 0.56, 0.34])
      add('bow', INK, [x, 0.56, 0], [0.3, 0.34, 0.5])
      for (const side of SIDES) add('pane', '#ffe9a8', [x + side * 0.2, 0.29, 0.175], [0.06, 0.56, 1])
    }
  },
  stand(add) {
    add('box', '#ffd9e8', [0, 0.5, 0], [2.1, 1, 1.3])
    add('box', 'white', [0, 1.03, 0], [2.3, 0.08, 1.5])
    for (const side of SIDES) add('post', 'white', [side, 1.55, 0], [0.1, 1.1, 0.1])
    for (let stripe = -2; stripe <= 2; stripe++)
      add('wedge', stripe % 2 ? 'white' : '#ff4f8b', [stripe * 0.48, 2, 0], [1.8, 0.6, 0.48], [0, QUARTER, 0])
    add('cone', '#eab566', [0, 2.85, 0], [0.6, 0.9, 0.6], [Math.PI, 0, 0])
    add('bead', '#9ff0d0', [0, 3.45, 0], 0.72)
    add('pip', '#ff9ec7', [0, 3.9, 0], 0.58)
    addFace(add, [0, 0.52, 0.65], 0.6)
  },
  puppy(add) {
    const [fur, patch] = ['#f2c88a', '#9a5f2e']
    add('pip', fur, [0, 0.27, -0.08], [0.48, 0.58, 0.6])
    add('bead', fur, [0, 0.66, 0.06], 0.48)
    add('pip', 'white', [0, 0.58, 0.26], [0.24, 0.17, 0.2])
    add('gem', INK, [0, 0.63, 0.36], 0.09)
    add('smile', '#ff6b8f', [0, 0.52, 0.345], [0.09, 0.16, 1])
    addEyes(add, [0.095, 0.73, 0.28], 0.11)
    add('gem', patch, [0.15, 0.35, -0.42], [0.1, 0.45, 0.1], [-0.6, 0, -0.5])
    for (const side of SIDES) {
      add('gem', patch, [side * 0.26, 0.64, 0.05], [0.17, 0.42, 0.2], [0, 0, side * 0.3])
      add('gem', 'white', [side * 0.13, 0.05, 0.2], [0.2, 0.18, 0.28])
    }
  },
  crackers(add) {
    addStump(add, 1.6, 0.55)
    add('disc', 'white', [0, 0.58, 0], [1.5, 1, 0.9])
    for (const x of [-0.54, -0.18, 0.18, 0.54])
      add.group({ at: [x, 0.73, 0], turn: [-0.4, 0, 0] }, () => addCracker(add))
  },
  mushroom(add) {
    add('can', '#fff3dc', [0, 0.6, 0], [0.95, 1.2, 0.95], [0, Math.PI / 8, 0])
    add('dome', '#f0413f', [0, 1.15, 0], [2.3, 1.9, 2.3])
    add('coin', '#e8cfa6', [0, 1.15, 0], 2.25, [QUARTER, 0, 0])
    for (const way of [-1, 0, 1, 2.2, 4])
      add(
        'gem',
        'white',
        [Math.sin(way) * 0.85, 1.66 + (way % 2) * 0.05, Math.cos(way) * 0.85],
        [0.42, 0.36, 0.42],
      )
    addFace(add, [0, 0.62, 0.44], 0.5)
  },
  owl(add) {
    addStump(add, 0.7, 1)
    add('bead', '#a8703c', [0, 1.38, 0], [0.66, 0.82, 0.6])
    add('pip', '#ffe9c4', [0, 1.25, 0.14], [0.44, 0.48, 0.38])
    addEyes(add, [0.125, 1.55, 0.29], 0.25)
    add('gem', '#ffb020', [0, 1.43, 0.31], [0.1, 0.16, 0.1])
    for (const side of SIDES) {
      add('spike', '#7d4d24', [side * 0.2, 1.8, 0], [0.2, 0.24, 0.14], [0, 0, -side * 0.4])
      add('gem', '#7d4d24', [side * 0.33, 1.3, 0], [0.2, 0.6, 0.36], [0, 0, side * 0.15])
    }
  },
  frog(add) {
    add('lump', '#9aa0a8', [0, 0.1, 0], [1.2, 0.6, 1.1])
    add('bead', '#6fdc3c', [0, 0.55, 0], [0.68, 0.48, 0.6])
    for (const side of SIDES) {
      add('pip', '#6fdc3c', [side * 0.17, 0.8, 0.1], 0.26)
      add('gem', '#48b82e', [side * 0.34, 0.42, 0.05], [0.3, 0.26, 0.5])
    }
    addEyes(add, [0.17, 0.81, 0.23], 0.17)
    add('smile', INK, [0, 0.6, 0.3], [0.28, 0.16, 1])
  },
  rabbit(add) {
    add('bead', 'white', [0, 0.27, -0.05], 0.56)
    add('bead', 'white', [0, 0.62, 0.08], 0.42)
    add('gem', '#ff8fb3', [0, 0.6, 0.29], 0.07)
    addEyes(add, [0.085, 0.68, 0.275], 0.1)
    for (const side of SIDES) {
      add('pip', 'white', [side * 0.11, 1, 0.05], [0.15, 0.5, 0.09], [0, 0, -side * 0.2])
      add('speck', '#ffb3cc', [side * 0.11, 1, 0.1], [0.07, 0.32, 1], [0, 0, -side * 0.2])
    }
  },
  circle: signOf((add) => {
    add('disc', '#ff8a2a', [0, 1.2, 0.12], 1.5, [QUARTER, 0, 0])
    add('ball', '#ff8a2a', [0, 1.2, 0], [1.5, 1.5, 0.2])
  }, 1.2),
  triangle: signOf((add) => add('wedge', '#ffcb2e', [0, 0.5, 0], [1.8, 1.8, 0.24]), 1.02),
  square: signOf((add) => add('box', '#9a6bff', [0, 1.18, 0], [1.36, 1.36, 0.24]), 1.18),
  fountain(add) {
    add('drum', '#f2eee6', [0, 0.25, 0], [3.8, 0.5, 3.8])
    add('disc', '#4cc4ff', [0, 0.51, 0], 3.3)
    add('tower', '#f2eee6', [0, 1, 0], [0.7, 1.3, 0.7])
    add('dome', '#f2eee6', [0, 1.75, 0], [1.6, 0.8, 1.6], [Math.PI, 0, 0])
    add('dome', '#7fd8ff', [0, 1.72, 0], [1.5, 0.4, 1.5])
  },
  pinwheel: (add) => add('stick', 'white', [0, 0.7, 0], [0.07, 1.4, 0.07]),
  campfire(add) {
    for (let stone = 0; stone < 8; stone++) {
      const way = (stone * Math.PI) / 4
      add(
        'gem',
        stone % 2 ? '#9aa0a8' : '#b4b9bf',
        [Math.sin(way) * 0.8, 0.08, Math.cos(way) * 0.8],
        [0.62, 0.45, 0.55],
        [0.3, way, 0],
      )
    }
    for (const way of [0.4, 1.45, 2.5])
      add('stick', DARK_WOOD, [0, 0.14, 0], [0.22, 1.15, 0.22], [QUARTER, way, 0])
  },
  duck(add) {
    add('bead', '#ffdf3d', [0, 0.24, -0.06], [0.55, 0.46, 0.7])
    add('bead', '#ffdf3d', [0, 0.58, 0.14], 0.38)
    add('gem', '#ff8a2a', [0, 0.53, 0.36], [0.26, 0.1, 0.3])
    addEyes(add, [0.08, 0.64, 0.315], 0.09)
    for (const side of SIDES) add('gem', '#f5c211', [side * 0.27, 0.28, -0.1], [0.14, 0.28, 0.5])
  },
  drum(add) {
    add('drum', '#e63774', [0, 0.32, 0], [0.9, 0.64, 0.9])
    add('drum', '#fff3dc', [0, 0.66, 0], [0.96, 0.08, 0.96])
    for (const [index, colour] of PARTY.entries())
      add(
        'gem',
        colour,
        [Math.sin(index * 0.6 - 1.5) * 0.45, 0.32, Math.cos(index * 0.6 - 1.5) * 0.45],
        [0.14, 0.4, 0.14],
      )
  },
}
