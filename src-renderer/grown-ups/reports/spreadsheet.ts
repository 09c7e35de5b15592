import { type Player } from '#shared/documents/player.ts'
import { shortGradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { skillsTriedBy } from '#shared/reports/findings.ts'
import { standingOf, summaryOf, typicalErrorOf } from '#shared/reports/standings.ts'
import { errorName } from './errors.tsx'
import { reportMessages } from '../area/messages.ts'

const t = translator(reportMessages)

/** People build on these. A new one goes at the end. */
const COLUMNS = [
  'givenName',
  'familyName',
  'class',
  'grade',
  'skill',
  'standards',
  'status',
  'answers',
  'right',
  'percent',
  'evidence',
  'typicalError',
  'exampleColumn',
] as const

/** A row for each skill that each child has tried, and one for a child who has tried none. */
export function reportRows(players: readonly Player[], className: string): (string | number)[][] {
  const rows = players.flatMap((player) => {
    const who = [
      player.profile.name,
      player.grownUpChoices.familyName,
      className,
      shortGradeName(player.profile.grade),
    ]
    const summary = summaryOf(player)
    const tried = skillsTriedBy([summary]).map(({ id, grade, name, standards }) => {
      const { status, asked, right, isThin } = standingOf(summary, { id, grade })
      const { misconception, example } = typicalErrorOf(player.learning, id)
      const figures = [asked, right, Math.round((100 * right) / asked)]
      // The example is one sentence, since Excel would turn a lone 3/4 into a date.
      return [
        ...who,
        say(name),
        standards.join(' '),
        t(status),
        ...figures,
        t('evidenceIs', { isThin: String(isThin) }),
        errorName(misconception) ?? '',
        example ? t('example', example) : '',
      ]
    })
    return tried.length > 0 ? tried : [[...who, '', '', t('not-started'), 0, 0, '', '', '', '']]
  })
  return [COLUMNS.map((column) => t(column)), ...rows]
}
