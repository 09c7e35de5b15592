// A level as it is played, wherever it came from.
import type { Phrase } from '#shared/text/phrase.ts'
import type { Difficulty } from './generator/difficulties.ts'
import type { LevelFile } from './levels/level-file.ts'
import type { LevelName } from './levels/names.ts'
import type { Scenery } from './levels/worlds.ts'
import { animalWords, messages, placeWords } from './messages.ts'

export type Origin =
  | { kind: 'world' }
  /** `day` is set for the daily one. */
  | { kind: 'puzzle'; difficulty: Difficulty; day: number | null }
  | { kind: 'made'; id: string }
  | { kind: 'friend'; code: string }

export interface Level extends LevelFile {
  /** Zero outside the worlds. */
  number: number
  origin: Origin
  title: Phrase
  nudge: Phrase
  world: Scenery
}

export const titleOf = (name: LevelName | null): Phrase =>
  messages.phrase('levelName', {
    animal: animalWords.phrase(name?.animal ?? 'fox'),
    place: placeWords.phrase(name?.place ?? 'castle'),
  })

export const outsideTheWorlds = (file: LevelFile, origin: Origin): Level => ({
  ...file,
  origin,
  number: 0,
  title: titleOf(file.name),
  nudge: messages.phrase('anyNudge'),
  world: file.scenery ?? 'meadow',
})
