import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { distance, turnBetween, yawTo } from '../rules/ground.ts'
import type { Bug, Pose } from '../rules/state.ts'
import { BUG, TICK } from '../rules/tuning.ts'
import { BURSTS } from './bursts.ts'
import type { Frame } from './frame.ts'
import { INK, sculpt, SIDES, type Add } from '../models/sculpt.ts'
import type { Sparks } from './sparks.ts'

export const HOVER = 0.9
const SIZE = 0.85
const MOST_BUGS = 4
const SEEN_WITHIN = 30
const PURPLE = '#9b4dff'

function addBug(add: Add): void {
  add('orb', PURPLE, [0, 0, 0], [0.92, 0.86, 0.86])
  for (const side of SIDES) {
    add('bead', 'white', [side * 0.17, 0.11, 0.33], [0.35, 0.4, 0.26])
    add('coin', 'black', [side * 0.15, 0.1, 0.463], [0.16, 0.19, 1])
    add('speck', 'white', [side * 0.15 + 0.035, 0.145, 0.467], 0.055)
    add('speck', '#ff8fd0', [side * 0.29, -0.14, 0.31], [0.14, 0.09, 1], [0.3, side * 0.7, 0])
    add('post', INK, [side * 0.2, 0.5, 0], [0.035, 0.3, 0.035], [0, 0, -side * 0.45])
    add('gem', '#ffd83a', [side * 0.28, 0.66, 0], 0.17)
    add('gem', '#6f2fd0', [side * 0.18, -0.45, 0.08], [0.2, 0.16, 0.3])
  }
  add('smile', INK, [0, -0.13, 0.425], [0.26, 0.24, 1], [0.3, 0, 0])
  add('smile', '#ff6b9f', [0, -0.19, 0.412], [0.13, 0.1, 1], [0.3, 0, 0])
}

function addWings(add: Add): void {
  for (const side of SIDES)
    add('coin', '#eadcff', [side * 0.52, 0.26, -0.15], [0.55, 0.32, 1], [0, 0, side * 0.6])
}

/** Height above its usual hover, roll and size. */
function antics({ mood }: Bug, seconds: number): readonly [number, number, number] {
  if (mood === 'leaving')
    return [
      seconds * seconds * 2.2,
      Math.sin(seconds * 14) * 0.3,
      Math.max(0, 1 - (seconds / (BUG.leaving * TICK)) ** 4),
    ]
  if (mood === 'dizzy') return [0, (1 - (1 - seconds / (BUG.dizzy * TICK)) ** 2) * 2 * Math.PI, 1]
  if (mood === 'waiting' && seconds < 0.8)
    return [Math.sin((seconds / 0.8) * Math.PI) * 1.3 - (0.8 - seconds), 0, Math.min(1, seconds * 4)]
  return [0, 0, 1]
}

export class BugsView {
  readonly #bodies: Crowd
  readonly #wings: Crowd

  constructor(
    kit: Kit,
    private readonly sparks: Sparks,
  ) {
    this.#bodies = kit.crowd(sculpt(addBug), MOST_BUGS)
    this.#wings = kit.crowd(sculpt(addWings), MOST_BUGS)
  }

  draw(frame: Frame, eye: Pose, shade: (x: number, z: number, size: number) => void): void {
    const { state, now, blend, shot } = frame
    this.#bodies.clear()
    this.#wings.clear()
    for (const [index, bug] of shot ? [] : state.bugs.entries()) {
      const isBehind = Math.abs(turnBetween(eye.yaw, yawTo(eye, bug))) > Math.PI / 2
      if (bug.mood === 'hiding' || bug.mood === 'gone' || isBehind || distance(eye, bug) > SEEN_WITHIN)
        continue
      const [lift, roll, size] = antics(bug, (state.tick + blend - bug.since) * TICK)
      const bob = Math.sin(now * 3.2 + index * 2)
      const y = HOVER + lift + bob * 0.11
      for (const crowd of [this.#bodies, this.#wings]) {
        const beat = crowd === this.#wings ? 1 + Math.sin(now * 15) * 0.16 : 1 - bob * 0.03
        crowd.next.position.set(bug.x, y, bug.z)
        crowd.next.rotation.set(0, yawTo(eye, bug), roll + Math.sin(now * 2 + index) * 0.12, 'YXZ')
        crowd.next.scale.set(size * beat, size / beat, size).multiplyScalar(SIZE)
        crowd.add()
      }
      shade(bug.x, bug.z, size * 0.9)
      // Stars stay round one that needs only one more book.
      if (bug.hits === 1) this.sparks.stream([bug.x, y + 0.5, bug.z], BURSTS.twinkle, 6, frame)
    }
  }
}
