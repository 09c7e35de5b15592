// What a teacher can do for a group: assign its work, teach it for five minutes, or print it a sheet.
import { Check, ClipboardList, FileText, Timer } from 'lucide-preact'
import { Blocks } from '#quiz/blocks/blocks.tsx'
import { questionsOn } from '#shared/coursework/asking/fixed-questions.ts'
import { cardOf } from '#shared/documents/player.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { createQuestionWriter } from '#shared/learning/model/question-writer.ts'
import { manipulativeIn } from '#shared/learning/questions/blocks.ts'
import { misconceptionHints } from '#shared/learning/questions/misconceptions.ts'
import { createRandom } from '#shared/random.ts'
import type { Group } from '#shared/reports/groups.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { today } from '../area/dates.ts'
import { Dialog } from '../area/dialog.tsx'
import { Deliver } from '../paper/deliver.tsx'
import { openSheet } from '../paper/open-sheet.tsx'
import { Key, Problem, Problems } from '../paper/worksheet.tsx'
import { errorName } from './errors.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { activityMessages, groupMessages } from './messages.ts'

const t = translator(groupMessages)
const ON_A_SHEET = 12

const errorsOf = ({ members }: Group) =>
  [
    ...new Set(
      members.flatMap(({ pupil, skill }) => [
        ...pupil.namedErrors.flatMap((error) => (error.skill === skill.id ? error.misconception : [])),
        pupil.errors[skill.id]?.misconception,
      ]),
    ),
  ].flatMap((error) => (error && misconceptionHints.has(error) ? [error] : []))

/** The hands-on part goes by the model that the card itself would offer. */
function Activity({ group, skill }: { group: Group; skill: Skill }) {
  const random = createRandom(today())
  const errors = errorsOf(group)
  const writer = createQuestionWriter(MATH, random)
  const [example, ...shared] = [1, 2, 3].map(() => writer.example({ skill, step: 2, exposing: errors[0] }))
  const alone = group.skills.map((each) => writer.write({ skill: each, step: 2 }, 'card'))
  if (!example) return null
  const model = `${manipulativeIn(example.hint)?.kind}`
  const handsOn = translator(activityMessages)(activityMessages.has(model) ? model : 'talk')
  return (
    <>
      <p>{group.members.map(({ pupil }) => inOwnDirection(cardOf(pupil).name)).join(', ')}</p>
      <section class="panel stack">
        <h3>{t('show')}</h3>
        <Problem question={example} />
        <ol class="activity-steps">
          {example.workedSteps.map((blocks, at) => (
            <li key={at}>
              <Blocks blocks={blocks} />
            </li>
          ))}
        </ol>
      </section>
      <section class="panel stack">
        <h3>{t('together')}</h3>
        <p>{handsOn}</p>
        <Problems questions={shared} />
        <Key questions={shared} />
      </section>
      <section class="panel stack">
        <h3>
          {t('alone')}{' '}
          {group.skills.length > 1 && (
            <small>
              {group.skills
                .map(
                  (each, at) =>
                    `${at + 1}: ${group.members.flatMap((member) => (member.skill === each ? member.pupil.name : [])).join(', ')}`,
                )
                .join(' · ')}
            </small>
          )}
        </h3>
        <Problems questions={alone} />
        <Key questions={alone} />
      </section>
      {errors.map((error) => (
        <p key={error} class="panel need">
          <b>{t('watchFor', { error: errorName(error) ?? '' })}</b>{' '}
          {t('say', { advice: misconceptionHints.phrase(error) })}
        </p>
      ))}
    </>
  )
}

export function GroupHelp({ area, group, title }: { area: AreaState; group: Group; title: string }) {
  const { members, skills } = group
  const classWork = JSON.stringify(area.inHand.value?.assignment)
  const isAssigned = members.every(({ pupil, skill }) => {
    const work = JSON.stringify(pupil.work?.assignment)
    return work === JSON.stringify({ skills: [skill.id] }) && work !== classWork
  })

  /** Each gets their own skill of the group's. Pressed again, they follow the class. */
  async function assign(): Promise<void> {
    for (const {
      pupil: { id },
      skill,
    } of members) {
      const { profile, grownUpChoices } = await area.call('loadPlayer', { id })
      const assignment = isAssigned ? null : { skills: [skill.id] }
      await area.call('editPlayer', { id, profile, grownUpChoices: { ...grownUpChoices, assignment } })
    }
    area.tell(t(isAssigned ? 'unassignedNews' : 'assignedNews', { count: members.length }))
  }

  function openActivity(): void {
    const [skill] = skills
    if (!skill) return
    const name = t('activityOf', { skill: say(skill.name) })
    const activity = () => <Activity group={group} skill={skill} />
    const pages = () => (
      <>
        <h1>{name}</h1>
        {activity()}
      </>
    )
    area.open(
      <Dialog area={area} title={name} actions={<Deliver area={area} title={name} pages={pages} />}>
        {activity()}
      </Dialog>,
    )
  }

  const questions = () =>
    questionsOn({ skills: skills.map(({ id }) => id) }, ON_A_SHEET, MATH, createRandom(Date.now() % 2 ** 31))
  return (
    <div class="tools">
      {!area.hasJoined.value && (
        <Button look={isAssigned ? 'cream' : 'green'} onPress={() => area.change(assign)}>
          {isAssigned ? <Check /> : <ClipboardList />} {t(isAssigned ? 'unassign' : 'assign')}
        </Button>
      )}
      <Button onPress={openActivity}>
        <Timer /> {t('activity')}
      </Button>
      <Button onPress={() => openSheet(area, { title, questions: questions() })}>
        <FileText /> {t('sheet')}
      </Button>
    </div>
  )
}
