// When the area locks itself. It usually closes then, but what a class is watching stays up, with all else behind the PIN.
import { signal } from '@preact/signals'
import { GATE_OPEN_MS } from '#shared/station/auth/gate.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import type { ShellServices } from './shell-services.ts'

/** How often the station is told that someone is still here. The area locks when its gate does. */
const STAY_OPEN_MS = 10_000

export class AreaLock {
  readonly isLocked = signal(false)
  #locking: ReturnType<typeof setTimeout> | undefined
  #toldAt = -Infinity
  #screensUp = 0
  #isClosed = false

  constructor(private readonly services: ShellServices) {}

  readonly touched = (): void => {
    if (this.isLocked.peek() || performance.now() - this.#toldAt < STAY_OPEN_MS) return
    this.#toldAt = performance.now()
    clearTimeout(this.#locking)
    this.#locking = setTimeout(() => this.#lock(), GATE_OPEN_MS)
    // Why it was refused is told when the area asks for anything real. After sleep, the gate has shut before the timer.
    this.services.call('stayOpen', null).catch((error: unknown) => {
      if (this.#screensUp > 0 && error instanceof RefusedError && error.refusal === 'locked') this.#lock()
    })
  }

  /** The PIN has been given again. */
  unlocked(): void {
    this.isLocked.value = false
    this.#toldAt = -Infinity
    this.touched()
  }

  /** Keeps the area up until what it gives is called. The last to let go ends the teacher's orders. */
  keepUp(): () => void {
    this.#screensUp++
    return () => {
      if (--this.#screensUp > 0 || this.#isClosed) return
      if (this.isLocked.peek()) this.services.close()
      else this.services.call('stopWatching', null).catch(this.services.report)
    }
  }

  /** That ends the orders too. */
  closed(): void {
    this.#isClosed = true
    clearTimeout(this.#locking)
    this.services.call('lock', null).catch(this.services.report)
  }

  #lock(): void {
    if (this.#screensUp > 0) this.isLocked.value = true
    else this.services.close()
  }
}
