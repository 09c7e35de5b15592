// The words and marks that a tile and its answers share.
import { Check, Coffee, Dices, LifeBuoy, X } from 'lucide-preact'
import { isItemOf } from '#shared/coursework/item-ids.ts'
import { IN_A_CHECK } from '#shared/documents/check-result.ts'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { liveMessages } from '../share/messages.ts'
import type { PupilState } from './attention.ts'

const t = translator(liveMessages)
const ICONS = { stuck: LifeBuoy, guessing: Dices, idle: Coffee }

/** A device with a newer Playshelf may name a skill or a game that this one lacks. */
export function skillName(area: AreaState, id: string): string {
  const skill = skillById(id)
  if (skill) return say(skill.name)
  const set = area.sets.value.find((each) => isItemOf(each.id, id))
  return set?.name ?? t(id === IN_A_CHECK ? 'inACheck' : 'otherSkill')
}

export function gameName(area: AreaState, id: string | null): string {
  const game = area.services.games.find((each) => each.id === id)
  return game ? say(game.title) : t(id === null ? 'onShelf' : 'otherGame')
}

export function Mark({ isRight }: { isRight: boolean }) {
  return (
    <i
      class="answer-mark"
      role="img"
      aria-label={t(isRight ? 'right' : 'wrong')}
      data-right={isRight || undefined}
    >
      {isRight ? <Check /> : <X />}
    </i>
  )
}

export function Flag({ state, idleSeconds }: { state: PupilState; idleSeconds: number }) {
  if (state === 'playing' || state === 'away') return null
  const Icon = ICONS[state]
  return (
    <span class="pupil-flag" data-state={state}>
      <Icon /> {t(state, { minutes: Math.max(1, Math.floor(idleSeconds / 60)) })}
    </span>
  )
}
