import type { Focus } from '#shared/learning/grades.ts'
import { Picture } from '#ui/picture.tsx'

const SIGNS = { counting: '123', addition: '+', subtraction: '−', multiplication: '×' }

/** A focus as a sign, for children who cannot read its name. */
export function FocusSign({ focus }: { focus: Focus }) {
  return (
    <strong class={`focus-sign ${focus}`} aria-hidden="true">
      {focus === 'mixed' ? <Picture name="game-die" /> : SIGNS[focus]}
    </strong>
  )
}
