// Reading a clock, setting it, and the time that passes.
import type { Random } from '../../../random.ts'
import type { Clock } from '../../figures/manipulatives/clock.ts'
import { run, unround } from '../../math/numbers.ts'
import { building, oneOf, type Draft, type NumberDraft, type WorkedStep } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { subtractByPlace } from '../methods/subtracting.ts'
import { numberLine } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-clocks')
const elapsed = skillsSection('time-to-the-minute').phrase

/** A time is a number of minutes past twelve. */
type Time = number
type Snap = Clock['snap']
type Wrong = readonly [Misconception | null, Time]

const HALF_DAY = 720
const onDial = (time: Time) => (time + HALF_DAY) % HALF_DAY
const handsAt = (time: Time) => ({ hour: Math.floor(onDial(time) / 60) || 12, minute: onDial(time) % 60 })
const timeAt = (time: Time) => `${handsAt(time).hour}:${String(handsAt(time).minute).padStart(2, '0')}`
const clockAt = (time: Time, snap: Snap): Clock => ({ kind: 'clock', ...handsAt(time), snap })

function valuesAt(time: Time) {
  const { hour, minute } = handsAt(time)
  return { hour, minute, next: (hour % 12) + 1, time: timeAt(time) }
}

/** From the o'clock, the long hand goes round by fives and then by ones. */
function windingTo(time: Time, snap: Snap): WorkedStep[] {
  const values = valuesAt(time)
  const [fives, ones] = [Math.floor(values.minute / 5), values.minute % 5]
  const shown = (at: Time): Clock => ({ ...clockAt(at, snap), showsMinutes: snap < 30 })
  if (values.minute === 0) return [{ say: phrase('oClock', values), show: shown(time) }]
  if (snap === 30) return [{ say: phrase('half', values), show: shown(time) }]
  const byFives = phrase('fives', { number: fives, numbers: run(5, fives, 5).join(', ') })
  const byOnes = phrase('ones', { numbers: run(5 * fives + 1, ones).join(', ') })
  return [
    ...(fives > 0 ? [{ say: byFives, show: shown(time - ones) }] : []),
    ...(ones > 0 ? [{ say: byOnes, show: shown(time) }] : []),
  ]
}

/**
 * Each wrong time shares its hour or its minutes with another option, so none stands out.
 * `late` is the way in which taking the short hand's next number for the hour puts a child out.
 */
function wrongTimes(random: Random, time: Time, near: number, late: 60 | -60): Wrong[] {
  const { hour, minute } = handsAt(time)
  const hourOff = minute >= 30 ? late : random.pick([-60, 60])
  const withMinute = (other: number) => time - minute + ((other + 60) % 60)
  // To read the long hand's 4 as 4 minutes, or to set 10 minutes by pointing it at the 10.
  const byNumber = late > 0 ? minute / 5 : minute * 5
  const isByNumber =
    near < 30 && minute > 0 && Number.isInteger(byNumber) && byNumber < 60 && random.chance(0.5)
  const otherMinute = withMinute(isByNumber ? byNumber : minute + random.pick([-near, near]))
  const swapped = (minute / 5) * 60 + (hour % 12) * 5
  const isSwapped = late > 0 && minute % 5 === 0 && random.chance(0.5)
  const wrong: Wrong[] = [
    ...random.shuffle<Wrong>([
      [minute >= 30 ? 'next-hour' : null, time + hourOff],
      [isByNumber ? 'scale-ignored' : null, otherMinute],
      ...(isSwapped ? [['hands-swapped', swapped] as const] : []),
    ]),
    [null, otherMinute + hourOff],
  ]
  const dial = wrong.map(([, at]) => onDial(at))
  return wrong.filter(([, at], index) => onDial(at) !== onDial(time) && dial.indexOf(onDial(at)) === index)
}

const tagged = <Shown>(wrong: readonly Wrong[], show: (time: Time) => Shown) =>
  wrong.map(([error, time]): Shown | [Misconception, Shown] => (error ? [error, show(time)] : show(time)))

function readClock(random: Random, time: Time, snap: Snap): Draft {
  const values = valuesAt(time)
  const { hour, minute } = values
  return {
    words: phrase('ask'),
    figure: { kind: 'clock', hour, minute },
    ...oneOf(timeAt(time), tagged(wrongTimes(random, time, Math.max(snap, 5), 60), timeAt)),
    hint: phrase('readHint', { snap }),
    errorHints: { 'scale-ignored': phrase('fiveEach') },
    model: { ...clockAt(time, snap), showsMinutes: snap < 30 },
    workedSteps: [
      phrase(minute === 0 ? 'pointsAt' : 'between', values),
      ...(minute === 0
        ? []
        : [
            {
              say: phrase('began', values),
              show: { ...clockAt(time - minute, snap), showsMinutes: snap < 30 },
            },
          ]),
      ...windingTo(time, snap),
    ],
  }
}

function setClock(random: Random, time: Time, snap: Snap): Draft {
  const values = valuesAt(time)
  const wrong = wrongTimes(random, time, Math.max(snap, 5), -60)
  // A few hours off, so that it is neither the answer nor an error, and not far to wind.
  const start = clockAt(time - values.minute - 60 * random.int(2, 3), snap)
  return {
    words: phrase('set', values),
    ...building(
      start,
      clockAt(time, snap),
      tagged(wrong, (at) => clockAt(at, snap)),
    ),
    hint: phrase('setHint', { ...values, snap }),
    errorHints: { 'scale-ignored': phrase('fiveEach'), 'next-hour': phrase('past', values) },
    model: { ...start, showsMinutes: snap < 30 },
    workedSteps: [
      phrase('parts', values),
      ...(values.minute === 0
        ? []
        : [{ say: phrase('first', values), show: clockAt(time - values.minute, snap) }]),
      ...windingTo(time, snap),
    ],
  }
}

const readOrSet = (random: Random, minute: number, snap: Snap): Draft =>
  (random.chance(0.5) ? readClock : setClock)(random, 60 * random.int(1, 12) + minute, snap)

const DAILY = [
  ['breakfast', [6, 7, 8], 'am'],
  ['school', [7, 8], 'am'],
  ['recess', [9, 10], 'am'],
  ['home', [2, 3], 'pm'],
  ['dinner', [5, 6, 7], 'pm'],
  ['bed', [7, 8], 'pm'],
] as const

function timeOfDay(random: Random, minute: number): Draft {
  const [event, hours, half] = random.pick(DAILY)
  const time = 60 * random.pick(hours) + minute
  const other = half === 'am' ? 'pm' : 'am'
  const at = (key: 'am' | 'pm', late = 0) => phrase(key, { time: timeAt(time + late) })
  return {
    words: phrase('daily', { event }),
    figure: { kind: 'clock', ...handsAt(time) },
    ...oneOf(at(half), [at(other), ['next-hour', at(half, 60)], at(other, 60)]),
    hint: phrase('dailyHint'),
    model: { ...clockAt(time, 5), showsMinutes: true },
    workedSteps: [phrase('between', valuesAt(time)), ...windingTo(time, 5), phrase('noon', { half })],
  }
}

const timeline = (...times: string[]) =>
  numberLine(times, { open: true, jumps: [{ from: 0, to: times.length - 1, label: '?' }] })

function lasting(start: Time, end: Time) {
  const since = (time: Time): Clock => ({ ...clockAt(time, 1), since: handsAt(start) })
  const values = { start: timeAt(start), end: timeAt(end), answer: end - start }
  return {
    since,
    values,
    asked: { words: elapsed('long', values), answer: end - start, model: since(start) },
  }
}

function withinAnHour(random: Random): NumberDraft {
  const [hour, from] = [60 * random.int(2, 10), random.int(3, 20)]
  const answer = unround(random, [12, 58 - from])
  const [to, tens, ones] = [from + answer, answer - (answer % 10), answer % 10]
  const { since, values, asked } = lasting(hour + from, hour + to)
  const trade = elapsed('trade', { ...values, from, to })
  const stop = { ...values, tens, ones, stop: timeAt(hour + from + tens) }
  return {
    ...asked,
    story: {
      structure: timeline(values.start, values.end),
      equation: `${from} + ? = ${to}`,
      others: [['added-instead', `${from} + ${to} = ?`], `${from} + ? = 60`],
    },
    mistakes: [
      ['start-ignored', to],
      ['added-instead', to + from],
      ...(subtractByPlace(to, from).mistakes ?? []),
    ],
    hint: elapsed('tensHint', values),
    errorHints: {
      'start-ignored': elapsed('notOClock', values),
      'added-instead': elapsed('gap', values),
      'smaller-from-larger': trade,
      'zero-minus-digit': trade,
      'borrow-forgotten': trade,
    },
    workedSteps: [
      elapsed('gap', values),
      { say: elapsed('tens', stop), show: since(hour + from + tens) },
      { say: elapsed('ones', stop), show: since(hour + to) },
    ],
  }
}

function acrossAnHour(random: Random): NumberDraft {
  const [oClock, before] = [60 * random.int(3, 11), 5 * random.int(1, 5)]
  const after = random.int(6, 29)
  const { since, values, asked } = lasting(oClock - before, oClock + after)
  const split = { ...values, before, after, hour: timeAt(oClock), from: 60 - before }
  return {
    ...asked,
    spacing: 5,
    story: {
      structure: timeline(values.start, split.hour, values.end),
      equation: `(60 − ${split.from}) + ${after} = ?`,
      others: [['hour-of-100', `(100 − ${split.from}) + ${after} = ?`], `${split.from} + ${after} = ?`],
    },
    mistakes: [
      ['hour-of-100', asked.answer + 40],
      ['stopped-early', before],
      ['start-ignored', after],
    ],
    hint: elapsed('hourHint', split),
    errorHints: { 'stopped-early': elapsed('goesOn', split), 'start-ignored': elapsed('notOClock', values) },
    workedSteps: [
      { say: elapsed('toHour', split), show: since(oClock) },
      elapsed('afterHour', split),
      { say: elapsed('both', split), show: since(oClock + after) },
    ],
  }
}

export const CLOCKS = [
  defineSkill({
    id: 'hours-and-half-hours',
    grade: '1',
    standards: ['1.MD.B.3'],
    focus: 'measurement',
    prerequisites: ['count-to-20'],
    sticker: 'alarm-clock',
    write: ({ random, step, by }) =>
      (step < 3 ? readClock : setClock)(random, 60 * random.int(1, 12) + by(0, 30, random.pick([0, 30])), 30),
  }),
  defineSkill({
    id: 'five-minutes',
    grade: '2',
    standards: ['2.MD.C.7'],
    focus: 'measurement',
    prerequisites: ['hours-and-half-hours', 'skip-count'],
    sticker: 'watch',
    write({ random, step, by }) {
      const minute = random.pick(by([15, 30, 45], [5, 10, 20, 25], [35, 40, 50, 55]))
      return step === 3 && random.chance(0.4) ? timeOfDay(random, minute) : readOrSet(random, minute, 5)
    },
  }),
  defineSkill({
    id: 'time-to-the-minute',
    grade: '3',
    standards: ['3.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['five-minutes', 'subtract-within-100'],
    sticker: 'stopwatch',
    write({ random, step }) {
      if (step === 1) return readOrSet(random, 5 * random.int(1, 11) + random.int(1, 4), 1)
      return step === 2 ? withinAnHour(random) : acrossAnHour(random)
    },
  }),
]
