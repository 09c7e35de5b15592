import type { Phrase } from '#shared/text/phrase.ts'
import { Typeset } from '../typeset.tsx'

export const MathBlock = ({ text }: { text: Phrase }) => (
  <span class="math-block">
    <Typeset text={text} />
  </span>
)
