// A time to set on a clock, in minutes after twelve.
import type { Random } from '../../random.ts'
import { formula, type Phrase } from '../../text/phrase.ts'
import { asMixed, ratio, written } from '../math/numbers.ts'
import { hints, wordings } from './messages.ts'
import type { Task } from './task.ts'

export interface TimeTask extends Task {
  says: Phrase
  /** What the clock shows at first. */
  start: number
  /** The long hand moves by so many minutes. At 60 only the short hand moves. */
  notch: number
}

export const MINUTES_ROUND = 720

const timeOf = (minutes: number) =>
  `${Math.floor(minutes / 60) % 12 || 12}:${String(minutes % 60).padStart(2, '0')}`

type Way = (random: Random) => Omit<TimeTask, 'write'>

const onTheHour =
  (skill: string, latest: number): Way =>
  (random) => {
    const hour = random.int(1, latest)
    const [says, hint] = [wordings.phrase('oClock', { hour }), hints.phrase('shortHand', { hour })]
    return { skill, says, hint, answer: hour * 60, start: 0, notch: 60 }
  }

const asWritten =
  (skill: string, notch: number): Way =>
  (random) => {
    const answer = 60 * random.int(1, 11) + notch * random.int(notch < 30 ? 1 : 0, 60 / notch - 1)
    const says = wordings.phrase('atTime', { time: formula(timeOf(answer)) })
    const hint = hints.phrase('longHand', { number: (answer % 60) / 5 || 12 })
    return { skill, says, hint, answer, start: 0, notch }
  }

/** The clock shows the time now, and is to be set so much later. */
const later =
  (skill: string, wait: (random: Random) => readonly [minutes: number, said: Phrase]): Way =>
  (random) => {
    const [start, [minutes, said]] = [5 * random.int(13, 90), wait(random)]
    const says = wordings.phrase('fromNow', { time: formula(timeOf(start)), wait: said })
    const parts = { hours: Math.floor(minutes / 60), minutes: minutes % 60 }
    const hint = hints.phrase(parts.minutes === 0 ? 'goOnHours' : 'goOn', parts)
    return { skill, says, hint, answer: start + minutes, start, notch: 5 }
  }

const inMinutes = (least: number, most: number) => (random: Random) => {
  const minutes = 5 * random.int(least / 5, most / 5)
  return [minutes, wordings.phrase('inMinutes', { minutes })] as const
}

const inHours = (notation: typeof written, choices: readonly number[]) => (random: Random) => {
  const minutes = random.pick(choices)
  return [minutes, wordings.phrase('inHours', { hours: formula(notation(ratio(minutes, 60))) })] as const
}

function atASpeed(random: Random) {
  const [speed, minutes] = [random.pick([12, 24, 36]), 5 * random.int(7, 29)]
  return [minutes, wordings.phrase('atASpeed', { speed, far: (speed * minutes) / 60 })] as const
}

const BY_SPEED = later('unit-rates', atASpeed)

/** From preschool up. */
const WAYS: readonly (readonly Way[])[] = [
  [onTheHour('know-numerals', 5)],
  [onTheHour('know-numerals', 11)],
  [asWritten('hours-and-half-hours', 30)],
  [asWritten('five-minutes', 5)],
  [later('time-to-the-minute', inMinutes(20, 55))],
  [later('measurement-stories', inMinutes(70, 175))],
  [later('convert-units', inHours(asMixed, [75, 80, 100, 105, 135, 160]))],
  [BY_SPEED, later('convert-units', inHours(written, [75, 105, 135, 165]))],
]

export const timeTask = (grade: number, random: Random): TimeTask => ({
  ...random.pick(WAYS[grade + 1] ?? [BY_SPEED])(random),
  write: timeOf,
})
