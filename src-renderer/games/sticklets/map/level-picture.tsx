import './level-picture.css'
import type { PictureName } from '#shared/pictures.ts'
import { say } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { titleOf } from '../level.ts'
import type { LevelSheet } from '../levels/level-file.ts'
import type { LevelName } from '../levels/names.ts'
import { PALETTES } from '../view/palettes.ts'
import { TileShape } from '../hud/tile-drawings.tsx'

export const PLACE_PICTURES: Record<LevelName['place'], PictureName> = {
  castle: 'castle',
  volcano: 'volcano',
  island: 'desert-island',
  circus: 'circus-tent',
  mountain: 'snow-capped-mountain',
  party: 'party-popper',
  rocket: 'rocket',
  rainbow: 'rainbow',
  picnic: 'basket',
  puzzle: 'puzzle-piece',
  slide: 'playground-slide',
  race: 'chequered-flag',
  camp: 'tent',
  garden: 'tulip',
  wave: 'water-wave',
  moon: 'crescent-moon',
}

/** With its pictures, so that it needs no reading. */
export const NameTag = ({ name }: { name: LevelName | null }) => (
  <span class="name-tag">
    {name && <Picture name={name.animal} />}
    {name && <Picture name={PLACE_PICTURES[name.place]} />}
    <span>{say(titleOf(name))}</span>
  </span>
)

export function LevelPicture({ sheet: { rows, scenery } }: { sheet: Pick<LevelSheet, 'rows' | 'scenery'> }) {
  const palette = PALETTES[scenery ?? 'meadow']
  return (
    <svg
      class="level-picture"
      viewBox={`0 0 ${10 * (rows[0]?.length ?? 0)} ${10 * rows.length}`}
      style={{ background: palette.sky }}
      aria-hidden="true"
    >
      {rows.flatMap((row, y) =>
        // A run of plain earth or cave is one shape.
        [...row.matchAll(/#+|,+|[^.]/g)].map(({ index: x, 0: run }) => (
          <g key={`${x} ${y}`} transform={`translate(${10 * x} ${10 * y}) scale(${run.length} 1)`}>
            <TileShape sign={run.charAt(0)} palette={palette} hasTurf={false} />
          </g>
        )),
      )}
      <path
        d={rows
          .flatMap((row, y) =>
            Array.from(row, (sign, x) =>
              sign === '#' && !/[#%=~,<>]/.test(rows[y - 1]?.[x] ?? '.') ? `M${10 * x} ${10 * y + 1}h10` : '',
            ),
          )
          .join('')}
        stroke={palette.grass}
        stroke-width="3"
      />
    </svg>
  )
}
