import './sticker.css'
import { shareMastered } from '#shared/learning/model/mastery.ts'
import type { LearnerRecord } from '#shared/learning/model/record.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { stickerAddress } from '#ui/picture.tsx'

/** One em square. Until it is earned it is a cut-out, which colours in from the bottom as the skill grows. */
export function Sticker({ skill, record }: { skill: Skill; record: LearnerRecord }) {
  const share = shareMastered(record.skills[skill.id])
  const picture = stickerAddress(skill.sticker)
  return (
    <span
      class="sticker"
      data-earned={share === 1 || undefined}
      data-focus={skill.focus}
      style={{ '--share': share, '--tilt': `${(skill.id.length % 5) * 4 - 8}deg` }}
    >
      {share < 1 && <img class="cut-out" src={picture} alt="" draggable={false} />}
      {share > 0 && <img src={picture} alt="" draggable={false} />}
    </span>
  )
}
