// What the tutor has found, other than being stuck, each as a heading and a line about one child.
import type { ComponentChildren } from 'preact'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { isAhead, isBehind, skillsThatAre } from '#shared/reports/findings.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { gradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { findingMessages, reportMessages } from '../area/messages.ts'
import { errorName, Example } from './errors.tsx'

const t = translator(findingMessages)

function NamedError({ misconception, skill, times, example }: Summary['namedErrors'][number]) {
  const name = skillById(skill)?.name
  return (
    <div>
      <b>{errorName(misconception)}</b>
      {example && <Example {...example} />}
      <small>
        {[name && say(name), translator(reportMessages)('times', { times })].filter(Boolean).join(' · ')}
      </small>
    </div>
  )
}

const slipped = (player: Summary) => skillsThatAre('slipped', player).map(({ name }) => say(name))
const level = ({ worksAt }: Summary) => worksAt && t('worksAt', { grade: gradeName(worksAt) })

interface Finding {
  title: 'namedErrors' | 'guessing' | 'weakFacts' | 'slipped' | 'behind' | 'ahead'
  /** It is told within the child's group, and has no list of its own. */
  isANeed?: true
  /** Nothing, where it is not true of the child. */
  about(player: Summary): ComponentChildren
}

/** The most pressing first. */
export const FINDINGS: readonly Finding[] = [
  {
    title: 'namedErrors',
    isANeed: true,
    about: ({ namedErrors }) =>
      namedErrors.length > 0 &&
      namedErrors.map((error) => <NamedError key={error.misconception} {...error} />),
  },
  { title: 'guessing', about: ({ guessing }) => guessing && t('guessingMeans') },
  {
    title: 'weakFacts',
    isANeed: true,
    about: ({ weakFacts }) =>
      weakFacts.length > 0 && (
        <span class="weak-facts">
          {weakFacts.map((fact) => (
            <bdi key={fact} dir="ltr">
              {fact}
            </bdi>
          ))}
        </span>
      ),
  },
  { title: 'slipped', isANeed: true, about: (player) => slipped(player).join(' · ') },
  { title: 'behind', about: (player) => isBehind(player) && level(player) },
  { title: 'ahead', about: (player) => isAhead(player) && level(player) },
]

export const findingTitle = ({ title }: Finding) => t(title)

export function ChildFindings({ player }: { player: Summary }) {
  return (
    <>
      {FINDINGS.map((finding) => {
        const about = finding.about(player)
        return (
          about && (
            <section key={finding.title} class="panel need stack" data-finding={finding.title}>
              <h3>{findingTitle(finding)}</h3>
              <div>{about}</div>
            </section>
          )
        )
      })}
    </>
  )
}
