import { ArrowBigDown, ArrowBigLeft, ArrowBigRight, ArrowBigUp } from 'lucide-preact'
import type { Phrase } from '#shared/text/phrase.ts'
import { MoveButton, type Moves } from '../kit/moves.tsx'

const WAYS = [
  { way: 'left', Icon: ArrowBigLeft, right: -1, up: 0 },
  { way: 'right', Icon: ArrowBigRight, right: 1, up: 0 },
  { way: 'up', Icon: ArrowBigUp, right: 0, up: 1 },
  { way: 'down', Icon: ArrowBigDown, right: 0, up: -1 },
] as const

interface Props<Move> {
  moves: Moves<Move>
  moveFor: (right: number, up: number) => NoInfer<Move>
  labelFor: (way: (typeof WAYS)[number]['way']) => Phrase
}

export function ArrowButtons<Move>({ moves, moveFor, labelFor }: Props<Move>) {
  return (
    <>
      {WAYS.map(({ way, Icon, right, up }) => (
        <MoveButton
          key={way}
          moves={moves}
          move={moveFor(right, up)}
          label={labelFor(way)}
          look={up ? 'berry' : 'blue'}
        >
          <Icon fill="currentColor" />
        </MoveButton>
      ))}
    </>
  )
}
