import { Check } from 'lucide-preact'
import { run } from '#shared/learning/math/numbers.ts'
import { Button } from '#ui/button.tsx'
import { locale } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { DAY_MS } from '#shared/documents/days.ts'
import { DIFFICULTIES } from '../generator/difficulties.ts'
import type { Play } from '../play.ts'
import { TOOLS } from '../rules/tools.ts'
import { ToolPicture } from '../hud/drawings.tsx'
import { LandPage } from './land-page.tsx'
import { t } from '../hud/words.ts'

const LOOKS = ['green', 'blue', 'plum', 'berry', 'orange'] as const

export function PuzzlesPage({ play }: { play: Play }) {
  const { puzzles, dailies } = play.context.save.value
  const today = play.context.today()
  const date = (part: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale.value, { ...part, timeZone: 'UTC' }).format(today * DAY_MS)
  const isWon = dailies.includes(today)
  return (
    <LandPage class="puzzles-page" scenery="beach">
      <h2>{t('endless')}</h2>
      <Button
        class="daily"
        look="sun"
        first
        data-scan
        aria-label={t('daily', { isWon: String(isWon) })}
        onPress={() => play.enterPuzzle('daily')}
      >
        <span class="calendar">
          <small>{date({ month: 'short' })}</small> {date({ day: 'numeric' })}
        </span>
        <span>{t('daily', { isWon: 'false' })}</span>
        {isWon && <Check />}
      </Button>
      <ol data-on-request>
        {DIFFICULTIES.map((difficulty, place) => (
          <li key={difficulty}>
            <Button
              look={LOOKS[place]}
              data-scan
              aria-label={t('puzzleButton', {
                name: t('difficulty', { difficulty }),
                won: puzzles[difficulty] ?? 0,
              })}
              onPress={() => play.enterPuzzle(difficulty)}
            >
              <span class="puzzle-tools">
                {run(0, difficulty).map((at) => (
                  <ToolPicture key={at} tool={TOOLS[at] ?? 'dynamite'} />
                ))}
              </span>
              <span>{t('difficulty', { difficulty })}</span>
              <small>
                <Picture name="trophy" /> {puzzles[difficulty] ?? 0}
              </small>
            </Button>
          </li>
        ))}
      </ol>
    </LandPage>
  )
}
