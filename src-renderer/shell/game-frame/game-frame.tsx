import './game-frame.css'
import { House, Pause, Play, Volume2, VolumeX } from 'lucide-preact'
import { useEffect, useErrorBoundary, useMemo, useRef } from 'preact/hooks'
import { Lifetime } from '#engine/lifetime.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { say, translator } from '#ui/language.ts'
import { isPhone } from '#ui/screen-size.ts'
import { useKeys } from '#ui/use-keys.ts'
import { AccessButton, LanguageButton } from '../screens/corner-buttons.tsx'
import { messages } from '../messages.ts'
import type { OpenGame } from '../navigation/screen.ts'
import { openGame, type GameRequest } from './open-game.ts'
import { isClassPaused } from '../session/class-pause.ts'
import { ChangeLevel } from '../screens/sign-in/player-prompts.tsx'
import { MoreTime, TimeLeft, TimeRing } from '../screens/time-left.tsx'
import { useNavigation, useNotices, useSpeakers, useStation } from '../shell.ts'

const t = translator(messages)

function HomeButton({ visit }: GameRequest) {
  const navigation = useNavigation()
  return (
    <Button
      class="round"
      look="berry"
      aria-label={t('home')}
      onPress={() => navigation.show({ name: 'shelf', visit })}
    >
      <House />
    </Button>
  )
}

function SoundButton({ visit }: GameRequest) {
  const { muted } = visit.profile.value
  return (
    <Button
      class="round"
      look="plum"
      aria-label={t('sound')}
      aria-pressed={!muted}
      onPress={() => visit.changeProfile({ muted: !muted })}
    >
      {muted ? <VolumeX /> : <Volume2 />}
    </Button>
  )
}

function PauseCard({ request, open: { running, paused } }: { request: GameRequest; open: OpenGame }) {
  return (
    <Card label={t('paused')} class="pause-card">
      <h2>{t('paused')}</h2>
      <div class="pause-actions">
        <LanguageButton />
        <HomeButton {...request} />
        <Button class="big" look="green" first onPress={() => (paused.value = false)}>
          <Play /> {t('resume')}
        </Button>
        <SoundButton {...request} />
        <AccessButton />
      </div>
      <running.PauseMenu />
      <MoreTime visit={request.visit} />
    </Card>
  )
}

/** The same home, pause and sound buttons around every game. On a phone they fold into Pause. */
export function GameFrame(request: GameRequest) {
  const station = useStation()
  const navigation = useNavigation()
  const notices = useNotices()
  const speakers = useSpeakers()
  const { visit, game } = request
  const goHome = () => navigation.show({ name: 'shelf', visit })
  const surface = useRef<HTMLDivElement>(null)
  const open = navigation.openGame.value
  const paused = open?.paused.value ?? false
  const choosing = open?.choosingLevel.value ?? null

  const lifetime = useMemo(() => new Lifetime(), [])

  function giveUp(key: 'no-webgl' | 'game-failed'): void {
    if (lifetime.ended) return
    notices.tell({ key })
    goHome()
  }

  /** Whatever goes wrong in a game ends that game alone. */
  function failed(error: unknown): void {
    station.report(error)
    giveUp('game-failed')
  }

  const fault: unknown = useErrorBoundary(failed)[0]
  useEffect(() => {
    if (surface.current) {
      openGame({ station, navigation, notices, speakers }, request, surface.current, lifetime, failed).then(
        (opened) => (opened ? (navigation.openGame.value = opened) : giveUp('no-webgl')),
        failed,
      )
    }
    return () => {
      lifetime.end()
      navigation.openGame.value = null
    }
  }, [])

  useKeys((key) => {
    const toggles =
      open !== null && choosing === null && !navigation.gate.value && ['Escape', 'p', 'P'].includes(key)
    if (toggles) open.paused.value = !paused
    return toggles
  })

  if (fault) return null
  return (
    <main
      class="game-frame"
      ref={surface}
      aria-label={say(game.title)}
      style={{ background: game.binding }}
      data-side-by-side={request.seats !== undefined || undefined}
      data-timed={request.visit.terms.secondsLeft !== null || undefined}
    >
      <div class="game-layer" inert={paused || choosing !== null} data-paused={paused || undefined}>
        {open ? (
          <open.running.Hud />
        ) : (
          <div class="opening" role="status" aria-label={t('opening')} style={{ background: game.binding }}>
            <game.Cover />
          </div>
        )}
      </div>
      <nav class="frame-buttons" data-quiet hidden={paused || choosing !== null}>
        {!isPhone.value && <HomeButton {...request} />}
        <Button
          class="round"
          look="blue"
          aria-label={t('pause')}
          onPress={() => (open ? (open.paused.value = true) : goHome())}
        >
          <Pause />
          {isPhone.value && <TimeRing clock={request.visit.clock} />}
        </Button>
        {!isPhone.value && <SoundButton {...request} />}
        {!isPhone.value && <TimeLeft clock={request.visit.clock} />}
      </nav>
      {open && choosing && (
        <div class="over-game">
          <ChangeLevel
            visit={request.visit}
            size={choosing}
            onDone={() => (open.choosingLevel.value = null)}
          />
        </div>
      )}
      {open && paused && !choosing && !isClassPaused.value && <PauseCard request={request} open={open} />}
    </main>
  )
}
