// Joins the garden's parts. It is loaded when its door is first opened.
import { computed, signal } from '@preact/signals'
import { bell, marimba } from '#engine/audio/instruments.ts'
import { captioned, type Sound } from '#engine/audio/synth.ts'
import type { OpenGarden } from '../hud/garden-door.tsx'
import type { Context } from '../play.ts'
import { WIDTH } from '../rules/lawn.ts'
import { Board, type Area } from '../view/board.ts'
import { crunchAndDing, SOUNDS } from '../view/sounds.ts'
import { Garden } from './garden.ts'
import { GardenHud } from './hud.tsx'
import { calls, KINDS, notes } from './kinds.ts'
import { gardenMessages } from './messages.ts'
import { GardenScene } from './scene.ts'
import type { Happening } from './toy.ts'

/** No two of these clash, however they are hammered. */
const SCALE = 'C4 D4 E4 G4 A4 C5 D5 E5 G5 A5'.split(' ')
const GIGGLE = captioned(gardenMessages.phrase('heardGiggle'), calls(5, 820, 1250))

function soundOf(happening: Happening): Sound {
  if (happening.kind === 'poked') return KINDS[happening.thing.kind].sound
  if (happening.kind === 'ate') return crunchAndDing(happening.fruit.number)
  if ('fruit' in happening) return notes(marimba, SCALE[happening.fruit.number - 1] ?? 'C6')
  if (happening.kind === 'tickled') return GIGGLE
  if (happening.kind === 'counted-all') return SOUNDS.fanfare
  return notes(
    happening.kind === 'sprouted' ? marimba : bell,
    SCALE[Math.floor((happening.at.x / WIDTH) * SCALE.length)] ?? 'C6',
  )
}

export function openGarden(context: Context): OpenGarden {
  const area = signal<Area>({ left: 0, top: 0, ...context.stage.size.peek() })
  const board = computed(() => new Board(area.value, context.stage.size.value))
  const scene = new GardenScene(context.stage, context.lifetime)
  let happenings = 0
  const garden = new Garden(context, (happening) => {
    happenings++
    scene.react(happening, board.peek())
    context.play(soundOf(happening))
  })
  return {
    Hud: ({ onLeave }) => <GardenHud garden={garden} board={board.value} area={area} onLeave={onLeave} />,
    tick: () => garden.tick(),
    draw: (seconds) => scene.draw(garden, board.peek(), context.save.value.hat, seconds),
    state: () => ({
      mode: garden.mode.peek(),
      things: garden.things.peek(),
      held: garden.held.peek()?.id ?? null,
      cursor: garden.cursor.peek(),
      worm: garden.toy.worm,
      fruit: garden.toy.fruit,
      area: area.peek(),
      happenings,
    }),
  }
}
