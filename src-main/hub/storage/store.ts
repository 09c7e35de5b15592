// One database. Memory holds only where each document is, and readers see only what is on the disk.
import { randomBytes } from 'node:crypto'
import * as v from 'valibot'
import { Journal, type Place } from './journal.ts'

/** Kept as a document is, but never listed. */
export const SECURITY_ID = '_security'
const COMPACTION_RETRY_MS = 60_000

const HeadSchema = v.object({ id: v.string(), rev: v.string(), isDeleted: v.boolean(), writer: v.string() })
type Head = v.InferOutput<typeof HeadSchema>
export type Version = Head & { json: string }
export type Entry = Head & { seq: number; place: Place }
export interface Usage {
  bytes: number
  documents: number
}

/** The database as it will be once the writes before this one are on the disk. */
export interface Draft {
  latest(id: string): (Head & { json(): string }) | undefined
  /** Of one writer, or of all. */
  usage(writer?: string): Usage
  put(version: Version): void
}

const EVERYONE = ' '

export class Store {
  /** In the order of their last change. */
  readonly #entries = new Map<string, Entry>()
  readonly #usage = new Map<string, Usage>()
  readonly #watchers = new Map<string | null, Set<() => void>>()
  readonly #journal: Journal
  /** New at each start, so that no `since` outlives a wipe or a restored folder. */
  readonly #epoch = randomBytes(8).toString('hex')
  #waiting: { plan(draft: Draft): () => void; fail(error: unknown): void }[] = []
  #compactsAfter = 0
  seq = 0

  constructor(
    file: string,
    private readonly fault: (error: unknown) => void,
  ) {
    this.#journal = new Journal(file)
    for (const { text, place } of this.#journal.load()) {
      const replaced = this.#enter(v.parse(HeadSchema, JSON.parse(text.slice(0, text.indexOf('\t')))), place)
      if (replaced) this.#journal.blank(replaced.place)
    }
  }

  entry = (id: string) => this.#entries.get(id)

  listed = () => [...this.#entries.values()].filter(({ id }) => id !== SECURITY_ID)

  json({ place }: Entry): string {
    const text = this.#journal.read(place)
    return text.slice(text.indexOf('\t') + 1)
  }

  writeSeq = (seq: number) => `${seq}-${this.#epoch}`

  readSeq(since: string): number {
    if (since === 'now') return this.seq
    const seq = Number.parseInt(since)
    return since === this.writeSeq(seq) && seq >= 0 && seq <= this.seq ? seq : 0
  }

  /** Null is any document. Gives a way to stop. */
  watch(ids: readonly string[] | null, wake: () => void): () => void {
    const keys = ids ? [...ids, SECURITY_ID] : [null]
    for (const key of keys) this.#watchers.set(key, (this.#watchers.get(key) ?? new Set()).add(wake))
    return () => {
      for (const key of keys) {
        const watchers = this.#watchers.get(key)
        watchers?.delete(wake)
        if (watchers?.size === 0) this.#watchers.delete(key)
      }
    }
  }

  /** Resolves once what `plan` puts is on the disk. Writes that arrive together are saved together. */
  change<Result>(plan: (draft: Draft) => Result): Promise<Result> {
    if (this.#waiting.length === 0) setImmediate(() => this.#save())
    return new Promise((resolve, fail) =>
      this.#waiting.push({
        fail,
        plan(draft) {
          const result = plan(draft)
          return () => resolve(result)
        },
      }),
    )
  }

  close(): void {
    this.#save()
    this.#journal.close()
  }

  #save(): void {
    const writes = this.#waiting.splice(0)
    const versions = new Map<string, Version>()
    try {
      const draft = this.#draft(versions)
      const answers = writes.map((write) => write.plan(draft))
      if (versions.size > 0) this.#commit([...versions.values()])
      for (const answer of answers) answer()
    } catch (error) {
      for (const write of writes) write.fail(error)
    }
  }

  #draft(versions: Map<string, Version>): Draft {
    const added = new Map<string, Usage>()
    return {
      latest: (id) => {
        const [version, entry] = [versions.get(id), this.entry(id)]
        if (version) return { ...version, json: () => version.json }
        return entry && { ...entry, json: () => this.json(entry) }
      },
      usage: (writer = EVERYONE) => {
        const [saved, more] = [usageIn(this.#usage, writer), usageIn(added, writer)]
        return { bytes: saved.bytes + more.bytes, documents: saved.documents + more.documents }
      },
      put: (version) => {
        const before = this.entry(version.id)
        if (before && !versions.has(version.id)) count(added, before.writer, before.place.bytes, -1)
        count(added, version.writer, version.json.length, 1)
        versions.set(version.id, version)
      },
    }
  }

  #commit(versions: readonly Version[]): void {
    const placed = this.#journal.add(versions, ({ json, ...head }) => `${JSON.stringify(head)}\t${json}`)
    const replaced = placed.flatMap(([head, place]) => this.#enter(head, place) ?? [])
    try {
      for (const { place } of replaced) this.#journal.blank(place)
      this.#compactIfDue()
    } catch (error) {
      // The write itself is safe.
      this.fault(error)
    }
    const keys = [null, ...versions.map(({ id }) => id)]
    for (const wake of new Set(keys.flatMap((key) => [...(this.#watchers.get(key) ?? [])]))) wake()
  }

  #compactIfDue(): void {
    const isDue = this.#journal.isMostlyBlank(usageIn(this.#usage, EVERYONE).bytes)
    if (!isDue || performance.now() < this.#compactsAfter) return
    this.#compactsAfter = performance.now() + COMPACTION_RETRY_MS
    this.#journal.compact([...this.#entries.values()].map(({ place }) => place))
    this.#compactsAfter = 0
  }

  /** Gives the entry that it replaces. */
  #enter({ id, rev, isDeleted, writer }: Head, place: Place): Entry | undefined {
    const before = this.entry(id)
    if (before) count(this.#usage, before.writer, before.place.bytes, -1)
    count(this.#usage, writer, place.bytes, 1)
    this.#entries.delete(id)
    this.#entries.set(id, { id, rev, isDeleted, writer, place, seq: ++this.seq })
    return before
  }
}

const usageIn = (usage: Map<string, Usage>, writer: string) => usage.get(writer) ?? { bytes: 0, documents: 0 }

function count(usage: Map<string, Usage>, writer: string, bytes: number, sign: 1 | -1): void {
  for (const key of [writer, EVERYONE]) {
    const before = usageIn(usage, key)
    usage.set(key, { bytes: before.bytes + sign * bytes, documents: before.documents + sign })
  }
}
