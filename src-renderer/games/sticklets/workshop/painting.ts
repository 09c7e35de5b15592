// What a brush does to a map. Whatever a child does, the map stays one that the reader accepts.
import { BARE_PLOT, PLOT, withCaves } from '../levels/plot.ts'
import { LEGEND, mirrored, STANDING } from '../levels/signs.ts'
import { above, below, isSolidTile, type Spot } from '../rules/land.ts'

export type Rows = readonly string[]

export const RUBBER = '.'
const DOORS = 'DQ'
const SWITCHES: Readonly<Record<string, string>> = { A: 'a', B: 'b' }

const signAt = (rows: Rows, { x, y }: Spot) => rows[y]?.[x] ?? ''
const isOneOf = (signs: string, sign: string) => sign !== '' && signs.includes(sign)
const isAir = (rows: Rows, spot: Spot) => isOneOf('.,', signAt(rows, spot))
const isGround = (rows: Rows, spot: Spot) => isSolidTile(LEGEND.get(signAt(rows, spot)) ?? 'air')

const withSign = (rows: Rows, { x, y }: Spot, sign: string): Rows =>
  rows.map((row, at) => (at === y ? row.slice(0, x) + sign + row.slice(x + 1) : row))

const spotsWith = (rows: Rows, signs: string): Spot[] =>
  rows.flatMap((row, y) => Array.from(row).flatMap((sign, x) => (signs.includes(sign) ? { x, y } : [])))

const without = (rows: Rows, signs: string) =>
  spotsWith(rows, signs).reduce((left, spot) => withSign(left, spot, RUBBER), rows)

/** Up out of the ground, or down through the air, to where it can stand. Null if there is nowhere. */
function dropped(rows: Rows, from: Spot, sign: string): Rows | null {
  let at = from
  while (isGround(rows, at)) at = above(at)
  while (isAir(rows, at) && isAir(rows, below(at))) at = below(at)
  return isAir(rows, at) && isGround(rows, below(at)) ? withSign(rows, at, sign) : null
}

/** What has lost its ground falls. If it has nowhere to land it goes, unless the level cannot do without it. */
function settled(rows: Rows): Rows | null {
  let now = rows
  for (const spot of spotsWith(rows, STANDING).toReversed()) {
    if (isGround(now, below(spot))) continue
    const lifted = withSign(now, spot, RUBBER)
    now = dropped(lifted, spot, signAt(now, spot)) ?? lifted
  }
  const orphans = Object.entries(SWITCHES).filter(([, button]) => spotsWith(now, button).length === 0)
  const gates = orphans.map(([gate]) => gate).join('')
  if (spotsWith(now, gates).length > 0) return settled(without(now, gates))
  return spotsWith(now, DOORS).length > 0 && spotsWith(now, 'O').length === 1 ? now : null
}

/** A first gate brings its switch, as near the door as there is room. */
function withSwitchFor(rows: Rows, gate: string): Rows {
  const [button, [door = { x: 0, y: 0 }]] = [SWITCHES[gate], spotsWith(rows, DOORS)]
  if (!button || spotsWith(rows, button).length > 0) return rows
  const way = signAt(rows, door) === 'D' ? 1 : -1
  const places = Array.from({ length: PLOT.width }, (_, far) => ({
    ...door,
    x: (door.x + way * (far + 2) + 2 * PLOT.width) % PLOT.width,
  }))
  return places.reduce<Rows | null>((found, spot) => found ?? dropped(rows, spot, button), null) ?? rows
}

function stood(rows: Rows, spot: Spot, sign: string, mostDoors: number): Rows | null {
  // A door is two tiles tall on screen.
  const door = [spot, below(spot)].find((each) => isOneOf(DOORS, signAt(rows, each)))
  if (sign === 'D' && door) return withSign(rows, door, mirrored(signAt(rows, door)))
  const doors = spotsWith(rows, DOORS)
  const makesRoom = sign === 'O' ? spotsWith(rows, 'O') : sign === 'D' ? doors.slice(mostDoors - 1) : []
  const cleared = makesRoom.reduce((left, old) => withSign(left, old, RUBBER), rows)
  return dropped(cleared, spot, sign === 'D' && spot.x > PLOT.width / 2 ? 'Q' : sign)
}

function painted(rows: Rows, spot: Spot, sign: string): Rows | null {
  const covered = signAt(rows, spot)
  const now = withSwitchFor(withSign(rows, spot, sign), sign)
  // Land that is painted over something lifts it up.
  return sign !== RUBBER && isOneOf(STANDING, covered) ? (dropped(now, spot, covered) ?? now) : now
}

/** Gives the same rows if the brush can do nothing there. */
export function brushed(rows: Rows, spot: Spot, sign: string, mostDoors: number): Rows {
  if (signAt(rows, spot) === '') return rows
  const touched = isOneOf(STANDING, sign) ? stood(rows, spot, sign, mostDoors) : painted(rows, spot, sign)
  const now = touched && settled(touched)
  const whole = now && withCaves(now)
  return whole && String(whole) !== String(rows) ? whole : rows
}

export const FIRST_ROWS: Rows = withSign(withSign(BARE_PLOT, { x: 2, y: 7 }, 'D'), { x: 21, y: 7 }, 'O')

/** Every tile that a quick finger has passed over. */
export function tilesBetween(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
  }))
}
