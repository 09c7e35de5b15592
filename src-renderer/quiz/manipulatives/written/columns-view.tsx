// A written method that the child works one piece at a time, up to the piece that would finish it.
import { Pencil } from 'lucide-preact'
import { afterNextPiece, paperOf, type Columns } from '#shared/learning/figures/written-methods/columns.ts'
import { methodsSection } from '#shared/learning/figures/written-methods/messages.ts'
import { StartAgain } from '../kit/controls.tsx'
import { Frame, Scene } from '../kit/frame.tsx'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { countingNote } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { describePaper, Narration, Sheet } from './sheet.tsx'

const { phrase } = methodsSection('paper')

const MARGIN = 5
/** A longer calculation does not fit on the button. */
const LONGEST_ON_BUTTON = 9

export function ColumnsView(props: ViewProps<Columns>) {
  const { state, use } = props
  const { done } = state
  const paper = paperOf(state)
  const isWatched = use === 'watch'
  const moves = movesOf<Columns, 'next'>(props, afterNextPiece, () => countingNote(done + 1))
  const [handlers] = useDrag({ tap: () => moves.make('next') })
  const [last, next] = [paper.pieces[done - 1], paper.pieces[done]]
  const isLeftToChild = !isWatched && !moves.can('next')
  const asks = next?.asks?.includes(' ') ? next.asks : undefined

  const controls = !isWatched && paper.beforeAnswer > 0 && (
    <>
      <MoveButton
        moves={moves}
        move="next"
        label={asks ? phrase('workOut', { sum: { math: asks } }) : phrase('next')}
      >
        <span class="next-piece">{asks && asks.length <= LONGEST_ON_BUTTON ? asks : <Pencil />}</span>
      </MoveButton>
      <StartAgain {...props} />
    </>
  )
  return (
    <Frame shape="square" controls={controls}>
      <Scene description={describePaper(state)} drag={!isWatched && handlers}>
        {({ width, height }) => (
          <Sheet
            paper={paper}
            done={done}
            live={isWatched ? last : next}
            asks={isLeftToChild}
            box={{ x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN }}
          />
        )}
      </Scene>
      {!isWatched && (
        <Narration said={last && (isLeftToChild ? phrase('finish', { last: last.say }) : last.say)} />
      )}
    </Frame>
  )
}
