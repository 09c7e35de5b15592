// The sound and buzz of each thing that happens.
import type { Sound } from '#engine/audio/synth.ts'
import { buzz } from '#engine/haptics.ts'
import type { Happening } from '../rules/state.ts'
import { SOUNDS, THING_SOUNDS } from './sounds.ts'

const SOUND_OF: Partial<Record<Happening['kind'], Sound>> = {
  stepped: SOUNDS.step,
  threw: SOUNDS.toss,
  'bug-sprang': SOUNDS.boing,
  'bug-hit': SOUNDS.bop,
  'bug-left': SOUNDS.giggle,
  bumped: SOUNDS.bump,
  'out-of-hearts': SOUNDS.breath,
  'read-clue': SOUNDS.clue,
  'shown-the-way': SOUNDS.clue,
  unlocked: SOUNDS.unlock,
  'ring-locked': SOUNDS.locked,
  'found-page': SOUNDS.page,
  'through-ring': SOUNDS.ring,
}

export function feel(happening: Happening, play: (sound: Sound) => void): void {
  const sound = happening.kind === 'used' ? THING_SOUNDS[happening.what] : SOUND_OF[happening.kind]
  if (sound) play(sound)
  if ('star' in happening && happening.star) play(SOUNDS.star)
  if (happening.kind === 'bumped' || happening.kind === 'bug-left') buzz(50)
}
