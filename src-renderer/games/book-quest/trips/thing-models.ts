// The friends, animals and exhibits of the three trips. Each faces +z.
import { addFace, INK, QUARTER, SIDES, type Add } from '../models/sculpt.ts'
import { addEyes } from '../models/thing-models.ts'

const [ORANGE, STEEL, MARBLE] = ['#ff8a2a', '#c5d3e6', '#efe6ff']

const addPlinth = (add: Add, wide: number) => add('box', '#6f5aa8', [0, 0.12, 0], [wide, 0.24, wide])

const dinosaur = (size: number, skin: string) => (add: Add) =>
  add.group({ size }, () => {
    add('orb', skin, [0, 0.55, -0.15], [0.85, 0.75, 1.1])
    add('limb', skin, [0, 1, 0.25], [0.34, 0.9, 0.34], [0.25, 0, 0])
    add('orb', skin, [0, 1.45, 0.38], [0.62, 0.55, 0.6])
    add('spike', skin, [0.2, 0.45, -0.95], [0.45, 0.9, 0.45], [-1.7, -0.4, 0])
    for (const x of SIDES)
      for (const z of [-0.4, 0.15]) add('can', skin, [x * 0.26, 0.16, z], [0.26, 0.32, 0.26])
    for (const [y, z] of [
      [1.74, 0.3],
      [0.95, -0.15],
      [0.85, -0.48],
    ] as const)
      add('gem', '#ffd83a', [0, y, z], [0.12, 0.3, 0.26])
    addFace(add, [0, 1.43, 0.675], 0.36)
  })

export const TRIP_THINGS = {
  crab(add) {
    const red = '#ff5a4a'
    add('orb', red, [0, 0.42, 0], [1.1, 0.62, 0.8])
    add('smile', INK, [0, 0.46, 0.4], [0.34, 0.26, 1])
    add('cone', '#ffd83a', [0, 0.9, -0.12], [0.34, 0.45, 0.34])
    for (const side of SIDES) {
      add('post', red, [side * 0.22, 0.78, 0.18], [0.08, 0.3, 0.08])
      add('limb', red, [side * 0.62, 0.6, 0.15], [0.12, 0.5, 0.12], [0, 0, -side * 0.7])
      for (const jaw of SIDES)
        add('pip', '#e8392c', [side * 0.82 + jaw * 0.09, 0.94, 0.15], [0.2, 0.42, 0.2], [0, 0, -jaw * 0.3])
      for (const z of [-0.2, 0.1])
        add('post', red, [side * 0.56, 0.17, z], [0.09, 0.45, 0.09], [0, 0, side * 0.6])
    }
    addEyes(add, [0.22, 0.98, 0.22], 0.26)
  },
  penguin(add) {
    add('orb', '#2b3560', [0, 0.68, 0], [0.9, 1.35, 0.8])
    add('bead', 'white', [0, 0.52, 0.17], [0.66, 0.88, 0.56])
    add('gem', ORANGE, [0, 0.98, 0.42], [0.24, 0.13, 0.3])
    add('dome', '#f0413f', [0, 1.24, 0], [0.58, 0.5, 0.56])
    add('pip', 'white', [0, 1.53, 0], 0.18)
    add('box', '#ffb020', [0.42, 0.42, 0.2], [0.16, 0.34, 0.4])
    addEyes(add, [0.13, 1.11, 0.33], 0.18)
    for (const side of SIDES) {
      add('gem', '#2b3560', [side * 0.52, 0.68, 0], [0.2, 0.7, 0.3], [0, 0, side * 0.5])
      add('gem', ORANGE, [side * 0.2, 0.05, 0.25], [0.3, 0.1, 0.4])
    }
  },
  dinosaur: dinosaur(0.95, '#5fd68a'),
  mother: dinosaur(2.3, '#35b9a0'),
  mound(add) {
    add('dome', '#e3ab55', [0, 0, 0], [1.4, 0.9, 1.4])
    for (const side of SIDES)
      add('box', '#e8392c', [0, 0.42, 0.22], [0.62, 0.06, 0.12], [0.35, side * 0.8, 0])
    add('post', '#2280e6', [0.35, 0.65, -0.1], [0.08, 0.8, 0.08], [0, 0, -0.3])
    add('hoop', '#2280e6', [0.49, 1.1, -0.1], 0.2)
  },
  gull(add) {
    add('can', '#b9814a', [0, 0.45, 0], [0.45, 0.9, 0.45])
    add('bead', 'white', [0, 1.15, -0.05], [0.5, 0.48, 0.75])
    add('bead', 'white', [0, 1.48, 0.16], 0.36)
    add('gem', '#ffcb2e', [0, 1.44, 0.4], [0.12, 0.1, 0.34])
    addEyes(add, [0.08, 1.54, 0.33], 0.09)
    for (const side of SIDES) add('gem', '#9aa8bd', [side * 0.25, 1.17, -0.15], [0.12, 0.3, 0.7])
  },
  turtle(add) {
    add('dome', '#2f9d5e', [0, 0.12, -0.1], [1.15, 1, 1.3])
    add('bead', '#8fe06a', [0, 0.36, 0.66], 0.44)
    addFace(add, [0, 0.37, 0.88], 0.26)
    for (const x of SIDES)
      for (const z of SIDES) add('gem', '#8fe06a', [x * 0.58, 0.08, z * 0.38 - 0.1], [0.55, 0.14, 0.3])
  },
  seal(add) {
    add('orb', '#9aa8bd', [0, 0.4, -0.2], [0.85, 0.8, 1.4], [-0.35, 0, 0])
    add('orb', '#aebacc', [0, 0.95, 0.25], 0.62)
    addFace(add, [0, 0.95, 0.555], 0.36)
    add('bead', '#f0413f', [0, 1.46, 0.28], 0.42)
    for (const side of SIDES) add('gem', '#7d8ba3', [side * 0.48, 0.1, 0.25], [0.6, 0.16, 0.34])
  },
  drift(add) {
    add('puff', '#e4f1ff', [0, 0.3, 0], [1.7, 1.4, 1.6])
    add('chunk', 'white', [0.1, 0.95, 0], 0.85)
    add('post', '#8a5530', [0.1, 1.55, 0], [0.06, 0.7, 0.06])
    for (const turn of [0, Math.PI])
      add('flag', '#f0413f', [0.28, 1.72, 0], 0.48, [0, turn, turn ? QUARTER : -QUARTER])
  },
  snowman(add) {
    add('orb', 'white', [0, 0.5, 0], 1.15)
    add('orb', 'white', [0, 1.3, 0], 0.75)
    add('drum', '#23b34a', [0, 1, 0], [0.7, 0.16, 0.7])
    add('drum', INK, [0, 1.62, 0], [0.8, 0.05, 0.8])
    add('drum', INK, [0, 1.8, 0], [0.5, 0.4, 0.5])
    add('spike', ORANGE, [0, 1.3, 0.52], [0.13, 0.36, 0.13], [QUARTER, 0, 0])
    addFace(add, [0, 1.3, 0.37], 0.42)
    for (const side of SIDES) add('post', '#8a5530', [side * 0.75, 0.95, 0], [0.06, 0.8, 0.06], [0, 0, -side])
  },
  deer(add) {
    const fur = '#c98a4b'
    add('bead', fur, [0, 0.95, -0.25], [0.65, 0.65, 1.2])
    add('bead', fur, [0, 1.5, 0.35], 0.55)
    add('gem', INK, [0, 1.42, 0.65], 0.13)
    addEyes(add, [0.11, 1.58, 0.6], 0.13)
    for (const side of SIDES) {
      for (const z of [-0.6, 0.1]) add('post', '#8a5530', [side * 0.18, 0.38, z], [0.14, 0.76, 0.14])
      add('post', '#fff3dc', [side * 0.24, 1.98, 0.3], [0.07, 0.6, 0.07], [0, 0, -side * 0.4])
      add('post', '#fff3dc', [side * 0.38, 1.98, 0.3], [0.06, 0.3, 0.06], [0, 0, -side * 1.2])
    }
  },
  knight(add) {
    addPlinth(add, 1)
    add('can', STEEL, [0, 1.25, 0], [0.7, 0.8, 0.55])
    add('orb', STEEL, [0, 1.92, 0], 0.66)
    add('gem', '#f0413f', [0, 2.4, -0.05], [0.2, 0.55, 0.45])
    add('coin', '#2280e6', [-0.42, 1.15, 0.34], [0.65, 0.8, 1])
    add('star', '#ffd83a', [-0.42, 1.17, 0.36], 0.42)
    addFace(add, [0, 1.9, 0.33], 0.38)
    for (const side of SIDES) add('can', '#9fb0c8', [side * 0.18, 0.55, 0], [0.26, 0.65, 0.26])
    add('limb', STEEL, [0.52, 1.6, 0], [0.2, 0.7, 0.2], [0, 0, -0.6])
  },
  robot(add) {
    addPlinth(add, 1.1)
    add('box', '#3fc0e0', [0, 0.9, 0], [0.85, 0.9, 0.6])
    add('box', STEEL, [0, 1.7, 0], [0.8, 0.62, 0.6])
    add('gem', '#f0413f', [0, 2.2, 0], [0.22, 0.4, 0.22])
    add('star', '#ffd83a', [0, 0.95, 0.31], 0.45)
    addFace(add, [0, 1.7, 0.3], 0.52)
    for (const side of SIDES) {
      add('can', INK, [side * 0.25, 0.35, 0], [0.24, 0.3, 0.24])
      add('limb', STEEL, [side * 0.62, 1.15, 0], [0.18, 0.75, 0.18], [0, 0, -side * 0.5])
    }
  },
  mammoth(add) {
    const wool = '#b9773f'
    add('puff', wool, [0, 1.5, -0.4], [2, 1.9, 2.3])
    add('orb', '#c98a4d', [0, 1.9, 0.7], 1.25)
    add('limb', '#c98a4d', [0, 1.15, 1.3], [0.32, 1.3, 0.32], [-0.25, 0, 0])
    addEyes(add, [0.25, 2.12, 1.27], 0.26)
    for (const side of SIDES) {
      for (const z of [-0.95, 0.2]) add('can', wool, [side * 0.55, 0.45, z], [0.55, 0.9, 0.55])
      add('pip', '#9a5f2e', [side * 0.7, 2, 0.55], [0.6, 0.8, 0.2])
      add('spike', '#fff3dc', [side * 0.42, 1.35, 1.5], [0.2, 0.9, 0.2], [1.2, side * 0.3, 0])
    }
  },
  statue(add) {
    add('box', '#6f5aa8', [0, 0.35, 0], [1.1, 0.7, 1.1])
    add('bead', '#ffc93b', [0, 1.15, 0], [0.75, 1, 0.75])
    add('orb', '#ffc93b', [0, 1.85, 0.08], 0.7)
    add('drum', '#2280e6', [0, 1.52, 0.05], [0.6, 0.12, 0.6])
    addFace(add, [0, 1.84, 0.425], 0.4)
    for (const side of SIDES) add('spike', '#ffc93b', [side * 0.22, 2.26, 0.08], [0.28, 0.36, 0.2])
  },
  rocket(add) {
    add('drum', MARBLE, [0, 1.6, 0], [1.15, 2.3, 1.15])
    add('cone', '#f0413f', [0, 3.3, 0], [1.2, 1.1, 1.2])
    addFace(add, [0, 1.9, 0.58], 0.6)
    for (const side of SIDES) add('wedge', '#f0413f', [side * 0.65, 0, 0], [0.8, 1.4, 0.14])
  },
} satisfies Record<string, (add: Add) => void>
