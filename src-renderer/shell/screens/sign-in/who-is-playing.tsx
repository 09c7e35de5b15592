import '../screens.css'
import { Plus, Users } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { Button } from '#ui/button.tsx'
import { Finder } from '#ui/typing/finder.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { isPhone } from '#ui/screen-size.ts'
import { Garden } from '../backdrop.tsx'
import { CornerButtons } from '../corner-buttons.tsx'
import { GuestAge } from './guest-age.tsx'
import { messages, visitMessages } from '../../messages.ts'
import { pictureTint } from './picture-tint.ts'
import { RotationCall } from './rotation-call.tsx'
import { useNavigation, useSession, useStation } from '../../shell.ts'

const t = translator(messages)
const v = translator(visitMessages)

/** With more than this, the names need the logo's room. */
const FEW_PLAYERS = 8
export const CELLS = [
  { width: 14.5, height: 16 },
  { width: 11, height: 12 },
  { width: 9, height: 9.4 },
  { width: 7.9, height: 7.5 },
] as const
const PHONE_CELLS = [CELLS[1], { width: 7.4, height: 8 }, { width: 7, height: 6.4 }] as const

interface TileProps {
  name: string
  look?: 'green' | 'plum' | 'blue'
  tint?: string
  onPress: () => void
  children: ComponentChildren
}

export function Tile({ name, look, tint, onPress, children }: TileProps) {
  return (
    <Button class="tile" look={look} style={{ '--tint': tint, '--letters': name.length }} onPress={onPress}>
      <span class="badge">{children}</span>
      <span class="caption" dir="auto">
        {name}
      </span>
    </Button>
  )
}

export function Logo() {
  return (
    <div class="logo" role="img" aria-label="Playshelf">
      {Array.from('Playshelf', (letter, index) => (
        <span key={index}>{letter}</span>
      ))}
    </div>
  )
}

export function WhoIsPlaying() {
  const station = useStation()
  const navigation = useNavigation()
  const session = useSession()
  const { players, classes, doors, rotation } = station.overview.value
  if (!doors.saved) return <GuestAge isFirst />
  if (rotation) return <RotationCall waiting={rotation.waiting} />

  const groups = [...classes, { id: null, name: v('noClass') }].filter(({ id }) =>
    players.some(({ classId }) => classId === id),
  )
  const listed = groups.length > 1 ? groups.find(({ id }) => id === navigation.listedClass.value) : undefined
  const isChoosingClass = groups.length > 1 && !listed
  const cells = isPhone.value ? PHONE_CELLS : CELLS
  const waysIn = [
    doors.new && (
      <Tile key="new" name={t('newPlayer')} look="green" onPress={() => session.comeInBy('new-player')}>
        <Plus />
      </Tile>
    ),
    doors.guest && (
      <Tile key="guest" name={t('guest')} look="plum" onPress={() => session.comeInBy('guest')}>
        <Picture name="waving-hand-medium" />
      </Tile>
    ),
  ].filter(Boolean)
  const otherClasses = (
    <Tile
      key="classes"
      name={v('otherClasses')}
      look="blue"
      onPress={() => (navigation.listedClass.value = undefined)}
    >
      <Users />
    </Tile>
  )

  return (
    <>
      <Garden />
      <main class="screen who" data-crowded={players.length > FEW_PLAYERS || undefined}>
        <CornerButtons />
        <Logo />
        <h1 class="ribbon">{isChoosingClass ? v('whichClass') : t('who')}</h1>
        {isChoosingClass ? (
          <Finder key="classes" items={groups} nameOf={({ name }) => name} cells={cells} leading={waysIn}>
            {({ id, name }) => (
              <Tile key={id} name={name} tint="#cdeeff" onPress={() => (navigation.listedClass.value = id)}>
                <Picture name="school" />
              </Tile>
            )}
          </Finder>
        ) : (
          <Finder
            key="players"
            items={listed ? players.filter(({ classId }) => classId === listed.id) : players}
            nameOf={({ name }) => name}
            cells={cells}
            leading={listed ? [otherClasses] : waysIn}
          >
            {(player) => (
              <Tile
                key={player.id}
                name={player.name}
                tint={pictureTint(player.picture)}
                onPress={() => session.pick(player)}
              >
                <Picture name={player.picture} />
              </Tile>
            )}
          </Finder>
        )}
      </main>
    </>
  )
}
