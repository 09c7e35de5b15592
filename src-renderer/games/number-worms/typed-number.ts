// Matches keys against the numbers on the fruit. Time passes in game ticks, so a pause pauses it too.
import { TICKS_PER_SECOND } from '#shared/ticks.ts'

/** How long `1` waits to see whether it will become `12`. */
export const SHORT_PAUSE_TICKS = 0.8 * TICKS_PER_SECOND
/** How long half a number is kept for someone who is hunting for the next key. */
const LONG_PAUSE_TICKS = 4 * TICKS_PER_SECOND

const SIGNS: Readonly<Record<string, string>> = { '-': '−', '.': '.', ',': '.' }

export const isNumberKey = (key: string) =>
  /^[\d/<=>]$/.test(key) || Object.hasOwn(SIGNS, key) || key === 'Enter' || key === 'Backspace'

const withLeadingZero = (text: string) => text.replace(/^(−?)\./, '$10.')

export class TypedNumber {
  text = ''
  #idleTicks = 0

  /** Gives the label that is now chosen, if any. */
  key(key: string, labels: readonly string[]): string | null {
    this.#idleTicks = 0
    if (key === 'Enter') return this.#finish(labels)
    // Among whole numbers, a comma can only be grouping thousands.
    if (key === ',' && !labels.some((label) => label.includes('.'))) return null
    this.text =
      key === 'Backspace'
        ? this.text.slice(0, -1)
        : withLeadingZero(this.text + (SIGNS[key] ?? key)).slice(0, 8)
    const couldGoOn = labels.some((label) => label !== this.text && label.startsWith(this.text))
    return key !== 'Backspace' && labels.includes(this.text) && !couldGoOn ? this.#finish(labels) : null
  }

  tick(labels: readonly string[]): string | null {
    if (this.text === '') return null
    const isUnfinished = !labels.includes(this.text) && labels.some((label) => label.startsWith(this.text))
    return ++this.#idleTicks >= (isUnfinished ? LONG_PAUSE_TICKS : SHORT_PAUSE_TICKS)
      ? this.#finish(labels)
      : null
  }

  #finish(labels: readonly string[]): string | null {
    const { text } = this
    this.text = ''
    return labels.includes(text) ? text : null
  }
}
