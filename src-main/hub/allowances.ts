// How fast, and how much at once, each caller may ask.
import { Refusal } from './exchange.ts'
import type { HubLimits, Kind, Rate } from './limits.ts'

/** Past this, callers that have been quiet for longest are forgotten. */
const MOST_CALLERS = 20_000

export class Tally {
  readonly #counts = new Map<string, number>()
  total = 0

  of = (key: string) => this.#counts.get(key) ?? 0

  /** Gives a way to take it off again. */
  add(key: string, amount = 1): () => void {
    this.#change(key, amount)
    return () => this.#change(key, -amount)
  }

  #change(key: string, amount: number): void {
    this.total += amount
    if (this.of(key) + amount === 0) this.#counts.delete(key)
    else this.#counts.set(key, this.of(key) + amount)
  }
}

const tooMany = () => new Refusal(429, 'too_many_requests', 'Slow down')

export class Allowances {
  readonly #buckets = new Map<string, { left: number; at: number }>()
  readonly #open = new Tally()
  readonly #arriving = new Tally()

  constructor(private readonly limits: HubLimits) {}

  spend(kind: keyof HubLimits['rates'], caller: string): void {
    const bucket = this.#bucket(`${kind} ${caller}`, this.limits.rates[kind])
    if (bucket.left < 1) throw tooMany()
    bucket.left -= 1
  }

  /** It may leave a debt, which later requests wait out. */
  spendBytes(kind: keyof HubLimits['rates'], caller: string, bytes: number): void {
    this.#bucket(`${kind} ${caller}`, this.limits.rates[kind]).left -= bytes / this.limits.bytesToARequest
  }

  /** Gives a way to say that the request is over. */
  open(kind: Kind, caller: string): () => void {
    this.spend(kind, caller)
    if (this.#open.of(caller) >= this.limits.requestsAtOnce[kind]) throw tooMany()
    return this.#open.add(caller)
  }

  /** Gives a way to say that the body has come. */
  expect(kind: Kind, caller: string, bytes: number): () => void {
    const { bodyBytes, bytesArriving } = this.limits
    if (bytes > bodyBytes[kind]) throw new Refusal(413, 'too_large', 'The request entity is too large')
    const isCrowded = kind !== 'teacher' && this.#arriving.total + bytes > bytesArriving.inAll
    if (this.#arriving.of(caller) + bytes > bytesArriving.fromALogin) throw tooMany()
    // An answer or a poll is small, and gets by while large bodies queue.
    if (isCrowded && bytes > bodyBytes.anonymous) throw tooMany()
    this.spendBytes(kind, caller, bytes)
    return this.#arriving.add(caller, bytes)
  }

  #bucket(key: string, { perSecond, burst }: Rate) {
    const at = performance.now()
    const before = this.#buckets.get(key) ?? { left: burst, at }
    const bucket = { left: Math.min(burst, before.left + ((at - before.at) / 1000) * perSecond), at }
    this.#buckets.delete(key)
    this.#buckets.set(key, bucket)
    if (this.#buckets.size > MOST_CALLERS) this.#buckets.delete(this.#buckets.keys().next().value ?? key)
    return bucket
  }
}
