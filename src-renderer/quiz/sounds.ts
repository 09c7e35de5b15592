import { bell, marimba } from '#engine/audio/instruments.ts'
import { captioned, tone, type Sound } from '#engine/audio/synth.ts'
import { hertzOf } from '#engine/audio/tune.ts'
import { messages } from './messages.ts'

export const QUIZ_SOUNDS = {
  ding: (out, at) => {
    for (const [index, note] of ['C6', 'E6', 'G6'].entries())
      bell(out, at + index * 0.035, hertzOf(note), 0.17)
  },
  buzzer: (out, at) => {
    for (const [index, hertz] of [208, 175].entries())
      tone(out, at + index * 0.16, {
        hertz,
        volume: 0.3,
        seconds: 0.22,
        wave: 'triangle',
        attack: 0.02,
        hold: 0.08,
      })
  },
  idea: (out, at) => {
    for (const [index, note] of ['G5', 'D6'].entries()) marimba(out, at + index * 0.09, hertzOf(note), 0.24)
  },
  sticker: (out, at) => {
    for (const [index, note] of ['G5', 'C6', 'E6', 'G6', 'C7'].entries())
      marimba(out, at + 0.45 + index * 0.09, hertzOf(note), 0.24)
  },
} satisfies Record<string, Sound>

export const VERDICT_SOUNDS = {
  right: captioned(messages.phrase('chime'), QUIZ_SOUNDS.ding),
  planned: captioned(messages.phrase('chime'), QUIZ_SOUNDS.idea),
  wrong: captioned(messages.phrase('buzz'), QUIZ_SOUNDS.buzzer),
}
