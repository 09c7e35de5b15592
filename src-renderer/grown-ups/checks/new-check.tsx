import { Play } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { checkQuestions, inWords, subjectFromSets } from '#shared/coursework/asking/fixed-questions.ts'
import { CHECK_MINUTES } from '#shared/documents/check-result.ts'
import type { Check } from '#shared/documents/coursework.ts'
import { MAX_LISTED_NAME_LENGTH, type Assignment } from '#shared/documents/player.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { Button } from '#ui/button.tsx'
import { language, translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Dialog } from '../area/dialog.tsx'
import { Choice } from '../area/fields.tsx'
import { Attendance } from '../classes/attendance.tsx'
import { AssignmentField, assignmentName } from '../lists/assignment-picker.tsx'
import { checkMessages } from '../reports/messages.ts'

const t = translator(checkMessages)

type Plan = Pick<Check, 'name' | 'classId' | 'pupils' | 'minutes'> & { series: string | null }

export const lengthName = (minutes: Check['minutes']) => t(minutes ? 'fiveMinutes' : 'tenQuestions')

/** A repeat of a check whose lists have been deleted has the `last` one's items again. */
async function begin(area: AreaState, plan: Plan, on: Exclude<Assignment, { focus: unknown }>, last?: Check) {
  const drawn = { minutes: plan.minutes, seed: Math.floor(Math.random() * 2 ** 31) }
  const sets = 'sets' in on ? area.sets.peek().filter(({ id }) => on.sets.includes(id)) : []
  const subject = 'skills' in on ? on : (subjectFromSets(sets, drawn, last?.asked) ?? last?.subject)
  if (!subject) return null
  const asked = checkQuestions({ ...drawn, subject }, MATH).map((question) =>
    inWords(question, language.peek()),
  )
  return (await area.call('addCheck', { ...plan, ...drawn, subject, asked })).id
}

export const repeat = (area: AreaState, check: Check) => begin(area, check, check.subject, check)

export function NewCheck({ area, onBegun }: { area: AreaState; onBegun: (id: string | null) => void }) {
  const [inHand, pupils] = [area.inHand.value, area.pupils.value]
  const [chosen, setChosen] = useState(inHand?.assignment ?? null)
  const [minutes, setMinutes] = useState<Check['minutes']>(null)
  const [away, setAway] = useState<readonly string[]>([])
  const on = chosen && !('focus' in chosen) ? chosen : null
  const taking = pupils.map(({ id }) => id).filter((id) => !away.includes(id))

  function start(): void {
    if (!on) return
    const name = assignmentName({ area, assignment: on, otherwise: 'nothingChosen' }).slice(
      0,
      MAX_LISTED_NAME_LENGTH,
    )
    const plan = {
      series: null,
      name,
      minutes,
      classId: inHand?.id ?? null,
      pupils: away.length > 0 ? taking : null,
    }
    area.close()
    area.change(async () => onBegun(await begin(area, plan, on)))
  }

  return (
    <Dialog
      area={area}
      title={t('new')}
      actions={
        <Button look="green" disabled={!on || taking.length === 0} onPress={start}>
          <Play /> {t('start')}
        </Button>
      }
    >
      <p>{t('about')}</p>
      <AssignmentField
        area={area}
        assignment={on}
        otherwise="nothingChosen"
        grade={pupils[0]?.grade ?? '1'}
        onChange={setChosen}
      />
      <Choice<Check['minutes']>
        title={t('length')}
        values={[null, CHECK_MINUTES]}
        chosen={minutes}
        name={lengthName}
        onChoose={setMinutes}
      />
      <div class="tools">
        <h3>{t('whoTakesIt', { count: taking.length })}</h3>
        <Button onPress={() => setAway(away.length > 0 ? [] : taking)}>
          {t(away.length > 0 ? 'everyone' : 'nobody')}
        </Button>
      </div>
      <Attendance pupils={pupils} away={away} onChange={setAway} />
    </Dialog>
  )
}
