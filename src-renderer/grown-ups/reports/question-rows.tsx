import { cardOf, type Listing } from '#shared/documents/player.ts'
import { translator } from '#ui/language.ts'
import { inOwnDirection } from '../area/own-direction.ts'
import { workMessages } from './messages.ts'

const t = translator(workMessages)
const WRONG_ANSWERS_SHOWN = 3

interface Row {
  question: string
  answer: string
  /** How many pupils. */
  tried: number
  missedBy: readonly Listing[]
  wrongAnswers: readonly { given: string; count: number }[]
}

/** How a class did on each question, of a list or of a check. */
export function QuestionRows({ rows }: { rows: readonly Row[] }) {
  return (
    <ul class="question-rows">
      {rows.map(({ question, answer, tried, missedBy, wrongAnswers }, at) => (
        <li key={at}>
          <p>
            {inOwnDirection(question)} {!question.endsWith(answer) && <b>{inOwnDirection(answer)}</b>}
            {missedBy.length > 0 && (
              <small>
                {wrongAnswers.length > 0 &&
                  t('gave', {
                    answers: wrongAnswers
                      .slice(0, WRONG_ANSWERS_SHOWN)
                      .map(({ given, count }) => `${inOwnDirection(given)} (${count})`)
                      .join(', '),
                  })}{' '}
                {t('missedBy', {
                  names: missedBy.map((pupil) => inOwnDirection(cardOf(pupil).name)).join(', '),
                })}
              </small>
            )}
          </p>
          <span>
            {t('missedOf', { missed: missedBy.length, tried })}
            {tried > 0 && (
              <i class="share-bar" data-of="misses" style={{ '--share': missedBy.length / tried }} />
            )}
          </span>
        </li>
      ))}
    </ul>
  )
}
