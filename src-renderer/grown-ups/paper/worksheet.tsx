// Questions on paper, and their key.
import './worksheet.css'
import '#quiz/prompt-view.css'
import { FigureView } from '#quiz/figures/figure-view.tsx'
import { Typeset } from '#quiz/typeset.tsx'
import { wholeAnswer } from '#shared/learning/questions/attempt.ts'
import { figureIn, textsIn } from '#shared/learning/questions/blocks.ts'
import type { Question } from '#shared/learning/questions/question.ts'
import { formRequest } from '#shared/learning/questions/typing.ts'
import { translator } from '#ui/language.ts'
import { paperMessages } from '../reports/messages.ts'

const t = translator(paperMessages)
const LETTERS = 'ABCDEF'

const hasOptions = ({ prompt }: Question) => !prompt.typing && !prompt.spelling

export function Problem({ question }: { question: Question }) {
  const { blocks, options, typing, spelling, building } = question.prompt
  const figure = figureIn(blocks)
  const [words, math, sounds] = [textsIn(blocks, 'text'), textsIn(blocks, 'math'), textsIn(blocks, 'sound')]
  // A question for a child who cannot read may be put only aloud.
  const aloud = math.length === 0 ? sounds : []
  const pictures = options.flatMap((option) => option.figure ?? [])
  return (
    <div class="paper-problem">
      <div>
        {[...words, ...(typing?.form ? [formRequest(typing.form)] : [])].map((text, at) => (
          <p key={at}>
            <Typeset text={text} />
          </p>
        ))}
        {aloud.map((text, at) => (
          <small key={at}>{t('readAloud', { text })}</small>
        ))}
        {math.map((text, at) => (
          <p key={at} class="paper-math">
            <Typeset text={text} blank={(index) => <i key={index} />} />
          </p>
        ))}
        {building && <small>{t('circleIt')}</small>}
        {!hasOptions(question) && (math.length === 0 || spelling) && <i class="paper-line" />}
      </div>
      {figure && <FigureView figure={figure} />}
      {hasOptions(question) && (
        <ul class="paper-options">
          {options.map((option, at) => (
            <li key={at}>
              <b>{LETTERS[at]}</b>
              {option.figure ? (
                <FigureView figure={option.figure} peers={pictures} />
              ) : (
                <span>
                  <Typeset text={option.label} />
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}

export function Problems({ questions }: { questions: readonly Question[] }) {
  return (
    <ol class="paper-problems">
      {questions.map((question, at) => (
        <li key={at}>
          <Problem question={question} />
        </li>
      ))}
    </ol>
  )
}

export function AnswerTo({ question }: { question: Question }) {
  const {
    prompt,
    answers: [right = 0],
  } = question
  if (prompt.spelling) return <>{prompt.spelling.said}</>
  const answer = <Typeset text={wholeAnswer(question)} />
  if (!hasOptions(question)) return answer
  return prompt.options[right]?.figure ? (
    <>{LETTERS[right]}</>
  ) : (
    <>
      {LETTERS[right]}: {answer}
    </>
  )
}

export function Key({ questions }: { questions: readonly Question[] }) {
  return (
    <ol class="paper-key">
      {questions.map((question, at) => (
        <li key={at}>
          <AnswerTo question={question} />
        </li>
      ))}
    </ol>
  )
}

/** The key has a page of its own. */
export function Worksheet({
  title,
  about,
  questions,
}: {
  title: string
  about?: string
  questions: readonly Question[]
}) {
  return (
    <>
      <section class="paper-sheet">
        <h1>{title}</h1>
        <p class="paper-who">
          {t('name')} <i /> {t('date')} <i />
        </p>
        {about && <p>{about}</p>}
        <Problems questions={questions} />
      </section>
      <section class="paper-sheet">
        <h1>{t('keyOf', { title })}</h1>
        {questions.some(({ prompt }) => prompt.spelling) && <p>{t('readWords')}</p>}
        <Key questions={questions} />
      </section>
    </>
  )
}
