// What floats over the lawn. It is DOM, so that it stays sharp however coarsely the garden is drawn.
import './on-the-lawn.css'
import { ChevronUp } from 'lucide-preact'
import { isScanning } from '#engine/access.ts'
import { DIRECTIONS, OFFSETS, type Direction } from '#shared/direction.ts'
import { inWords, Typeset } from '#quiz/typeset.tsx'
import { say } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import type { Typed } from '../controls.ts'
import { fruitLabel } from '../fruit-label.ts'
import type { Playing } from '../round.ts'
import type { Cell } from '../rules/lawn.ts'
import { safeWays } from '../rules/routes.ts'
import { headOf, type GameEvent } from '../rules/state.ts'
import { FRUIT_HEIGHT, type Board } from '../view/board.ts'

export type Meal = Extract<GameEvent, { kind: 'fed' }>

const HEAD_HEIGHT = 0.6

interface Props {
  play: Playing
  /** A lesson's hand taps, and does not swipe. */
  showsTap?: boolean
  board: Board
  lastMeal: Meal | null
  typed?: Typed | null
}

export function OnTheLawn({ play, showsTap, board, lastMeal, typed }: Props) {
  const { state, attempt, guide } = play.round
  const { worm } = state
  const labelOf = (option: number) => fruitLabel(attempt, option)
  const waiting = worm.held && state.deafFor === 0 && state.fruit.length > 0 && !state.ending
  const [firstMove, lastMove] = [guide[0], guide.at(-1)]

  function over(cell: Cell, height: number, toward?: Direction) {
    const { x, y } = board.onScreen(cell, height)
    const onScreen = toward && board.screenDirection(toward)
    const way = onScreen && {
      '--x': OFFSETS[onScreen].x,
      '--y': OFFSETS[onScreen].y,
      '--turns': DIRECTIONS.indexOf(onScreen),
    }
    return { left: `${x}px`, top: `${y}px`, ...way }
  }

  return (
    <div
      class="on-the-lawn"
      data-deaf={state.deafFor > 0 || undefined}
      style={{ '--cell': `${board.scale}px` }}
    >
      {waiting &&
        safeWays(state)
          .filter((direction) => !firstMove || direction === firstMove.direction)
          .map((direction) => (
            <span key={direction} class="way" style={over(headOf(worm), HEAD_HEIGHT, direction)}>
              <ChevronUp />
            </span>
          ))}
      {waiting && firstMove && lastMove && (
        <span
          class={showsTap ? 'hand tapping' : 'hand swiping'}
          style={showsTap ? over(lastMove.cell, 0.4) : over(headOf(worm), 0, firstMove.direction)}
        >
          <Picture name="backhand-index-pointing-up-medium" />
        </span>
      )}
      {state.fruit.map(({ id, option, cell }) => (
        <span
          key={id}
          class="fruit-number"
          role="button"
          tabIndex={-1}
          data-option={option}
          aria-label={say(labelOf(option))}
          data-say={inWords(labelOf(option))}
          data-announce
          data-scan={(waiting && isScanning.value) || undefined}
          onClick={({ detail }) => detail === 0 && play.round.command({ kind: 'send', option })}
          data-chosen={worm.pilot === id || undefined}
          style={over(cell, FRUIT_HEIGHT)}
        >
          <Typeset text={labelOf(option)} />
        </span>
      ))}
      {lastMeal && lastMeal.points > 0 && (
        <span
          key={`meal ${lastMeal.fruit.id} ${lastMeal.fruit.cell}`}
          class="points"
          style={over(lastMeal.fruit.cell, FRUIT_HEIGHT * 1.6)}
        >
          +{lastMeal.points}
        </span>
      )}
      {typed && (
        <span class="typed-number" style={over(typed.over, FRUIT_HEIGHT * 1.5)}>
          {typed.text}
        </span>
      )}
    </div>
  )
}
