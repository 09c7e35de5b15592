// Whole numbers packed end to end, for a code that has to be short.

/** The bits ran out, or held a number that cannot be. */
export class BitsError extends Error {
  constructor(readonly isShort: boolean) {
    super(isShort ? 'The bits ran out' : 'The bits hold a number that is out of range')
  }
}

/** How many bits hold any number below `limit`. */
const widthFor = (limit: number) => Math.ceil(Math.log2(limit))

export const bitsOf = (value: number, limit: number) => value.toString(2).padStart(widthFor(limit), '0')

/** Small numbers take few bits: as many zeros as there are digits after the first, and then the digits. */
export function countBits(count: number): string {
  const digits = (count + 1).toString(2)
  return '0'.repeat(digits.length - 1) + digits
}

export class BitReader {
  #at = 0

  constructor(private readonly bits: string) {}

  get used(): string {
    return this.bits.slice(0, this.#at)
  }

  get rest(): string {
    return this.bits.slice(this.#at)
  }

  below(limit: number): number {
    const end = this.#at + widthFor(limit)
    if (end > this.bits.length) throw new BitsError(true)
    const value = parseInt(this.bits.slice(this.#at, end) || '0', 2)
    if (value >= limit) throw new BitsError(false)
    this.#at = end
    return value
  }

  count(most: number): number {
    let zeros = 0
    while (this.below(2) === 0) if (2 ** ++zeros > most + 1) throw new BitsError(false)
    const count = 2 ** zeros + this.below(2 ** zeros) - 1
    if (count > most) throw new BitsError(false)
    return count
  }

  /** `room` is how many the list may ever hold. */
  oneOf<Item>(items: readonly Item[], room = items.length): Item {
    const item = items[this.below(room)]
    if (item === undefined) throw new BitsError(false)
    return item
  }
}
