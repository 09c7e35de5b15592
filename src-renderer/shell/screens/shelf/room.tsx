import './room.css'

const FLAGS = ['#e63774', '#ffcb2e', '#2280e6', '#43b649', '#ee6c1c', '#8257e6']
const SWAG = { width: 400, flags: 6, sag: 46 }

const sagAt = (share: number) => SWAG.sag * 4 * share * (1 - share)

/** The wall behind the shelf: bunting, a sunny window and a picture. */
export function Room() {
  return (
    <div class="room" aria-hidden="true">
      <svg class="window" viewBox="0 0 220 200">
        <rect x="20" y="10" width="180" height="170" rx="26" fill="#8fdcff" />
        <circle cx="150" cy="58" r="23" fill="#ffcb2e" />
        <path d="M52 92a13 13 0 0 1 4-26 17 17 0 0 1 32-2 14 14 0 0 1 2 28z" fill="#fff" />
        <path d="M20 146q50-36 100-8t80-8v50H20z" fill="#7bd34f" />
        <path d="M110 10v170M20 100h180" stroke="#fff9e8" stroke-width="7" />
        <rect x="20" y="10" width="180" height="170" rx="26" fill="none" stroke="#fff9e8" stroke-width="13" />
        <rect y="174" width="220" height="18" rx="9" fill="#fff9e8" />
      </svg>
      <svg class="painting" viewBox="0 0 200 170">
        <path d="M55 30l45-26 45 26" fill="none" stroke="#9a6238" stroke-width="4" />
        <rect
          x="6"
          y="30"
          width="188"
          height="134"
          rx="14"
          fill="#fff9e8"
          stroke="#ee6c1c"
          stroke-width="12"
        />
        {FLAGS.slice(0, 4).map((colour, band) => (
          <path
            key={colour}
            d={`M${36 + band * 11} 134a${64 - band * 11} ${64 - band * 11} 0 0 1 ${128 - band * 22} 0`}
            fill="none"
            stroke={colour}
            stroke-width="11"
            stroke-linecap="round"
          />
        ))}
      </svg>
      <svg class="bunting" viewBox="0 0 2400 130" preserveAspectRatio="xMidYMin slice">
        {Array.from({ length: 6 }, (_, swag) => (
          <g key={swag} transform={`translate(${swag * SWAG.width} 2)`}>
            {FLAGS.map((colour, flag) => {
              const share = (flag + 0.5) / SWAG.flags
              return (
                <path
                  key={colour}
                  d="M-26 0h52L0 58z"
                  fill={colour}
                  transform={`translate(${share * SWAG.width} ${sagAt(share)}) rotate(${(0.5 - share) * 50})`}
                />
              )
            })}
            <path
              d={`M0 0q${SWAG.width / 2} ${SWAG.sag * 2} ${SWAG.width} 0`}
              fill="none"
              stroke="#fff9e8"
              stroke-width="5"
            />
          </g>
        ))}
      </svg>
    </div>
  )
}
