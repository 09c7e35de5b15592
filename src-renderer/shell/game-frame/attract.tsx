// The games playing themselves, to catch the eye of a child walking past.
import './game-frame.css'
import '../screens/visit-screens.css'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Game } from '#engine/game.ts'
import { Lifetime } from '#engine/lifetime.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useKeys } from '#ui/use-keys.ts'
import type { OpenGame } from '../navigation/screen.ts'
import { openGame } from './open-game.ts'
import { useNavigation, useNotices, useSpeakers, useStation } from '../shell.ts'
import { visitMessages } from '../messages.ts'
import { guest, NO_TERMS, Visit } from '../session/visit.ts'

const t = translator(visitMessages)
const TURN_MS = 25_000
/** Ten minutes' worth. After that the computer rests, and draws nothing more. */
const TURNS = 24

function Demonstration({ game, onFail }: { game: Game; onFail: () => void }) {
  const station = useStation()
  const navigation = useNavigation()
  const notices = useNotices()
  const speakers = useSpeakers()
  const surface = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState<OpenGame | null>(null)
  useEffect(() => {
    const lifetime = new Lifetime()
    const visit = new Visit(guest('1', null), NO_TERMS, station.send)
    if (surface.current)
      openGame(
        { station, navigation, notices, speakers },
        { visit, game, level: null, isDemonstration: true },
        surface.current,
        lifetime,
        onFail,
      ).then(
        (opened) => (opened ? setOpen((navigation.openGame.value = opened)) : lifetime.ended || onFail()),
        onFail,
      )
    return () => {
      lifetime.end()
      navigation.openGame.value = null
    }
  }, [])
  return (
    <div class="game-frame" ref={surface} style={{ background: game.binding }} inert>
      <div class="game-layer">{open && <open.running.Hud />}</div>
    </div>
  )
}

export function Attract() {
  const navigation = useNavigation()
  const [turn, setTurn] = useState(0)
  const games = navigation.games.value
  const game = turn < TURNS ? games[turn % games.length] : undefined
  const wake = () => navigation.show({ name: 'who' })
  useKeys(() => (wake(), true))
  useEffect(() => {
    const timer = game && setTimeout(() => setTurn(turn + 1), TURN_MS)
    return () => clearTimeout(timer)
  }, [turn])

  return (
    <main class="attract" data-resting={!game || undefined}>
      {game ? (
        <Demonstration key={turn} game={game} onFail={() => setTurn(TURNS)} />
      ) : (
        <div class="covers">
          {games.map(({ id, Cover }) => (
            <Cover key={id} />
          ))}
        </div>
      )}
      <Button class="wake" look="bare" aria-label={t('touchToPlay')} onPress={wake}>
        <span class="come-and-play">
          <Picture name="backhand-index-pointing-up-medium" />
          <span>
            {t('touchToPlay')} <small>{game ? say(game.title) : 'Playshelf'}</small>
          </span>
        </span>
      </Button>
    </main>
  )
}
