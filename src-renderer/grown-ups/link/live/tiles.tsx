import type { ReadonlySignal } from '@preact/signals'
import { Lock } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { useArrowFocus } from '#ui/use-keys.ts'
import { inOrder, type AreaState } from '../../area/area-state.ts'
import { liveMessages } from '../share/messages.ts'
import { LastAnswers } from './last-answers.tsx'
import { byNeed, needsTeacher, stateOf, type LiveView, type Tile } from './attention.ts'
import { Flag, gameName, Mark, skillName } from './signs.tsx'
import { useSteadyOrder } from './steady-order.ts'

const t = translator(liveMessages)

function PupilTile({
  area,
  tile,
  isPaused,
  onPress,
}: {
  area: AreaState
  tile: Tile
  isPaused: boolean
  onPress: () => void
}) {
  const { card, sitting } = tile
  const state = stateOf(tile, isPaused)
  const skill = sitting?.stuckOn ?? sitting?.answers.at(-1)?.skill
  return (
    <Button class="pupil-tile named" data-state={state} onPress={onPress}>
      <span class="pupil-who">
        <Picture name={card.picture} />
        <span>
          <b>
            <bdi>{card.name}</bdi>
          </b>{' '}
          <small>{sitting ? gameName(area, sitting.game) : t('away')}</small>
        </span>
      </span>{' '}
      {sitting && (
        <>
          <span class="pupil-skill">{skill ? skillName(area, skill) : t('noAnswersYet')}</span>{' '}
          <span class="pupil-marks">
            {sitting.answers.map(({ right }, at) => (
              <Mark key={at} isRight={right} />
            ))}
          </span>{' '}
          <Flag state={state} idleSeconds={sitting.idleSeconds} />
        </>
      )}
    </Button>
  )
}

interface Props {
  area: AreaState
  view: ReadonlySignal<LiveView | null>
  isPaused: boolean
  /** The orders in force. They share the line that counts the class, so that no tile moves for them. */
  children: ComponentChildren
}

export function Tiles({ area, view, isPaused, children }: Props) {
  const tiles = inOrder(view.value?.tiles ?? [], ({ card }) => card.name)
  const { items, listProps } = useSteadyOrder(
    byNeed(tiles, isPaused),
    ({ card }) => card.id,
    area.dialogs.value.length > 0,
  )
  useArrowFocus(listProps.ref)
  const counts = {
    here: tiles.filter(({ sitting }) => sitting).length,
    all: tiles.length,
    needy: tiles.filter((tile) => needsTeacher(stateOf(tile, isPaused))).length,
    right: tiles.reduce((sum, { rightToday }) => sum + rightToday, 0),
  }
  return (
    <>
      <Scroller label={t('pupils')} class="live-class">
        <ul {...listProps} data-paused={isPaused || undefined}>
          {items.map((tile) => (
            <li key={tile.card.id}>
              <PupilTile
                area={area}
                tile={tile}
                isPaused={isPaused}
                onPress={() =>
                  area.openLasting(
                    <LastAnswers area={area} view={view} id={tile.card.id} isPaused={isPaused} />,
                  )
                }
              />
            </li>
          ))}
        </ul>
      </Scroller>
      <div class="live-foot">
        <p>
          {area.lock.isLocked.value && <Lock role="img" aria-label={t('locked')} />} {t('counts', counts)}
        </p>
        {children}
      </div>
    </>
  )
}
