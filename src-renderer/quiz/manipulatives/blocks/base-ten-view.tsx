// Blocks to build a number with, or to add to and trade freely.
import { ChevronsLeftRight, Minus, Plus } from 'lucide-preact'
import { useState } from 'preact/hooks'
import {
  afterBaseTenMove,
  type BaseTen,
  type BaseTenMove,
} from '#shared/learning/figures/manipulatives/base-ten.ts'
import { heapsOf } from '#shared/learning/figures/written-methods/block-sum.ts'
import { methodsSection, placeName } from '#shared/learning/figures/written-methods/messages.ts'
import { StartAgain, StepButton } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { MoveButton, movesOf, type Moves } from '../kit/moves.tsx'
import { countingNote, MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { BLOCK_SOUNDS } from './block-sounds.ts'
import { Block, BlockIcon, CUBE } from './block.tsx'
import { layOutMat, placeAt, type Lane } from './mat-layout.ts'
import { describeMat, Mat, someBlocks } from './mat.tsx'
import { paintOfPlace } from './place-paint.ts'
import { TradeButton } from './trade-button.tsx'

const { phrase } = methodsSection('blocks')

/** A phone has room for two buttons for each of so many places. Past that, one place is chosen at a time. */
const MOST_PAIRS = 3
/** From the ones up, the room that an answer's lanes start with, so that the first few blocks do not shift. */
const ROOM_TO_BUILD = [10, 5, 2]

function soundOf({ kind, place }: BaseTenMove, { places }: BaseTen) {
  if (kind === 'add') return countingNote(places[place] ?? 1)
  return kind === 'remove' ? MODEL_SOUNDS.drop : BLOCK_SOUNDS[kind]
}

function Stepper({ moves, place }: { moves: Moves<BaseTenMove>; place: number }) {
  const values = { blocks: someBlocks(1, place) }
  return (
    <span class="block-stepper" data-paint={paintOfPlace(place)}>
      <MoveButton
        moves={moves}
        move={{ kind: 'remove', place }}
        label={phrase('takeSome', values)}
        look="cream"
        minor
      >
        <Minus />
      </MoveButton>
      <MoveButton moves={moves} move={{ kind: 'add', place }} label={phrase('addSome', values)} look="cream">
        <Plus />
        <BlockIcon place={place} />
      </MoveButton>
    </span>
  )
}

/** What goes in an empty lane, for a child who cannot read its name. */
function Ghost({ lane: { place, unit, slot } }: { lane: Lane }) {
  return (
    <g class="block-ghost" transform={`translate(${slot(0).x} ${slot(0).y}) scale(${unit / CUBE})`}>
      <Block place={place} paint="white" />
    </g>
  )
}

export function BaseTenView(props: ViewProps<BaseTen>) {
  const { state, use } = props
  const { places } = state
  const heaps = heapsOf(state)
  const isAnswer = use === 'answer'

  const layoutIn = (room: Room) =>
    layOutMat(
      isAnswer ? places.map((count, place) => Math.max(count, ROOM_TO_BUILD[place] ?? 1)) : places,
      room,
    )
  const moves = movesOf(props, afterBaseTenMove, soundOf)
  const [picked, setPicked] = useState(places.length - 1)
  const chosen = Math.min(picked, places.length - 1)
  const hasPairs = isAnswer && places.length <= MOST_PAIRS

  const bundle = places.map((_, place): BaseTenMove => ({ kind: 'bundle', place })).find(moves.can)
  const trade = bundle ?? { kind: 'breakUp', place: Math.max(1, chosen) }
  const [handlers, drag] = useDrag({
    tap(at, room) {
      const place = placeAt(layoutIn(room), at)
      if (place === undefined) return
      setPicked(place)
      moves.make({ kind: isAnswer ? 'add' : place === bundle?.place ? 'bundle' : 'breakUp', place })
    },
    drop({ from, at }, room) {
      const [place, end] = [from, at].map((point) => placeAt(layoutIn(room), point))
      if (place === undefined || place === end) return
      moves.make({ kind: end === undefined ? 'remove' : end < place ? 'breakUp' : 'bundle', place })
    },
  })
  const isBundling = (place: number, room: Room) =>
    drag !== null &&
    (placeAt(layoutIn(room), drag.at) ?? place) > place &&
    moves.can({ kind: 'bundle', place })

  const controls =
    use !== 'watch' &&
    (hasPairs ? (
      places.map((_, place) => <Stepper key={place} moves={moves} place={place} />).reverse()
    ) : (
      <>
        <StepButton
          label={phrase('otherPlace', { place: placeName(chosen) })}
          onPress={() => setPicked((chosen + places.length - 1) % places.length)}
        >
          <ChevronsLeftRight />
        </StepButton>
        <Stepper moves={moves} place={chosen} />
        {!isAnswer && places.length > 1 && (
          <TradeButton
            kind={bundle ? 'bundle' : 'breakUp'}
            place={trade.place}
            spent={!moves.can(trade)}
            onPress={() => moves.make(trade)}
          />
        )}
        <StartAgain {...props} />
      </>
    ))
  return (
    <Frame controls={controls}>
      <Scene description={describeMat(places)} drag={use !== 'watch' && handlers}>
        {(room) => (
          <Mat
            heaps={heaps}
            showsCounts={!isAnswer}
            layout={layoutIn(room)}
            live={use === 'watch' || hasPairs ? null : chosen}
            drag={drag}
            inHand={(place) => heaps[place]?.slice(isBundling(place, room) ? -10 : -1) ?? []}
          >
            {isAnswer &&
              layoutIn(room).lanes.map(
                (lane) => places[lane.place] === 0 && <Ghost key={lane.place} lane={lane} />,
              )}
          </Mat>
        )}
      </Scene>
    </Frame>
  )
}
