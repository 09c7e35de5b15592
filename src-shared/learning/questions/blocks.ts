// What a question, its hint and its steps are made of. `quiz/blocks` draws each kind.
import { format } from '../../text/format.ts'
import type { Language } from '../../text/language.ts'
import type { Phrase } from '../../text/phrase.ts'
import { describeFigure } from '../figures/figure-description.ts'
import type { Figure } from '../figures/figure.ts'
import type { Manipulative } from '../figures/manipulatives/manipulative.ts'
import type { Text } from '../math/notation.ts'
import { spoken } from '../math/spoken.ts'

export type Block =
  | { kind: 'text'; text: Phrase }
  /** A line such as `7 × 8 = ?`. In a question, each `?` is a blank. */
  | { kind: 'math'; text: Phrase }
  | { kind: 'figure'; figure: Figure }
  /** A thing to move, as it stands before the child touches it. */
  | { kind: 'manipulative'; state: Manipulative }
  /** A picture that a game draws itself. It adds nothing to the words. */
  | { kind: 'illustration'; name: string }
  /** Heard and never shown. It is spoken in place of the other blocks. */
  | { kind: 'sound'; text: Phrase }

export const blockOf = (text: Text): Block =>
  typeof text === 'string' ? { kind: 'math', text: { math: text } } : { kind: 'text', text }

export const textsIn = (blocks: readonly Block[], ...kinds: ('text' | 'math' | 'sound')[]): Phrase[] =>
  blocks.flatMap((block) => ('text' in block && kinds.includes(block.kind) ? [block.text] : []))

export const figureIn = (blocks: readonly Block[]): Figure | null =>
  blocks.find((block) => block.kind === 'figure')?.figure ?? null

export const manipulativeIn = (blocks: readonly Block[]): Manipulative | null =>
  blocks.find((block) => block.kind === 'manipulative')?.state ?? null

export const blocksShowing = (text: Text, state?: Manipulative): Block[] => [
  blockOf(text),
  ...(state ? [{ kind: 'manipulative', state } as const] : []),
]

/** What is written, on one line. */
export const plainText = (blocks: readonly Block[], language: Language): string =>
  textsIn(blocks, 'text', 'math')
    .map((text) => format(text, language).replaceAll('\n', '; '))
    .join(' ')

export function spokenBlocks(blocks: readonly Block[], language: Language): string {
  const sounds = textsIn(blocks, 'sound')
  const shown = blocks.flatMap((block) =>
    'text' in block ? block.text : 'figure' in block ? describeFigure(block.figure) : [],
  )
  return (sounds.length > 0 ? sounds : shown).map((text) => spoken(text, language)).join(' ')
}
