import type { ReadonlySignal, Signal } from '@preact/signals'
import type { ComponentType } from 'preact'
import type { Sound } from '#engine/audio/synth.ts'
import type { Game } from '#engine/game.ts'
import type { Host } from '#shared/bridge.ts'
import type { CallName, Change, Input, Output, Overview } from '#shared/contract.ts'
import type { Language } from '#shared/text/language.ts'
import type { Trouble } from '#shared/station/trouble.ts'

/** What the shell lends the grown-ups' area. */
export interface ShellServices {
  host: Host['kind']
  savesRisk: Host['savesRisk']
  servedBy: Host['servedBy']
  /** Null on a station that has joined nothing. */
  linkStatus: ReadonlySignal<Output<'linkStatus'> | null>
  games: readonly Game[]
  /** The garden that is behind the children's screens. */
  Scenery: ComponentType
  overview: ReadonlySignal<Overview>
  trouble: ReadonlySignal<Trouble>
  /** The class that the children's list shows. The area opens on it, and changes it. */
  listedClass: Signal<string | null | undefined>
  call: <Name extends CallName>(name: Name, input: Input<Name>) => Promise<Output<Name>>
  /** Hears of each change at the station, until what it gives is called. */
  onChange: (listener: (change: Change) => void) => () => void
  refresh: () => Promise<void>
  report: (error: unknown) => void
  /** Shows a language without saving it. Null goes back to the station's. */
  tryLanguage: (language: Language | null) => void
  play: (sound: Sound) => void
  speaks: (language: Language) => boolean
  /** Leaves the area for a game that the whole class plays. */
  beginClass: (ids: string[], game: Game) => Promise<void>
  openArea: () => void
  openJoin: () => void
  close: () => void
}
