// The small life of a place: birds, butterflies, sails in the wind, the campfire and the fountain.
import { Color, DoubleSide, type Mesh } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { along, distance, type Point } from '../rules/ground.ts'
import type { Place } from '../rules/place.ts'
import { pathAt } from '../rules/plan.ts'
import { PARTY, WINDMILL_HUB } from '../models/buildings.ts'
import { BURSTS } from './bursts.ts'
import type { Frame } from './frame.ts'
import type { Look } from './looks.ts'
import { assemble, QUARTER, sculpt, SIDES, type Add } from '../models/sculpt.ts'
import type { Sparks } from './sparks.ts'
import type { ThingsView } from './things-view.ts'

const [BIRDS, BUTTERFLIES] = [6, 12]
const NOTICED_WITHIN = 20
const WINGS = ['#ff8a2a', '#ffe14a', '#ff7ac8', '#7fd0ff'].map((colour) => new Color(colour))
const PLUMAGE = ['#ffffff', '#f0504f', '#2a78f0'].map((colour) => new Color(colour))

// Wings are built raised. Squashing the model flat, and on through upside down, beats them.
function addBird(add: Add): void {
  add('gem', 'white', [0, 0, 0], [0.3, 0.3, 1])
  for (const side of SIDES)
    add('flag', '#e4e8ee', [side * 0.3, 0.16, 0], [0.6, 1.2, 1], [-QUARTER + 0.5, -side * QUARTER, 0])
}

function addButterfly(add: Add): void {
  for (const side of SIDES)
    add.group({ turn: [0, 0, side * 0.8] }, () => {
      add('dot', 'white', [side * 0.085, 0, -0.05], 0.18)
      add('dot', '#e0d4d4', [side * 0.06, 0, 0.07], 0.12)
    })
}

function addSails(add: Add): void {
  for (const [sail, colour] of PARTY.entries())
    add.group({ turn: [0, 0, (sail * Math.PI) / 3] }, () =>
      add('pyramid', colour, [0.06, 0.25, 0], [0.36, 0.5, 0.1], [0, 0, Math.PI - 0.25]),
    )
  add('gem', 'white', [0, 0, 0.03], 0.14)
}

function addFlames(add: Add): void {
  add('cone', '#ff6a1c', [0, 0.5, 0], [0.75, 1, 0.75])
  for (const way of [0, 2.1, 4.2])
    add(
      'spike',
      '#ffd23e',
      [Math.sin(way) * 0.22, 0.32, Math.cos(way) * 0.22],
      [0.42, 0.64, 0.42],
      [0.15, way, 0],
    )
}

export class Life {
  readonly #birds: Crowd
  readonly #butterflies: Crowd
  readonly #sails: Mesh
  readonly #flames: Mesh
  #sailsTurned = 0

  constructor(
    kit: Kit,
    private readonly sparks: Sparks,
    private readonly things: ThingsView,
  ) {
    const wings = kit.own(roamingPaint({ side: DoubleSide }))
    this.#birds = kit.crowd(assemble(addBird), BIRDS, wings)
    this.#butterflies = kit.crowd(assemble(addButterfly), BUTTERFLIES, wings)
    this.#sails = kit.mesh(sculpt(addSails))
    this.#flames = kit.mesh(assemble(addFlames))
  }

  draw(frame: Frame, place: Place, eye: Point, { life }: Look): void {
    const { now } = frame
    this.#birds.clear()
    for (let bird = 0; bird < (life.includes('birds') ? BIRDS : 0); bird++) {
      const way = now * 0.3 + bird * 2.3
      fly(
        this.#birds,
        along({ x: bird % 2 ? 4 : -4, z: -14 - bird * 7 }, way, 8),
        6 + (bird % 3) * 1.2,
        way,
        Math.sin(now * 7 + bird) * 1.6,
      )
      this.#birds.add(PLUMAGE[bird % PLUMAGE.length])
    }
    this.#butterflies.clear()
    for (let butterfly = 0; butterfly < (life.includes('butterflies') ? BUTTERFLIES : 0); butterfly++) {
      const [way, z] = [now * 0.7 + butterfly * 1.9, -2 - butterfly * 4.4]
      const spot = along(
        { x: pathAt(place.bend, z) + (butterfly % 2 ? -3 : 3), z },
        way,
        1.3 + Math.sin(way * 2.7) * 0.4,
      )
      if (distance(spot, eye) > NOTICED_WITHIN) continue
      fly(
        this.#butterflies,
        spot,
        0.8 + Math.sin(way * 3.1) * 0.3,
        way,
        0.6 + Math.sin(now * 16 + butterfly) * 0.9,
      )
      this.#butterflies.add(WINGS[butterfly % WINGS.length])
    }
    this.#sails.visible = this.#flames.visible = false
    for (const piece of [...place.things, ...place.scenery]) {
      const { kind, x, z, turn } = piece
      const isNear = distance(piece, eye) < NOTICED_WITHIN * 1.4
      if (kind === 'windmill' || kind === 'pinwheel') {
        const [y, forward, size] =
          kind === 'windmill' ? [WINDMILL_HUB[1], WINDMILL_HUB[2], 6.4] : [1.4, 0.07, 0.95]
        const hub = along(piece, turn, -forward)
        this.#sailsTurned += frame.seconds * (0.7 + this.things.excitement('pinwheel', now, 3) * 14)
        this.#sails.visible = true
        this.#sails.position.set(hub.x, y, hub.z)
        this.#sails.rotation.set(0, turn, this.#sailsTurned)
        this.#sails.scale.setScalar(size)
      }
      if (kind === 'campfire') {
        const flare = 1 + this.things.excitement(kind, now, 1.5) * 0.7
        this.#flames.visible = true
        this.#flames.position.set(x, 0.12, z)
        this.#flames.rotation.y = now * 1.5
        this.#flames.scale.set(
          flare,
          flare * (1 + Math.sin(now * 9) * 0.1 + Math.sin(now * 5.3) * 0.08),
          flare,
        )
        if (isNear) this.sparks.stream([x, 1.2, z], BURSTS.smoke, 3, frame)
      }
      if (kind === 'fountain' && isNear)
        this.sparks.stream(
          [x, 1.9, z],
          BURSTS.spray,
          this.things.excitement(kind, now, 2) > 0 ? 45 : 18,
          frame,
        )
      if (kind === 'feather' && isNear) this.sparks.stream([x, 1.1, z], BURSTS.twinkle, 5, frame)
    }
  }
}

function fly({ next }: Crowd, { x, z }: Point, y: number, way: number, beat: number): void {
  next.position.set(x, y, z)
  next.rotation.set(0, way + QUARTER, 0)
  next.scale.set(1, beat, 1)
}
