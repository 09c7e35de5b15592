interface Bar {
  label: string
  /** Null where nothing was measured. */
  value: number | null
  isThin?: boolean
}

interface Props {
  title: string
  about?: string
  bars: readonly Bar[]
  /** The top of the scale. Otherwise the tallest bar. */
  most?: number
  unit?: string
}

const MOST_LABELS = 6

export function BarChart({ title, about, bars, most, unit = '' }: Props) {
  const top = most ?? Math.max(1, ...bars.map(({ value }) => value ?? 0))
  const labelEvery = Math.ceil(bars.length / MOST_LABELS)
  return (
    <figure class="panel bar-chart">
      <h3>
        {title} {about && <small>{about}</small>}
      </h3>
      <div class="bars" style={{ '--bars': bars.length }}>
        {bars.map(({ label, value, isThin }, index) => (
          <div key={index} role="img" aria-label={`${label}: ${value === null ? '–' : value + unit}`}>
            <b>{value !== null && (value > 0 || most) && value + unit}</b>
            {value !== null && (
              <i data-thin={isThin || undefined} style={{ height: `${(80 * value) / top}%` }} />
            )}
            {(bars.length - 1 - index) % labelEvery === 0 && <span>{label}</span>}
          </div>
        ))}
      </div>
    </figure>
  )
}
