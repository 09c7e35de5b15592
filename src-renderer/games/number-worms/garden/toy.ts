// The garden as a toy. Places are in the lawn's cells, and nothing here can be got wrong.
import type { Point } from '#engine/gestures.ts'
import type { Random } from '#shared/random.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { HEIGHT, WIDTH } from '../rules/lawn.ts'
import { SPOTS } from '../save.ts'
import type { Kind, Thing } from './things.ts'

export const FRUIT_OF: Partial<Record<Kind, 'apple' | 'orange' | 'plum'>> = {
  appleTree: 'apple',
  orangeTree: 'orange',
  plumTree: 'plum',
}
export const MOST = { fruit: 10, sprouts: 24, segments: 14 }
const WORM = { cellsATick: 4.2 / TICKS_PER_SECOND, apart: 0.62, segments: 4, reach: 0.95 }
/** The fruit lies long enough to be counted, and to be added to. */
const TICKS = {
  beforeEating: 2.6 * TICKS_PER_SECOND,
  chewing: 0.45 * TICKS_PER_SECOND,
  beforeBed: 25 * TICKS_PER_SECOND,
}
const EDGE = 0.6
const FRUIT_APART = 1.15

export interface Fruit extends Point {
  kind: 'apple' | 'orange' | 'plum'
  number: number
  from: Point
}

export type Happening =
  | { kind: 'poked'; thing: Thing }
  | { kind: 'dropped' | 'ate' | 'recounted'; fruit: Fruit }
  | { kind: 'sprouted' | 'rustled' | 'tickled' | 'counted-all'; at: Point }

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y)
const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))
const onLawn = ({ x, y }: Point) => ({ x: within(x, EDGE, WIDTH - EDGE), y: within(y, EDGE, HEIGHT - EDGE) })

export const middleOf = (spot: number): Point => ({
  x: (((spot % SPOTS.across) + 0.5) * WIDTH) / SPOTS.across,
  y: ((Math.floor(spot / SPOTS.across) + 0.5) * HEIGHT) / SPOTS.down,
})

export const spotNearest = (at: Point) => {
  const { x, y } = onLawn(at)
  return Math.floor((x / WIDTH) * SPOTS.across) + Math.floor((y / HEIGHT) * SPOTS.down) * SPOTS.across
}

export class Toy {
  tick = 0
  /** The head first. */
  worm: Point[] = Array.from({ length: WORM.segments + 1 }, (_, part) => ({
    x: WIDTH / 2 - part * WORM.apart,
    y: HEIGHT / 2,
  }))
  goal: Point | null = null
  fruit: Fruit[] = []
  sprouts: (Point & { tick: number })[] = []
  #touchedAt = 0
  #eatsAt = 0

  /** `countsTo` is five for the youngest. */
  constructor(
    private readonly random: Random,
    private readonly countsTo: () => number,
  ) {}

  get isAsleep(): boolean {
    return this.goal === null && this.tick - this.#touchedAt > TICKS.beforeBed
  }

  get head(): Point {
    return this.worm[0] ?? middleOf(0)
  }

  poke(thing: Thing, things: readonly Thing[]): Happening[] {
    this.#touchedAt = this.tick
    const [kind, from] = [FRUIT_OF[thing.kind], middleOf(thing.spot ?? 0)]
    const poked = { kind: 'poked', thing } as const
    if (!kind) this.goal = onLawn({ ...from, y: from.y + 0.8 })
    const number = (this.fruit.at(-1)?.number ?? 0) + 1
    if (!kind || number > this.countsTo()) return [poked]
    const fruit = { kind, number, from, ...this.#roomNear(from, things) }
    this.fruit.push(fruit)
    this.#eatsAt = this.tick + TICKS.beforeEating
    return [
      poked,
      { kind: 'dropped', fruit },
      ...(number === this.countsTo() ? [{ kind: 'counted-all', at: from } as const] : []),
    ]
  }

  tickle(): Happening[] {
    this.#touchedAt = this.tick
    return [{ kind: 'tickled', at: this.head }]
  }

  /** Anywhere that no thing stands, on the lawn or off it. */
  touch(at: Point): Happening[] {
    this.#touchedAt = this.tick
    const fruit = this.fruit.find((each) => distance(each, at) < FRUIT_APART / 2)
    if (fruit) return [{ kind: 'recounted', fruit }]
    if (this.isOnWorm(at)) return this.tickle()
    this.goal = onLawn(at)
    if (distance(at, this.goal) > EDGE) return [{ kind: 'rustled', at }]
    this.sprouts = [...this.sprouts.slice(1 - MOST.sprouts), { ...at, tick: this.tick }]
    return [{ kind: 'sprouted', at }]
  }

  isOnWorm(at: Point): boolean {
    return this.worm.some((part) => distance(part, at) < WORM.reach)
  }

  advance(things: readonly Thing[]): Happening[] {
    this.tick++
    const home = things.find(({ kind }) => kind === 'house')?.spot
    if (this.tick - this.#touchedAt === TICKS.beforeBed && typeof home === 'number')
      this.goal = onLawn({ ...middleOf(home), y: middleOf(home).y + 1 })
    const meal = this.tick >= this.#eatsAt ? this.fruit[0] : undefined
    const goal = meal ?? this.goal
    if (!goal || this.#crawlTo(goal)) return []
    this.goal = null
    if (!meal) return []
    this.fruit.shift()
    this.#eatsAt = this.tick + TICKS.chewing
    if (this.worm.length <= MOST.segments) this.worm.push({ ...(this.worm.at(-1) ?? meal) })
    return [{ kind: 'ate', fruit: meal }]
  }

  /** Whether there is further to go. Each part is drawn along by the one before. */
  #crawlTo(goal: Point): boolean {
    const pull = (part: Point, to: Point, by: number) => {
      const share = Math.max(0, by) / (distance(part, to) || 1)
      Object.assign(part, { x: part.x + (to.x - part.x) * share, y: part.y + (to.y - part.y) * share })
    }
    const left = distance(this.head, goal)
    pull(this.head, goal, Math.min(left, WORM.cellsATick))
    this.worm.reduce((ahead, part) => (pull(part, ahead, distance(part, ahead) - WORM.apart), part))
    return left > WORM.cellsATick
  }

  /** The nearest open ground in front, so that every fruit can be seen and counted. */
  #roomNear(tree: Point, things: readonly Thing[]): Point {
    const standing = things.flatMap(({ spot }) => (spot === null ? [] : middleOf(spot)))
    const crowding = (at: Point) =>
      distance(at, tree) +
      20 * this.fruit.filter((each) => distance(each, at) < FRUIT_APART).length +
      5 * standing.filter((each) => distance(each, at) < 1.2).length +
      3 * Number(distance(at, { ...tree, y: tree.y - 1.5 }) < 1.3)
    const tries = Array.from({ length: 80 }, () =>
      onLawn({ x: tree.x + this.random.between(-4, 4), y: tree.y + this.random.between(-3, 4) }),
    )
    return tries.reduce((best, each) => (crowding(each) < crowding(best) ? each : best))
  }
}
