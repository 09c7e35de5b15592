// Puffs, rubble, splashes and confetti.
import { Color } from 'three'
import type { Point } from '#engine/gestures.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { createRandom } from '#shared/random.ts'
import { spotsOf, tileAt, type Land } from '../rules/land.ts'
import type { GameEvent } from '../rules/state.ts'
import { DEPTH } from './blocks.ts'
import { SWITCH_COLOURS, type Palette } from './palettes.ts'
import { footOf, moved, stand } from './placing.ts'
import { speck } from './props.ts'

const MOST_SPECKS = 260
const PARTY = ['#ffd12e', '#f0386b', '#1f86f0', '#b569ff', '#ff8a1f', '#ffffff']

interface Burst {
  count: number
  speed: number
  size: number
  seconds: number
  gravity: number
}

const BURSTS = {
  puff: { count: 9, speed: 1.3, size: 0.65, seconds: 0.65, gravity: -1.2 },
  dust: { count: 4, speed: 1.2, size: 0.22, seconds: 0.35, gravity: 0 },
  rubble: { count: 7, speed: 4.5, size: 0.24, seconds: 0.8, gravity: 14 },
  sparkle: { count: 10, speed: 2.6, size: 0.17, seconds: 0.6, gravity: 2 },
  confetti: { count: 130, speed: 9, size: 0.26, seconds: 1.7, gravity: 7 },
} satisfies Record<string, Burst>

export class Effects {
  readonly #crowd
  // Its own stream, so that effects never touch the rules.
  readonly #random = createRandom(4)
  #specks: (Burst & { from: Point; across: number; up: number; colour: Color; age: number })[] = []

  constructor(kit: Kit) {
    this.#crowd = kit.crowd(speck(), MOST_SPECKS)
  }

  /** `before` is the land as it was last drawn. */
  react(event: GameEvent, before: Land, after: Land, { dirt, dots }: Palette): void {
    if (event.kind === 'ended') return
    const middle = moved(footOf(event.at), 0, 0.45)
    if (event.kind === 'lost') this.#burst('puff', middle, ['#ffffff', '#efe9f7'])
    if (event.kind === 'lost' && event.cause === 'water')
      this.#burst('rubble', moved(middle, 0, 0.5), ['#58c4ff', '#d8f4ff'])
    if (event.kind === 'landed' || event.kind === 'bounced')
      this.#burst('dust', footOf(event.at), ['#ffffff'])
    if (event.kind === 'saved' || event.kind === 'lifted')
      this.#burst('sparkle', moved(middle, 0, 0.4), PARTY)
    if (event.kind === 'placed' || event.kind === 'returned')
      this.#burst('sparkle', middle, ['#ffd12e', '#ffffff'])
    if (event.kind === 'switched') {
      for (const spot of spotsOf(before).filter((each) => tileAt(before, each) !== tileAt(after, each)))
        this.#burst('sparkle', moved(footOf(spot), 0, 0.4), [
          '#ffffff',
          SWITCH_COLOURS[tileAt(before, spot).endsWith('b') ? 'b' : 'a'],
        ])
    }
    if (event.kind !== 'worked') return
    for (const cell of event.job.tool === 'umbrella' ? [] : event.job.cells) {
      const at = moved(footOf(cell), 0, 0.45)
      if (event.job.tool === 'dynamite') this.#burst('puff', at, ['#ffd12e', '#ff8a1f', '#fff3b8'])
      if (event.job.tool === 'dynamite' || event.job.tool === 'drill')
        this.#burst('rubble', at, event.job.tool === 'drill' ? [dirt, dots] : ['#5f5868', '#b1aabb'])
      else this.#burst('dust', at, ['#fff3b8'])
    }
  }

  celebrate(at: Point): void {
    this.#burst('confetti', at, PARTY)
  }

  clear(): void {
    this.#specks = []
  }

  draw(seconds: number): void {
    this.#crowd.clear()
    this.#specks = this.#specks.filter((each) => (each.age += seconds) < each.seconds)
    for (const [
      index,
      { from, across, up, gravity, size, age, colour, seconds: life },
    ] of this.#specks.entries()) {
      const big = size * Math.min(1, 2.2 * (1 - age / life))
      stand(
        this.#crowd,
        moved(from, across * age, up * age - (gravity * age * age) / 2),
        DEPTH.effects + 8 + index * 0.002,
        { wide: big, tall: big, turn: age * 5, colour },
      )
    }
  }

  #burst(kind: keyof typeof BURSTS, from: Point, colours: readonly string[]): void {
    const [burst, random] = [BURSTS[kind], this.#random]
    for (let made = 0; made < burst.count; made++) {
      const [angle, speed] = [
        random.between(0, Math.PI * (burst.gravity > 5 ? 1 : 2)),
        burst.speed * random.between(0.35, 1),
      ]
      this.#specks.push({
        ...burst,
        from,
        across: Math.cos(angle) * speed,
        up: Math.sin(angle) * speed,
        size: burst.size * random.between(0.6, 1.2),
        colour: new Color(random.pick(colours)),
        age: 0,
      })
    }
  }
}
