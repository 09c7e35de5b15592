// What there is to choose from, a drawer at a time.
import { Lock } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { StickletPicture, ToolPicture } from '../hud/drawings.tsx'
import { TileShape } from '../hud/tile-drawings.tsx'
import { t as gameWord } from '../hud/words.ts'
import { MOST } from '../levels/level-file.ts'
import { PLOT } from '../levels/plot.ts'
import { SCENERIES, type Scenery } from '../levels/worlds.ts'
import { TOOLS } from '../rules/tools.ts'
import { PALETTES } from '../view/palettes.ts'
import { neededOf } from './draft.ts'
import { workshopMessages } from './messages.ts'
import { BRUSHES, SCENERY_STICKERS } from './pieces.ts'
import { TABS, type Workbench } from './workbench.ts'

const t = translator(workshopMessages)
const CROWD_STEP = 2

const TilePicture = ({ sign, scenery }: { sign: string; scenery: Scenery }) => (
  <svg class="picture" viewBox="0 0 10 10" aria-hidden="true">
    <TileShape sign={sign} palette={PALETTES[scenery]} hasTurf />
  </svg>
)

function SceneryPicture({ scenery }: { scenery: Scenery }) {
  const { sky, sun, nearHills, grass, dirt } = PALETTES[scenery]
  return (
    <svg class="picture" viewBox="0 0 10 10" aria-hidden="true">
      <rect width="10" height="10" fill={sky} />
      <circle cx="7" cy="2.8" r="1.5" fill={sun} />
      <circle cx="3" cy="8.5" r="4" fill={nearHills} />
      <path d="M0 7h10v3H0z" fill={dirt} />
      <path d="M0 6.6h10v1.2H0z" fill={grass} />
    </svg>
  )
}

interface ChoiceProps {
  bench: Workbench
  name: string
  stickers?: number
  isChosen?: boolean
  count?: number
  onPress: () => void
  children: ComponentChildren
}

function Choice({ bench, name, stickers = 0, isChosen, count, onPress, children }: ChoiceProps) {
  const isLocked = stickers > bench.stickers
  const label = isLocked
    ? t('locked', { name, stickers })
    : count === undefined
      ? name
      : t('counted', { name, count })
  return (
    <Button
      class="choice"
      aria-label={label}
      aria-pressed={isChosen}
      data-locked={isLocked || count === 0 || undefined}
      onPress={() => bench.ifEarned(stickers, onPress)}
    >
      {children}
      {isLocked && (
        <b>
          <Lock /> {stickers}
        </b>
      )}
      {count !== undefined && <b data-count>{count}</b>}
    </Button>
  )
}

function Drawer({ bench }: { bench: Workbench }) {
  const tab = bench.tab.value
  const { stock, total, scenery } = bench.draft.sheet
  if (tab === 'scenery')
    return SCENERIES.toSorted((a, b) => SCENERY_STICKERS[a] - SCENERY_STICKERS[b]).map((each) => (
      <Choice
        key={each}
        bench={bench}
        name={t('sceneryName', { scenery: each })}
        stickers={SCENERY_STICKERS[each]}
        isChosen={each === scenery}
        onPress={() => bench.change({ scenery: each })}
      >
        <SceneryPicture scenery={each} />
      </Choice>
    ))
  if (tab !== 'tools')
    return BRUSHES[tab].map(([name, sign, stickers]) => (
      <Choice
        key={name}
        bench={bench}
        name={t(name)}
        stickers={stickers}
        isChosen={bench.brush.value === sign}
        onPress={() => (bench.brush.value = sign)}
      >
        <TilePicture sign={sign} scenery={scenery ?? 'meadow'} />
      </Choice>
    ))
  const crowd = (total % MOST.sticklets) + CROWD_STEP
  return [
    ...TOOLS.map((tool) => (
      <Choice
        key={tool}
        bench={bench}
        name={gameWord(tool)}
        count={stock[tool]}
        onPress={() =>
          bench.change({ stock: { ...stock, [tool]: (stock[tool] + 1) % (PLOT.mostOfATool + 1) } })
        }
      >
        <ToolPicture tool={tool} />
      </Choice>
    )),
    <Choice
      key="crowd"
      bench={bench}
      name={t('crowd')}
      count={total}
      onPress={() => bench.change({ total: crowd, needed: neededOf(crowd) })}
    >
      <StickletPicture pose="cheering" />
    </Choice>,
  ]
}

export function Palette({ bench }: { bench: Workbench }) {
  const scenery = bench.draft.sheet.scenery ?? 'meadow'
  const pictures = {
    land: <TilePicture sign="#" scenery={scenery} />,
    things: <TilePicture sign="D" scenery={scenery} />,
    tools: <ToolPicture tool="ladder" />,
    scenery: <Picture name="artist-palette" />,
  }
  function open(tab: (typeof TABS)[number]): void {
    bench.tab.value = tab
    bench.wanted.value = null
    if (tab === 'land' || tab === 'things') bench.brush.value = BRUSHES[tab][tab === 'land' ? 0 : 2][1]
  }
  return (
    <>
      <div class="drawers">
        {TABS.map((tab) => (
          <Button
            key={tab}
            look={tab === bench.tab.value ? 'sun' : 'plum'}
            aria-label={t(tab)}
            aria-pressed={tab === bench.tab.value}
            onPress={() => open(tab)}
          >
            {pictures[tab]}
          </Button>
        ))}
      </div>
      <div class="brushes" role="group" aria-label={t(bench.tab.value)}>
        <Drawer bench={bench} />
      </div>
    </>
  )
}
