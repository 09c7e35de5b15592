// The list that is being edited. Each change is saved as it is made, from its first item on.
import { signal, type Signal } from '@preact/signals'
import { note } from '#shared/coursework/reading/notes.ts'
import type { ReadSet } from '#shared/coursework/reading/items.ts'
import { COURSEWORK_LIMITS, type Item, type QuestionSet } from '#shared/documents/coursework.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import type { AreaState } from '../area/area-state.ts'
import { Unreadable } from '#shared/text/unreadable.ts'

type Draft = Omit<QuestionSet, 'id'> & { id: string | null }

const isSame = (a: Item, b: Item) => a.question === b.question && a.answer === b.answer

export class SetDraft {
  readonly set: Signal<Draft>
  /** About the last import. */
  readonly notes = signal<readonly Phrase[]>([])
  readonly problem = signal<Phrase | null>(null)
  #saving: Promise<unknown> = Promise.resolve()
  #saved: Draft

  constructor(
    private readonly area: AreaState,
    first: Draft,
    private readonly onFirstSaved: (id: string) => void,
  ) {
    this.set = signal((this.#saved = first))
  }

  change(change: Partial<Draft>): void {
    this.set.value = { ...this.set.peek(), ...change }
    if (this.set.peek().items.length === 0) return
    // One after another, so that a new list is made only once.
    const saving = this.#saving.then(() => this.#save())
    this.#saving = saving.catch(() => (this.set.value = this.#saved))
    this.area.change(() => saving)
  }

  /** Those that it already has are left out. */
  add(more: readonly Item[], also: Partial<Draft> = {}): void {
    const before = this.set.peek().items
    const items = [...before, ...more.filter((item) => !before.some((other) => isSame(item, other)))]
    const isTooMany = items.length > COURSEWORK_LIMITS.items
    this.problem.value = isTooMany ? note('tooManyItems', { most: COURSEWORK_LIMITS.items }) : null
    if (!isTooMany) this.change({ ...also, items })
  }

  /** An empty list takes the `name` of the file that fills it. */
  import(read: () => Promise<ReadSet>, name?: string): void {
    this.area.run(async () => {
      try {
        const { items, notes, language } = await read()
        this.notes.value = notes
        this.add(items, this.set.peek().items.length === 0 ? { language, ...(name && { name }) } : {})
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error
        this.problem.value = error.reason
      }
    })
  }

  async #save(): Promise<void> {
    const sent = this.set.peek()
    const { id } = await this.area.call('putSet', sent)
    this.#saved = { ...sent, id }
    this.set.value = { ...this.set.peek(), id }
    if (id !== sent.id) this.onFirstSaved(id)
  }
}
