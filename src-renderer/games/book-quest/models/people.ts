// Jordan and his family, who all look like him, and the park ranger.
import { addFace, INK, QUARTER, SIDES, type Add } from './sculpt.ts'

export const SKIN = '#9c6238'
export const TEAL = '#12bdb4'
export const HEADBAND = '#19e6d8'
const HAIR = '#24160f'

export const HIP = { x: 0.09, y: 0.42 }
export const SHOULDER = { x: 0.21, y: 0.8 }

export type Person = 'mom' | 'dad' | 'sister' | 'jordan'

function addHead(add: Add): void {
  add('orb', SKIN, [0, 1.1, 0], [0.54, 0.52, 0.5])
  for (const side of SIDES) add('lump', SKIN, [side * 0.26, 1.08, 0], 0.12)
  addFace(add, [0, 1.065, 0.247], 0.27)
  add('smile', 'white', [0, 1.018, 0.256], [0.09, 0.04, 1])
}

const TOUCHES: Record<Person, (add: Add) => void> = {
  mom(add) {
    add('cone', '#ffcb2e', [0, 0.5, 0], [0.6, 0.55, 0.52])
    add('bead', HAIR, [0, 1.36, -0.16], 0.36)
  },
  dad(add) {
    add('pane', 'white', [0, 0.64, 0.165], [0.2, 0.06, 1])
  },
  sister(add) {
    add('cone', '#ff6b9f', [0, 0.5, 0], [0.58, 0.45, 0.5])
    for (const side of SIDES) add('pip', HAIR, [side * 0.3, 1.3, -0.03], 0.25)
  },
  jordan(add) {
    add('pane', '#ffd83a', [0.035, 0.68, 0.166], [0.042, 0.15, 1])
    add('bow', '#ffd83a', [-0.005, 0.61, 0.16], [0.08, 0.09, 0.3], [0, 0, Math.PI])
    add('pane', '#ffd83a', [0.025, 0.75, 0.166], [0.11, 0.036, 1])
  },
}

/** Without limbs, which move by themselves. */
export function addPerson(add: Add, who: Person): void {
  add('can', TEAL, [0, 0.63, 0], [0.4, 0.46, 0.32])
  addHead(add)
  add('drum', HEADBAND, [0, 1.225, 0], [0.53, 0.075, 0.49])
  add('dome', HAIR, [0, 1.25, 0], [0.5, 0.32, 0.46])
  add('pip', HAIR, [0, 1.05, -0.09], [0.5, 0.32, 0.4])
  for (const lean of [-0.8, -0.4, 0, 0.4, 0.8])
    add(
      'spike',
      HAIR,
      [-Math.sin(lean) * 0.27, 1.19 + Math.cos(lean) * 0.27, 0.04],
      [0.17, 0.22, 0.2],
      [0.15, 0, lean],
    )
  TOUCHES[who](add)
}

/** Limbs hang from their joint. */
export function addArm(add: Add, sleeve = TEAL): void {
  add('stick', sleeve, [0, -0.13, 0], [0.14, 0.32, 0.14])
  add('pip', SKIN, [0, -0.34, 0], 0.16)
}

export function addLeg(add: Add, cloth = '#2a4d9b'): void {
  add('stick', cloth, [0, -0.17, 0], [0.17, 0.38, 0.17])
  add('box', '#f0504f', [0, -0.375, 0.035], [0.15, 0.09, 0.25])
}

export function addRanger(add: Add): void {
  const [shirt, hat] = ['#cdb06a', '#7d5a2c']
  add.group({ size: 1.25 }, () => {
    add('can', shirt, [0, 0.63, 0], [0.42, 0.46, 0.32])
    addHead(add)
    add('pip', HAIR, [0, 1.12, -0.1], [0.56, 0.44, 0.44])
    add('drum', hat, [0, 1.27, 0], [0.8, 0.03, 0.76])
    add('dome', hat, [0, 1.27, 0], [0.46, 0.5, 0.44])
    add('gem', '#ffd83a', [-0.09, 0.72, 0.15], [0.13, 0.13, 0.05])
    add('pane', 'white', [0.08, 0.72, 0.162], [0.13, 0.06, 1])
    add('can', INK, [0, 0.43, 0], [0.43, 0.05, 0.33])
    for (const side of SIDES) {
      add.group({ at: [side * HIP.x, HIP.y, 0] }, () => addLeg(add, '#3c6b3a'))
      add.group({ at: [side * SHOULDER.x, SHOULDER.y, 0], turn: [0, 0, side > 0 ? 2.4 : -0.25] }, () =>
        addArm(add, shirt),
      )
    }
  })
}

export function addCar(add: Add): void {
  const [paint, glass] = ['#2a78f0', '#c9efff']
  add('box', paint, [0, 0.68, 0], [3.7, 0.66, 1.7])
  add('box', glass, [-0.3, 1.28, 0], [2.1, 0.6, 1.5])
  add('wedge', glass, [0.75, 0.99, 0], [1.1, 0.68, 1.5])
  add('box', paint, [-0.32, 1.61, 0], [2.3, 0.12, 1.62])
  for (const x of [-1.35, -0.3, 0.72]) add('box', paint, [x, 1.3, 0], [0.16, 0.6, 1.56])
  add('box', '#ee6c1c', [-0.6, 1.85, 0], [1, 0.36, 1])
  add('box', '#ffcb2e', [0.3, 1.8, 0], [0.55, 0.28, 0.8])
  add('box', '#e9eef5', [0, 0.42, 0], [3.9, 0.16, 1.6])
  for (const side of SIDES) {
    add('coin', '#fff3a8', [1.86, 0.76, side * 0.55], 0.36, [0, QUARTER, 0])
    add('speck', '#ff4a4a', [-1.86, 0.8, side * 0.6], 0.26, [0, -QUARTER, 0])
    for (const x of [-1.15, 1.15]) {
      add('can', INK, [x, 0.38, side * 0.78], [0.8, 0.26, 0.8], [QUARTER, 0, 0])
      add('coin', '#e9eef5', [x, 0.38, side * 0.92], 0.4, [0, side > 0 ? 0 : Math.PI, 0])
    }
  }
}
