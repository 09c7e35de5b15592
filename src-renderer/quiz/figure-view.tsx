import type { Figure } from '#shared/learning/figure.ts'
import { nounValues } from '#shared/learning/things.ts'
import { translator } from '#ui/language.ts'
import { pictureAddress } from '#ui/picture.tsx'
import { messages } from './messages.ts'
import { layOutThings } from './things-layout.ts'

const t = translator(messages)

export function FigureView({ figure }: { figure: Figure }) {
  const { trays, gap, width, height } = layOutThings(figure)
  const description = t(figure.takenAway > 0 ? 'takenAway' : 'things', nounValues(figure.picture))
  return (
    <svg
      class="figure"
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--rows': height, aspectRatio: `${width / height}` }}
      role="img"
      aria-label={description}
    >
      {trays.map((tray, index) => (
        <g key={index}>
          <rect class="tray" x={tray.x} width={tray.width} height={height} rx="0.3" />
          {figure.joined && index > 0 && (
            <path class="sign" d={`M${tray.x - gap / 2} ${height / 2}m-.25 0h.5m-.25-.25v.5`} />
          )}
          {tray.things.map(({ x, y, crossedOut }, place) => (
            <g key={place} class={crossedOut ? 'thing crossed-out' : 'thing'}>
              <image
                href={pictureAddress(figure.picture)}
                x={x + 0.04}
                y={y + 0.04}
                width="0.92"
                height="0.92"
              />
              {crossedOut && <path class="sign" d={`M${x + 0.18} ${y + 0.18}l.64 .64m0-.64l-.64 .64`} />}
            </g>
          ))}
        </g>
      ))}
    </svg>
  )
}
