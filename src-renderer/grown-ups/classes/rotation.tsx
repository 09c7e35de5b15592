// One screen that starts a station rotation.
import { Play } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { type Assignment } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { AssignmentField } from '../area/assignment-picker.tsx'
import { ClassPicker } from '../area/class-picker.tsx'
import { Choice, Field, minutesName } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { DoneElsewhere } from '../link/join/done-elsewhere.tsx'
import { Attendance } from './attendance.tsx'
import { classMessages } from '../area/messages.ts'

const t = translator(classMessages)
const MINUTES = [3, 5, 8, 10, 15, 20]

export function Rotation({ area }: { area: AreaState }) {
  const { services } = area
  const { rotation, settings } = services.overview.value
  const [game, setGame] = useState(
    services.games.find(({ id }) => !settings.gamesOff.includes(id)) ?? services.games[0],
  )
  const [assignment, setAssignment] = useState<Assignment | null>(null)
  const [minutes, setMinutes] = useState(10)
  const [away, setAway] = useState<readonly string[]>([])
  const pupils = area.pupils.value
  const waiting = pupils.map(({ id }) => id).filter((id) => !away.includes(id))

  async function start(): Promise<void> {
    if (game) await area.call('setRotation', { game: game.id, assignment, minutes, waiting })
    await services.refresh()
    services.close()
  }

  return (
    <>
      <div class="tools">
        <ClassPicker area={area} />
        <Button look="green" disabled={waiting.length === 0} onPress={() => area.run(start)}>
          <Play /> {t('startRotation', { count: waiting.length, minutes: minutes * waiting.length })}
        </Button>
      </div>
      <Scroller label={t('whoTakesTurns')} class="stack">
        {rotation && (
          <Field title={t('rotationRunning', { count: rotation.waiting.length })}>
            <Button look="berry" onPress={() => area.change(() => area.call('setRotation', null))}>
              {t('stopRotation')}
            </Button>
          </Field>
        )}
        <Choice
          title={t('game')}
          values={services.games}
          chosen={game}
          name={({ title }) => say(title)}
          onChoose={setGame}
        />
        {area.hasJoined.value ? (
          <DoneElsewhere what="work" />
        ) : (
          <AssignmentField
            area={area}
            assignment={assignment}
            otherwise="followsClass"
            grade={pupils[0]?.grade ?? '1'}
            onChange={setAssignment}
          />
        )}
        <Choice
          title={t('minutesEach')}
          values={MINUTES}
          chosen={minutes}
          name={minutesName}
          onChoose={setMinutes}
        />
        <h3>{t('whoTakesTurns')}</h3>
        <Attendance pupils={pupils} away={away} onChange={setAway} />
      </Scroller>
    </>
  )
}
