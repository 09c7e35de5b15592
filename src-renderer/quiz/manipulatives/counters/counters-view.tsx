// Counters to count, cross out, slide into ten frames or share out.
import { Minus, Plus } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import {
  afterCountersMove,
  countersLeft,
  nextGroup,
  type Counters,
  type CountersMove,
} from '#shared/learning/figures/manipulatives/counters.ts'
import { methodsSection } from '#shared/learning/figures/written-methods/messages.ts'
import { sentences } from '#shared/learning/figures/written-methods/paper.ts'
import { sum } from '#shared/sum.ts'
import { Readout, StartAgain, StepButton } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { movesOf } from '../kit/moves.tsx'

import { countingNote, MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { Counter } from './counter.tsx'
import { isInside, layOutCounters } from './counters-layout.ts'
import { counterAt, countersIn, lookOfGroup, Tabletop } from './tabletop.tsx'

const { phrase } = methodsSection('counters')

type Tool = CountersMove['kind']

const LOOKS = { place: 'green', takeBack: 'berry', count: 'blue', crossOut: 'sun' } as const

const crossedIn = ({ groups }: Counters) => sum(groups.map(({ crossedOut = 0 }) => crossedOut))

const describe = ({ layout, groups, pile = 0 }: Counters) =>
  sentences(
    phrase(layout),
    ...groups.map(({ count, crossedOut = 0, hidden = 0 }) =>
      phrase('group', { count: count - hidden, crossedOut, hidden }),
    ),
    pile > 0 && phrase('pile', { pile }),
  )

function soundOf({ kind }: CountersMove, next: Counters) {
  if (kind === 'count') return countingNote(next.counted ?? 1)
  if (kind === 'place') return countingNote(countersLeft(next))
  return kind === 'crossOut' ? MODEL_SOUNDS.snip : MODEL_SOUNDS.drop
}

export function CountersView(props: ViewProps<Counters>) {
  const { state, use } = props
  const { groups, pile, picture, placed = [], counted = 0 } = state
  const isAnswer = use === 'answer'
  const onPlates = state.layout === 'plates'

  const layoutIn = (room: Room) => layOutCounters(state, room, isAnswer)

  const moves = movesOf(props, afterCountersMove, soundOf)
  const hasEmptyPlace = groups.some(({ hidden }) => hidden)
  const canPlace = moves.can({ kind: 'place' }) && (isAnswer || hasEmptyPlace || pile !== undefined)
  const can = (kind: Tool) => (kind === 'place' ? canPlace : moves.can({ kind }))
  const [lastUsed, setLastUsed] = useState<Tool | null>(null)
  function make(move: CountersMove): void {
    if (!can(move.kind)) return
    setLastUsed(move.kind)
    moves.make(move)
  }

  function under(point: Point, room: Room) {
    const layout = layoutIn(room)
    const holder = layout.holders.findIndex((box) => isInside(box, point))
    return {
      isHeld: holder >= 0,
      plate: onPlates && holder >= 0 ? holder : undefined,
      counter: counterAt(countersIn(state, layout), layout, point),
    }
  }
  const [handlers, drag] = useDrag({
    tap(at, room) {
      const { counter, plate } = under(at, room)
      if (counter && isAnswer) make({ kind: 'takeBack' })
      else if (counter && lastUsed === 'crossOut') make({ kind: 'crossOut', group: counter.group })
      else if (canPlace && (!counter || onPlates)) make({ kind: 'place', group: plate })
      else if (!isAnswer) make({ kind: 'count' })
    },
    drop({ from, at }, room) {
      const [start, end] = [under(from, room), under(at, room)]
      if (start.counter && !end.isHeld)
        make(isAnswer ? { kind: 'takeBack' } : { kind: 'crossOut', group: start.counter.group })
      if (!start.isHeld && end.isHeld) make({ kind: 'place', group: end.plate })
    },
  })

  const button = (kind: Tool, icon: ComponentChildren) => (
    <StepButton label={phrase(kind)} look={LOOKS[kind]} spent={!can(kind)} onPress={() => make({ kind })}>
      {icon}
    </StepButton>
  )
  const sample = (look: 'here' | 'crossedOut') => (
    <svg class="counter-icon" viewBox="-20 -19 40 40" aria-hidden="true">
      <Counter
        size={40}
        group={look === 'here' ? lookOfGroup(state, nextGroup(state)) : 0}
        look={look}
        picture={picture}
      />
    </svg>
  )
  const tally =
    lastUsed === 'crossOut'
      ? `− ${crossedIn(state)}`
      : lastUsed === 'place'
        ? `+ ${placed.length}`
        : String(counted)
  const controls = use !== 'watch' && (
    <>
      {isAnswer && button('takeBack', <Minus />)}
      {(isAnswer || canPlace || placed.length > 0) &&
        button(
          'place',
          <>
            <Plus />
            {sample('here')}
          </>,
        )}
      {!isAnswer && button('count', '1 2 3')}
      {!isAnswer && pile === undefined && button('crossOut', sample('crossedOut'))}
      {!isAnswer && <Readout text={tally} />}
      <StartAgain {...props} />
    </>
  )
  return (
    <Frame ground="meadow" controls={controls}>
      <Scene description={describe(state)} drag={use !== 'watch' && handlers}>
        {(room) => <Tabletop state={state} layout={layoutIn(room)} drag={drag} canPlace={canPlace} />}
      </Scene>
    </Frame>
  )
}
