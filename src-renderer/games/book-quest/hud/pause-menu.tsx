import { LevelButton } from '#quiz/level-button.tsx'
import { Picture } from '#ui/picture.tsx'
import { Switch } from '#ui/switch.tsx'
import type { Play } from '../play.ts'
import { t } from './words.ts'

export function PauseMenu({ play }: { play: Play }) {
  const { settings, questions, chooseLevel } = play.context
  return (
    <div class="row">
      <Switch on={play.comfort.value} onChange={(comfort) => settings.set({ ...settings.value, comfort })}>
        <Picture name="ring-buoy" />
        <span>
          {t('comfort')} <small>{t('comfortDoes')}</small>
        </span>
      </Switch>
      {play.state.trip !== null && (
        <LevelButton
          grade={questions.grade()}
          focus={questions.focus('card')}
          onPress={chooseLevel && (() => chooseLevel('card'))}
        />
      )}
    </div>
  )
}
