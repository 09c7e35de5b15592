import '../visit-screens.css'
import { Play } from 'lucide-preact'
import { useEffect } from 'preact/hooks'
import { QUIZ_SOUNDS } from '#quiz/sounds.ts'
import { Button } from '#ui/button.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Garden } from '../backdrop.tsx'
import { CornerButtons } from '../corner-buttons.tsx'
import { pictureTint } from './picture-tint.ts'
import { useSession, useSpeakers, useStation } from '../../shell.ts'
import { visitMessages } from '../../messages.ts'

const t = translator(visitMessages)

/** Large enough to call a child from across the room. */
export function RotationCall({ waiting }: { waiting: readonly string[] }) {
  const station = useStation()
  const session = useSession()
  const speakers = useSpeakers()
  const player = station.overview.value.players.find(({ id }) => id === waiting[0])
  const callNext = (later: boolean) =>
    void station.call('callNext', { later }).then(station.refresh).catch(station.report)
  useEffect(() => speakers.play(QUIZ_SOUNDS.ding), [player?.id])
  return (
    <>
      <Garden />
      <main class="screen farewell calling">
        <CornerButtons />
        {player ? (
          <section class="card" key={player.id}>
            <h1>
              <span class="called" style={{ background: pictureTint(player.picture) }}>
                <Picture name={player.picture} />
              </span>
              <span dir="auto">{player.name}</span>
            </h1>
            <p>
              {t('yourTurn')} <small>{t('stillToGo', { count: waiting.length - 1 })}</small>
            </p>
            <div class="row">
              <Button onPress={() => callNext(false)}>{t('notHere')}</Button>
              <Button class="big" look="green" first onPress={() => session.pick(player)}>
                <Play /> {t('go')}
              </Button>
              <Button disabled={waiting.length < 2} onPress={() => callNext(true)}>
                {t('later')}
              </Button>
            </div>
          </section>
        ) : (
          <section class="card">
            <h1>
              <Picture name="party-popper" /> {t('everyoneDone')}
            </h1>
            <Button class="big" look="green" first onPress={() => callNext(false)}>
              {t('ok')}
            </Button>
            <Confetti />
          </section>
        )}
      </main>
    </>
  )
}
