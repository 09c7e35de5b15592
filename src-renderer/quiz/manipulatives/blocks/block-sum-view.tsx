// Blocks beside the written sum. Each move of the blocks writes its piece of the method.
import { useState } from 'preact/hooks'
import type { BaseTen, BlockSum } from '#shared/learning/figures/manipulatives/base-ten.ts'
import {
  afterBlockSumMove,
  heapsDuring,
  paperBeside,
  type BlockSumMove,
} from '#shared/learning/figures/written-methods/block-sum.ts'
import { methodsSection } from '#shared/learning/figures/written-methods/messages.ts'
import { sentences, type Paper, type Piece } from '#shared/learning/figures/written-methods/paper.ts'
import { digitAt, run } from '#shared/learning/math/numbers.ts'
import { StartAgain, StepButton } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'

import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { describePaper, Narration, Sheet } from '../written/sheet.tsx'
import { BLOCK_SOUNDS, countingOff } from './block-sounds.ts'
import { BlockIcon } from './block.tsx'
import { firstWaitingSlot, layOutMat, MAT, placeAt } from './mat-layout.ts'
import { describeMat, Mat, someBlocks } from './mat.tsx'
import { Shortfall } from './shortfall.tsx'
import { TradeButton } from './trade-button.tsx'

const { phrase } = methodsSection('blocks')

/** The paper's share of the scene's width, and its least and most in scene units. */
const PAPER = { share: 0.31, least: 84, most: 170 }

function paperIn({ width, height }: Room) {
  const across = clamp(width * PAPER.share, PAPER.least, PAPER.most)
  return { x: width - across, y: MAT.margin, width: across - MAT.margin, height: height - 2 * MAT.margin }
}

const isTrade = ({ action }: Piece) => action === 'breakUp' || action === 'bundle'

/** The most slots that each place needs at any point in the method. */
function slotsNeeded(sum: BlockSum, paper: Paper): number[] {
  const most: number[] = []
  for (const done of run(0, paper.pieces.length + 1))
    for (const [place, heap] of heapsDuring({ ...sum, done }, paper).entries()) {
      const waiting = heap.filter((block) => block.waiting).length
      const lying = heap.length - waiting
      most[place] = Math.max(most[place] ?? 0, waiting ? firstWaitingSlot(place, lying) + waiting : lying)
    }
  return most
}

export function BlockSumView({ sum, ...props }: ViewProps<BaseTen> & { sum: BlockSum }) {
  const { state, use, onChange, play } = props
  const { operator, bottom, done } = sum
  const paper = paperBeside(sum)
  const heaps = heapsDuring(sum, paper)
  const isWatched = use === 'watch'

  const slots = slotsNeeded(sum, paper)
  const layoutIn = (room: Room) => layOutMat(slots, { ...room, width: paperIn(room).x })

  const toDo = paper.pieces.slice(done)
  const [next] = toDo
  const column = toDo.find((piece) => !isTrade(piece))
  const trade = toDo.find(isTrade) ?? paper.pieces.findLast(isTrade)
  const place = (column ?? paper.pieces.at(-1))?.place ?? 0
  const needs = digitAt(bottom, place)

  const [refusals, setRefusals] = useState({ done, times: 0 })
  const wanted = refusals.done === done && trade === next ? refusals.times : 0
  function attempt(move: BlockSumMove | undefined): void {
    if (!move || !next) return
    const after = afterBlockSumMove(state, move)
    const { action } = move
    if (after === state) play(BLOCK_SOUNDS.cannot)
    else play(action === 'breakUp' || action === 'bundle' ? BLOCK_SOUNDS[action] : countingOff(needs))
    setRefusals({ done, times: after === state ? wanted + 1 : 0 })
    if (after !== state) onChange(after)
  }

  const moveIn = (lane: number | undefined) =>
    lane === undefined ? undefined : next?.place === lane ? next : column
  function inHand(lane: number) {
    const heap = heaps[lane] ?? []
    if (next?.place !== lane) return []
    if (next.action === 'add') return heap.filter(({ waiting }) => waiting)
    return next.action === 'bundle'
      ? heap.slice(0, 10)
      : heap.slice(heap.length - (next.action === 'take' ? needs : 1))
  }
  const [handlers, drag] = useDrag({
    tap: (at, room) => attempt(moveIn(placeAt(layoutIn(room), at))),
    drop({ from, at }, room) {
      const [start, end] = [from, at].map((point) => placeAt(layoutIn(room), point))
      const move = moveIn(start)
      // A block that is put back in its own lane is not traded.
      if (!move || !isTrade(move) || start !== end) attempt(move)
    },
  })

  const controls = !isWatched && (
    <>
      {trade && (
        <TradeButton
          kind={operator === '+' ? 'bundle' : 'breakUp'}
          place={trade.place ?? 0}
          spent={trade !== next}
          wanted={wanted}
          onPress={() => attempt(trade)}
        />
      )}
      <StepButton
        label={phrase(operator === '+' ? 'addSome' : 'takeSome', { blocks: someBlocks(needs, place) })}
        look="plum"
        spent={!column}
        onPress={() => attempt(column)}
      >
        {`${operator} ${needs}`}
        <BlockIcon place={place} />
      </StepButton>
      <StartAgain {...props} />
    </>
  )
  const has = state.places[place] ?? 0
  const said = !next
    ? phrase('countThem')
    : wanted > 0
      ? phrase(operator === '+' ? 'tooMany' : 'tooFew', { blocks: someBlocks(needs, place) })
      : done <= paper.beforeAnswer && paper.pieces[done - 1]?.say
  const live = isWatched ? paper.pieces[done - 1] : next
  // The lane that is short stays lit while a trade is fetched for it.
  const liveLane = live?.action === 'breakUp' ? place : live?.place
  return (
    <Frame controls={controls}>
      <Scene
        description={sentences(describePaper(sum), describeMat(state.places))}
        drag={!isWatched && handlers}
      >
        {(room) => (
          <>
            <Sheet
              paper={paper}
              done={isWatched ? done : Math.min(done, paper.beforeAnswer)}
              live={live}
              asks={!isWatched && done >= paper.beforeAnswer}
              box={paperIn(room)}
            />
            <Mat
              heaps={heaps}
              layout={layoutIn(room)}
              live={liveLane}
              drag={drag}
              inHand={inHand}
              asked={wanted > 0 ? { place: next?.place ?? 0, times: wanted } : undefined}
            >
              {wanted > 0 && trade && (
                <Shortfall
                  key={wanted}
                  layout={layoutIn(room)}
                  place={place}
                  has={has}
                  needs={needs}
                  trade={trade}
                />
              )}
            </Mat>
          </>
        )}
      </Scene>
      {!isWatched && <Narration said={said} />}
    </Frame>
  )
}
