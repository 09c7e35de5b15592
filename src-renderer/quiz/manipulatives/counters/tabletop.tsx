// The counters as they lie, with their frames or plates and their tray.
import type { Point } from '#engine/gestures.ts'
import { nextGroup, presentIn, type Counters } from '#shared/learning/figures/manipulatives/counters.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { Travelling, useFormer, type Journey } from '../blocks/arrival.tsx'
import { At } from '../kit/pieces.tsx'
import type { Drag } from '../kit/use-drag.ts'
import { Counter, Plate, TenFrame } from './counter.tsx'
import { isInside, type CountersLayout } from './counters-layout.ts'

/** Crossed-out counters and empty places take no counting number. */
export function countersIn({ layout: kind, groups, counted = 0 }: Counters, layout: CountersLayout) {
  let [overall, number] = [0, 0]
  return groups.flatMap((each, group) =>
    run(0, each.count).map((index) => {
      const look =
        index < presentIn(each) ? 'here' : index < each.count - (each.hidden ?? 0) ? 'crossedOut' : 'hidden'
      return {
        id: `${kind === 'frames' ? overall++ : `${group} ${index}`} ${look === 'hidden'}`,
        group,
        look,
        number: look === 'here' && ++number <= counted ? number : undefined,
        at: layout.slot(group, index),
      } as const
    }),
  )
}

type Laid = ReturnType<typeof countersIn>[number]

export const counterAt = (counters: readonly Laid[], { square }: CountersLayout, { x, y }: Point) =>
  counters.find(
    ({ at, look }) => look === 'here' && Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= square / 2,
  )

/** Plates that are dealt from one pile all hold the same kind, as do the many plates of equal groups. */
export const lookOfGroup = ({ layout, groups, pile }: Counters, group: number): number =>
  layout === 'plates' && (pile !== undefined || groups.length > 3) ? 0 : group

interface Props {
  state: Counters
  layout: CountersLayout
  drag: Drag | null
  /** A drag that begins outside the frames or plates carries a loose one. */
  canPlace: boolean
}

export function Tabletop({ state, layout, drag, canPlace }: Props) {
  const { groups, pile, picture } = state
  const { square, holders, tray } = layout
  const onPlates = state.layout === 'plates'
  const backed = !onPlates && groups.length + Number(pile !== undefined) > 1
  const counters = countersIn(state, layout)
  const lifted = drag && counterAt(counters, layout, drag.from)
  const carried = drag && canPlace && !holders.some((box) => isInside(box, drag.from)) ? drag.at : null
  const looseCount = pile ?? Number(carried !== null)
  const loose = run(0, looseCount).map((index) => (index + 1 === looseCount && carried) || tray?.slot(index))

  const ids = counters.map(({ id }) => id)
  const former = useFormer({ loose, ids }, ids.join())
  const arrived = counters.filter(({ id, look }) => look !== 'hidden' && former?.ids.includes(id) === false)
  function journeyOf(counter: Laid): Journey | undefined {
    const order = arrived.indexOf(counter)
    const from = former?.loose.at(-1 - order) ?? { x: counter.at.x, y: counter.at.y - square }
    const end = { x: from.x - counter.at.x, y: from.y - counter.at.y }
    return order < 0 ? undefined : { look: 'lands', end, delay: order * Math.min(0.08, 1 / arrived.length) }
  }
  return (
    <>
      {holders.map((box, index) =>
        onPlates ? (
          <Plate key={index} box={box} square={square} isLit={carried !== null && isInside(box, carried)} />
        ) : (
          <TenFrame key={index} box={box} square={square} />
        ),
      )}
      {tray && (
        <rect
          class="counter-tray"
          x={tray.x}
          y={tray.y}
          width={tray.width}
          height={tray.height}
          rx={tray.square / 2}
        />
      )}
      <g>
        {counters.map((counter) => {
          const isHeld = drag !== null && counter === lifted
          return (
            <At key={counter.id} {...(isHeld ? drag.at : counter.at)} held={isHeld}>
              <Travelling journey={journeyOf(counter)}>
                <Counter
                  size={square}
                  group={lookOfGroup(state, counter.group)}
                  look={counter.look}
                  number={counter.number}
                  picture={picture}
                  backed={backed}
                />
              </Travelling>
            </At>
          )
        })}
      </g>
      <g>
        {loose.map(
          (at, index) =>
            at && (
              <At key={index} {...at} held={at === carried}>
                <Counter
                  size={at === carried ? square : (tray?.square ?? square)}
                  group={lookOfGroup(state, nextGroup(state))}
                  picture={picture}
                  backed={backed}
                />
              </At>
            ),
        )}
      </g>
    </>
  )
}
