import { Flag, Lightbulb, Rewind } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { isScanning } from '#engine/access.ts'
import { Button } from '#ui/button.tsx'
import { say } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import type { StickletControls } from '../controls.ts'
import { nextToolUse } from '../hints.ts'
import type { Play } from '../play.ts'
import { isSorter } from '../rules/machines.ts'
import { replayOn } from '../rules/replay.ts'
import { LAST_HINT, type Trip } from '../trip.ts'
import { ToolPicture } from './drawings.tsx'
import { t } from './words.ts'

function Hint({ trip: { level, state }, hints }: { trip: Trip; hints: number }) {
  const step = hints > 1 && nextToolUse(level, state)
  const hasMachineToSet = state.machines.some(({ isDone, kind }) => !isDone && !isSorter({ kind }))
  const withoutStep = () =>
    t(replayOn(state, []).saved >= level.needed ? 'tryGoing' : hasMachineToSet ? 'tryMachine' : 'tryRewind')
  return (
    <>
      {step ? <ToolPicture tool={step.tool} /> : <Picture name="light-bulb" />}
      {hints === 1
        ? say(level.nudge)
        : !step
          ? withoutStep()
          : hints === LAST_HINT
            ? t('tryHere')
            : t('tryTool', { name: t(step.tool) })}
    </>
  )
}

/** One line at a time over the level: a hint, what to do with a tool, or the way out of a dead end. */
export function Advice({ play, controls }: { play: Play; controls: StickletControls }) {
  const { trip } = play
  const { level, state, hints, inHand } = trip
  const isStuck = play.isStuck.value && !inHand && !controls.dragging.value
  const Corner = play.extension?.Corner
  let line: ComponentChildren = null
  if (hints > 0) line = <Hint key={state.jobs.length + state.lost} trip={trip} hints={hints} />
  else if (inHand) line = t(isScanning.value ? 'pickPlace' : 'useIt')
  else if (isStuck) line = t('stuck')
  else if (state.tick === 0)
    line = level.number > 0 ? `${level.number}. ${say(level.title)}` : say(level.title)
  return (
    <div class="level-advice" role="status">
      {line && <p key={hints}>{line}</p>}
      {isStuck && (
        <div class="row">
          {Corner ? (
            <Corner />
          ) : (
            <Button look="sun" onPress={() => controls.hint()}>
              <Lightbulb /> <span>{t('hint')}</span>
            </Button>
          )}
          <Button look="blue" onPress={() => controls.rewind()}>
            <Rewind /> <span>{t('rewind')}</span>
          </Button>
          <Button look="berry" onPress={() => trip.use({ kind: 'finish' })}>
            <Flag /> <span>{t('finish')}</span>
          </Button>
        </div>
      )}
    </div>
  )
}
