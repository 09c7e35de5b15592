// The latest known revision of each document, so that a station can write over its own.
import { LinkError } from './network.ts'
import type { Database, Row, Writing } from './protocol/database.ts'

import { LIMITS } from './protocol/rules.ts'

type Known = Pick<Row, 'id' | 'rev' | 'isDeleted'>

const generation = (rev: string) => parseInt(rev, 10)

export class Revisions {
  readonly #known = new Map<string, Known>()

  /** False for one that is known, or older than one that is. */
  note({ id, rev, isDeleted }: Known): boolean {
    if (this.#known.get(id)?.rev === rev || this.isOlder({ id, rev, isDeleted })) return false
    this.#known.set(id, { id, rev, isDeleted })
    return true
  }

  isOlder({ id, rev }: Known): boolean {
    return generation(rev) < generation(this.#known.get(id)?.rev ?? '0')
  }

  /** Undefined if it is not there. */
  of(id: string): string | undefined {
    const known = this.#known.get(id)
    return known?.isDeleted ? undefined : known?.rev
  }

  ids(): string[] {
    return [...this.#known.values()].flatMap(({ id, isDeleted }) => (isDeleted ? [] : id))
  }

  /** Whether a listing of the whole database lacks something that it once had. */
  areAheadOf(listed: readonly Known[]): boolean {
    const there = new Map(listed.map(({ id, rev }) => [id, rev]))
    return [...this.#known.values()].some(({ id, rev, isDeleted }) => {
      const found = there.get(id)
      return found ? found !== rev && generation(found) <= generation(rev) : !isDeleted
    })
  }

  drop(id: string): void {
    this.#known.delete(id)
  }

  clear(): void {
    this.#known.clear()
  }

  /** Gives the ids of those that someone else had changed, which are not written. */
  async write(database: Database, docs: readonly Writing[]): Promise<string[]> {
    if (docs.length === 0) return []
    const outcomes = await database.write(docs.map((doc) => ({ _rev: this.of(doc._id), ...doc })))
    for (const { id, rev, error } of outcomes) {
      if (error && error !== 'conflict') throw new LinkError(error === 'forbidden' ? 'too-large' : 'busy')
      const isDeleted = docs.some((doc) => doc._id === id && doc['_deleted'] === true)
      if (rev && !error) this.#known.set(id, { id, rev, isDeleted })
    }
    return outcomes.flatMap(({ id, error }) => (error ? id : []))
  }

  /** For what has one rightful writer, so that anything else found there is of no worth. */
  async overwrite(database: Database, docs: readonly Writing[]): Promise<void> {
    if (!(await this.tryToOverwrite(database, docs))) throw new LinkError('busy')
  }

  /** False if someone else wrote first again. */
  async tryToOverwrite(database: Database, docs: readonly Writing[]): Promise<boolean> {
    const stale = await this.write(database, docs)
    if (stale.length === 0) return true
    for (const id of stale) this.drop(id)
    for (const row of await database.read(stale, false)) this.note(row)
    const again = docs.filter(({ _id, _deleted }) => stale.includes(_id) && !(_deleted && !this.of(_id)))
    return (await this.write(database, again)).length === 0
  }

  /** One that has changed since it was last seen stays. */
  async erase(database: Database, ids: readonly string[]): Promise<void> {
    const there = ids.filter((id) => this.of(id)).slice(0, LIMITS.documentsInAWrite)
    await this.write(
      database,
      there.map((_id) => ({ _id, _deleted: true })),
    )
  }
}
