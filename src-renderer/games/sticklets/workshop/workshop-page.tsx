import { Plus } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { LevelPicture, NameTag } from '../map/level-picture.tsx'
import { LevelShelf } from '../map/level-shelf.tsx'
import { PointingHand } from '../hud/pointing-hand.tsx'
import { titleOf } from '../level.ts'
import { readIfWhole } from '../levels/level-file.ts'
import type { Play } from '../play.ts'
import { LEVEL_LIMITS, madeIn } from '../save.ts'
import { Draft } from './draft.ts'
import { workshopMessages } from './messages.ts'
import { openWorkbench } from './open-workbench.tsx'

const t = translator(workshopMessages)

export function WorkshopPage({ play }: { play: Play }) {
  const { save } = play.context
  const all = madeIn(save.value).flatMap((made) => {
    const sheet = readIfWhole(made.text)
    return sheet ? { made, sheet } : []
  })
  const isFull = all.length >= LEVEL_LIMITS.made
  const tiles = all.map(({ made, sheet }) => (
    <Button
      key={made.id}
      class="level-tile"
      aria-label={say(titleOf(sheet.name))}
      onPress={() => openWorkbench(play, Draft.reopen(save, made))}
    >
      <LevelPicture sheet={sheet} />
      <NameTag name={sheet.name} />
      {made.isWon && <Picture name="trophy" class="tile-mark" />}
    </Button>
  ))
  const fresh = (
    <Button
      key="new"
      class="level-tile"
      look="green"
      first
      data-scan
      onPress={() => openWorkbench(play, Draft.begin(save, play.random))}
    >
      <Plus /> {t('newLevel')}
      {all.length === 0 && <PointingHand />}
    </Button>
  )
  return (
    <LevelShelf
      title={t('title')}
      note={t(isFull ? 'isFull' : 'about', { most: LEVEL_LIMITS.made })}
      scenery="canyon"
      tiles={isFull ? tiles : [fresh, ...tiles]}
    />
  )
}
