import { useEffect, useState } from 'preact/hooks'
import type { ScoreTable } from '#shared/contract.ts'
import { gradeName } from '#ui/grade-name.ts'
import { Picture } from '#ui/picture.tsx'
import type { Play } from '../play.ts'
import { levelName, t } from './words.ts'
import { LEVEL_IDS } from '../levels/names.ts'

const emptyPlaces = (count: number) =>
  Array.from({ length: count }, (_, place) => <li key={`empty ${place}`} aria-hidden="true" />)

/** The player's own best runs, and the best of their grade at this station. */
export function BestScores({ play, rows }: { play: Play; rows: number }) {
  const { save, scores, player, questions } = play.context
  const [table, setTable] = useState<ScoreTable>([])
  useEffect(() => void scores.table().then(setTable), [])

  return (
    <>
      <section class="worm-panel best">
        <h3>
          <Picture name="trophy" /> {t('yourBest')}
        </h3>
        <ol>
          {save.value.best.slice(0, rows).map(({ run, score, level }) => (
            <li key={run} data-mine={run === play.run || undefined}>
              <span>{levelName(LEVEL_IDS.indexOf(level) + 1)}</span> <b>{t('points', { points: score })}</b>
            </li>
          ))}
          {emptyPlaces(rows - save.value.best.length)}
        </ol>
      </section>
      <section class="worm-panel best station">
        <h3>{gradeName(questions.grade())}</h3>
        <ol>
          {table.slice(0, rows).map(({ player: { id, name, picture }, score }) => (
            <li key={id} data-mine={id === player.id || undefined}>
              <Picture name={picture} />{' '}
              <span>
                <bdi>{name}</bdi>
              </span>{' '}
              <b>{t('points', { points: score })}</b>
            </li>
          ))}
          {emptyPlaces(rows - table.length)}
        </ol>
      </section>
    </>
  )
}
