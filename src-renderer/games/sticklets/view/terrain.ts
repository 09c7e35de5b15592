// The blocks of the land. They are laid out again only when it, or the view of it, changes.
import type { BufferGeometry } from 'three'
import { reshape, type Kit } from '#engine/kit.ts'
import type { Level } from '../level.ts'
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
import { Runs } from './runs.ts'

/** Earth goes on down under the map, with dots for so many blocks' worth of it. */
const UNDERNEATH = { blocks: 200, plain: 40 }
const rowsUnder = ({ width }: Land) => Math.floor(UNDERNEATH.blocks / width)

export class Terrain {
  readonly #blocks
  readonly #depths
  #shown: { level: Level; land: Land; edges: string } | null = null

  constructor(kit: Kit) {
    const singles = (geometry: BufferGeometry) => new Runs(kit, geometry, [1])
    this.#depths = kit.mesh()
    this.#blocks = {
      dirt: new Runs(kit),
      turf: new Runs(kit),
      cave: new Runs(kit),
      rock: singles(rockBlock()),
      steel: singles(steelBlock()),
      belt: singles(beltBlock()),
      'gate-a': singles(gateBlock('a')),
      'gate-b': singles(gateBlock('b')),
      water: singles(waterBlock()),
    }
  }

  /** Only the blocks in `view` are laid out. */
  draw(level: Level, land: Land, view: readonly [Spot, Spot]): void {
    const [from, to] = [
      { x: Math.floor(view[0].x) - 1, y: Math.floor(view[0].y) },
      { x: Math.ceil(view[1].x), y: Math.ceil(view[1].y) },
    ]
    const edges = String([from.x, from.y, to.x, to.y])
    if (land === this.#shown?.land && level === this.#shown.level && edges === this.#shown.edges) return
    if (level.world !== this.#shown?.level.world) this.#colour(level)
    if (level !== this.#shown?.level) this.#cutDepths(level)
    this.#shown = { level, land, edges }
    const blocks = this.#blocks
    const byTile: Partial<Record<Tile, Runs>> = {
      ...blocks,
      'belt-left': blocks.belt,
      'belt-right': blocks.belt,
    }
    const caves = new Set(level.caves.map((spot) => indexOf(land, spot)))
    for (const runs of Object.values(blocks)) runs.clear()

    for (const spot of spotsOf(land).filter(
      ({ x, y }) => x >= from.x && x <= to.x && y >= from.y && y <= to.y,
    )) {
      const tile = tileAt(land, spot)
      byTile[tile]?.add(spot)
      // Grass grows where the level began with open sky, and not at the bottom of a new hole.
      const wasCovered =
        isSolid(level.land, above(spot)) ||
        tileAt(level.land, above(spot)) === 'water' ||
        caves.has(indexOf(land, above(spot)))
      if (tile === 'dirt' && !wasCovered) blocks.turf.add(spot)
      if (
        (!isSolid(land, spot) || tile === 'number-gate') &&
        (caves.has(indexOf(land, spot)) || isDiggable(level.land, spot))
      )
        blocks.cave.add(spot)
    }
    for (const runs of Object.values(blocks)) runs.finish()
  }

  #colour({ world }: Level): void {
    const palette = PALETTES[world]
    this.#blocks.dirt.cut(dirtBlock(palette))
    this.#blocks.turf.cut(turf(palette))
    this.#blocks.cave.cut(caveWall(palette))
  }

  #cutDepths({ world, land }: Level): void {
    const palette = PALETTES[world]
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
