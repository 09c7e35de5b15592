// Who needs what next: the groups that a teacher would call to her table.
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { gradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { needsOf } from '#shared/reports/findings.ts'
import { standingOf, type Summary } from '#shared/reports/standings.ts'
import { ChildName, type OpenChild } from './child-name.tsx'
import { errorName, Example } from './errors.tsx'
import { FINDINGS, findingTitle } from './findings.tsx'
import { findingMessages, reportMessages } from '../area/messages.ts'

const t = translator(reportMessages)

function Stuck({ player, skill, onOpen }: { player: Summary; skill: Skill; onOpen: OpenChild }) {
  const { misconception = null, times = 0, example } = player.errors[skill.id] ?? {}
  const { asked, right, isThin } = standingOf(player, skill)
  const isFacts = MATH.operatorOf(skill) !== undefined && player.weakFacts.length > 0
  const error = errorName(misconception)
  return (
    <li>
      <ChildName player={player} onOpen={onOpen} />
      <div>
        <b>{error ?? (isFacts ? translator(findingMessages)('weakFacts') : t('noPattern'))}</b>
        {example && <Example {...example} />}
        <small>
          {[t('rightOf', { right, asked }), error && t('times', { times }), isThin && t('thinShort')]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
    </li>
  )
}

export function Needs({ players, onOpen }: { players: readonly Summary[]; onOpen: OpenChild }) {
  const groups = needsOf(players)
  const found = FINDINGS.map((finding) => ({
    finding,
    pupils: players.filter((player) => finding.about(player)),
  }))
  const named = new Set([...groups, ...found].flatMap(({ pupils }) => pupils))
  const hasPlayed = ({ standings }: Summary) => Object.keys(standings).length > 0
  const others = [
    ['goingWell', players.filter((player) => hasPlayed(player) && !named.has(player))],
    ['notPlayed', players.filter((player) => !hasPlayed(player))],
  ] as const
  return (
    <>
      <p>{groups.length > 0 ? t('stuckMeans') : t(players.some(hasPlayed) ? 'nobodyStuck' : 'noAnswers')}</p>
      {groups.map(({ skill, pupils }) => (
        <section key={skill.id} class="panel need">
          <h3>
            {say(skill.name)}{' '}
            <small>
              {[...skill.standards, gradeName(skill.grade), t('pupilCount', { count: pupils.length })].join(
                ' · ',
              )}
            </small>
          </h3>
          <ul>
            {pupils.map((player) => (
              <Stuck key={player.id} player={player} skill={skill} onOpen={onOpen} />
            ))}
          </ul>
        </section>
      ))}
      {found.map(
        ({ finding, pupils }) =>
          pupils.length > 0 && (
            <section key={finding.title} class="panel need" data-finding={finding.title}>
              <h3>
                {findingTitle(finding)} <small>{t('pupilCount', { count: pupils.length })}</small>
              </h3>
              <ul>
                {pupils.map((player) => (
                  <li key={player.id}>
                    <ChildName player={player} onOpen={onOpen} />
                    <div>{finding.about(player)}</div>
                  </li>
                ))}
              </ul>
            </section>
          ),
      )}
      {others.map(
        ([title, some]) =>
          some.length > 0 && (
            <section key={title} class="panel stack">
              <h3>{t(title)}</h3>
              <div class="tools">
                {some.map((player) => (
                  <ChildName key={player.id} player={player} onOpen={onOpen} />
                ))}
              </div>
            </section>
          ),
      )}
    </>
  )
}
