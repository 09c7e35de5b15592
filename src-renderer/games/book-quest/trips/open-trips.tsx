// Everything that the three trips add to the game. It is loaded when one is chosen.
import { signal } from '@preact/signals'
import { Vector3 } from 'three'
import type { Point } from '#engine/gestures.ts'
import { VERDICT_SOUNDS } from '#quiz/sounds.ts'
import type { TripsOpener } from '../trips.ts'
import { taleOf } from '../rules/prizes.ts'
import { BURSTS } from '../view/bursts.ts'
import type { Triple } from '../models/sculpt.ts'
import { SOUNDS } from '../view/sounds.ts'
import { ErrandHud, type PlacedLabel } from './errand-hud.tsx'
import { layoutOf, type Layout } from './errand-layout.ts'
import { ErrandView } from './errand-view.ts'
import { Errand } from './errand.ts'
import { TRIP_LOOKS } from './looks.ts'
import { friendAt, tripPlaceAt } from './plans.ts'
import { TRIP_SCENERY } from './scenery-models.ts'
import { TRIP_THINGS } from './thing-models.ts'
import { WeatherView } from './weather-view.ts'

const TAP_PIXELS = 70
const SMALLEST_LABEL_PIXELS = 12

export const openTrips: TripsOpener = ({ stage, questions, play }, { kit, sparks, camera }, random) => {
  const [view, weather] = [new ErrandView(kit), new WeatherView(kit, sparks)]
  const latest = signal<{ errand: Errand } | null>(null)
  const labels = signal<readonly PlacedLabel[]>([])
  const trayPixels = signal(0)
  let layout: Layout | null = null
  /** One that is put off goes on where it was, so that closing it is no way round a miss. */
  let unfinished: { state: object; errand: Errand } | null = null

  function onScreen(place: Triple): Point {
    const { width, height } = stage.size.peek()
    const { x, y } = new Vector3(...place).project(camera)
    return { x: Math.round(((x + 1) / 2) * width), y: Math.round(((1 - y) / 2) * height) }
  }

  function placeLabels(): void {
    const placed = (layout?.labels ?? []).map(({ at: [x, y, z], text, size, onPlate = false }) => ({
      ...onScreen([x, y, z]),
      text,
      onPlate,
      pixels: Math.max(SMALLEST_LABEL_PIXELS, onScreen([x + size, y, z]).x - onScreen([x, y, z]).x),
    }))
    if (JSON.stringify(placed) !== JSON.stringify(labels.peek())) labels.value = placed
  }

  function tap({ x, y }: Point): void {
    const errand = latest.peek()?.errand
    const [nearest] = (layout?.handles ?? [])
      .map(({ at, touch }) => ({ touch, pixels: Math.hypot(onScreen(at).x - x, onScreen(at).y - y) }))
      .filter(({ pixels }) => pixels < TAP_PIXELS)
      .sort((a, b) => a.pixels - b.pixels)
    if (errand) nearest?.touch(errand)
  }

  return {
    placeAt: tripPlaceAt,
    models: { looks: TRIP_LOOKS, scenery: TRIP_SCENERY, things: TRIP_THINGS },
    beginErrand(state, kind, onFinished) {
      const errand: Errand =
        unfinished?.state === state
          ? unfinished.errand
          : new Errand(kind, taleOf(state.level), questions, random, (news) => {
              latest.value = { errand }
              if (news === 'moved') play(SOUNDS.bop)
              if (news === 'too-little' || news === 'too-much') play(VERDICT_SOUNDS.wrong)
              if (news === 'right') play(VERDICT_SOUNDS.right)
              if (news === 'right') sparks.burst([friendAt(kind).x, 1.2, friendAt(kind).z], BURSTS.prize)
              if (news !== 'finished') return
              unfinished = null
              onFinished()
            })
      unfinished = { state, errand }
      latest.value = { errand }
      return {
        tick: () => errand.tick(),
        shot: (now) =>
          view.shot(
            layoutOf(kind, errand),
            stage.size.peek(),
            trayPixels.peek(),
            now,
            errand.stage === 'cheering',
          ),
        Hud: ({ onClose }) => (
          <ErrandHud latest={latest} labels={labels} trayPixels={trayPixels} onTap={tap} onClose={onClose} />
        ),
        shown: () => errand.shown,
      }
    },
    draw(frame) {
      const { place, level } = frame.state
      const errand = frame.shot?.framing ? (latest.peek()?.errand ?? null) : null
      layout = place.errand ? layoutOf(place.errand, errand) : null
      view.draw(layout, taleOf(level), frame.seconds, errand?.stage === 'carrying')
      weather.draw(frame, camera)
      if (errand) placeLabels()
    },
  }
}
