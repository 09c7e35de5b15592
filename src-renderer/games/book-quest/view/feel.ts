// The sound and buzz of each thing that happens.
import { captioned, type Sound } from '#engine/audio/synth.ts'
import { buzz } from '#engine/haptics.ts'
import { messages } from '../messages.ts'
import type { GameEvent } from '../rules/state.ts'
import { SOUNDS, THING_SOUNDS } from './sounds.ts'

const { phrase } = messages
const SOUND_OF: Partial<Record<GameEvent['kind'], Sound>> = {
  stepped: SOUNDS.step,
  threw: SOUNDS.toss,
  'bug-sprang': captioned(phrase('heardBug'), SOUNDS.boing),
  'bug-hit': SOUNDS.bop,
  'bug-left': captioned(phrase('heardGiggle'), SOUNDS.giggle),
  bumped: captioned(phrase('heardBump'), SOUNDS.bump),
  'out-of-hearts': SOUNDS.breath,
  'read-clue': SOUNDS.clue,
  'shown-the-way': SOUNDS.clue,
  unlocked: captioned(phrase('heardUnlock'), SOUNDS.unlock),
  'ring-locked': captioned(phrase('heardLocked'), SOUNDS.locked),
  'found-page': captioned(phrase('heardPage'), SOUNDS.page),
  'found-keepsake': captioned(phrase('heardKeepsake'), SOUNDS.unlock),
  kicked: SOUNDS.boing,
  'through-ring': SOUNDS.ring,
}

export function feel(event: GameEvent, play: (sound: Sound) => void): void {
  const sound = event.kind === 'used' ? THING_SOUNDS[event.what] : SOUND_OF[event.kind]
  if (sound) play(sound)
  if ('star' in event && event.star) play(SOUNDS.star)
  if (event.kind === 'bumped' || event.kind === 'bug-left') buzz(50)
}
