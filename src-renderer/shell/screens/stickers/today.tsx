import './today.css'
import { Play } from 'lucide-preact'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { studentOf } from '#shared/learning/model/choosing/scope.ts'
import { todaysWork, type TodaysWork } from '#shared/learning/model/choosing/todays-work.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { tablesName } from '#ui/tables-name.ts'
import { useState } from 'preact/hooks'
import { stickerMessages } from '../../messages.ts'
import type { Visit } from '../../session/visit.ts'
import { Practice } from './practice.tsx'
import { Sticker } from './sticker.tsx'

const t = translator(stickerMessages)

const workOf = (visit: Visit) => todaysWork(studentOf(MATH, visit.learner, 'card', Date.now()))
const nameOf = ({ isWarmUp, tables, skill }: TodaysWork) =>
  isWarmUp ? t('warmUp') : tables ? tablesName(tables) : say(skill.name)

/** On the shelf: today's work, how near its sticker is, and the way to it. */
export function TodayButton({ visit, onPress }: { visit: Visit; onPress: () => void }) {
  const record = visit.record.value
  const work = workOf(visit)
  if (!work) return null
  const title = t('today', { work: nameOf(work) })
  const percent = Math.floor(100 * work.share)
  const nearness = t('nearness', { percent })
  return (
    <Button class="today" aria-label={`${title}. ${work.isWarmUp ? '' : nearness}`.trim()} onPress={onPress}>
      <Sticker skill={work.skill} record={record} />
      <span class="today-words">
        <span>{title}</span>
        {!work.isWarmUp && <span class="nearness" style={{ '--share': work.share }} />}
      </span>
      <span class="today-play">
        <Play />
      </span>
    </Button>
  )
}

export function TodaysPractice({ visit, onDone }: { visit: Visit; onDone: () => void }) {
  const todays = () => ({ work: workOf(visit), assignment: JSON.stringify(visit.terms.assignment) })
  const [{ work, assignment }, setTodays] = useState(todays)
  function newWork() {
    const now = todays()
    if (now.assignment === assignment || !now.work) return null
    setTodays(now)
    return now.work.skill
  }
  function nextToWarmUp() {
    const now = workOf(visit)
    return now?.isWarmUp ? now.skill : null
  }
  return (
    work && (
      <Practice
        visit={visit}
        skill={work.skill}
        title={nameOf(work)}
        next={work.isWarmUp ? nextToWarmUp : undefined}
        newWork={newWork}
        onDone={onDone}
      />
    )
  )
}
