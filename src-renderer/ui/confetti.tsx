import './confetti.css'

const PIECES = 26
const COLOURS = ['berry', 'sun', 'blue', 'green', 'orange', 'plum']

/** One burst from the middle of its parent. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            '--way': `${piece / PIECES}turn`,
            '--far': `${8 + ((piece * 7) % 9)}rem`,
            background: `var(--${COLOURS[piece % COLOURS.length]})`,
          }}
        />
      ))}
    </div>
  )
}
