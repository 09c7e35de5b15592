// The chunky shapes of which scenes are made. They go inside a `Scene`.
import type { ComponentChildren } from 'preact'

/** As `data-paint`, each sets `--face`, `--lip` and `--on`. */
export type Paint = 'berry' | 'blue' | 'sun' | 'green' | 'orange' | 'plum' | 'wood' | 'white' | 'ink'

interface Holding {
  children?: ComponentChildren
}

interface AtProps extends Holding {
  x: number
  y: number
  /** In degrees, clockwise. */
  turn?: number
  /** It follows a finger, so it must not lag. */
  held?: boolean
}

/** Places its children, and glides when its place changes. */
export function At({ x, y, turn = 0, held, children }: AtProps) {
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg)`
  return (
    <g class="model-glide" data-held={held || undefined} style={{ transform }}>
      {children}
    </g>
  )
}

/** Springs in when it appears, and again whenever its key changes. */
export const Pop = ({ children }: Holding) => <g class="model-pop">{children}</g>

interface SlabProps extends Holding {
  x?: number
  y?: number
  /** With the lip. */
  width: number
  height: number
  paint: Paint
  round?: number
}

/** A rounded block with a darker lip, placed by its top left corner. */
export function Slab({ x = 0, y = 0, width, height, paint, round = 7, children }: SlabProps) {
  const lip = Math.min(4, height / 8)
  const shape = { x, width, height: height - lip, rx: Math.min(round, width / 3, height / 2) }
  return (
    <g data-paint={paint}>
      <rect class="model-lip" y={y + lip} {...shape} />
      <rect class="model-face" y={y} {...shape} />
      {children}
    </g>
  )
}

/** A counter, about the origin. */
export function Disc({ radius, paint, children }: Holding & { radius: number; paint: Paint }) {
  return (
    <g data-paint={paint}>
      <circle class="model-lip" cy={Math.min(3, radius / 6)} r={radius} />
      <circle class="model-face" r={radius} />
      {children}
    </g>
  )
}

/** Two eyes and a mouth, about the origin and `size` across. */
export function Face({ size, mood = 'glad' }: { size: number; mood?: 'glad' | 'unsure' }) {
  return (
    <g transform={`scale(${size / 20})`} fill="var(--ink)">
      {[-6, 6].map((x) => (
        <g key={x}>
          <ellipse cx={x} cy={-3} rx={2.3} ry={2.9} />
          <circle cx={x + 0.7} cy={-4.1} r={0.9} fill="white" />
        </g>
      ))}
      <path
        d={mood === 'glad' ? 'M-4 3q4 5 8 0' : 'M-4 5.5q2-2.5 4-0.5t4-0.5'}
        fill="none"
        stroke="var(--ink)"
        stroke-width={1.7}
      />
    </g>
  )
}

/** Crosses out what is under it, about the origin. */
export function Cross({ width, height }: { width: number; height: number }) {
  const path = `M${-width / 2} ${-height / 2}l${width} ${height}m0 ${-height}l${-width} ${height}`
  return <path d={path} stroke="var(--ink)" stroke-width={Math.min(3.5, width / 3)} />
}
