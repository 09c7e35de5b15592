// Two to four children or teams take their seats.
import './together.css'
import { useSignal } from '@preact/signals'
import { Play, Users, X } from 'lucide-preact'
import type { Game } from '#engine/game.ts'
import type { Grade } from '#shared/learning/grades.ts'
import { PLAYER_PICTURES } from '#shared/pictures.ts'
import type { Password, PlayerCard } from '#shared/documents/player.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import { Button } from '#ui/button.tsx'
import { Finder } from '#ui/typing/finder.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Cakes } from '../sign-in/guest-age.tsx'
import { messages as shellMessages, visitMessages, togetherMessages } from '../../messages.ts'
import { PasswordPad } from '../sign-in/picture-pad.tsx'
import { pictureTint } from '../sign-in/picture-tint.ts'
import { useNavigation, useStation } from '../../shell.ts'
import { PromptScreen } from '../sign-in/prompt-screen.tsx'
import { guest, NO_TERMS, Visit } from '../../session/visit.ts'
import { CELLS, Tile } from '../sign-in/who-is-playing.tsx'
import { withWork } from '../../navigation/shortcut.ts'
import { ClassVisit } from '../../session/class-visit.ts'
import type { Send } from '../../session/station-client.ts'

const t = translator(togetherMessages)
const SEATS = { fewest: 2, most: 4 }

function newTeam(send: Send, grade: Grade, seated: readonly Visit[]): Visit {
  const picture = PLAYER_PICTURES.find((each) => seated.every(({ card }) => card.picture !== each)) ?? 'owl'
  const team = guest(grade, null)
  const card = { ...team.card, picture, name: t('teamName', { name: translator(shellMessages)(picture) }) }
  return new Visit({ ...team, card }, withWork(NO_TERMS), send, { isCompanion: true })
}

function firstSeats(send: Send, visit: Visit): readonly Visit[] {
  if (visit instanceof ClassVisit) return []
  return [visit.isGuest ? newTeam(send, visit.profile.peek().grade, []) : visit]
}

export function Gather({ visit, game }: { visit: Visit; game: Game }) {
  const station = useStation()
  const navigation = useNavigation()
  const seats = useSignal(visit.seats ?? firstSeats(station.send, visit))
  const asking = useSignal<PlayerCard | 'age' | null>(null)
  const { players, settings } = station.overview.value
  const here = visit instanceof ClassVisit ? visit.pupils : [visit]
  const classmates =
    visit instanceof ClassVisit
      ? here.map(({ card }) => card)
      : players.filter(({ classId }) => classId === visit.card.classId)
  const isSeated = (id: string) => seats.value.some(({ card }) => card.id === id)
  const back = () => (asking.value = null)

  function seat(newcomer: Visit): void {
    if (seats.value.length < SEATS.most && !isSeated(newcomer.card.id))
      seats.value = [...seats.value, newcomer]
    back()
  }

  async function join({ id }: PlayerCard, password: Password | null): Promise<boolean> {
    try {
      const { player, terms } = await station.call('joinVisit', { id, password })
      seat(new Visit(player, withWork(terms), station.send, { isCompanion: true }))
    } catch (error) {
      if (error instanceof RefusedError && error.refusal === 'wrong-password') return false
      station.report(error)
      back()
    }
    return true
  }

  function pick(player: PlayerCard): void {
    const signedIn = here.find(({ card }) => card.id === player.id)
    if (signedIn) seat(signedIn)
    else if (settings.picturePasswords && player.classId) asking.value = player
    else void join(player, null)
  }

  const asked = asking.value
  if (asked === 'age')
    return (
      <PromptScreen title={translator(visitMessages)('howOld')} class="ages" onBack={back}>
        <Cakes onPick={(grade) => seat(newTeam(station.send, grade, seats.value))} />
      </PromptScreen>
    )
  if (asked) return <PasswordPad player={asked} onEnter={(password) => join(asked, password)} onBack={back} />

  const isFull = seats.value.length === SEATS.most
  const team = (
    <Tile key="team" name={t('team')} look="plum" onPress={() => (asking.value = 'age')}>
      <Users />
    </Tile>
  )
  return (
    <PromptScreen title={t('who')} class="gathering" onBack={() => navigation.show({ name: 'shelf', visit })}>
      <div class="candidates" inert={isFull}>
        <Finder
          items={classmates.filter(({ id }) => !isSeated(id))}
          nameOf={({ name }) => name}
          cells={CELLS}
          leading={[team]}
        >
          {(player) => (
            <Tile
              key={player.id}
              name={player.name}
              tint={pictureTint(player.picture)}
              onPress={() => pick(player)}
            >
              <Picture name={player.picture} />
            </Tile>
          )}
        </Finder>
      </div>
      <div class="seats">
        {Array.from({ length: SEATS.most }, (_, place) => seats.value[place]).map((taken, place) =>
          taken ? (
            <Button
              key={taken.card.id}
              class="seat"
              aria-label={t('remove', { name: taken.card.name })}
              data-on-request
              onPress={() => (seats.value = seats.value.filter((other) => other !== taken))}
            >
              <Picture name={taken.card.picture} /> <span dir="auto">{taken.card.name}</span> <X />
            </Button>
          ) : (
            <span key={place} class="seat free">
              {t('freeSeat')}
            </span>
          ),
        )}
        <Button
          class="big"
          look="green"
          disabled={seats.value.length < SEATS.fewest}
          onPress={() =>
            navigation.show({ name: 'game', visit, game, level: null, seats: (visit.seats = seats.value) })
          }
        >
          <Play /> {t('ready')}
        </Button>
      </div>
    </PromptScreen>
  )
}
