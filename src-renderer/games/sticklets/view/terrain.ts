// The blocks of the land. They are laid out again only when it, or the view of it, changes.
import type { Kit } from '#engine/drawing/kit.ts'
import { keepStill } from '#engine/drawing/still-picture.ts'
import type { Level } from '../level.ts'
import {
  above,
  beside,
  indexOf,
  isDiggable,
  isSolid,
  tileAt,
  type Land,
  type Spot,
  type Tile,
} from '../rules/land.ts'
import {
  beltBlock,
  caveWall,
  dirtBlock,
  gateBlock,
  rockBlock,
  steelBlock,
  turf,
  waterBlock,
  type Block,
} from './blocks.ts'
import { Collage } from './collage.ts'
import { PALETTES, type Palette } from './palettes.ts'

function cutOutsIn(palette: Palette) {
  const belt = beltBlock()
  const blocks: Partial<Record<Tile, Block>> = {
    dirt: dirtBlock(palette),
    rock: rockBlock(),
    steel: steelBlock(),
    'belt-left': belt,
    'belt-right': belt,
    'gate-a': gateBlock('a'),
    'gate-b': gateBlock('b'),
  }
  return { palette, blocks, turf: turf(palette), cave: caveWall(palette), water: waterBlock() }
}

/** Earth goes on down under the map, wherever its last row is solid. */
function shownAt(land: Land, { x, y }: Spot): Tile {
  if (x < 0 || x >= land.width || y < 0) return 'air'
  if (y < land.height) return tileAt(land, { x, y })
  return isSolid(land, { x, y: land.height - 1 }) ? 'dirt' : 'air'
}

export class Terrain {
  readonly #collage
  #cutOuts: ReturnType<typeof cutOutsIn> | null = null
  #shown: { level: Level; land: Land; edges: string } | null = null

  constructor(kit: Kit) {
    this.#collage = new Collage(kit)
    keepStill(this.#collage.mesh)
  }

  /** Only the blocks in `view` are laid out, and only those faces of them that no neighbour hides. */
  draw(level: Level, land: Land, view: readonly [Spot, Spot]): void {
    const [from, to] = [
      { x: Math.max(0, Math.floor(view[0].x - 0.2)), y: Math.max(0, Math.floor(view[0].y)) },
      { x: Math.min(land.width - 1, Math.floor(view[1].x)), y: Math.floor(view[1].y + 0.3) },
    ]
    const edges = String([from.x, from.y, to.x, to.y])
    if (land === this.#shown?.land && level === this.#shown.level && edges === this.#shown.edges) return
    this.#shown = { level, land, edges }
    const palette = PALETTES[level.world]
    if (palette !== this.#cutOuts?.palette) this.#cutOuts = cutOutsIn(palette)
    const [collage, cutOuts] = [this.#collage, this.#cutOuts]
    const caves = new Set(level.caves.map((spot) => indexOf(land, spot)))
    const blockAt = (spot: Spot) => cutOuts.blocks[shownAt(spot.y < land.height ? land : level.land, spot)]

    function paste(spot: Spot): void {
      const block = blockAt(spot)
      if (block) {
        collage.paste(block.front, spot)
        // Each face slants up and to the right, so a tip of it shows past the neighbour that hides the rest.
        const isCornerOpen = !blockAt(beside(spot, 1, -1))
        if (isCornerOpen || !blockAt(above(spot))) collage.paste(block.top, spot)
        if (isCornerOpen || !blockAt(beside(spot, 1))) collage.paste(block.side, spot)
      }
      if (spot.y >= land.height) return
      const tile = tileAt(land, spot)
      if (tile === 'water') collage.paste(cutOuts.water, spot)
      // Grass grows where the level began with open sky, and not at the bottom of a new hole.
      const wasCovered =
        isSolid(level.land, above(spot)) ||
        tileAt(level.land, above(spot)) === 'water' ||
        caves.has(indexOf(land, above(spot)))
      if (tile === 'dirt' && !wasCovered) collage.paste(cutOuts.turf, spot)
      if (
        (!isSolid(land, spot) || tile === 'number-gate') &&
        (caves.has(indexOf(land, spot)) || isDiggable(level.land, spot))
      )
        collage.paste(cutOuts.cave, spot)
    }

    collage.clear()
    for (let y = from.y; y <= to.y; y++) for (let x = from.x; x <= to.x; x++) paste({ x, y })
    collage.finish()
  }
}
