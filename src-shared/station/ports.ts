// What the station needs from its host. It has no clock, chance or disk of its own.
import type { Settings } from './station-file.ts'
import type { SaveFailure } from './trouble.ts'

type Stored = { kind: 'missing' } | { kind: 'garbled' } | { kind: 'found'; data: unknown }

/** Documents by name, such as `players/<id>`. A call rejects when the medium cannot be reached. */
export interface Storage {
  read(name: string): Promise<Stored>
  write(name: string, data: Record<string, unknown>): Promise<void>
  /** Moves a document as it is, even when it cannot be read. */
  move(name: string, newName: string): Promise<void>
  remove(name: string): Promise<void>
  /** The names directly inside a folder, without the folder. */
  list(folder: string): Promise<string[]>
  explain(error: unknown): SaveFailure
}

export interface Secrets {
  randomId(): string
  /** PBKDF2 with SHA-256, 32 bytes, in hexadecimal. */
  slowHash(text: string, salt: string, rounds: number): Promise<string>
}

export interface StationPorts {
  storage: Storage
  secrets: Secrets
  now(): number
  /** Takes fixed words and random ids only, never anything that a person typed. */
  log(line: string): void
  settingsChanged(settings: Settings): void
  leave(): void
}
