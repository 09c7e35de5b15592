// The grown-ups' gate. It lives with the data, so on the desktop the page cannot get round it.
import type { Output } from '../../contract.ts'
import { pinMatches, secondsUntilNextTry } from './pin.ts'
import type { StationPorts } from '../ports.ts'
import type { Records } from '../storage/records.ts'
import { RefusedError } from '../trouble.ts'

export const GATE_OPEN_MS = 120_000

export class Gate {
  #isWatching = false
  #lastUsedAt: number | null = null
  #tasksRunning = 0

  constructor(
    private readonly records: Records,
    private readonly ports: StationPorts,
  ) {}

  /** The PIN and the recovery code share one count of wrong tries. */
  async unlock(secret: 'pin' | 'recoveryCode', pin: string | null): Promise<Output<'unlock'>> {
    const { records, ports } = this
    const { [secret]: stored, pinTries } = records.station
    if (records.isShut) throw new RefusedError('shut-by-policy')
    if (records.station.pin) {
      const waitSeconds = secondsUntilNextTry(pinTries, ports.now())
      if (pin === null || waitSeconds > 0) return { open: false, waitSeconds }
      if (!stored || !(await pinMatches(pin, stored, ports.secrets))) {
        const missed = { misses: pinTries.misses + 1, lastMissAt: ports.now() }
        records.changeStation({ pinTries: missed })
        return { open: false, waitSeconds: secondsUntilNextTry(missed, missed.lastMissAt) }
      }
      if (pinTries.misses > 0) records.changeStation({ pinTries: { misses: 0, lastMissAt: 0 } })
    }
    this.#lastUsedAt = ports.now()
    return { open: true, waitSeconds: 0 }
  }

  lock(): void {
    this.#lastUsedAt = null
    this.watch(false)
  }

  /** A teacher has the live view up. It goes on when the gate lapses, and opens nothing else. */
  get isWatching(): boolean {
    return this.#isWatching
  }

  watch(isWatching: boolean): void {
    if (isWatching !== this.#isWatching) this.ports.stayAwake?.(isWatching)
    this.#isWatching = isWatching
  }

  get isOpen(): boolean {
    return this.#lastUsedAt !== null && Math.abs(this.ports.now() - this.#lastUsedAt) <= GATE_OPEN_MS
  }

  /** Also while a grown-up's dialog is still up, however long ago the gate shut behind them. */
  get isAttended(): boolean {
    return this.isOpen || this.#tasksRunning > 0
  }

  attend<Value>(task: Promise<Value>): Promise<Value> {
    this.#tasksRunning++
    return task.finally(() => this.#tasksRunning--)
  }

  /** Throws unless the gate is open. Passing keeps it open for longer. */
  pass(): void {
    if (!this.isOpen) throw new RefusedError('locked')
    this.#lastUsedAt = this.ports.now()
  }
}
