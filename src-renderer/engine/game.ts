// What a game gives the shell, and what the shell lends it.
import { signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals'
import type { ComponentType } from 'preact'
import type { ScoreTable } from '#shared/contract.ts'
import type { Shelved } from '#shared/documents/class-shelf.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import type { Size } from '#shared/learning/questions/question.ts'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import { readSaves, type GameData, type SaveCopies, type SaveRules } from '#shared/documents/game-save.ts'
import type { PlayerCard } from '#shared/documents/player.ts'
import type { Sound } from './audio/synth.ts'
import type { Tune } from './audio/tune.ts'
import type { Voice } from './audio/voice.ts'
import type { Controls } from './input.ts'
import type { Lifetime } from './lifetime.ts'
import type { LentStage } from './drawing/stage.ts'

/** What grown-ups, or a picture code, have allowed. */
interface Allowed {
  /** Levels up to this one are open, won or not. */
  openLevels: number
  /** In a library, where visits are short, a game may open a taste of its later parts. */
  tasters: boolean
  thinkingTime: boolean
  music: boolean
  /** A teacher has chosen what is asked. */
  isAssigned: boolean
}

/** One of the children who are playing side by side. */
export interface Seat {
  player: PlayerCard
  questions: QuestionSource
}

interface GameServices {
  allowed: Allowed
  stage: LentStage
  questions: QuestionSource
  /** Lets the child choose a grade, and a focus that has questions of this size. Null in front of a class. */
  chooseLevel: ((size: Size) => void) | null
  /** Empty for a child who is playing alone. */
  seats: readonly Seat[]
  /** Leaves to choose who will play side by side. The game is then opened again with their seats. */
  gather: () => void
  player: PlayerCard
  scores: { post(score: number): void; table(): Promise<ScoreTable> }
  /** The level that a shortcut asked for. */
  level: number | null
  /** What another child has made, if a link brought it. */
  code: string | null
  /** Where the browser build is, for making such links. Null if that is not known. */
  webAddress: string | null
  /** What classmates have made, or null for a child who is in no class. It reads signals, as `stickers` does. */
  classShelf: () => readonly Shelved[] | null
  /** The ids of the skills that the child has mastered, the first first. */
  stickers: () => readonly string[]
  /** Days since 1970, by the station's own date. */
  today: () => number
  /** Leaves for one of the game's picture books. */
  readBook: (book: string) => void
  seed: number
  /** Ends when the child leaves the game. */
  lifetime: Lifetime
  play: (sound: Sound) => void
  /** Repaints a still scene. */
  redraw: () => void
  resume: () => void
}

/** Setting it saves it. */
interface Slot<Value> {
  readonly value: Value
  set(value: Value): void
}

export interface GameContext<Save, Settings> extends GameServices {
  save: Slot<Save>
  settings: Slot<Settings>
}

export interface RunningGame {
  Hud: ComponentType
  /** The game's own part of the pause card. */
  PauseMenu: ComponentType
  controls: Controls
  tune: Tune
  /** For a game with a music button of its own. */
  wantsMusic?: ReadonlySignal<boolean>
  /** Only `playing` takes input or pauses by itself, and `still` draws no frames. */
  activity: ReadonlySignal<'playing' | 'animating' | 'still'>
  /** On its start card or map. Only there does its save take in what has come from another device. */
  isAtStart?: ReadonlySignal<boolean>
  saveArrived?(): void
  /** Starts it playing by itself, for the attract screen. What it returns is called before each tick. */
  demonstrate?(): () => void
  tick(): void
  draw(blend: number, seconds: number): void
  /** Plain data, for `window.playshelf.snapshot()`. */
  state(): unknown
}

/** What grown-ups need, to look over what children have made in a game. */
export interface Creations {
  /** The codes of what a child has offered to their class. */
  offeredIn: (saves: SaveCopies) => string[]
  Preview: ComponentType<{ code: string }>
}

export interface BookcaseProps {
  saves: SaveCopies
  /** A grown-up has opened everything. */
  areAllOpen: boolean
  /** The book to open at once. */
  book: string | null
  voice: Voice
  play: (sound: Sound) => void
  onBack: () => void
}

interface Manifest<Save, Settings> {
  id: string
  title: Phrase
  Cover: ComponentType
  /** The colour of the book's binding. */
  binding: string
  levels: number
  /** How several children play it at a whiteboard. */
  together: 'side-by-side' | 'in-turns'
  save: SaveRules<Save, Settings>
  creations?: () => Promise<Creations>
  /** For a game that earns picture books, which stand on the shelf beside it. */
  books?: () => Promise<{ Bookcase: ComponentType<BookcaseProps> }>
  load(): Promise<{ start: (context: GameContext<Save, Settings>) => RunningGame }>
}

/** A manifest with its types checked and put away, so that all games fit in one catalog. */
export interface Game extends Pick<
  Manifest<unknown, unknown>,
  'id' | 'title' | 'Cover' | 'binding' | 'levels' | 'together' | 'creations' | 'books'
> {
  canRead(saves: SaveCopies): boolean
  reached(saves: SaveCopies): number
  load(): Promise<
    (
      services: GameServices,
      /** It may read signals. */
      saves: () => SaveCopies,
      store: (data: GameData, merged: string[]) => void,
    ) => RunningGame
  >
}

export function defineGame<Save, Settings>({ save: rules, ...manifest }: Manifest<Save, Settings>): Game {
  return {
    ...manifest,
    canRead: (saves) => readSaves(rules, saves).merged.length > 0,
    reached: (saves) => Math.min(manifest.levels, rules.reached(readSaves(rules, saves).save)),
    async load() {
      const { start } = await manifest.load()
      return (services, saves, store) => {
        let read = readSaves(rules, saves())
        const [save, settings] = [signal(read.save), signal(read.settings)]
        const held = () => ({ format: read.format, save: save.peek(), settings: settings.peek() })
        const changed = () => store(held(), read.merged)
        const running = start({ ...services, save: slot(save, changed), settings: slot(settings, changed) })
        let known = saves()
        services.lifetime.follow(() => {
          if (!running.isAtStart?.value || saves() === known) return
          known = saves()
          read = readSaves(rules, known)
          const before = JSON.stringify(held())
          save.value = read.save
          settings.value = read.settings
          if (JSON.stringify(held()) !== before) untracked(() => running.saveArrived?.())
        })
        return running
      }
    },
  }
}

function slot<Value>(current: Signal<Value>, changed: () => void): Slot<Value> {
  return {
    get value() {
      return current.value
    },
    set(value) {
      current.value = value
      changed()
    },
  }
}
