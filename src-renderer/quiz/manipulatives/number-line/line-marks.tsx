// The line itself, and what is drawn on it and over it.
import type { NumberLine } from '#shared/learning/figures/manipulatives/number-line.ts'
import { arrowhead } from '../kit/geometry.ts'
import { Label, labelHeight, labelWidth, Tag, tagWidth } from '../kit/label.tsx'
import { At, Disc, Pop, Slab, type Paint } from '../kit/pieces.tsx'
import type { LineLayout, Values } from './line-layout.ts'

interface Props {
  line: NumberLine
  layout: LineLayout
}

interface RailProps extends Props {
  values: Values
  paint: Paint
  /** The mark at which the frog is, or is about to be. */
  lit: number | null
}

/** Its backing is tighter than a tag's, since its neighbours are close. */
function Value({ text, y, size, isLit }: { text: string; y: number; size: number; isLit: boolean }) {
  const [width, height] = [
    Math.max(size, labelWidth(text, size) + 0.3 * size),
    labelHeight(text, size) + 0.2 * size,
  ]
  const backing = text.includes('?') ? 'var(--sun)' : isLit && 'white'
  return (
    <>
      {backing && (
        <rect x={-width / 2} y={y - height / 2} width={width} height={height} rx={size / 3} fill={backing} />
      )}
      <Label text={text} y={y} size={size} />
    </>
  )
}

export function Rail({ line, layout: { xOf, spacing }, values, paint, lit }: RailProps) {
  const length = xOf(line.marks.length - 1) - xOf(0)
  const thick = Math.min(4, spacing / 4)
  return (
    <g>
      <Slab x={xOf(0) - 13} y={-4} width={length + 26} height={10} paint={paint} />
      {line.marks.map((_, mark) => {
        const value = values.values.find((each) => each.mark === mark)
        const reach = value?.reach ?? 6
        return (
          <At key={mark} x={xOf(mark)} y={0}>
            {line.open ? (
              <g data-paint="green">
                <ellipse class="model-lip" cy={3} rx={Math.min(17, spacing / 2.3)} ry={6} />
                <ellipse class="model-face" rx={Math.min(17, spacing / 2.3)} ry={6} />
              </g>
            ) : (
              <path
                d={`M0 ${value ? -9 : -6}V${reach}`}
                stroke="var(--ink)"
                stroke-width={value ? thick : thick * 0.7}
              />
            )}
            {mark === lit && <Disc radius={6} paint="sun" />}
            {value && (
              <Pop key={`${value.text} ${mark === lit}`}>
                <Value text={value.text} y={value.y} size={values.size} isLit={mark === lit} />
              </Pop>
            )}
          </At>
        )
      })}
    </g>
  )
}

/** A ray begins at an open dot, since its edge is not part of it. */
export function Points({ line, layout: { xOf } }: Props) {
  return (
    <g data-paint="berry">
      {line.points?.map(({ at, ray }, index) => {
        const end = ray === 'left' ? xOf(0) - 18 : xOf(line.marks.length - 1) + 18
        const length = Math.abs(end - xOf(at))
        return (
          <At key={index} x={xOf(at)} y={0}>
            <Pop>
              {ray && (
                <g transform={ray === 'left' ? 'scale(-1 1)' : undefined}>
                  <path class="model-stroke" d={`M0 0H${length - 10}`} stroke-width={8} />
                  <path class="model-lip" transform={`translate(${length} 0)`} d={arrowhead(16)} />
                </g>
              )}
              {ray ? (
                <circle r={8} fill="white" stroke="var(--lip)" stroke-width={4} />
              ) : (
                <Disc radius={7.5} paint="berry" />
              )}
            </Pop>
          </At>
        )
      })}
    </g>
  )
}

/** A cubic whose handles are this much of a height rises to that height. */
const HANDLE = 4 / 3
const FOOT = 9

export function Arcs({ layout: { xOf, overhead } }: Pick<Props, 'layout'>) {
  return (
    <g>
      {overhead.things.map(({ from, to, height, isOwn }) => {
        const [start, end] = [xOf(from), xOf(to)]
        const [lean, rise] = [(end - start) * 0.14, (height - FOOT) * HANDLE]
        const path = `M${start} ${-FOOT}C${start + lean} ${-FOOT - rise} ${end - lean} ${-FOOT - rise} ${end} ${-FOOT}`
        const heading = (Math.atan2(rise, lean * 1.6) * 180) / Math.PI
        if (from === to)
          return (
            <path
              key={from}
              data-paint="berry"
              class="model-stroke"
              d={`M${start} 0V${-height}`}
              stroke-width={2.5}
            />
          )
        return (
          <g key={`${from} ${to} ${isOwn}`} data-paint={isOwn ? 'green' : end > start ? 'plum' : 'orange'}>
            <path class="model-stroke jump-arc" d={path} pathLength={1} stroke-width={3.5} />
            <path
              class="model-lip"
              transform={`translate(${end} ${2 - FOOT}) rotate(${heading})`}
              d={arrowhead(9)}
            />
          </g>
        )
      })}
    </g>
  )
}

export function Signs({ layout: { signX, overhead } }: Pick<Props, 'layout'>) {
  return (
    <g>
      {overhead.things.map(
        ({ from, to, label, height }) =>
          label && (
            <At
              key={`${from} ${to}`}
              x={signX((from + to) / 2, tagWidth(label, overhead.size) / 2)}
              y={-height}
            >
              <Pop key={label}>
                <Tag text={label} size={overhead.size} paint={from === to ? 'berry' : 'white'} />
              </Pop>
            </At>
          ),
      )}
    </g>
  )
}
