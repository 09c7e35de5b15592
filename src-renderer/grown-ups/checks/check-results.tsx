// One check's results, by pupil and by question.
import './checks.css'
import { scoreOf } from '#shared/documents/check-result.ts'
import type { Check } from '#shared/documents/coursework.ts'
import { idsOf } from '#shared/documents/player-documents.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { byCommonest } from '#shared/reports/work-done.ts'
import { translator } from '#ui/language.ts'
import { isoDate } from '../area/dates.ts'
import { reportMessages } from '../area/messages.ts'
import { ChildName, type OpenChild } from '../reports/child-name.tsx'
import { checkMessages } from '../reports/messages.ts'
import { QuestionRows } from '../reports/question-rows.tsx'

const t = translator(checkMessages)

function sittingsOf(check: Check, players: readonly Summary[]) {
  return players
    .filter((pupil) => !check.pupils || idsOf(pupil).some((id) => check.pupils?.includes(id)))
    .map((pupil) => ({ pupil, result: pupil.checks?.find((each) => each.check === check.id) }))
}

export function checkRows(check: Check, players: readonly Summary[]): (string | number)[][] {
  const report = translator(reportMessages)
  return [
    [
      report('givenName'),
      report('familyName'),
      t('check'),
      report('date'),
      t('number'),
      t('question'),
      t('given'),
      t('expected'),
      report('right'),
    ],
    ...sittingsOf(check, players).flatMap(({ pupil, result }) =>
      result?.answers.length
        ? result.answers.map(([given, right], at) => {
            const [question = '', expected = ''] = check.asked[at] ?? []
            return [
              pupil.name,
              pupil.familyName,
              check.name,
              isoDate(result.day),
              at + 1,
              question,
              given,
              expected,
              Number(right),
            ]
          })
        : [[pupil.name, pupil.familyName, check.name, '', '', '', '', '', '']],
    ),
  ]
}

export function CheckResults({
  check,
  players,
  onOpen,
}: {
  check: Check
  players: readonly Summary[]
  onOpen: OpenChild
}) {
  const sittings = sittingsOf(check, players)
  const finished = sittings.filter(({ result }) => result?.isDone).length
  const questions = check.asked.map(([question, answer], at) => {
    const tried = sittings.flatMap(({ pupil, result }) => {
      const [given, right] = result?.answers[at] ?? []
      return given === undefined ? [] : [{ pupil, given, right }]
    })
    const missed = tried.filter(({ right }) => !right)
    return {
      question: `${at + 1}. ${question}`,
      answer,
      tried: tried.length,
      missedBy: missed.map(({ pupil }) => pupil),
      wrongAnswers: byCommonest(missed.map(({ given }) => given || t('passed'))),
    }
  })
  return (
    <div class="two-columns">
      <section class="panel stack">
        <h3>
          {t('byPupil')} <small>{t('finishedOf', { finished, all: sittings.length })}</small>
        </h3>
        <ul class="check-pupils">
          {sittings.map(({ pupil, result }) => (
            <li key={pupil.id}>
              <ChildName player={pupil} onOpen={onOpen} />
              <span class="check-marks">
                {result?.answers.map(([, right], at) => (
                  <i
                    key={at}
                    role="img"
                    data-right={right || undefined}
                    aria-label={t('mark', { number: at + 1, right: String(right) })}
                  />
                ))}
                {!result?.isDone && <small>{t(result?.answers.length ? 'notFinished' : 'notBegun')}</small>}
                {result?.hadExtraTime && <small>{t('extraTime')}</small>}
              </span>
              <b>{result && result.answers.length > 0 && `${scoreOf(result)}/${result.answers.length}`}</b>
            </li>
          ))}
        </ul>
      </section>
      <section class="panel stack">
        <h3>{t('byQuestion')}</h3>
        <QuestionRows rows={check.minutes ? questions.filter(({ tried }) => tried > 0) : questions} />
      </section>
    </div>
  )
}
