// Keeps each document twice, and never writes one copy unless the other is known to be whole.
import * as v from 'valibot'
import { currentNumber, formatNumberOf, readFormat, stamp, type Format } from '../../documents/format.ts'
import type { StoragePorts, Stored } from '../ports.ts'
import type { Finding, SaveFailure, Trouble } from '../trouble.ts'

const LAST_GOOD = 'last-good'
const DAMAGED = 'damaged'
const BEFORE_MIGRATION = 'before-migration'

export type Loaded<Value> =
  | { kind: 'good'; value: Value }
  | { kind: 'missing' | 'newer-version' | 'unreachable' }

export class SafeFiles {
  readonly #ports: StoragePorts
  readonly #findings: Finding[] = []
  readonly #lost = new Set<string>()
  /** The newest unsaved write of each document. */
  readonly #waiting = new Map<string, () => Promise<SaveFailure | null>>()
  /** The document last read or written whole. Finding it again on the disk saves validating it again. */
  #whole: { name: string; data: object } | null = null
  #failure: SaveFailure | null = null

  constructor(ports: StoragePorts) {
    this.#ports = ports
  }

  get trouble(): Trouble {
    return {
      unsaved: this.#failure,
      findings: [...this.#findings],
      ...(this.#lost.size > 0 && { losses: this.#lost.size }),
    }
  }

  async load<Value extends object>(name: string, format: Format<Value>): Promise<Loaded<Value>> {
    try {
      const main = await this.#inspect(name, format)
      if (main.kind === 'good') {
        this.#whole = { name, data: main.data }
        return main
      }
      if (main.kind === 'newer-version') return { kind: this.#found('newer-version', name) }

      const copy = await this.#inspect(lastGood(name), format)
      if (copy.kind === 'newer-version') return { kind: this.#found('newer-version', name) }
      if (copy.kind === 'good') {
        this.#found('restored', name)
        this.save(name, format, copy.value)
        return copy
      }

      if (main.kind === 'damaged') await this.#setAside(name)
      if (copy.kind === 'damaged') await this.#setAside(lastGood(name))
      if (main.kind === 'damaged' || copy.kind === 'damaged') this.noteLost(name)
      return { kind: 'missing' }
    } catch {
      return { kind: this.#found('unreachable', name) }
    }
  }

  /** Queues a write for the next flush, where it stays until it has been read back. */
  save<Value extends object>(name: string, format: Format<Value>, value: Value): void {
    this.#waiting.set(name, () => this.#writeBoth(name, format, value))
  }

  isWaiting(name: string): boolean {
    return this.#waiting.has(name)
  }

  async flush(onProgress?: (done: number, all: number) => void): Promise<void> {
    let failure: SaveFailure | null = null
    let done = 0
    const all = this.#waiting.size
    for (const [name, write] of this.#waiting) {
      onProgress?.(done++, all)
      const outcome = await write().catch((error: unknown) => this.#ports.storage.explain(error))
      if (outcome === null) this.#waiting.delete(name)
      failure ??= outcome
    }
    if (failure !== this.#failure) this.#ports.log(failure ? `save failed: ${failure}` : 'saves work again')
    this.#failure = failure
  }

  /** Every document in a folder, counting those of which only the last good copy is left. */
  async list(folder: string): Promise<string[]> {
    const { storage } = this.#ports
    return [...new Set([...(await storage.list(folder)), ...(await storage.list(lastGood(folder)))])]
  }

  /** The documents of a folder that have copies set aside, each with a way to read what is left of those. */
  async listDamaged(folder: string): Promise<Map<string, () => Promise<unknown[]>>> {
    const { storage } = this.#ports
    const pattern = new RegExp(`^(?:${LAST_GOOD}-)?${folder}-(.+?)--?[\\d.]+$`)
    const copies = new Map<string, string[]>()
    for (const copy of await storage.list(DAMAGED)) {
      const [, name] = pattern.exec(copy) ?? []
      if (name) copies.set(name, [...(copies.get(name) ?? []), copy])
    }
    const read = async (copy: string) => {
      const stored = await storage.read(`${DAMAGED}/${copy}`).catch(() => null)
      return stored?.kind === 'found' ? stored.data : null
    }
    return new Map(Array.from(copies, ([name, its]) => [name, () => Promise.all(its.map(read))]))
  }

  /** Also for a document that should be there, and of which there is no trace. */
  noteLost(name: string): void {
    if (!this.#lost.has(name)) this.#found('lost', name)
    this.#lost.add(name)
  }

  /** Queues the removal of a document with every copy of it, damaged ones too. */
  erase(name: string): void {
    this.#waiting.set(name, () => this.#remove(name, [lastGood(name), name]))
  }

  eraseDamaged(name: string): void {
    this.#waiting.set(`${DAMAGED}/${name}`, () => this.#remove(name, []))
  }

  async #remove(name: string, copies: readonly string[]): Promise<null> {
    const { storage } = this.#ports
    for (const folder of [DAMAGED, BEFORE_MIGRATION]) {
      for (const other of await storage.list(folder))
        if (other.includes(flatten(name))) await storage.remove(`${folder}/${other}`)
    }
    for (const copy of copies) await storage.remove(copy)
    return null
  }

  async #writeBoth<Value extends object>(name: string, format: Format<Value>, value: Value) {
    const whole = this.#whole?.name === name ? this.#whole.data : undefined
    const main = await this.#check(name, format, whole)
    const copy = await this.#check(lastGood(name), format, main.kind === 'good' ? main.data : whole)
    if (main.kind === 'newer-version' || copy.kind === 'newer-version') return 'newer-version'
    if (main.kind === 'damaged') await this.#setAside(name)
    if (copy.kind === 'damaged') await this.#setAside(lastGood(name))

    // A document is not rewritten in a newer format until it has been kept as it was.
    const older = [main, copy].find((each) => each.kind === 'good')?.data
    const number = formatNumberOf(older)
    let mainIsOnlyCopy = main.kind === 'good' && copy.kind !== 'good'
    if (older && number !== currentNumber(format)) {
      const kept = `${BEFORE_MIGRATION}/${flatten(name)}-format-${number}`
      if (main.kind === 'good' && copy.kind === 'good' && copy.data === main.data) {
        await this.#ports.storage.move(lastGood(name), kept)
        mainIsOnlyCopy = true
      } else if (!(await this.#writeVerified(kept, v.parse(v.looseObject({}), older)))) return 'not-verified'
    }
    const data = stamp(format, value)
    for (const target of mainIsOnlyCopy ? [lastGood(name), name] : [name, lastGood(name)]) {
      if (!(await this.#writeVerified(target, data))) return 'not-verified'
    }
    this.#whole = { name, data }
    return null
  }

  async #writeVerified(name: string, data: Record<string, unknown>): Promise<boolean> {
    const { storage } = this.#ports
    await storage.write(name, data)
    const back = await storage.read(name, data)
    if (holds(back, data)) return true
    // A short write of our own is no evidence of anything, and retries would pile them up.
    await storage.remove(name)
    return false
  }

  async #inspect<Value>(name: string, format: Format<Value>) {
    return readStored(format, await this.#ports.storage.read(name))
  }

  async #check(name: string, format: Format<unknown>, whole: object | undefined) {
    const stored = await this.#ports.storage.read(name, whole)
    return whole && holds(stored, whole)
      ? ({ kind: 'good', data: whole } as const)
      : readStored(format, stored)
  }

  async #setAside(name: string): Promise<void> {
    await this.#ports.storage.move(name, `${DAMAGED}/${flatten(name)}-${this.#ports.now()}`)
  }

  #found<Kind extends Finding>(finding: Kind, name: string): Kind {
    this.#ports.log(`${name}: ${finding}`)
    if (!this.#findings.includes(finding)) this.#findings.push(finding)
    return finding
  }
}

const lastGood = (name: string) => `${LAST_GOOD}/${name}`
const flatten = (name: string) => name.replaceAll('/', '-')

const holds = (stored: Stored, data: object) =>
  stored.kind === 'found' && (stored.data === data || JSON.stringify(stored.data) === JSON.stringify(data))

function readStored<Value>(format: Format<Value>, stored: Stored) {
  if (stored.kind === 'missing') return stored
  if (stored.kind === 'garbled' || typeof stored.data !== 'object' || !stored.data)
    return { kind: 'damaged' } as const
  return { ...readFormat(format, stored.data), data: stored.data }
}
