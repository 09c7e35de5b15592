// The story's four questions, and the safety questions that end a New Trip.
import { blockOf } from '#shared/learning/questions/blocks.ts'
import type { Question } from '#shared/learning/questions/question.ts'
import type { PictureName } from '#shared/pictures.ts'
import type { Random } from '#shared/random.ts'
import { formula } from '#shared/text/phrase.ts'
import { messages, questionMessages, type QuestionKey } from '../messages.ts'

export type Pose = 'calm' | 'running' | 'hiding' | 'calling' | 'refusing' | 'waving'

/** Jordan doing something, beside a picture. */
export interface Tableau {
  pose: Pose | null
  beside?: PictureName
}

export type Option =
  | { count: number }
  | { shape: 'circle' | 'triangle' | 'square' }
  | ({ words: QuestionKey } & Tableau)

export interface StoryQuestion {
  options: readonly Option[]
  right: Option
  words: QuestionKey
  picture: 'bags' | 'crackers' | 'sides' | Tableau
}

function question(
  words: QuestionKey,
  picture: StoryQuestion['picture'],
  options: readonly [Option, Option, Option],
): StoryQuestion {
  // In the story the right one is always the second.
  return { words, picture, options, right: options[1] }
}

const counts = (a: number, b: number, c: number) => [{ count: a }, { count: b }, { count: c }] as const
const doing = (words: QuestionKey, pose: Pose | null, beside?: PictureName): Option => ({
  words,
  pose,
  ...(beside && { beside }),
})
const wondering = (beside: PictureName): Tableau => ({ pose: 'calm', beside })

const HIDE = doing('hide', 'hiding')
const RUN = doing('runFar', 'running', 'snow-capped-mountain')
const KEEP_QUIET = doing('keepQuiet', 'calm', 'shushing-face')

export const STORY_QUESTIONS = [
  question('bags', 'bags', counts(2, 3, 5)),
  question('crackers', 'crackers', counts(2, 3, 4)),
  question('sides', 'sides', [{ shape: 'circle' }, { shape: 'triangle' }, { shape: 'square' }]),
  question('feelsLost', wondering('red-question-mark'), [
    HIDE,
    doing('askGrownUp', 'waving', 'police-officer-medium'),
    RUN,
  ]),
] as const

export const SAFETY_QUESTIONS = [
  question('cannotSee', wondering('red-question-mark'), [
    RUN,
    doing('stayPut', 'calm', 'round-pushpin'),
    doing('wander', 'running', 'door'),
  ]),
  question('nearby', wondering('woman-medium-dark'), [
    KEEP_QUIET,
    doing('callOut', 'calling', 'megaphone'),
    HIDE,
  ]),
  question('atTheFair', wondering('ferris-wheel'), [
    doing('anyDriver', null, 'sport-utility-vehicle'),
    doing('officer', null, 'police-officer-medium'),
    doing('nobody', 'hiding'),
  ]),
  question('inAStore', wondering('package'), [
    doing('goOutside', 'running', 'door'),
    doing('worker', 'waving', 'woman-office-worker-medium'),
    doing('hideInBox', null, 'package'),
  ]),
  question('comeWithMe', wondering('person-beard-medium-light'), [
    doing('goAlong', 'running', 'sport-utility-vehicle'),
    doing('sayNo', 'refusing', 'stop-sign'),
    doing('goForTreat', 'running', 'lollipop'),
  ]),
  question('knowByHeart', wondering('light-bulb'), [
    doing('favouriteShow', null, 'television'),
    doing('nameAndNumber', null, 'mobile-phone'),
    doing('teddyName', null, 'teddy-bear'),
  ]),
  question('beforeBusy', wondering('ferris-wheel'), [
    doing('raceAhead', 'running', 'running-shoe'),
    doing('meetingPlace', 'calm', 'round-pushpin'),
    doing('hidingPlace', 'hiding'),
  ]),
  question('inTheWoods', wondering('mushroom'), [
    doing('climbHill', 'running', 'snow-capped-mountain'),
    doing('stayByTree', 'calm', 'deciduous-tree'),
    doing('crossRiver', 'running', 'water-wave'),
  ]),
  question('searchers', wondering('flashlight'), [
    KEEP_QUIET,
    doing('shoutHere', 'calling', 'megaphone'),
    RUN,
  ]),
  question('willTheyBeAngry', wondering('thinking-face'), [
    doing('yesHide', 'hiding'),
    doing('noGlad', 'waving', 'red-heart'),
    doing('yesRun', 'running', 'running-shoe'),
  ]),
] as const

const labelOf = (option: Option) =>
  'count' in option
    ? formula(String(option.count))
    : questionMessages.phrase('shape' in option ? option.shape : option.words)

/** An option's illustration is named by its place in the story's own order. With a generator, they are shuffled. */
export function forTheCard({ words, options, right }: StoryQuestion, random: Random | null): Question {
  const shown = random?.shuffle(options) ?? options
  return {
    skill: 'story',
    step: 1,
    fact: null,
    prompt: {
      form: 'plain',
      blocks: [{ kind: 'illustration', name: 'question' }, blockOf(questionMessages.phrase(words))],
      options: shown.map((option) => ({
        label: labelOf(option),
        figure: null,
        illustration: String(options.indexOf(option)),
      })),
      typing: null,
      needsTime: true,
    },
    answers: [shown.indexOf(right)],
    misconceptions: [],
    number: null,
    hint: [blockOf(messages.phrase('thinkAgain'))],
    workedSteps: [],
    stepsBeforeAnswer: 0,
  }
}
