import { useEffect, useState } from 'preact/hooks'
import { QuestionCard } from '#quiz/question-card.tsx'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { shareMastered } from '#shared/learning/model/mastery.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { say } from '#ui/language.ts'
import { ask } from '../../session/ask.ts'
import type { Visit } from '../../session/visit.ts'
import { useSpeakers } from '../../shell.ts'
import { Sticker } from './sticker.tsx'

interface Props {
  visit: Visit
  skill: Skill
  /** In place of the skill's name. */
  title?: string
  /** Gives the skill for the next question, or null to stop. Without it, it is this skill until its sticker is earned. */
  next?: () => Skill | null
  /** Gives a skill that comes before all that, when the child's work has just been changed. */
  newWork?: () => Skill | null
  onDone: () => void
}

/** One question after another, away from the games. */
export function Practice({ visit, title, next, newWork, onDone, ...first }: Props) {
  const isEarned = ({ id }: Skill) => shareMastered(visit.record.peek().skills[id]) === 1
  const turnOn = (skill: Skill) => ({
    skill,
    wasEarned: isEarned(skill),
    turn: new CardTurn(visit.questions(ask), { skill: skill.id }),
  })
  const speakers = useSpeakers()
  const [{ skill, wasEarned, turn }, setTurn] = useState(() => turnOn(first.skill))
  visit.practising = turn
  useEffect(() => () => void (visit.practising = null), [visit])

  function goOn(closing: boolean): void {
    const following = newWork?.() ?? (next ? next() : !wasEarned && isEarned(skill) ? null : skill)
    if (closing || !following) onDone()
    else setTurn(turnOn(following))
  }

  return (
    <QuestionCard turn={turn} play={(sound) => speakers.play(sound)} onClose={onDone} onSolved={goOn}>
      <Sticker skill={skill} record={visit.record.value} />
      {title ?? say(skill.name)}
    </QuestionCard>
  )
}
