// Who needs what next: the groups that a teacher would call to her table, and then everyone else.
import { focusName } from '#quiz/focus-sign.tsx'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { groupsOf, type Group } from '#shared/reports/groups.ts'
import { standingOf, type Summary } from '#shared/reports/standings.ts'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { reportMessages } from '../area/messages.ts'
import { ChildName, type OpenChild } from './child-name.tsx'
import { errorName, Example } from './errors.tsx'
import { FINDINGS, findingTitle } from './findings.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { GroupHelp } from './group-help.tsx'

const t = translator(reportMessages)

const titleOf = ({ skills }: Group) =>
  (skills.length === 1
    ? skills.map(({ name }) => say(name))
    : [...new Set(skills.map(({ focus }) => focusName(focus)))]
  ).join(' · ')

function Need({ pupil, skill, isNamed }: { pupil: Summary; skill: Skill; isNamed: boolean }) {
  const { misconception = null, times = 0, example } = pupil.errors[skill.id] ?? {}
  const { status, asked, right, isThin } = standingOf(pupil, skill)
  const isStuck = status === 'needs-help'
  const error = errorName(misconception)
  const isToldBelow = pupil.namedErrors.some((named) => named.misconception === misconception)
  return (
    <div>
      {(isNamed || isStuck) && (
        <small>
          {[
            isNamed && say(skill.name),
            isStuck && t('needs-help'),
            asked > 0 && t('rightOf', { right, asked }),
            asked > 0 && isThin && t('thinShort'),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      )}
      {isStuck && !isToldBelow && (
        <>
          <b>{error ? `${error} · ${t('times', { times })}` : t('noPattern')}</b>
          {example && <Example {...example} />}
        </>
      )}
      {FINDINGS.map((finding) => {
        const about = finding.isANeed && finding.about(pupil)
        return (
          about && (
            <div key={finding.title} data-finding={finding.title}>
              {finding.title !== 'namedErrors' && <b>{findingTitle(finding)}: </b>}
              {about}
            </div>
          )
        )
      })}
    </div>
  )
}

export function Needs({
  area,
  players,
  onOpen,
}: {
  area: AreaState
  players: readonly Summary[]
  onOpen: OpenChild
}) {
  const groups = groupsOf(players)
  const found = FINDINGS.filter(({ isANeed }) => !isANeed).map((finding) => ({
    finding,
    pupils: players.filter((player) => finding.about(player)),
  }))
  const named = new Set([
    ...groups.flatMap(({ members }) => members.map(({ pupil }) => pupil)),
    ...found.flatMap(({ pupils }) => pupils),
  ])
  const hasPlayed = ({ standings }: Summary) => Object.keys(standings).length > 0
  const others = [
    ['goingWell', players.filter((player) => hasPlayed(player) && !named.has(player))],
    ['notPlayed', players.filter((player) => !hasPlayed(player))],
  ] as const
  return (
    <>
      <p>{groups.length > 0 ? t('stuckMeans') : t(players.some(hasPlayed) ? 'nobodyStuck' : 'noAnswers')}</p>
      {groups.map((group) => (
        <section
          key={group.skills[0]?.id}
          class="panel need"
          aria-label={`${titleOf(group)}: ${group.members[0]?.pupil.name}…`}
        >
          <div class="tools group-head">
            <h3>
              {titleOf(group)}{' '}
              <small>
                {[
                  t('pupilCount', { count: group.members.length }),
                  ...new Set(group.skills.flatMap(({ standards }) => standards.map(inOwnDirection))),
                ].join(' · ')}
              </small>
            </h3>
            {onOpen && <GroupHelp area={area} group={group} title={titleOf(group)} />}
          </div>
          <ul>
            {group.members.map(({ pupil, skill }) => (
              <li key={pupil.id}>
                <ChildName player={pupil} onOpen={onOpen} />
                <Need pupil={pupil} skill={skill} isNamed={group.skills.length > 1} />
              </li>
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
