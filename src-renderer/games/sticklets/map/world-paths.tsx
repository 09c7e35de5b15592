import './world-paths.css'
import { Lock } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import { Stars } from '#ui/stars.tsx'
import { LEVELS } from '../level-list.ts'
import type { Level } from '../level.ts'
import { FIRST_ON_THE_MOUNTAIN, WORLDS, type Scenery } from '../levels/worlds.ts'
import type { Play } from '../play.ts'
import { isOpen, nextLevel, starsOn } from '../save.ts'
import { PALETTES } from '../view/palettes.ts'
import { StickletPicture } from '../hud/drawings.tsx'
import { PointingHand } from '../hud/pointing-hand.tsx'
import { t } from '../hud/words.ts'

interface Path {
  title: string
  picture: PictureName
  look: 'green' | 'orange' | 'blue' | 'plum' | 'berry'
  scenery: Scenery
  levels: readonly Level[]
}

const LOOKS = {
  meadow: ['green', 'deciduous-tree'],
  canyon: ['orange', 'cactus'],
  snow: ['blue', 'snowman'],
  factory: ['plum', 'lollipop'],
} as const
const SLOPES = [
  ['foothills', 'green', 'abacus', 'beach'],
  ['slopes', 'blue', 'balance-scale', 'mountain'],
  ['peaks', 'berry', 'snow-capped-mountain', 'moon'],
] as const

export function landColours(scenery: Scenery) {
  const { sky, grass, dirt, dots, nearHills } = PALETTES[scenery]
  return { '--sky': sky, '--grass': grass, '--dirt': dirt, '--dots': dots, '--hills': nearHills }
}

/** A hand shows a beginner where to go, and anyone whose tap opens nothing. */
function Paths({ play, paths }: { play: Play; paths: readonly Path[] }) {
  const [misses, setMisses] = useState(0)
  const { save, level: asked, allowed } = play.context
  const numbers = paths.flatMap(({ levels }) => levels.map(({ number }) => number))
  const first = Math.min(...numbers)
  const next = nextLevel(save.value, first, Math.max(...numbers))

  function node({ number, title: name }: Level, place: number, look: Path['look']) {
    const open =
      isOpen(save.value, number) ||
      number === asked ||
      number <= allowed.openLevels ||
      (allowed.tasters && place === 0)
    const [stars, isNext] = [starsOn(save.value, number), number === next]
    return (
      <li key={number}>
        <Button
          look={look}
          first={isNext}
          data-scan={isNext || undefined}
          disabled={!open}
          aria-label={t('levelButton', { level: number, name, stars })}
          onPress={() => play.enter(number)}
        >
          {number}
          {open ? <Stars stars={stars} /> : <Lock />}
        </Button>
        {isNext && <StickletPicture pose="cheering" />}
        {isNext && (number === first || misses > 0) && <PointingHand key={misses} />}
      </li>
    )
  }

  return (
    <div class="level-map" data-on-request onPointerUp={() => setMisses(misses + 1)}>
      {paths.map(({ title, picture, look, scenery, levels }) => (
        <section key={title} class="world" style={landColours(scenery)}>
          <h2 dir="ltr">
            <Picture name={picture} /> <bdi>{title}</bdi>
          </h2>
          <ol>{levels.map((level, place) => node(level, place, look))}</ol>
        </section>
      ))}
    </div>
  )
}

export function WorldsPage({ play }: { play: Play }) {
  const paths = WORLDS.map((world): Path => {
    const [look, picture] = LOOKS[world]
    return {
      title: t(world),
      look,
      picture,
      scenery: world,
      levels: LEVELS.filter((level) => level.world === world),
    }
  })
  return <Paths play={play} paths={paths} />
}

export function MountainPage({ play }: { play: Play }) {
  const all = LEVELS.slice(FIRST_ON_THE_MOUNTAIN - 1)
  const each = all.length / SLOPES.length
  const paths = SLOPES.map(([title, look, picture, scenery], at): Path => {
    return {
      title: t(title),
      look,
      picture,
      scenery,
      levels: all.slice(at * each, (at + 1) * each),
    }
  })
  return <Paths play={play} paths={paths} />
}
