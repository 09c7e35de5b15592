import './level-map.css'
import { Lock } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import { Stars } from '#ui/stars.tsx'
import { LEVELS } from '../level-list.ts'
import { WORLDS, type World } from '../levels/worlds.ts'
import type { Play } from '../play.ts'
import { isOpen, nextLevel, starsOn } from '../save.ts'
import { PALETTES } from '../view/palettes.ts'
import { StickletPicture } from './drawings.tsx'
import { PointingHand } from './over-level.tsx'
import { t } from './words.ts'

const LOOKS = {
  meadow: ['green', 'deciduous-tree'],
  canyon: ['orange', 'cactus'],
  snow: ['blue', 'snowman'],
  factory: ['plum', 'lollipop'],
} as const

function WorldPath({ play, world, misses }: { play: Play; world: World; misses: number }) {
  const save = play.context.save.value
  const { sky, grass, dirt, dots, nearHills } = PALETTES[world]
  const [look, picture] = LOOKS[world]
  return (
    <section
      class="world"
      style={{ '--sky': sky, '--grass': grass, '--dirt': dirt, '--dots': dots, '--hills': nearHills }}
    >
      <h2>
        <Picture name={picture} /> {t(world)}
      </h2>
      <ol>
        {LEVELS.filter((level) => level.world === world).map(({ number, name }, inWorld) => {
          const { level, allowed } = play.context
          const [open, stars, isNext] = [
            isOpen(save, number) ||
              number === level ||
              number <= allowed.openLevels ||
              (allowed.tasters && inWorld === 0),
            starsOn(save, number),
            number === nextLevel(save),
          ]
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
              {isNext && (number === 1 || misses > 0) && <PointingHand key={misses} />}
            </li>
          )
        })}
      </ol>
    </section>
  )
}

/** A hand shows a beginner where to go, and anyone whose tap opens nothing. */
export function LevelMap({ play }: { play: Play }) {
  const [misses, setMisses] = useState(0)
  return (
    <nav class="level-map" data-on-request aria-label={t('map')} onPointerUp={() => setMisses(misses + 1)}>
      {WORLDS.map((world) => (
        <WorldPath key={world} play={play} world={world} misses={misses} />
      ))}
    </nav>
  )
}
