// Writing in a scene, with its fractions stacked. It is measured by estimate, so that scenes lay out without a page.
import { phraseOf, piecesOf, type Text } from '#shared/learning/math/notation.ts'
import { runsOf } from '#shared/text/format.ts'
import { language } from '#ui/language.ts'
import { Slab, type Paint } from './pieces.tsx'

type Span = { text: string } | { top: string; bottom: string }

/** In ems. */
const STACKED = { size: 0.8, height: 1.75 }

/** Widths in Andika Bold, in ems. */
function emsOf(letter: string): number {
  if (/[\s.,:il'|!]/u.test(letter)) return 0.3
  if (/[()⁰¹²³⁴-⁹⁻ˣ/ftrj]/u.test(letter)) return 0.43
  return /[mwMW%]/u.test(letter) ? 0.9 : /\p{Script=Han}/u.test(letter) ? 1 : 0.61
}

const lengthOf = (text: string) => Array.from(text, emsOf).reduce((total, ems) => total + ems, 0)
const widthOfSpan = (span: Span) =>
  'text' in span
    ? lengthOf(span.text)
    : STACKED.size * Math.max(lengthOf(span.top), lengthOf(span.bottom)) + 0.2

function spansOf(text: Text): Span[] {
  const spans: Span[] = []
  function write(more: string): void {
    const last = spans.at(-1)
    if (last && 'text' in last) last.text += more
    else if (more) spans.push({ text: more })
  }
  for (const run of runsOf(phraseOf(text), language.value))
    for (const part of run.isMath ? run.text.split(/((?:\d+ )?(?:\d+|\?)\/(?:\d+|\?))/) : [run.text]) {
      const [piece] = run.isMath ? piecesOf(part) : []
      write(piece?.kind === 'fraction' ? piece.whole : part)
      if (piece?.kind === 'fraction') spans.push({ top: piece.top, bottom: piece.bottom })
    }
  return spans
}

export const labelWidth = (text: Text, size: number): number =>
  size * spansOf(text).reduce((total, span) => total + widthOfSpan(span), 0)

export const labelHeight = (text: Text, size: number): number =>
  size * (spansOf(text).some((span) => 'top' in span) ? STACKED.height : 1)

/** The largest size, up to `most`, at which each of them fits. */
export const sizeToFit = (texts: readonly Text[], most: number, width: number, height = Infinity): number =>
  Math.min(most, ...texts.flatMap((text) => [width / labelWidth(text, 1), height / labelHeight(text, 1)]))

interface LabelProps {
  text: Text
  /** Of its middle. */
  x?: number
  y?: number
  size: number
}

/** Browsers round and clamp small font sizes, so it is set at this size and scaled. */
const SET_AT = 100

/** Takes the colour for writing on the paint round it. */
export function Label({ text, x = 0, y = 0, size }: LabelProps) {
  let left = -labelWidth(text, SET_AT) / 2
  // An upright x would pass for a times sign.
  const isMath = 'math' in phraseOf(text)
  return (
    <g class="model-label" transform={`translate(${x} ${y}) scale(${size / SET_AT})`} font-size={SET_AT}>
      {spansOf(text).map((span, index) => {
        const width = widthOfSpan(span) * SET_AT
        const middle = (left += width) - width / 2
        return 'text' in span ? (
          <text key={index} x={middle} y={36} style={{ whiteSpace: 'pre' }}>
            {span.text.split(/([xy])/).map((part, at) =>
              at % 2 === 1 && isMath ? (
                <tspan key={at} font-style="italic">
                  {part}
                </tspan>
              ) : (
                part
              ),
            )}
          </text>
        ) : (
          <g key={index} font-size={SET_AT * STACKED.size}>
            <text x={middle} y={-17}>
              {span.top}
            </text>
            <rect x={middle - width / 2 + 6} y={-4} width={width - 12} height={9} rx={4} />
            <text x={middle} y={76}>
              {span.bottom}
            </text>
          </g>
        )
      })}
    </g>
  )
}

export const tagWidth = (text: Text, size: number) =>
  Math.max(1.35 * size, labelWidth(text, size) + 0.6 * size)
export const tagHeight = (text: Text, size: number) => labelHeight(text, size) + 0.45 * size

/** A label on a tile of its own. One with a blank in it is yellow, as blanks are on the card. */
export function Tag({ text, x = 0, y = 0, size, paint = 'white' }: LabelProps & { paint?: Paint }) {
  const [width, height] = [tagWidth(text, size), tagHeight(text, size)]
  const isBlank = typeof text === 'string' && text.includes('?')
  return (
    <Slab
      x={x - width / 2}
      y={y - height / 2}
      width={width}
      height={height}
      round={size * 0.45}
      paint={isBlank ? 'sun' : paint}
    >
      <Label text={text} x={x} y={y - Math.min(2, height / 16)} size={size} />
    </Slab>
  )
}
