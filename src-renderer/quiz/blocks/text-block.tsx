import type { Phrase } from '#shared/text/phrase.ts'
import { Typeset } from '../typeset.tsx'

export const TextBlock = ({ text }: { text: Phrase }) => (
  <span class="text-block">
    <Typeset text={text} />
  </span>
)
