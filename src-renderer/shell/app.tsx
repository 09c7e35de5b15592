import { translator } from '#ui/language.ts'
import { GrownUpsArea } from '../grown-ups/area.tsx'
import { Garden } from './backdrop.tsx'
import { GameFrame } from './game-frame.tsx'
import { learning } from './learning.ts'
import { Notices } from './notices.tsx'
import { ChangeLevel, GuestGrade, NewPlayer } from './player-steps.tsx'
import { Shelf } from './shelf.tsx'
import type { Shell } from './shell.ts'
import { troubleMessages } from './trouble-messages.ts'
import { WhoIsPlaying } from './who-is-playing.tsx'

function CurrentScreen({ shell }: { shell: Shell }) {
  const screen = shell.screen.value
  switch (screen.name) {
    case 'game':
      return <GameFrame shell={shell} visit={screen.visit} game={screen.game} level={screen.level} />
    case 'shelf':
      return <Shelf shell={shell} visit={screen.visit} />
    case 'change-level':
      return (
        <ChangeLevel
          visit={screen.visit}
          size="card"
          onDone={() => shell.show({ ...screen, name: 'shelf' })}
        />
      )
    case 'stickers':
      return learning.value && <learning.value.StickerBook shell={shell} visit={screen.visit} />
    case 'new-player':
      return <NewPlayer shell={shell} />
    case 'guest':
      return <GuestGrade shell={shell} />
    case 'grown-ups':
      return (
        <GrownUpsArea
          desk={{
            call: (name, input) => shell.station.call(name, input),
            host: shell.station.host.kind,
            overview: shell.overview,
            refresh: shell.refresh,
            report: shell.report,
            close: () => shell.endVisit(),
          }}
        />
      )
    default:
      return <WhoIsPlaying shell={shell} />
  }
}

export function App({ shell }: { shell: Shell }) {
  return (
    <>
      <CurrentScreen shell={shell} />
      {learning.value && shell.visit && <learning.value.StickerCheer shell={shell} visit={shell.visit} />}
      <Notices shell={shell} />
    </>
  )
}

export function CannotStart() {
  return (
    <>
      <Garden />
      <div class="notices">
        <p class="notice" role="alert">
          {translator(troubleMessages)('cannot-start')}
        </p>
      </div>
    </>
  )
}
