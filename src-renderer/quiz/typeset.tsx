import './typeset.css'
import type { ComponentChildren } from 'preact'
import { piecesOf, type Piece } from '#shared/learning/math/notation.ts'
import { spoken } from '#shared/learning/math/spoken.ts'
import { unbrokenRunsOf, type Run } from '#shared/text/format.ts'
import { aboutLanguage, type Language } from '#shared/text/language.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import { language } from '#ui/language.ts'

/** Among words, mathematics of up to so many characters stays on one line. */
const LONGEST_UNBROKEN = 16

interface Props {
  text: Phrase
  /** If not the screen's. */
  language?: Language
  /** Draws each `?` in turn. Without it they are question marks. */
  blank?: (index: number) => ComponentChildren
}

/** A phrase whose mathematics has its fractions stacked, powers raised and roots drawn. */
export function Typeset({ text, blank, language: code = language.value }: Props) {
  let blanks = 0
  const plain = (part: string) =>
    blank ? part.split(/(\?)/).map((run) => (run === '?' ? blank(blanks++) : run)) : part

  function set(piece: Piece): ComponentChildren {
    switch (piece.kind) {
      case 'fraction':
        return (
          <span class="fraction">
            {piece.whole}
            <math>
              <mfrac>
                <mtext>{plain(piece.top)}</mtext>
                <mtext>{plain(piece.bottom)}</mtext>
              </mfrac>
            </math>
          </span>
        )
      case 'power':
        return (
          <math class="power">
            <msup>
              <mspace height="0.6em" />
              <mtext>{piece.exponent}</mtext>
            </msup>
          </math>
        )
      case 'root':
        return (
          <span class="root" role="img" aria-label={`${piece.cube ? '∛' : '√'}${piece.of}`}>
            <svg viewBox="0 0 70 100">
              <path d="M6 66l14-7 20 36L66 4h6" />
              {piece.cube && (
                <text x="6" y="42">
                  3
                </text>
              )}
            </svg>
            <span>{piece.of}</span>
          </span>
        )
      case 'letter':
        return <var>{piece.text}</var>
      default:
        return plain(piece.text)
    }
  }

  const isTurned = aboutLanguage(code).direction !== 'ltr'
  const runs = unbrokenRunsOf(text, code)
  const setRun = (run: Run) => {
    if (!run.isMath) return plain(run.text)
    const pieces = piecesOf(run.text).map(set)
    const line = isTurned ? <bdi dir="ltr">{pieces}</bdi> : pieces
    return runs.length > 1 && run.text.length <= LONGEST_UNBROKEN && run.text.includes(' ') ? (
      <span class="unbroken">{line}</span>
    ) : (
      line
    )
  }
  return <>{runs.map(setRun)}</>
}

/** The same text, for a voice. */
export const inWords = (text: Phrase) => spoken(text, language.value)
