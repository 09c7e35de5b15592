import type { Focus, Grade } from '#shared/learning/grades.ts'
import { Button } from '#ui/button.tsx'
import { gradeName } from '#ui/grade-name.ts'
import { translator } from '#ui/language.ts'
import { focusName, FocusSign } from './focus-sign.tsx'
import { messages } from './messages.ts'

const t = translator(messages)

/** Shows the player's grade and focus, and leads to where they are changed. With nowhere to lead, it shows nothing. */
export function LevelButton({
  grade,
  focus,
  onPress,
}: {
  grade: Grade
  focus: Focus
  onPress: (() => void) | null
}) {
  if (!onPress) return null
  return (
    <Button class="level" look="sun" data-on-request aria-label={t('changeLevel')} onPress={onPress}>
      <FocusSign focus={focus} />
      <span>
        {gradeName(grade)} <small>{focusName(focus)}</small>
      </span>
    </Button>
  )
}
