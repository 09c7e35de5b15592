// A teacher's lists and checks, in a file of their own, since they are large and seldom change.
import { CourseworkSchema, NO_COURSEWORK, type Coursework } from '../../documents/coursework.ts'
import type { Format } from '../../documents/format.ts'
import { RefusedError } from '../trouble.ts'
import type { SafeFiles } from './safe-files.ts'

const FILE = 'coursework'
const FORMAT: Format<Coursework> = { migrations: [], schema: CourseworkSchema }

export class CourseworkFile {
  #value = NO_COURSEWORK
  /** Set when there is a file that could not be read, and so must not be replaced. */
  #unreadable: 'newer-version' | 'unreachable' | null = null

  constructor(
    private readonly files: SafeFiles,
    private readonly onChange: () => void,
  ) {}

  async load(): Promise<void> {
    const loaded = await this.files.load(FILE, FORMAT)
    if (loaded.kind === 'good') this.#value = loaded.value
    else if (loaded.kind !== 'missing') this.#unreadable = loaded.kind
  }

  get value(): Coursework {
    return this.#value
  }

  /** What came from elsewhere is used even if it cannot be kept, since it can come again. */
  take(coursework: Coursework): void {
    if (JSON.stringify(coursework) === JSON.stringify(this.#value)) return
    this.#value = coursework
    if (!this.#unreadable) this.files.save(FILE, FORMAT, coursework)
    this.onChange()
  }

  change(change: Partial<Coursework>): void {
    if (this.#unreadable) throw new RefusedError(this.#unreadable)
    this.take({ ...this.#value, ...change })
  }
}
