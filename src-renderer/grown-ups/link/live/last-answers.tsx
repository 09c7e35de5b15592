// One pupil's last few answers, newest first. They go on arriving while it is open.
import type { ReadonlySignal } from '@preact/signals'
import { fullName } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import type { AreaState } from '../../area/area-state.ts'
import { Dialog } from '../../area/dialog.tsx'
import { openChildPage } from '../../reports/child-page.tsx'
import { errorName } from '../../reports/errors.tsx'
import { liveMessages } from '../share/messages.ts'
import { stateOf, type LiveView } from './attention.ts'
import { inOwnDirection } from '../../area/own-direction.ts'
import { Flag, gameName, Mark, skillName } from './signs.tsx'

const t = translator(liveMessages)

interface Props {
  area: AreaState
  view: ReadonlySignal<LiveView | null>
  id: string
  isPaused: boolean
}

export function LastAnswers({ area, view, id, isPaused }: Props) {
  const tile = view.value?.tiles.find(({ card }) => card.id === id)
  const listing = area.players.value.find((each) => each.id === id)
  const { card, sitting, rightToday = 0 } = tile ?? {}
  const answers = sitting?.answers.toReversed() ?? []
  return (
    <Dialog
      area={area}
      title={listing ? fullName(listing) : (card?.name ?? '')}
      size="small"
      actions={<Button onPress={() => openChildPage(area, id)}>{t('report')}</Button>}
    >
      <div class="answers-of">
        {card && <Picture name={card.picture} />}
        <p>
          <b>{sitting ? `${gameName(area, sitting.game)} · ${sitting.device}` : t('away')}</b>
          <small>{t('rightToday', { count: rightToday })}</small>
        </p>
        {tile && sitting && <Flag state={stateOf(tile, isPaused)} idleSeconds={sitting.idleSeconds} />}
      </div>
      {sitting && answers.length === 0 && <p>{t('noAnswersYet')}</p>}
      <ol class="last-answers">
        {answers.map(({ skill, question, given, expected, right, misconception }, at) => (
          <li key={at}>
            {(at === 0 || skillName(area, skill) !== skillName(area, answers[at - 1]?.skill ?? '')) && (
              <h3>{skillName(area, skill)}</h3>
            )}
            <div data-right={right || undefined}>
              <Mark isRight={right} />
              <p>
                {inOwnDirection(question)} {!right && <small>{errorName(misconception)}</small>}
              </p>
              <p>
                <b>{t('gave', { given: inOwnDirection(given) })}</b>{' '}
                {!right && expected && <small>{t('expected', { expected: inOwnDirection(expected) })}</small>}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </Dialog>
  )
}
