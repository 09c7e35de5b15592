import { effect } from '@preact/signals'

/** Owns whatever must be undone later, and undoes it newest first. */
export class Lifetime {
  readonly #undos: (() => void)[] = []
  readonly #listeners = new AbortController()

  get ended(): boolean {
    return this.#listeners.signal.aborted
  }

  /** For `addEventListener`, so that the listener goes when this ends. */
  get listening(): AddEventListenerOptions {
    return { signal: this.#listeners.signal }
  }

  onEnd(undo: () => void): void {
    if (this.ended) undo()
    else this.#undos.push(undo)
  }

  /** Runs now, and again whenever a signal that it read changes. */
  follow(react: () => void): void {
    this.onEnd(effect(react))
  }

  end(): void {
    this.#listeners.abort()
    for (const undo of this.#undos.splice(0).reverse()) undo()
  }
}
