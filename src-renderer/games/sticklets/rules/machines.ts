// Number Mountain's machines, as plain data. Their numbers are dealt afresh for each child.
import { above, beside, spotsOf, tileAt, type Land, type Spot, type Tile } from './land.ts'

const MACHINE_KINDS = ['hatch', 'splitter', 'number-gate', 'gap', 'seesaw'] as const
export type MachineKind = (typeof MACHINE_KINDS)[number]

export interface Machine {
  kind: MachineKind
  /** From the left, or from the top. For a seesaw, its seat. */
  cells: readonly Spot[]
  /** How many Sticklets are meant to come to it. */
  crowd: number
  /** What its pieces must add up to. A gate wants its crowd. */
  wants: number
  /** A level's gaps all share one pile of planks. */
  pieces: readonly number[]
  /** What the child has chosen: so many `of` so many to send down, or the places of some pieces. */
  setting: readonly number[] | null
  /** The Sticklets that a hatch or splitter has sorted. At a gate, how many it counted. */
  count: number
  /** Open, bridged or lifted. */
  isDone: boolean
}

/** In tiles. */
export const SEESAW = { length: 5, lift: 2 }

export const isSorter = ({ kind }: Pick<Machine, 'kind'>) => kind === 'hatch' || kind === 'splitter'
export const takesPieces = ({ kind }: Pick<Machine, 'kind'>) => kind === 'gap' || kind === 'seesaw'

export const totalOn = ({ pieces, setting }: Machine) =>
  (setting ?? []).reduce((total, place) => total + (pieces[place] ?? 0), 0)

/** Whether the one that comes after so many others goes down. A hatch takes the first few, and a splitter takes turns. */
export function sendsDown({ kind, setting }: Machine, before: number): boolean {
  const [down = 0, of = 1] = setting ?? []
  return kind === 'hatch' ? before < down : before % of < down
}

/** Where planks lie once a seesaw is level. It reaches to the right of its seat. */
export const beamOf = ({ cells: [seat = { x: 0, y: 0 }] }: Machine): Spot[] =>
  Array.from({ length: SEESAW.length }, (_, along) => beside(seat, along, 1 - SEESAW.lift))

const kindOf = (tile: Tile) => MACHINE_KINDS.find((kind) => kind === tile)

/** From left to right, with no numbers yet. */
export function machinesIn(land: Land): Machine[] {
  return spotsOf(land)
    .flatMap((spot): Machine[] => {
      const kind = kindOf(tileAt(land, spot))
      const back = kind === 'gap' ? beside(spot, -1) : above(spot)
      if (!kind || tileAt(land, back) === kind) return []
      const step = { x: spot.x - back.x, y: spot.y - back.y }
      const cells: Spot[] = []
      for (let at = spot; tileAt(land, at) === kind; at = beside(at, step.x, step.y)) cells.push(at)
      return [{ kind, cells, crowd: 0, wants: -1, pieces: [], setting: null, count: 0, isDone: false }]
    })
    .sort((a, b) => (a.cells[0]?.x ?? 0) - (b.cells[0]?.x ?? 0))
}
