import './hud.css'
import type { ReadonlySignal } from '@preact/signals'
import { Lightbulb, ZoomIn, ZoomOut } from 'lucide-preact'
import { QuestionCard } from '#quiz/question-card.tsx'
import { Button } from '#ui/button.tsx'
import { useMeasured } from '#ui/screen-size.ts'
import type { Camera } from '../camera.ts'
import { ZOOM_STEP, type StickletControls } from '../controls.ts'
import type { Play } from '../play.ts'
import { Advice } from './advice.tsx'
import { Counts } from './counts.tsx'
import { ToolPicture } from './drawings.tsx'
import { EndCard } from './end-card.tsx'
import { LevelMap } from '../map/level-map.tsx'
import { OverLevel, type Bubble } from './over-level.tsx'
import { StartCard } from './start-card.tsx'
import { Toolbar } from './toolbar.tsx'
import { t } from './words.ts'

interface Props {
  play: Play
  controls: StickletControls
  camera: Camera
  bubbles: ReadonlySignal<readonly Bubble[]>
}

export function Hud(props: Props) {
  const { play, camera } = props
  const [fault, Editor] = [play.fault.value, play.extension?.Editor]
  if (fault) throw fault.error
  return play.phase.value === 'building' && Editor ? <Editor camera={camera} /> : <InPlay {...props} />
}

function InPlay({ play, controls, camera, bubbles }: Props) {
  const phase = play.phase.value
  const { asking, hints } = play.trip
  const { extension } = play
  const [Tray, Corner] = [extension?.hasTray?.() && extension.Tray, extension?.Corner]
  const room = useMeasured((box) => camera.fitInto(box))
  const closeQuestion = () => play.trip.closeQuestion()
  return (
    <>
      {(phase === 'playing' || phase === 'settling') && (
        <OverLevel play={play} controls={controls} camera={camera} bubbles={bubbles} />
      )}
      <div class="sticklets" data-phase={phase} inert={phase !== 'playing' || asking !== null}>
        <Counts play={play} />
        <div class="level-room" ref={room} />
        <div class="view-buttons" data-quiet>
          {Corner ? (
            <Corner />
          ) : (
            <Button
              class="round"
              look="sun"
              aria-label={t('hint')}
              aria-pressed={hints > 0}
              onPress={() => controls.hint()}
            >
              <Lightbulb />
            </Button>
          )}
          <Button class="round" aria-label={t('zoomIn')} onPress={() => controls.zoom(ZOOM_STEP)}>
            <ZoomIn />
          </Button>
          <Button class="round" aria-label={t('zoomOut')} onPress={() => controls.zoom(1 / ZOOM_STEP)}>
            <ZoomOut />
          </Button>
        </div>
        <Advice play={play} controls={controls} />
        {Tray ? <Tray camera={camera} /> : <Toolbar play={play} controls={controls} />}
      </div>
      {phase === 'start' && <StartCard play={play} />}
      {phase === 'map' && <LevelMap play={play} />}
      {phase === 'ended' && <EndCard play={play} />}
      {asking && (
        <QuestionCard
          turn={asking.turn}
          play={play.context.play}
          onSolved={closeQuestion}
          onClose={closeQuestion}
        >
          <span class="prize-tool">
            <ToolPicture tool={asking.tool} />
          </span>
          {t('earn', { name: t(asking.tool) })}
        </QuestionCard>
      )}
    </>
  )
}
