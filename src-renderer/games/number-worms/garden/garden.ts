// A visit to the garden: playing in it, and arranging it.
import { computed, signal } from '@preact/signals'
import type { Point } from '#engine/gestures.ts'
import { createRandom } from '#shared/random.ts'
import type { Context } from '../play.ts'
import { moved, stillToEarn, thingsOf, type Thing } from './things.ts'
import { FRUIT_OF, middleOf, MOST, Toy, type Happening } from './toy.ts'

const COUNTS_TO_IN_PRESCHOOL = 5
const FIRST_SPOT = 19

export class Garden {
  /** Only the basket's own buttons lead to `planting` and `moving`, so that no stray finger rearranges anything. */
  readonly mode = signal<'playing' | 'basket' | 'planting' | 'moving'>('playing')
  /** Where keys and a switch act. */
  readonly cursor = signal(FIRST_SPOT)
  readonly things
  readonly held
  readonly toy
  /** A copy of what is on the ground, made whenever it changes. */
  readonly fruit
  /** Wrapped afresh, so that a number said twice is heard twice. */
  readonly count = signal<{ number: number; serial: number } | null>(null)
  readonly #heldId = signal<string | null>(null)
  #surprises = 0

  constructor(
    private readonly context: Pick<Context, 'save' | 'stickers' | 'seed' | 'questions'>,
    private readonly react: (happening: Happening) => void,
  ) {
    this.things = computed(() => thingsOf(context.save.value, context.stickers().length))
    this.held = computed(() => this.things.value.find(({ id }) => id === this.#heldId.value) ?? null)
    this.toy = new Toy(createRandom(context.seed), () =>
      context.questions.grade() === 'pk' ? COUNTS_TO_IN_PRESCHOOL : MOST.fruit,
    )
    this.fruit = signal(this.toy.fruit)
  }

  get waiting(): Thing[] {
    return this.things.value.filter(({ spot }) => spot === null)
  }

  get toEarn() {
    return stillToEarn(this.context.save.value, this.context.stickers().length)
  }

  thingAt(spot: number): Thing | undefined {
    return this.things.value.find((thing) => thing.spot === spot)
  }

  switchTo(mode: 'playing' | 'basket' | 'moving'): void {
    this.#heldId.value = null
    this.mode.value = mode
  }

  takeOut({ id }: Thing): void {
    this.#heldId.value = id
    this.mode.value = 'planting'
  }

  putAway(): void {
    this.#put(null)
  }

  /** `at` is the very place, if a finger gave one. */
  use(spot: number, at: Point = middleOf(spot)): void {
    const thing = this.thingAt(spot)
    if (this.mode.value === 'playing')
      this.#follow(thing ? this.toy.poke(thing, this.things.value) : this.toy.touch(at))
    else if (this.held.value) this.#put(spot)
    else if (thing) this.#heldId.value = thing.id
    else this.touch(at)
  }

  touch(at: Point): void {
    this.#follow(this.toy.touch(at))
  }

  tickle(): void {
    this.#follow(this.toy.tickle())
  }

  /** For a switch: a tree, or else each of the other things in turn. */
  pokeNext(wantsFruit: boolean): void {
    const spots = this.things.value.flatMap(({ kind, spot }) =>
      spot !== null && kind in FRUIT_OF === wantsFruit ? spot : [],
    )
    this.use(spots[this.#surprises++ % spots.length] ?? FIRST_SPOT)
  }

  tick(): void {
    this.#follow(this.toy.advance(this.things.peek()))
  }

  #put(spot: number | null): void {
    const [thing, { save }] = [this.held.value, this.context]
    if (!thing) return
    save.set(moved(save.value, this.things.value, thing, spot))
    this.switchTo(this.mode.value === 'planting' ? 'playing' : 'moving')
    if (spot !== null) this.react({ kind: 'poked', thing: { ...thing, spot } })
  }

  #follow(happenings: readonly Happening[]): void {
    for (const happening of happenings) {
      this.react(happening)
      if (!('fruit' in happening)) continue
      this.fruit.value = [...this.toy.fruit]
      if (happening.kind !== 'ate')
        this.count.value = { number: happening.fruit.number, serial: (this.count.peek()?.serial ?? 0) + 1 }
      else if (this.toy.fruit.length === 0) this.count.value = null
    }
  }
}
