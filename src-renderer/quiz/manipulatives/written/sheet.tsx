// A written method on squared paper, with its live column lit.
import './sheet.css'
import { aboutLanguage } from '#shared/text/language.ts'
import { language } from '#ui/language.ts'
import type { Point } from '#engine/gestures.ts'
import { methodsSection } from '#shared/learning/figures/written-methods/messages.ts'
import type { Mark, Paper, Piece, Rule } from '#shared/learning/figures/written-methods/paper.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import { inWords } from '../../typeset.tsx'
import { Travelling } from '../blocks/arrival.tsx'
import type { Room } from '../kit/frame.tsx'
import { Label, Tag } from '../kit/label.tsx'
import { At, Pop } from '../kit/pieces.tsx'
import { layOutSheet, SQUARE, squaresIn, type SheetLayout } from './sheet-layout.ts'

const { phrase } = methodsSection('paper')

const SIZES = { digit: 0.95 * SQUARE, note: 0.62 * SQUARE }

export const describePaper = ({
  top,
  operator,
  bottom,
}: Record<'top' | 'operator' | 'bottom', string | number>) =>
  phrase('described', { sum: { math: `${top} ${operator} ${bottom}` } })

/** Says what a move did, for read-aloud and screen readers. */
export function Narration({ said }: { said: Phrase | false | undefined }) {
  const words = said ? inWords(said) : ''
  return (
    <div class="unseen" aria-live="polite">
      {words && <p key={words}>{words}</p>}
    </div>
  )
}

function Written({ mark, done }: { mark: Mark; done: number }) {
  const { text, role, struckAt = Infinity } = mark
  const size = role === 'note' ? SIZES.note : SIZES.digit
  const isStruck = struckAt <= done
  if (role === 'point' && aboutLanguage(language.value).decimalMark === ',')
    return (
      <path
        d={`M${SQUARE / 2 - 2.7} ${SQUARE * 0.3}a2.7 2.7 0 1 1 5.4 0q0 5-4.6 8l1.4-5.4a2.7 2.7 0 0 1-2.2-2.6z`}
      />
    )
  if (role === 'point') return <circle cx={SQUARE / 2} cy={SQUARE * 0.3} r={2.7} />
  return (
    <>
      <g class="sheet-mark" data-role={role} data-struck={isStruck || undefined}>
        <Label
          text={role === 'remainder' ? phrase('remainder') : text}
          size={role === 'remainder' ? SIZES.note : size}
        />
      </g>
      {isStruck && (
        <Pop>
          <path class="sheet-strike" d={`M${-size * 0.38} ${size * 0.34}L${size * 0.38} ${-size * 0.34}`} />
        </Pop>
      )}
    </>
  )
}

function Ruled({ rule: { look, row, left, right }, layout }: { rule: Rule; layout: SheetLayout }) {
  // A line lies under the row above it, since its own row may have no writing yet.
  const above = layout.rows.findLast((each) => each.row < row)
  const isOnShow = layout.rows.some((each) => each.row === row - 1 || (row <= 0 && each.row === row))
  if (!isOnShow) return null
  const length = (left - right + 1) * SQUARE
  const bow =
    look === 'bracket' ? `M${-SQUARE / 2} ${SQUARE}q${SQUARE * 0.4} ${-SQUARE / 2} 0 ${-SQUARE}` : 'M0 0'
  return (
    <At x={layout.leftOf(left)} y={above ? above.y + above.height : 0}>
      <path
        class="sheet-rule"
        data-look={look}
        d={look === 'repeat' ? `M5 0H${length - 5}` : `${bow}H${length}`}
      />
    </At>
  )
}

interface Props {
  paper: Paper
  done: number
  /** The piece that is being told, or is next to do. */
  live: Piece | undefined
  /** What is left of the answer is shown as one blank. */
  asks: boolean
  box: Point & Room
}

export function Sheet({ paper, done, live, asks, box }: Props) {
  const layout = layOutSheet(paper, Math.max(done, live ? paper.pieces.indexOf(live) + 1 : 1), box)
  const { corner, scale, centreOf } = layout
  const shown = paper.marks.filter(({ at, goneAt = Infinity }) => at <= done && done < goneAt)
  const used = (live?.uses ?? []).filter(({ row, place }) =>
    shown.some((mark) => mark.row === row && mark.place === place),
  )
  const missing = asks
    ? paper.marks.filter(({ at, role }) => at > done && (role === 'answer' || role === 'point'))
    : []
  const blank = missing.find(({ role }) => role === 'answer')
  const blankAt = blank && centreOf(blank)
  const x = box.x + corner.x
  const y = box.y + corner.y
  return (
    <g class="sheet">
      <rect class="sheet-paper" {...box} rx={11} />
      <path class="sheet-squares" d={squaresIn(box, layout)} />
      <g class="model-glide" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
        {typeof live?.place === 'number' && (
          <At x={layout.leftOf(live.place)} y={0}>
            <rect
              class="sheet-column"
              width={(live.action === 'breakUp' ? 2 : 1) * SQUARE}
              y={-2}
              height={layout.height + 4}
              rx={7}
            />
          </At>
        )}
        {used.map((square) => {
          const at = centreOf(square)
          const height = (layout.rows.find(({ row }) => row === square.row)?.height ?? 0) - 2
          return (
            at && (
              <rect
                key={`${square.row} ${square.place}`}
                class="sheet-used"
                x={at.x - SQUARE / 2 + 1}
                y={at.y - height / 2}
                width={SQUARE - 2}
                height={height}
                rx={7}
              />
            )
          )
        })}
        {layout.tornAt !== null && <path class="sheet-tear" d={`M0 ${layout.tornAt}h${layout.width}`} />}
        {paper.rules.map(
          (rule, index) => rule.at <= done && <Ruled key={index} rule={rule} layout={layout} />,
        )}
        {shown.map((mark) => {
          const at = centreOf(mark)
          const from = (mark.from && centreOf(mark.from)) ?? (at && { x: at.x, y: at.y - 12 })
          if (!at || !from) return null
          return (
            <At key={paper.marks.indexOf(mark)} {...at}>
              <Travelling
                journey={
                  mark.at === done && done > 0
                    ? {
                        look: 'lands',
                        end: { x: from.x - at.x, y: from.y - at.y },
                        delay: mark.from ? 0.3 : 0,
                      }
                    : undefined
                }
              >
                <Written mark={mark} done={done} />
              </Travelling>
            </At>
          )
        })}
        {blankAt && (
          <At {...blankAt}>
            <Pop>
              <Tag text="?" y={1.5} size={SIZES.note} />
            </Pop>
          </At>
        )}
      </g>
    </g>
  )
}
