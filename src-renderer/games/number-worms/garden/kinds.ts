// How each kind of thing looks, moves and sounds when it is touched.
import { bell, marimba, pizzicato, type Instrument } from '#engine/audio/instruments.ts'
import { tone, type Sound } from '#engine/audio/synth.ts'
import { hertzOf } from '#engine/audio/tune.ts'
import type { PictureName } from '#shared/pictures.ts'
import { SOUNDS } from '../view/sounds.ts'
import type { Kind } from './things.ts'
import type { MOVING_PARTS } from './toy-models.ts'

export const notes =
  (instrument: Instrument, names: string, apart = 0.09): Sound =>
  (out, at) => {
    for (const [index, name] of names.split(' ').entries())
      instrument(out, at + index * apart, hertzOf(name), 0.26)
  }

export const calls =
  (count: number, hertz: number, slideTo: number): Sound =>
  (out, at) => {
    for (let call = 0; call < count; call++)
      tone(out, at + call * 0.14, { hertz, slideTo, volume: 0.22, seconds: 0.11, wave: 'triangle' })
  }

interface Look {
  picture: PictureName
  /** How high a finger may land and still mean it. */
  height: number
  sound: Sound
  /** Of what flies from it. */
  colour: string
  part?: readonly [
    keyof typeof MOVING_PARTS,
    'spin' | 'swing' | 'leap' | 'circle',
    x: number,
    y: number,
    z: number,
  ]
}

const look = (
  picture: PictureName,
  height: number,
  sound: Sound,
  colour: string,
  part?: Look['part'],
): Look => ({ picture, height, sound, colour, ...(part && { part }) })

export const KINDS: Record<Kind, Look> = {
  appleTree: look('red-apple', 2.8, SOUNDS.swish, '#3fb854'),
  orangeTree: look('tangerine', 2.8, SOUNDS.swish, '#3fb854'),
  plumTree: look('grapes', 2.8, SOUNDS.swish, '#6ccb3f'),
  house: look('hut', 1.9, notes(bell, 'E6 C6', 0.35), '#ffcb2e'),
  pond: look('duck', 0.7, SOUNDS.splash, '#c9f2ff', ['duck', 'leap', 0.2, 0.05, -0.1]),
  flowers: look('blossom', 0.9, notes(bell, 'G5 C6 E6'), '#ff6fa5'),
  drum: look('drum', 1, SOUNDS.bonk, '#ffcb2e'),
  windmill: look('wheel', 2.7, SOUNDS.swish, '#ffffff', ['sails', 'spin', 0, 1.65, 0.45]),
  trampoline: look('hollow-red-circle', 1.2, SOUNDS.boing, '#e63774', ['ball', 'leap', 0, 0.82, 0]),
  xylophone: look('musical-keyboard', 0.6, notes(marimba, 'C5 D5 E5 G5 A5 C6'), '#2f9bf0'),
  swing: look('playground-slide', 2, calls(2, 500, 900), '#ffcb2e', ['seat', 'swing', 0, 1.9, 0]),
  fountain: look('fountain', 1.5, SOUNDS.splash, '#c9f2ff', ['jet', 'leap', 0, 1.25, 0]),
  snail: look('snail', 1.3, SOUNDS.burrow, '#c3a6ff'),
  birdhouse: look('bird', 2.4, calls(4, 1900, 2600), '#ff6fa5', ['bird', 'circle', 0, 0.95, 0.55]),
  rocket: look('rocket', 2.2, SOUNDS.slideWhistle, '#ff8a1e', ['rocket', 'leap', 0, 0.1, 0]),
  rainbow: look('rainbow', 2, notes(bell, 'C5 E5 G5 C6 E6 G6 C7'), '#ffd93b'),
  sunflower: look('sunflower', 2.4, notes(marimba, 'C5 G5 C6'), '#ffc400'),
  tulips: look('tulip', 1, notes(bell, 'A5 C6 D6'), '#ff6fa5'),
  toadstool: look('mushroom', 1.1, SOUNDS.boing, '#f0413d'),
  bush: look('blueberries', 1.2, SOUNDS.sprout, '#b388ff'),
  carrots: look('carrot', 0.9, SOUNDS.chirp, '#ff7f1e'),
  beehive: look('honeybee', 1.4, calls(3, 190, 230), '#ffc93b', ['bee', 'circle', 0.3, 1.5, 0.3]),
  pumpkin: look('jack-o-lantern', 1, notes(pizzicato, 'C3 G3 C4'), '#ff7417'),
  pine: look('evergreen-tree', 2.8, SOUNDS.swish, '#2fa85a'),
  cabbage: look('leafy-green', 0.8, notes(pizzicato, 'E4 G4'), '#c4f08a'),
  lantern: look('red-paper-lantern', 2.2, notes(bell, 'G6 E6 G6'), '#fff59a'),
  tree: look('cherry-blossom', 2.6, notes(bell, 'C6 A5 G5 E5'), '#ffc0da'),
  wateringCan: look('shower', 1.2, SOUNDS.splash, '#c9f2ff'),
}
