// What each event sounds and feels like.
import { captioned, type Sound } from '#engine/audio/synth.ts'
import { buzz } from '#engine/haptics.ts'
import { messages } from '../messages.ts'
import type { GameEvent, State } from '../rules/state.ts'
import type { Tool } from '../rules/tools.ts'
import { SOUNDS } from './sounds.ts'

const { phrase } = messages
const PLACING_BUZZ_MS = 50
const AT_WORK: Record<Tool, Sound> = {
  dynamite: captioned(phrase('heardFuse'), SOUNDS.fuse),
  ladder: SOUNDS.hammering,
  bridge: SOUNDS.hammering,
  umbrella: SOUNDS.place,
  drill: SOUNDS.rumble,
}
const ON_FINISHING: Partial<Record<Tool, Sound>> = {
  dynamite: captioned(phrase('heardBoom'), SOUNDS.boom),
  drill: SOUNDS.rumble,
}
const PLAIN: Partial<Record<GameEvent['kind'], Sound>> = {
  began: SOUNDS.hup,
  danger: captioned(phrase('danger'), SOUNDS.ohNo),
  cheered: captioned(phrase('cheered'), SOUNDS.yippee),
  bounced: SOUNDS.boing,
  'opened-umbrella': SOUNDS.whoosh,
  switched: captioned(phrase('heardSwitch'), SOUNDS.clunk),
  lost: captioned(phrase('heardPuff'), SOUNDS.puff),
  set: SOUNDS.hammering,
  sorted: SOUNDS.whoosh,
  lifted: SOUNDS.yippee,
  placed: SOUNDS.place,
  returned: SOUNDS.whoosh,
}

export function feel(event: GameEvent, { ending }: State, play: (sound: Sound) => void): void {
  const sounds = [
    PLAIN[event.kind],
    event.kind === 'began' && AT_WORK[event.job.tool],
    event.kind === 'worked' && ON_FINISHING[event.job.tool],
    event.kind === 'ended' && ending && SOUNDS[ending],
  ]
  for (const sound of sounds) if (sound) play(sound)
  if (event.kind === 'placed') buzz(PLACING_BUZZ_MS)
}
