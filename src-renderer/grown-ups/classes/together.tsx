// A class at one screen: one child after another, or everyone at once on a whiteboard.
import { Play } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { Game } from '#engine/game.ts'
import { type Assignment } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { isBoard } from '#ui/screen-size.ts'
import { Scroller } from '#ui/scroller.tsx'
import { AssignmentField } from '../lists/assignment-picker.tsx'
import { ClassPicker } from '../area/class-picker.tsx'
import { Chips, Choice, Field, minutesName } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { DoneElsewhere } from '../link/join/done-elsewhere.tsx'
import { Attendance } from './attendance.tsx'
import { classMessages } from '../area/messages.ts'

const t = translator(classMessages)
const MINUTES = [3, 5, 8, 10, 15, 20]

export function Together({ area }: { area: AreaState }) {
  const { services } = area
  const { rotation, settings } = services.overview.value
  const ways = (['rotation', 'whiteboard'] as const).filter((way) =>
    way === 'rotation' ? settings.players !== 'guests' : isBoard.value,
  )
  const [wanted, setWay] = useState<(typeof ways)[number] | null>(null)
  const way = ways.find((each) => each === wanted) ?? ways[0]
  const isRotation = way === 'rotation'
  const [chosen, setGame] = useState<Game | null>(null)
  const game =
    chosen ??
    services.games.find(({ id, together }) =>
      isRotation ? !settings.gamesOff.includes(id) : together === 'in-turns',
    )
  const [assignment, setAssignment] = useState<Assignment | null>(null)
  const [minutes, setMinutes] = useState(10)
  const [away, setAway] = useState<readonly string[]>([])
  const pupils = area.pupils.value
  const waiting = pupils.map(({ id }) => id).filter((id) => !away.includes(id))

  async function start(): Promise<void> {
    if (!game) return
    if (!isRotation) return services.beginClass(waiting, game)
    await area.call('setRotation', { game: game.id, assignment, minutes, waiting })
    await services.refresh()
    services.close()
  }

  return (
    <>
      <div class="tools">
        <ClassPicker area={area} />
        {ways.length > 1 && (
          <Chips title={t('howTogether')} values={ways} chosen={way} name={t} onChoose={setWay} />
        )}
        <Button look="green" disabled={waiting.length === 0} onPress={() => area.run(start)}>
          <Play />{' '}
          {t(isRotation ? 'startRotation' : 'startTogether', {
            count: waiting.length,
            minutes: minutes * waiting.length,
          })}
        </Button>
      </div>
      <Scroller label={t('whoIsHere')} class="stack">
        {rotation && (
          <Field title={t('rotationRunning', { count: rotation.waiting.length })}>
            <Button look="berry" onPress={() => area.change(() => area.call('setRotation', null))}>
              {t('stopRotation')}
            </Button>
          </Field>
        )}
        <Choice
          title={t('game')}
          about={t(isRotation || !game ? 'rotationAbout' : game.together)}
          values={services.games}
          chosen={game}
          name={({ title }) => say(title)}
          onChoose={setGame}
        />
        {!isRotation ? null : area.hasJoined.value ? (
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
        {isRotation && (
          <Choice
            title={t('minutesEach')}
            values={MINUTES}
            chosen={minutes}
            name={minutesName}
            onChoose={setMinutes}
          />
        )}
        <h3>{t('whoIsHere')}</h3>
        <Attendance pupils={pupils} away={away} onChange={setAway} />
      </Scroller>
    </>
  )
}
