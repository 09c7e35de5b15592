import './level-map.css'
import { Lock } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import { Stars } from '#ui/stars.tsx'
import { LEVELS } from '../level-list.ts'
import { WORLDS, type World } from '../levels/worlds.ts'
import type { Play } from '../play.ts'
import { isOpen, nextLevel, starsOn } from '../save.ts'
import { PALETTES } from '../view/palettes.ts'
import { StickletPicture } from './drawings.tsx'
import { t } from './words.ts'

const LOOKS = {
  meadow: ['green', 'deciduous-tree'],
  canyon: ['orange', 'cactus'],
  snow: ['blue', 'snowman'],
  factory: ['plum', 'lollipop'],
} as const

function WorldPath({ play, world }: { play: Play; world: World }) {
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
            </li>
          )
        })}
      </ol>
    </section>
  )
}

export function LevelMap({ play }: { play: Play }) {
  return (
    <nav class="level-map" data-on-request aria-label={t('map')}>
      {WORLDS.map((world) => (
        <WorldPath key={world} play={play} world={world} />
      ))}
    </nav>
  )
}
