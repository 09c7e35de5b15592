// Writes the question that the tutor has chosen, unlike the last few and fit for its room.
import type { Random } from '../../random.ts'
import type { Curriculum } from '../curriculum/curriculum.ts'
import { EXAMPLE, secondsToTell } from '../questions/lesson.ts'
import type { Misconception } from '../questions/misconceptions.ts'
import { identity, isCompact, type Question, type Size } from '../questions/question.ts'
import { writeQuestion } from '../questions/write-question.ts'
import type { Choice } from './choosing/choice.ts'

type Wanted = Omit<Choice, 'reason'>

const REMEMBERED = 12
const REDRAWS = 40

/** The errors that would show in it, and could not be taken for another. A typed answer is not held to the options. */
export function errorsShownBy({ number, misconceptions, plan }: Question, typed: boolean): Misconception[] {
  const inOptions = [...misconceptions, ...(plan?.misconceptions ?? [])].flatMap((error) => error ?? [])
  const whenTyped = typed ? (number?.mistakes.flatMap(({ misconception }) => misconception ?? []) ?? []) : []
  return [...new Set([...inOptions, ...whenTyped])]
}

export function createQuestionWriter(curriculum: Curriculum, random: Random) {
  const asked: string[] = []

  function remember(question: Question): Question {
    asked.push(identity(question))
    if (asked.length > REMEMBERED) asked.shift()
    return question
  }

  function draw({ skill, step, fact }: Wanted): Question {
    const draft = fact ? curriculum.draftOfFact(fact, random) : undefined
    return writeQuestion(draft ? { ...skill, draft: () => draft } : skill, step, random)
  }

  function unlikeTheLast(
    drawOne: () => Question,
    size: Size,
    suits: (question: Question) => boolean = () => true,
    last = asked,
  ) {
    let question = drawOne()
    // The smallest topics have fewer questions than are remembered, so less is asked for as draws fail.
    for (let redraws = 0; redraws < REDRAWS * 3; redraws++) {
      const avoided = redraws < REDRAWS ? last : last.slice(-1)
      const fits = size === 'card' || isCompact(question.prompt)
      if (fits && !avoided.includes(identity(question)) && (redraws >= REDRAWS * 2 || suits(question))) break
      question = drawOne()
    }
    return question
  }

  const exposes = (error?: Misconception) => (question: Question) =>
    !error || errorsShownBy(question, false).includes(error)

  return {
    fresh: (drawOne: () => Question, size: Size) => remember(unlikeTheLast(drawOne, size)),
    write(choice: Wanted, size: Size): Question {
      // The tutor has seen to a fact's gaps, and there is no other to draw in its place.
      return remember(
        unlikeTheLast(() => draw(choice), size, exposes(choice.exposing), choice.fact ? [] : asked),
      )
    },
    /** The quickest to tell of a few. */
    example(choice: Wanted): Question {
      const drawn = Array.from({ length: EXAMPLE.draws }, () => {
        const question = unlikeTheLast(() => draw(choice), 'card', exposes(choice.exposing))
        return { question, seconds: secondsToTell(question) }
      })
      return remember(drawn.reduce((best, other) => (other.seconds < best.seconds ? other : best)).question)
    },
  }
}
