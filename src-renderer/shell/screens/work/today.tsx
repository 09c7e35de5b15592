import './today.css'
import { Play } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { shareKnown } from '#shared/coursework/asking/set-source.ts'
import { checkMessages } from '#shared/coursework/messages.ts'
import { Picture } from '#ui/picture.tsx'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { studentOf } from '#shared/learning/model/choosing/scope.ts'
import { todaysWork, type TodaysWork } from '#shared/learning/model/choosing/todays-work.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { tablesName } from '#ui/tables-name.ts'
import { useEffect, useState } from 'preact/hooks'
import { stickerMessages } from '../../messages.ts'
import type { Visit } from '../../session/visit.ts'
import { Practice } from '../stickers/practice.tsx'
import { Sticker } from '../stickers/sticker.tsx'
import { QuickCheck } from './quick-check.tsx'
import { setNames, SetPractice } from './set-practice.tsx'

const t = translator(stickerMessages)

const workOf = (visit: Visit) => todaysWork(studentOf(MATH, visit.learner, 'card', Date.now()))
const nameOf = ({ isWarmUp, tables, skill }: TodaysWork) =>
  isWarmUp ? t('warmUp') : tables ? tablesName(tables) : say(skill.name)

interface Shown {
  name: string
  /** Null where there is nothing to come nearer to. */
  share: number | null
  picture: ComponentChildren
}

function shownFor(visit: Visit): Shown | null {
  const record = visit.record.value
  const { check, sets } = visit.terms
  if (check)
    return { name: translator(checkMessages)('title'), share: null, picture: <Picture name="clipboard" /> }
  if (sets) {
    const share = shareKnown(sets, record)
    return { name: setNames(visit), share, picture: <Picture name={share === 1 ? 'trophy' : 'books'} /> }
  }
  const work = workOf(visit)
  return (
    work && {
      name: nameOf(work),
      share: work.isWarmUp ? null : work.share,
      picture: <Sticker skill={work.skill} record={record} />,
    }
  )
}

/** On the shelf: today's work, how near its end or its sticker is, and the way to it. */
export function TodayButton({ visit, onPress }: { visit: Visit; onPress: () => void }) {
  const { check, sets } = visit.terms
  useEffect(() => {
    if (!check || visit.checkOffered === check.id) return
    visit.checkOffered = check.id
    onPress()
  }, [check?.id])
  const shown = shownFor(visit)
  if (!shown) return null
  const { name, share, picture } = shown
  const title = t('today', { work: name })
  const nearness =
    share === null ? '' : t(sets ? 'shareKnown' : 'nearness', { percent: Math.floor(100 * share) })
  return (
    <Button class="today" aria-label={`${title}. ${nearness}`.trim()} onPress={onPress}>
      {picture}
      <span class="today-words">
        <span>{title}</span>
        {share !== null && <span class="nearness" style={{ '--share': share }} />}
      </span>
      <span class="today-play">
        <Play />
      </span>
    </Button>
  )
}

export function TodaysPractice({ visit, onDone }: { visit: Visit; onDone: () => void }) {
  const [{ check, sets }] = useState(visit.terms)
  if (check) return <QuickCheck visit={visit} check={check} onDone={onDone} />
  return sets ? (
    <SetPractice visit={visit} onDone={onDone} />
  ) : (
    <SkillPractice visit={visit} onDone={onDone} />
  )
}

function SkillPractice({ visit, onDone }: { visit: Visit; onDone: () => void }) {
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
        next={visit.terms.sets ? () => null : work.isWarmUp ? nextToWarmUp : undefined}
        newWork={newWork}
        onDone={onDone}
      />
    )
  )
}
