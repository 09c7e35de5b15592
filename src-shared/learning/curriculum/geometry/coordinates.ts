// Points on a grid, and moving them.
import { oneOf } from '../../questions/draft.ts'
import { equation, point, power } from '../../math/expressions.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { eitherSign, twoDifferent } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const NAMES = ['A', 'B', 'C', 'D']
const grid = (min: number, max: number, points: readonly Point[]): Figure => ({
  kind: 'grid',
  min,
  max,
  points: points.map((at, index) => ({ at, name: NAMES[index] })),
})

export const COORDINATES = [
  defineSkill({
    id: 'read-coordinates',
    grade: '5',
    standards: ['5.G.A.1', '5.G.A.2'],
    focus: 'geometry',
    prerequisites: ['number-lines'],
    sticker: 'round-pushpin',
    write({ random, step, by, say }) {
      const [x, y] = twoDifferent(() => random.int(by(1, 0, 1), by(5, 9, 5)))
      const [across, up] = step === 3 ? twoDifferent(() => random.int(1, 4)) : [0, 0]
      const [a, b] = [x + across, y + up]
      const slip = a === 0 || b === 0 || Math.abs(a - b) === 1 ? 2 : 1
      return {
        words: say(step === 3 ? 'moved' : 'where', { across, up }),
        figure: grid(0, by(6, 10, 10), [[x, y]]),
        ...(step === 3
          ? oneOf(point(a, b), [
              ['order-swapped', point(x + up, y + across)],
              ['stopped-early', point(a, y)],
              ['stopped-early', point(x, b)],
            ])
          : oneOf(point(a, b), [['order-swapped', point(b, a)], point(a + slip, b), point(b, a + slip)])),
        workedSteps: [
          say('read', { x, y }),
          ...(step === 3 ? [equation(x, '+', across), equation(y, '+', up)] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'four-quadrants',
    grade: '6',
    standards: ['6.NS.C.6', '6.NS.C.8'],
    focus: 'geometry',
    prerequisites: ['read-coordinates', 'below-zero'],
    sticker: 'globe-with-meridians',
    write({ random, step, by, say }) {
      const [a, b] = twoDifferent(() => random.int(1, by(4, 4, 12)))
      if (step === 1) {
        const [x, y] = random.pick([
          [-a, b],
          [a, -b],
          [-a, -b],
        ] as const)
        return {
          words: say('where'),
          figure: grid(-5, 5, [[x, y]]),
          ...oneOf(point(x, y), [
            ['order-swapped', point(y, x)],
            ...(random.chance(0.5) ? [point(-x, y), point(y, -x)] : [point(x, -y), point(-y, x)]),
          ]),
          workedSteps: [say('read', { x: a, y: b, left: String(x < 0), down: String(y < 0) })],
        }
      }
      const level = eitherSign(random, random.int(1, 4))
      const [first, second]: [Point, Point] = random.chance(0.5)
        ? [
            [-a, level],
            [b, level],
          ]
        : [
            [level, -a],
            [level, b],
          ]
      return {
        ...(step === 2
          ? { words: say('shown'), figure: grid(-5, 5, [first, second]) }
          : { words: say('told', { first: point(...first), second: point(...second) }) }),
        answer: a + b,
        mistakes: [
          ['signs-ignored', Math.abs(a - b)],
          ['marks-counted', a + b + 1],
        ],
        workedSteps: [say('axis', { a, b }), equation(a, '+', b)],
      }
    },
  }),
  defineSkill({
    id: 'transformations',
    grade: '8',
    standards: ['8.G.A.3'],
    focus: 'geometry',
    prerequisites: ['four-quadrants', 'add-signed-numbers'],
    sticker: 'cyclone',
    write({ random, step, say }) {
      const [a, b] = twoDifferent(() => random.int(1, 4))
      const [x, y] = [eitherSign(random, a), eitherSign(random, b)]
      const figure = grid(-5, 5, [[x, y]])
      const starts = say('starts', { at: point(x, y) })
      if (step === 1) {
        const [across, down] = [eitherSign(random, random.int(2, 5)), random.int(2, 5)]
        return {
          words: say('slide', { across: Math.abs(across), left: String(across < 0), down }),
          figure,
          ...oneOf(point(x + across, y - down), [
            ['signs-ignored', point(x + across, y + down)],
            ['signs-ignored', point(x - across, y - down)],
            ['signs-ignored', point(x - across, y + down)],
          ]),
          workedSteps: [
            starts,
            equation(x, across < 0 ? '−' : '+', Math.abs(across)),
            equation(y, '−', down),
          ],
        }
      }
      const images = {
        x: point(x, -y),
        y: point(-x, y),
        90: point(-y, x),
        180: point(-x, -y),
        270: point(y, -x),
      }
      if (step === 2) {
        const [axis, other] = random.pick([
          ['x', 'y'],
          ['y', 'x'],
        ] as const)
        return {
          words: say('flip', { axis }),
          figure,
          ...oneOf(images[axis], [['opposite-picked', images[other]], images[180], images[90]]),
          workedSteps: [starts, say('flipped')],
        }
      }
      const degrees = random.pick([90, 180] as const)
      return {
        words: say('turn', { degrees }),
        figure,
        ...oneOf(images[degrees], [images[270], images[degrees === 90 ? 180 : 90], images.y]),
        workedSteps: [starts, say('turned', { degrees })],
      }
    },
  }),
  defineSkill({
    id: 'distance-between-points',
    grade: '8',
    standards: ['8.G.B.8'],
    focus: 'geometry',
    prerequisites: ['pythagoras', 'four-quadrants'],
    sticker: 'airplane',
    write({ random, step, by, within, say }) {
      const [short, long, answer] = random.pick(
        by(
          [
            [3, 4, 5],
            [6, 8, 10],
          ],
          [
            [3, 4, 5],
            [6, 8, 10],
            [5, 12, 13],
            [9, 12, 15],
          ],
          [
            [6, 8, 10],
            [5, 12, 13],
            [9, 12, 15],
            [8, 15, 17],
          ],
        ),
      )
      const [across, up] = random.chance(0.5) ? [short, long] : [long, short]
      const start = (reach: number) => within([0, 10 - Math.min(reach, 10)], [0, 6], [-6, -1])
      const first: Point = [start(across), start(up)]
      const second: Point = [first[0] + across, first[1] + up]
      return {
        ...(step === 1
          ? { words: say('shown'), figure: grid(0, 10, [first, second]) }
          : { words: say('told', { first: point(...first), second: point(...second) }) }),
        answer,
        mistakes: [
          ['sides-added', across + up],
          ['stopped-early', answer ** 2],
        ],
        workedSteps: [
          say('legs', { across, up }),
          `${power(across, 2)} + ${power(up, 2)} = ${answer ** 2}`,
          `√${answer ** 2} = ${answer}`,
        ],
      }
    },
  }),
]
