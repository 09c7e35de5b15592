// The horizon, hills, clouds and sun. They travel with the eye, so they never come nearer.
import { Color, type BufferGeometry } from 'three'
import { createRandom } from '#shared/random.ts'
import { sheet, type Corner } from './land.ts'
import type { Look } from '../view/looks.ts'
import { assemble, type Triple } from './sculpt.ts'

export const SKY_RADIUS = 100

const round = (share: number, radius: number, y: number): Triple => [
  -Math.sin(share * 2 * Math.PI) * radius,
  y,
  -Math.cos(share * 2 * Math.PI) * radius,
]
const ring = (count: number, corner: (share: number, index: number) => Corner) =>
  Array.from({ length: count + 1 }, (_, index) => corner(1 - index / count, index % count))

export function skyOf({ haze, hills, isNight, ...look }: Look): BufferGeometry[] {
  const random = createRandom(hills.height)
  const [hazy, sky, hill] = [new Color(haze), new Color(look.sky), new Color(hills.colour)]
  const peaks = Array.from(
    { length: 36 },
    (_, index) => hills.height * (0.72 + 0.2 * Math.sin(index * 1.22) + random.between(-0.1, 0.1)),
  )
  const range = sheet([
    ring(36, (share, index) => [round(share, SKY_RADIUS - 14, peaks[index] ?? 0), hill]),
    ring(36, (share) => [round(share, SKY_RADIUS - 14, -2), hazy]),
  ])
  const horizon = sheet([
    ring(12, (share) => [round(share, SKY_RADIUS, 40), sky]),
    ring(12, (share) => [round(share, SKY_RADIUS, 4), hazy]),
  ])
  const clouds = assemble((add) => {
    for (let star = 0; star < (isNight ? 70 : 0); star++) {
      const share = random.between(0, 1)
      add(
        'star',
        '#fff6c4',
        round(share, SKY_RADIUS - 20, random.between(14, 75)),
        random.between(1.2, 2.6),
        [0.4, share * 2 * Math.PI, 0],
      )
    }
    for (let cloud = 0; cloud < (isNight ? 0 : 11); cloud++) {
      const share = (cloud + random.between(0.2, 0.6)) / 11
      add.group(
        {
          at: round(share, SKY_RADIUS - 10, random.between(20, 36)),
          turn: [0, share * 2 * Math.PI, Math.PI],
          size: random.between(7, 11),
        },
        () => {
          for (const [x, size] of [
            [-0.65, 0.9],
            [0, 1.4],
            [0.7, 1],
          ] as const)
            add('smile', 'white', [x, 0, 0], size)
        },
      )
    }
    add.group({ at: round(0.895, SKY_RADIUS - 8, 37), turn: [0.3, 0.895 * 2 * Math.PI, 0] }, () => {
      add('disc', isNight ? '#fffbe0' : '#ffe14a', [0, 0, 0.5], 10, [Math.PI / 2, 0, 0])
      add('disc', isNight ? haze : '#fff6c4', [0, 0, 0], 14, [Math.PI / 2, 0, 0])
    })
  })
  return [range, clouds, horizon]
}
