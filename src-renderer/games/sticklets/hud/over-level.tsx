// What lies over the level: signs, ghosts, speech and the teaching hand. It is DOM, so it stays sharp.
import './over-level.css'
import type { ReadonlySignal } from '@preact/signals'
import { X } from 'lucide-preact'
import { isScanning } from '#engine/access.ts'
import type { Camera } from '../camera.ts'
import type { StickletControls } from '../controls.ts'
import { nextToolUse } from '../hints.ts'
import type { Play } from '../play.ts'
import { dropFrom, jobAt, withJobDone, type Job } from '../rules/jobs.ts'
import type { Land, Spot } from '../rules/land.ts'
import type { GameEvent } from '../rules/state.ts'
import type { Tool } from '../rules/tools.ts'
import { LAST_HINT } from '../trip.ts'
import { ToolPicture } from './drawings.tsx'
import { InTiles } from './in-tiles.tsx'
import { Places } from './places.tsx'
import { PointingHand } from './pointing-hand.tsx'
import { t } from './words.ts'

export interface Bubble {
  id: number
  says: 'began' | 'danger' | 'cheered'
  at: Spot
}

const MOST_BUBBLES = 4

export function withBubble(bubbles: readonly Bubble[], event: GameEvent): readonly Bubble[] {
  const { kind } = event
  if (kind !== 'began' && kind !== 'danger' && kind !== 'cheered') return bubbles
  return [...bubbles, { id: (bubbles.at(-1)?.id ?? 0) + 1, says: kind, at: event.at }].slice(-MOST_BUBBLES)
}

const cell = ({ x, y }: Spot) => ({ '--x': x, '--y': y })

/** What the job will do. Under a drill's shaft it shows the fall too, and whether that is safe. */
function Ghost({ job, land }: { job: Job; land: Land }) {
  const bottom = job.tool === 'drill' && job.cells.at(-1)
  const drop = bottom && dropFrom(withJobDone(land, job), bottom)
  const end = drop && drop.ending !== 'safe' && drop.cells.at(-1)
  return (
    <>
      {job.cells.map((spot, index) => (
        <i key={index} class="ghost" data-tool={job.tool} style={cell(spot)} />
      ))}
      {drop &&
        drop.cells
          .slice(1)
          .map((spot, index) => (
            <i key={`drop ${index}`} class="ghost" data-tool="umbrella" style={cell(spot)} />
          ))}
      {end && (
        <span class="refused" style={cell(end)}>
          <X />
        </span>
      )}
    </>
  )
}

const SignPost = ({ tool, at, faint }: { tool: Tool; at: Spot; faint?: boolean }) => (
  <span class="sign-post" data-faint={faint || undefined} style={cell(at)}>
    <ToolPicture tool={tool} />
  </span>
)

interface Props {
  play: Play
  controls: StickletControls
  camera: Camera
  bubbles: ReadonlySignal<readonly Bubble[]>
}

function Marks({ play, controls, bubbles }: Omit<Props, 'camera'>) {
  const { level, state, hints } = play.trip
  const aim = controls.aim.value
  const target = state.sticklets.find(({ id }) => id === aim?.sticklet)
  const pointing = play.pointing(target !== undefined)
  const step =
    (hints === LAST_HINT || pointing === 'drag' || pointing === 'place') && nextToolUse(level, state)
  const shown = step && jobAt(state.land, step.tool, step.site)
  return (
    <>
      {state.signs.map(({ job }, index) => (
        <span key={index} class="planned">
          <Ghost job={job} land={state.land} />
        </span>
      ))}
      {state.signs.map(
        ({ job, carrier }) =>
          carrier === null && <SignPost key={JSON.stringify(job.site)} tool={job.tool} at={job.site} />,
      )}
      {shown && typeof shown !== 'string' && <Ghost job={shown} land={state.land} />}
      {step && <SignPost tool={step.tool} at={step.site} faint />}
      {aim && 'job' in aim && <Ghost job={aim.job} land={state.land} />}
      {aim && 'job' in aim && <SignPost tool={aim.job.tool} at={aim.job.site} faint />}
      {aim && 'refusal' in aim && (
        <span class="refused" style={cell(aim.at)}>
          <X />
        </span>
      )}
      {bubbles.value.map(({ id, says, at }) => (
        <span key={id} class="bubble" data-says={says} style={cell(at)}>
          <span>{t(says)}</span>
        </span>
      ))}
      {pointing === 'sticklet' && target && (
        <span class="pointed" style={cell(target)}>
          <PointingHand />
        </span>
      )}
      {step && pointing !== 'drag' && pointing !== 'sticklet' && (
        <span class="pointed" style={cell(step.site)}>
          <PointingHand />
        </span>
      )}
    </>
  )
}

/** Why a tool cannot go where it is held. It keeps to the screen, above the finger. */
function Reason({ controls, camera }: Pick<Props, 'controls' | 'camera'>) {
  const aim = controls.aim.value
  if (!aim || !('refusal' in aim)) return null
  const { x, y } = camera.lens.value.onScreen({ x: aim.at.x + 0.5, y: aim.at.y })
  return (
    <p class="reason" role="alert" style={{ '--left': `${x}px`, '--top': `${y}px` }}>
      {t(aim.refusal)}
    </p>
  )
}

function DraggingHand({ play, controls, camera }: Omit<Props, 'bubbles'>) {
  const { level, state } = play.trip
  const step = play.pointing(false) === 'drag' && !controls.dragging.value && nextToolUse(level, state)
  const button =
    step && document.querySelector(`.tool-place[data-tool="${step.tool}"]`)?.getBoundingClientRect()
  if (!step || !button) return null
  const to = camera.lens.value.onScreen({ x: step.site.x + 0.5, y: step.site.y + 0.5 })
  return (
    <span
      class="dragging-hand"
      style={{
        left: `${to.x}px`,
        top: `${to.y}px`,
        '--from': `${button.x + button.width / 2 - to.x}px ${button.y + button.height / 2 - to.y}px`,
      }}
    >
      <ToolPicture tool={step.tool} />
      <PointingHand from="toolbar" />
    </span>
  )
}

export function OverLevel({ play, controls, camera, bubbles }: Props) {
  const Added = play.extension?.OverLevel
  return (
    <>
      <InTiles camera={camera}>
        {Added && <Added />}
        <Marks play={play} controls={controls} bubbles={bubbles} />
        {isScanning.value && <Places play={play} controls={controls} />}
      </InTiles>
      <Reason controls={controls} camera={camera} />
      <DraggingHand play={play} controls={controls} camera={camera} />
    </>
  )
}
