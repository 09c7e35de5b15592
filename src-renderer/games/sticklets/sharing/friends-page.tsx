import { KeyRound } from 'lucide-preact'
import { useMemo, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Stars } from '#ui/stars.tsx'
import { LevelPicture, NameTag } from '../map/level-picture.tsx'
import { LevelShelf } from '../map/level-shelf.tsx'
import { outsideTheWorlds, titleOf } from '../level.ts'
import type { LevelFile } from '../levels/level-file.ts'
import type { Play } from '../play.ts'
import { keptCodesIn, withFriends } from '../save.ts'
import { sharingMessages } from '../workshop/messages.ts'
import { CodeCard } from './code-card.tsx'
import { readLevelCode } from './level-code.ts'

const t = translator(sharingMessages)

interface TileProps {
  code: string
  stars: number
  maker?: string
  onPress: (reading: { level: LevelFile; code: string }) => void
}

/** Read only when it is on the page that shows, since reading a code runs its proof. */
function FriendTile({ code, stars, maker, onPress }: TileProps) {
  const reading = useMemo(() => readLevelCode(code), [code])
  if (reading.kind !== 'good') return null
  const name = say(titleOf(reading.level.name))
  return (
    <Button
      class="level-tile"
      aria-label={maker ? t('madeBy', { name, maker }) : name}
      onPress={() => onPress(reading)}
    >
      <LevelPicture sheet={reading.level} />
      <NameTag name={reading.level.name} />
      {maker && <small>{maker}</small>}
      {stars > 0 && <Stars stars={stars} />}
    </Button>
  )
}

export function FriendsPage({ play }: { play: Play }) {
  const { save, classShelf } = play.context
  const [entering, setEntering] = useState<{ given: string | null } | null>(
    play.linkedCode === null ? null : { given: play.linkedCode },
  )
  const shelved = classShelf()?.toReversed() ?? []
  const others = keptCodesIn(save.value).filter((code) => !shelved.some((each) => each.code === code))

  function close(): void {
    play.linkedCode = null
    setEntering(null)
  }
  function enter({ level, code }: { level: LevelFile; code: string }): void {
    close()
    play.enterLevel(outsideTheWorlds(level, { kind: 'friend', code }))
  }
  function keepAndEnter(reading: { level: LevelFile; code: string }): void {
    save.set(withFriends(save.value, reading.code, { isKept: true }))
    enter(reading)
  }
  const starsOn = (code: string) => save.value.friends[code]?.stars ?? 0

  return (
    <>
      <LevelShelf
        title={t('friends')}
        note={t(classShelf() ? 'aboutClass' : 'about')}
        scenery="snow"
        inert={entering !== null}
        tiles={[
          <Button
            key="enter"
            class="level-tile"
            look="blue"
            first
            onPress={() => setEntering({ given: null })}
          >
            <KeyRound /> {t('enter')}
          </Button>,
          ...shelved.map(({ code, makerName }) => (
            <FriendTile key={code} code={code} stars={starsOn(code)} maker={makerName} onPress={enter} />
          )),
          ...others.map((code) => (
            <FriendTile key={code} code={code} stars={starsOn(code)} onPress={enter} />
          )),
        ]}
      />
      {entering && <CodeCard given={entering.given} onRead={keepAndEnter} onClose={close} />}
    </>
  )
}
