// How the work that is set is going: who has not begun, who has finished, and which items are missed.
import { itemId } from '#shared/coursework/item-ids.ts'
import type { QuestionSet } from '#shared/documents/coursework.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { itemsMissed, progressOf, RIGHT_TO_FINISH, setsTriedBy, STAGES } from '#shared/reports/work-done.ts'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { reportMessages } from '../area/messages.ts'
import { assignmentName } from '../lists/assignment-picker.tsx'
import { ChildName, type OpenChild } from './child-name.tsx'
import { workMessages } from './messages.ts'
import { inOwnDirection } from '../area/own-direction.ts'
import { QuestionRows } from './question-rows.tsx'

const t = translator(workMessages)

interface Props {
  area: AreaState
  players: readonly Summary[]
  onOpen: OpenChild
}

const nameOfWork = (area: AreaState, { work }: Summary) =>
  work ? assignmentName({ area, assignment: work.assignment, otherwise: null }) : ''

function Assignment({ area, players, onOpen, name }: Props & { name: string }) {
  const all = players.map((pupil) => ({ pupil, ...progressOf(pupil, area.sets.value) }))
  const isList = players.some(({ work }) => work && 'sets' in work.assignment)
  return (
    <section class="panel stack">
      <h3>
        {name} <small>{isList ? t('listFinishes') : t('skillsFinish', { count: RIGHT_TO_FINISH })}</small>
      </h3>
      <div class="work-stages">
        {STAGES.map((stage) => {
          const some = all.filter((each) => each.stage === stage).sort((a, b) => a.done - b.done)
          return (
            <section key={stage} data-stage={stage} aria-label={`${name}: ${t(stage)}`}>
              <h4>
                <b>{some.length}</b> {t(stage)}
              </h4>
              <ul>
                {some.map(({ pupil, done, of }) => (
                  <li key={pupil.id}>
                    <ChildName player={pupil} onOpen={onOpen} />
                    {stage === 'underWay' && (
                      <span>
                        {done}/{of} <i class="share-bar" style={{ '--share': done / of }} />
                      </span>
                    )}
                  </li>
                ))}
              </ul>
            </section>
          )
        })}
      </div>
    </section>
  )
}

function ByItem({ set, players }: { set: QuestionSet; players: readonly Summary[] }) {
  const rows = itemsMissed(set, players).map(({ item, ...row }) => ({ ...item, ...row }))
  const [worst] = rows
  return (
    <section class="panel stack" aria-label={t('byItem', { name: set.name })}>
      <h3>{t('byItem', { name: set.name })}</h3>
      <p class="most-missed">
        {worst?.misses ? t('mostMissed', { question: inOwnDirection(worst.question) }) : t('noneMissed')}
      </p>
      <QuestionRows rows={rows} />
    </section>
  )
}

export function WorkProgress({ area, players, onOpen }: Props) {
  const names = [...new Set(players.map((pupil) => nameOfWork(area, pupil)))].filter(Boolean)
  const doing = (name: string) => players.filter((pupil) => nameOfWork(area, pupil) === name)
  const isSet = ({ id }: QuestionSet) =>
    Number(players.some(({ work }) => work && 'sets' in work.assignment && work.assignment.sets.includes(id)))
  return (
    <>
      {names.length === 0 && <p>{t('nothingSet')}</p>}
      {names
        .sort((a, b) => doing(b).length - doing(a).length)
        .map((name) => (
          <Assignment key={name} area={area} name={name} players={doing(name)} onOpen={onOpen} />
        ))}
      {setsTriedBy(players, area.sets.value)
        .sort((a, b) => isSet(b) - isSet(a))
        .map((set) => (
          <ByItem key={set.id} set={set} players={players} />
        ))}
    </>
  )
}

/** A row for each pupil's assignment, and one for each item that they have tried. */
export function workRows(area: AreaState, players: readonly Summary[]): (string | number)[][] {
  const report = translator(reportMessages)
  const sets = area.sets.value
  return [
    [
      report('givenName'),
      report('familyName'),
      t('work'),
      t('item'),
      report('status'),
      report('answers'),
      report('right'),
    ],
    ...players.flatMap((pupil) => {
      const { name, familyName, work, standings } = pupil
      const items = sets.flatMap((set) =>
        set.items.flatMap((item) => {
          const [, asked = 0, right = 0] = standings[itemId(set.id, item)] ?? []
          return asked > 0 ? [[name, familyName, set.name, item.question, '', asked, right]] : []
        }),
      )
      const title = nameOfWork(area, pupil)
      return work && title
        ? [[name, familyName, title, '', t(progressOf(pupil, sets).stage), work.asked, work.right], ...items]
        : items
    }),
  ]
}
