// The blocks of the land. They are laid out again only when it, or the view of it, changes.
import type { BufferGeometry } from 'three'
import type { Crowd } from '#engine/crowd.ts'
import { reshape, type Kit } from '#engine/kit.ts'
import type { Level } from '../level-list.ts'
import {
  above,
  indexOf,
  isDiggable,
  isSolid,
  spotsOf,
  tileAt,
  type Land,
  type Spot,
  type Tile,
} from '../rules/land.ts'
import {
  beltBlock,
  caveWall,
  DEPTH,
  dirtBlock,
  gateBlock,
  rockBlock,
  steelBlock,
  turf,
  waterBlock,
  withDots,
} from './blocks.ts'
import { PALETTES } from './palettes.ts'
import { Paper } from './paper.ts'

const MOST_BLOCKS = 900
/** Earth goes on down under the map, with dots for so many blocks' worth of it. */
const UNDERNEATH = { blocks: 200, plain: 40 }
const rowsUnder = ({ width }: Land) => Math.floor(UNDERNEATH.blocks / width)

export class Terrain {
  readonly #crowds
  readonly #depths
  #shown: { level: Level; land: Land; edges: string } | null = null

  constructor(kit: Kit) {
    const blocks = (geometry: BufferGeometry = new Paper().geometry()) => kit.crowd(geometry, MOST_BLOCKS)
    this.#depths = kit.mesh()
    this.#crowds = {
      dirt: blocks(),
      turf: blocks(),
      cave: blocks(),
      rock: blocks(rockBlock()),
      steel: blocks(steelBlock()),
      belt: blocks(beltBlock()),
      'gate-a': blocks(gateBlock('a')),
      'gate-b': blocks(gateBlock('b')),
      water: blocks(waterBlock()),
    }
    // These three are cut afresh in each world's colours.
    for (const { mesh } of [this.#crowds.dirt, this.#crowds.turf, this.#crowds.cave])
      kit.own({ dispose: () => mesh.geometry.dispose() })
  }

  /** Only the blocks in `view` are laid out: without a GPU, each costs as much as a draw call. */
  draw(level: Level, land: Land, view: readonly [Spot, Spot]): void {
    const [from, to] = [
      { x: Math.floor(view[0].x) - 1, y: Math.floor(view[0].y) },
      { x: Math.ceil(view[1].x), y: Math.ceil(view[1].y) },
    ]
    const edges = String([from.x, from.y, to.x, to.y])
    if (land === this.#shown?.land && level === this.#shown.level && edges === this.#shown.edges) return
    if (level !== this.#shown?.level) this.#colour(level)
    this.#shown = { level, land, edges }
    const crowds = this.#crowds
    const byTile: Partial<Record<Tile, Crowd>> = {
      ...crowds,
      'belt-left': crowds.belt,
      'belt-right': crowds.belt,
    }
    const caves = new Set(level.caves.map((spot) => indexOf(land, spot)))
    for (const crowd of Object.values(crowds)) crowd.clear()

    for (const spot of spotsOf(land).filter(
      ({ x, y }) => x >= from.x && x <= to.x && y >= from.y && y <= to.y,
    )) {
      const tile = tileAt(land, spot)
      put(byTile[tile], spot)
      // Grass grows where the level began with open sky, and not at the bottom of a new hole.
      const wasCovered =
        isSolid(level.land, above(spot)) ||
        tileAt(level.land, above(spot)) === 'water' ||
        caves.has(indexOf(land, above(spot)))
      if (tile === 'dirt' && !wasCovered) put(crowds.turf, spot)
      if (!isSolid(land, spot) && (caves.has(indexOf(land, spot)) || isDiggable(level.land, spot)))
        put(crowds.cave, spot)
    }
  }

  #colour({ world, land }: Level): void {
    const palette = PALETTES[world]
    reshape(this.#crowds.dirt.mesh, dirtBlock(palette))
    reshape(this.#crowds.turf.mesh, turf(palette))
    reshape(this.#crowds.cave.mesh, caveWall(palette))
    const depths = new Paper(DEPTH.fronts - 0.1)
    const feet = spotsOf(land).filter((spot) => spot.y === land.height - 1 && isSolid(land, spot))
    for (const { x } of feet)
      depths.box(x - 0.003, -land.height - UNDERNEATH.plain, 1.006, UNDERNEATH.plain, palette.dirt)
    for (const { x } of feet)
      for (let row = 0; row < rowsUnder(land); row++)
        withDots(depths.layer(DEPTH.fronts), x + 0.5, -land.height - row - 0.5, palette)
    reshape(this.#depths, depths.geometry())
  }
}

function put(crowd: Crowd | undefined, { x, y }: Spot): void {
  crowd?.next.position.set(x + 0.5, -y - 0.5, 0)
  crowd?.add()
}
