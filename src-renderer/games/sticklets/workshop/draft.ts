// One of a child's own levels, while they work on it: its changes, what undoes them, and its proof.
import { signal } from '@preact/signals'
import type { Random } from '#shared/random.ts'
import { readLevel, type LevelSheet } from '../levels/level-file.ts'
import { levelFrom, writeLevel } from '../levels/level-writer.ts'
import { NAME_ANIMALS, NAME_PLACES } from '../levels/names.ts'
import type { State } from '../rules/state.ts'
import { NO_TOOLS, TOOLS, withMore } from '../rules/tools.ts'
import { withMade, type Made, type Save } from '../save.ts'
import { proofFrom } from '../sharing/proof.ts'
import { FIRST_ROWS } from './painting.ts'

const MOST_UNDOS = 100
const FIRST_CROWD = 6

interface Version {
  sheet: LevelSheet
  isWon: boolean
  isOffered: boolean
}

interface SaveSlot {
  readonly value: Save
  set(save: Save): void
}

export const neededOf = (total: number) => Math.ceil(total / 2)

const firstSheet = (random: Random): LevelSheet => ({
  rows: FIRST_ROWS,
  total: FIRST_CROWD,
  needed: neededOf(FIRST_CROWD),
  stock: TOOLS.reduce((stock, tool) => withMore(stock, tool, 1), NO_TOOLS),
  solution: [],
  name: { animal: random.pick(NAME_ANIMALS), place: random.pick(NAME_PLACES) },
  scenery: 'meadow',
})

export class Draft {
  readonly now
  readonly #undos = signal<readonly Version[]>([])
  #saved: Version

  private constructor(
    readonly id: string,
    first: Version,
    private readonly save: SaveSlot,
  ) {
    this.now = signal(first)
    this.#saved = first
  }

  /** Nothing is saved until it is changed. */
  static begin(save: SaveSlot, random: Random): Draft {
    const id = `level-${random.int(0, 2 ** 30).toString(36)}`
    return new Draft(id, { sheet: firstSheet(random), isWon: false, isOffered: false }, save)
  }

  static reopen(
    save: SaveSlot,
    { id, text, isWon, isOffered }: Omit<Made, 'text'> & { id: string; text: string },
  ): Draft {
    return new Draft(
      id,
      { sheet: readLevel(id, text), isWon: isWon ?? false, isOffered: isOffered ?? false },
      save,
    )
  }

  get sheet(): LevelSheet {
    return this.now.value.sheet
  }

  get canUndo(): boolean {
    return this.#undos.value.length > 0
  }

  /** With `continuing`, it is undone with the change before it, as one stroke. */
  change(changes: Partial<LevelSheet>, continuing = false): void {
    const before = this.now.peek()
    const isSamePuzzle = Object.keys(changes).every((key) => key === 'name' || key === 'scenery')
    if (!continuing) this.#undos.value = [...this.#undos.peek(), before].slice(-MOST_UNDOS)
    this.now.value = {
      sheet: { ...before.sheet, ...changes, ...(!isSamePuzzle && { solution: [] }) },
      isWon: before.isWon && isSamePuzzle,
      isOffered: false,
    }
  }

  undo(): void {
    const undos = this.#undos.peek()
    this.now.value = undos.at(-1) ?? this.now.peek()
    this.#undos.value = undos.slice(0, -1)
    this.keep()
  }

  /** Returns whether that win can travel as the level's proof. One that is on offer keeps the proof that it has. */
  won(state: State): boolean {
    const { sheet, isOffered } = this.now.peek()
    const solution = isOffered ? null : proofFrom(levelFrom(sheet), state)
    if (solution) this.now.value = { sheet: { ...sheet, solution }, isWon: true, isOffered }
    this.keep()
    return this.now.peek().isWon
  }

  offer(): void {
    this.now.value = { ...this.now.peek(), isOffered: true }
    this.keep()
  }

  keep(): void {
    const now = this.now.peek()
    if (now === this.#saved) return
    this.#saved = now
    const { sheet, isWon, isOffered } = now
    const made = { text: writeLevel(sheet), ...(isWon && { isWon }), ...(isOffered && { isOffered }) }
    this.save.set(withMade(this.save.value, this.id, made))
  }

  throwAway(): void {
    if (this.id in this.save.value.made) this.save.set(withMade(this.save.value, this.id, { text: null }))
  }
}
