// How a child stands on a skill. Shape and figures carry the meaning, and colour only repeats it.
import { translator } from '#ui/language.ts'
import { THIN_EVIDENCE, type Standing } from '#shared/reports/standings.ts'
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

export function GridKey({ hasFigures = true }: { hasFigures?: boolean }) {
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
      {hasFigures && <li>{t('figuresMean')}</li>}
    </ul>
  )
}
