// Every fact of an operation, with how surely and how quickly a child gives it.
import './fact-grid.css'
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Operator } from '#shared/learning/math/expressions.ts'
import {
  factOf,
  factsOf,
  OPERATORS,
  partsIn,
  standingOfFact,
  type FactRecord,
} from '#shared/learning/model/facts.ts'
import { say, translator } from '#ui/language.ts'
import { findingMessages } from '../area/messages.ts'

const t = translator(findingMessages)
const SIGNS = { quick: '✓', known: '✓', slow: '…', shaky: '?', weak: '!', unseen: '' } as const

function Fact({ facts, fact }: { facts: FactRecord; fact: string }) {
  const { status, right, asked, seconds } = standingOfFact(facts, fact)
  const figures = [
    asked > 0 && `${right}/${asked}`,
    seconds !== null && t('seconds', { seconds: Math.ceil(seconds) }),
  ]
  return (
    <td data-status={status} aria-label={[fact, t(status), ...figures].filter(Boolean).join(', ')}>
      <b>{SIGNS[status]}</b>
      <small>{status === 'weak' || status === 'shaky' ? figures[0] : figures[1]}</small>
    </td>
  )
}

function FactGrid({ facts, operator }: { facts: FactRecord; operator: Operator }) {
  const parts = partsIn(operator)
  const skill = MATH.factSkills.find((each) => MATH.operatorOf(each) === operator)
  return (
    <table class="fact-grid">
      <caption>
        {skill && say(skill.name)}{' '}
        {(operator === '−' || operator === '÷') && <small>{t('answersAcross')}</small>}
      </caption>
      <thead>
        <tr>
          {[operator, ...parts].map((part) => (
            <th key={part} scope="col">
              {part}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map((a) => (
          <tr key={a}>
            <th scope="row">{a}</th>
            {parts.map((b) => (
              <Fact key={b} facts={facts} fact={factOf(operator, a, b)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** For the operations that the child has met. */
export function FactGrids({ facts }: { facts: FactRecord }) {
  const tried = OPERATORS.filter((operator) => factsOf(operator).some((fact) => fact in facts))
  if (tried.length === 0) return null
  return (
    <section class="panel stack">
      <h3>{t('facts')}</h3>
      <ul class="fact-key">
        {(['quick', 'slow', 'shaky', 'weak'] as const).map((status) => (
          <li key={status}>
            <b data-status={status}>{SIGNS[status]}</b> {t(status === 'quick' ? 'known' : status)}
          </li>
        ))}
        <li>{t('timing')}</li>
      </ul>
      <div class="fact-grids">
        {tried.map((operator) => (
          <FactGrid key={operator} facts={facts} operator={operator} />
        ))}
      </div>
    </section>
  )
}
