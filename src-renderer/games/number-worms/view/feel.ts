// What each happening sounds and feels like.
import { captioned, type Sound } from '#engine/audio/synth.ts'
import { buzz } from '#engine/haptics.ts'
import { messages } from '../messages/messages.ts'
import type { Happening, State } from '../rules/state.ts'
import { crunchAndDing, SOUNDS } from './sounds.ts'

const { phrase } = messages
const FANFARE = captioned(phrase('heardFanfare'), SOUNDS.fanfare)
const BUZZ_MS = { eating: 50, gameOver: 400 }

const PLAIN_SOUNDS: Partial<Record<Happening['kind'], Sound>> = {
  laid: SOUNDS.sprout,
  turned: SOUNDS.swish,
  sent: SOUNDS.chirp,
  soured: captioned(phrase('heardBonk'), SOUNDS.bonk),
  crashed: captioned(phrase('heardBonk'), SOUNDS.bonk),
  'turned-aside': captioned(phrase('heardBoing'), SOUNDS.boing),
  'met-snail': captioned(phrase('heardBoing'), SOUNDS.boing),
  splashed: SOUNDS.splash,
  tunnelled: SOUNDS.burrow,
}

export function feel(happening: Happening, state: Readonly<State>, play: (sound: Sound) => void): void {
  const plain = PLAIN_SOUNDS[happening.kind]
  if (plain) play(plain)
  if (happening.kind === 'bit') buzz(BUZZ_MS.eating)
  if (happening.kind === 'fed') play(captioned(phrase('heardCrunch'), crunchAndDing(state.streak)))
  if (happening.kind !== 'ended') return
  if (happening.ending === 'won') return play(FANFARE)
  if (happening.ending === 'wall' || happening.ending === 'tail') play(SOUNDS.bonk)
  play(captioned(phrase('heardWhistle'), SOUNDS.slideWhistle))
  buzz(BUZZ_MS.gameOver)
}
