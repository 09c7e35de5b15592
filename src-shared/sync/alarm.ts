import type { Network } from './network.ts'

export class Alarm {
  #ring: (() => void) | null = null
  #isRung = false

  constructor(private readonly network: Network) {}

  /** It ends early if it is rung, or has been since the last wait. */
  async wait(ms: number): Promise<void> {
    if (!this.#isRung)
      await new Promise<void>((resolve) => {
        const callOff = this.network.after(ms, resolve)
        this.#ring = () => (callOff(), resolve())
      })
    this.#ring = null
    this.#isRung = false
  }

  ring(): void {
    this.#isRung = true
    this.#ring?.()
  }
}
