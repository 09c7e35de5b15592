import { Flag, Map as MapIcon } from 'lucide-preact'
import { LevelButton } from '#quiz/level-button.tsx'
import { Button } from '#ui/button.tsx'
import type { Play } from '../play.ts'
import { t } from './words.ts'

export function PauseMenu({ play }: { play: Play }) {
  const { questions, resume, chooseLevel } = play.context
  const andResume = (act: () => void) => () => {
    play.trip.closeQuestion()
    act()
    resume()
  }
  return (
    <div class="row">
      <Button look="plum" onPress={andResume(() => play.showMap())}>
        <MapIcon /> {t('map')}
      </Button>
      {play.phase.value === 'playing' ? (
        <Button look="berry" onPress={andResume(() => play.trip.use({ kind: 'finish' }))}>
          <Flag /> {t('finish')}
        </Button>
      ) : (
        <LevelButton
          grade={questions.grade()}
          focus={questions.focus('card')}
          onPress={chooseLevel && andResume(() => chooseLevel('card'))}
        />
      )}
    </div>
  )
}
