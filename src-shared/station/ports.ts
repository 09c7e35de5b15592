// What the station needs from its host. It has no clock, chance or disk of its own.
import type { Network } from '../sync/network.ts'
import type { Language } from '../text/language.ts'
import type { Updater } from '../updates.ts'
import type { Secrets } from './auth/secrets.ts'
import type { PolicyReading } from './policy/policy.ts'
import type { Settings } from './settings.ts'
import type { Delivery, SaveFailure } from './trouble.ts'

export type Stored = { kind: 'missing' } | { kind: 'garbled' } | { kind: 'found'; data: unknown }

/** Documents by name, such as `players/<id>`. A call rejects when the medium cannot be reached. */
export interface Storage {
  /** Where it holds just what `expected` was read from or written as, it may give that back unparsed. */
  read(name: string, expected?: object): Promise<Stored>
  write(name: string, data: Record<string, unknown>): Promise<void>
  /** Moves a document as it is, even when it cannot be read. */
  move(name: string, newName: string): Promise<void>
  remove(name: string): Promise<void>
  /** The names directly inside a folder, without the folder. */
  list(folder: string): Promise<string[]>
  explain(error: unknown): SaveFailure
}

export interface StationPorts {
  storage: Storage
  secrets: Secrets
  now(): number
  /** Like `now`, but where the host can tell, a change of the clock while it runs does not move it. */
  steadyNow(): number
  /** How far the local time is behind UTC. */
  zoneMinutes(): number
  /** Asks where to put it, if the host can. */
  saveFile(name: string, text: string): Promise<Delivery>
  /** Prints the page, or with a name saves it as a PDF. */
  print(pdfName: string | null): Promise<Delivery>
  readClipboard(): Promise<string>
  /** A speech program. A browser has none. */
  voice?: {
    among(languages: readonly Language[]): Promise<Language[]>
    speak(text: string, language: Language): Promise<string | null>
  }
  /** Null where there is no machine-wide settings file. */
  policy?: PolicyReading | null
  /** A pack that the policy names. One byte past the most that is taken is enough. */
  readPack?(file: string): Promise<Uint8Array>
  network?: Network
  updater: Updater
  /** For the diagnostics file: the computer and the log, with nothing about any child. */
  describeHost(): Promise<Record<string, unknown>>
  /** Takes fixed words and random ids only, never anything that a person typed. */
  log(line: string): void
  settingsChanged(settings: Settings): void
  /** Keeps the screen on through a lesson, whatever the settings say. */
  stayAwake?(isWanted: boolean): void
  leave(): void
}

/** Enough to open a station's files. */
export type StoragePorts = Pick<StationPorts, 'storage' | 'now' | 'log' | 'policy'>
