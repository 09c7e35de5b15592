import { computed } from '@preact/signals'
import { useEffect, useMemo } from 'preact/hooks'
import { access } from '#engine/access.ts'
import { CATALOG } from '../games/catalog.ts'
import type { ShellServices } from '../grown-ups/shell-services.ts'
import { SetUp } from '../grown-ups/set-up.tsx'
import { Captions } from './preferences/captions.tsx'
import { Dock } from './preferences/dock.tsx'
import type { Reader } from './preferences/reader.ts'
import { Garden } from './screens/backdrop.tsx'
import { GuestAge } from './screens/sign-in/guest-age.tsx'
import { learning, loadLearning } from './session/learning.ts'
import { laterScreens, loadLaterScreens } from './load-later.ts'
import { Notices } from './screens/notices.tsx'
import { PasswordPad } from './screens/sign-in/picture-pad.tsx'
import { ChangeLevel, NewPlayer } from './screens/sign-in/player-prompts.tsx'
import { Shelf } from './screens/shelf/shelf.tsx'
import { ShellContext, useNavigation, useSession, type Shell } from './shell.ts'
import { StillThere, TimeWarning } from './screens/time-left.tsx'
import { JoinScreen } from './linked/join-screen.tsx'
import { linked } from './linked/load-linked.ts'
import { isClassPaused } from './session/class-pause.ts'
import { ClassVisit } from './session/class-visit.ts'
import { AskAGrownUp } from './screens/trouble-screens.tsx'
import type { IdleTimer } from './session/idle-timer.ts'
import { Logo, WhoIsPlaying } from './screens/sign-in/who-is-playing.tsx'

const ON_THE_WAY_IN = new Set(['set-up', 'who', 'guest', 'new-player', 'password'])

const servicesOf = ({
  station,
  navigation,
  session,
  preferences,
  speakers,
  voice,
}: Shell): ShellServices => ({
  call: station.call,
  host: station.host.kind,
  savesRisk: station.host.savesRisk,
  servedBy: station.host.servedBy,
  linkStatus: computed(() => linked.value?.status.value ?? null),
  games: CATALOG,
  Scenery: Garden,
  onChange: (listener) => station.onChange(listener),
  overview: station.overview,
  trouble: station.trouble,
  listedClass: navigation.listedClass,
  refresh: station.refresh,
  report: station.report,
  play: (sound) => speakers.play(sound),
  speaks: (language) => voice.speaks(language),
  beginClass: (ids, game) => session.beginClass(ids, game),
  tryLanguage: (chosen) => preferences.setLanguage(chosen),
  openArea: () => navigation.show({ name: 'grown-ups' }),
  openJoin: () => navigation.show({ name: 'join', link: null }),
  close: () => session.endVisit(),
})

function CurrentScreen({ services }: { services: ShellServices }) {
  const navigation = useNavigation()
  const session = useSession()
  const screen = navigation.screen.value
  const later = laterScreens.value
  useEffect(() => {
    if (['shelf', 'stickers', 'change-level'].includes(screen.name)) loadLearning().catch(services.report)
  }, [screen.name])
  switch (screen.name) {
    case 'game':
      return later && <later.GameFrame key={screen.game.id} {...screen} />
    case 'gather':
      return later && <later.Gather visit={screen.visit} game={screen.game} />
    case 'shelf':
      return <Shelf visit={screen.visit} />
    case 'change-level':
      return (
        <ChangeLevel
          visit={screen.visit}
          size="card"
          onDone={() => navigation.show({ ...screen, name: 'shelf' })}
        />
      )
    case 'stickers':
      return learning.value && <learning.value.StickerBook visit={screen.visit} />
    case 'books':
      return later && <later.StoryBooks {...screen} />
    case 'new-player':
      return <NewPlayer />
    case 'guest':
      return <GuestAge isFirst={false} />
    case 'password':
      return (
        <PasswordPad
          player={screen.player}
          onEnter={(password) => session.playAs(screen.player.id, password)}
          onBack={() => session.endVisit()}
        />
      )
    case 'goodbye':
      return later && <later.Goodbye visit={screen.visit} />
    case 'troubled':
      return <AskAGrownUp retryMs={screen.retryMs} />
    case 'attract':
      return later && <later.Attract />
    case 'set-up':
      return (
        <>
          <Garden />
          <SetUp services={services} logo={<Logo />} />
        </>
      )
    case 'grown-ups':
      return later && <later.GrownUps services={services} />
    case 'join':
      return <JoinScreen services={services} link={screen.link} />
    case 'connection':
      return linked.value && <linked.value.ConnectionScreen services={services} />
    default:
      return (
        <>
          <WhoIsPlaying />
          {linked.value && <linked.value.ConnectionChip services={services} />}
        </>
      )
  }
}

export function App({ shell, idleTimer, reader }: { shell: Shell; idleTimer: IdleTimer; reader: Reader }) {
  const { navigation, speakers } = shell
  const services = useMemo(() => servicesOf(shell), [shell])
  const gate = navigation.gate.value
  const { visit } = navigation
  const isPaused = isClassPaused.value
  const isSayingBye = linked.value?.isSayingBye.value ?? false
  const isCovered = isPaused || isSayingBye || gate !== null || idleTimer.secondsToWipe.value !== null
  const later = laterScreens.value
  const wantsLater =
    gate !== null || navigation.choosing.value !== null || !ON_THE_WAY_IN.has(navigation.screen.value.name)
  useEffect(() => {
    if (wantsLater) loadLaterScreens().catch(services.report)
  }, [wantsLater])
  return (
    <ShellContext.Provider value={shell}>
      <div class="screens" inert={isCovered || navigation.choosing.value !== null}>
        <CurrentScreen services={services} />
      </div>
      {navigation.choosing.value === 'access' && !isCovered && later && <later.AccessCard />}
      {navigation.choosing.value === 'language' && !isCovered && later && <later.LanguageCard />}
      <Dock reader={reader} />
      {access.value.captions && !isPaused && <Captions speakers={speakers} />}
      <div class="unseen" aria-live="polite">
        {reader.announcement}
      </div>
      {visit instanceof ClassVisit && !isPaused && later && <later.RoundDone visit={visit} />}
      {learning.value && visit && !isPaused && <learning.value.StickerCheer visit={visit} />}
      {visit && !isPaused && navigation.screen.value.name !== 'goodbye' && (
        <TimeWarning clock={visit.clock} />
      )}
      {!isPaused && <StillThere idleTimer={idleTimer} />}
      {linked.value && <linked.value.Covers reader={reader} />}
      {gate && later && (
        <later.Gate
          services={services}
          onDone={(isOpen) => {
            navigation.gate.value = null
            if (isOpen) gate.onOpen()
          }}
        />
      )}
      <Notices />
    </ShellContext.Provider>
  )
}
