// Children by skills. Shape and figures carry the meaning, and colour only repeats it.
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { say, translator } from '#ui/language.ts'
import { standingOf, THIN_EVIDENCE, type Standing, type Summary } from '#shared/reports/standings.ts'
import { ChildName, type OpenChild } from './child-name.tsx'
import { reportMessages } from '../area/messages.ts'

const t = translator(reportMessages)

export function Mark({ status, asked, right, isThin }: Standing) {
  if (asked === 0) return null
  return (
    <span
      class="mark"
      role="img"
      data-status={status}
      data-thin={isThin || undefined}
      aria-label={`${t(status)}, ${right}/${asked}${isThin ? `, ${t('thinShort')}` : ''}`}
    >
      {right}/{asked}
    </span>
  )
}

export function GridKey() {
  return (
    <ul class="grid-key">
      {(['mastered', 'learning', 'needs-help', 'slipped'] as const).map((status) => (
        <li key={status}>
          <span class="mark" data-status={status} /> {t(status)}
        </li>
      ))}
      <li>
        <span class="mark" data-status="learning" data-thin /> {t('thin', { count: THIN_EVIDENCE })}
      </li>
      <li>{t('figuresMean')}</li>
    </ul>
  )
}

export function Grid({
  players,
  skills,
  onOpen,
}: {
  players: readonly Summary[]
  skills: readonly Skill[]
  onOpen: OpenChild
}) {
  return (
    <table class="class-grid">
      <thead>
        <tr>
          <th scope="col">{t('pupil')}</th>
          {skills.map(({ id, name, standards }) => (
            <th key={id} scope="col">
              <div>
                {say(name)} <small>{standards.join(', ')}</small>
              </div>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id}>
            <th scope="row">
              <ChildName player={player} onOpen={onOpen} />
            </th>
            {skills.map((skill) => (
              <td key={skill.id}>
                <Mark {...standingOf(player, skill)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
