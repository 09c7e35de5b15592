// Builds an answer with a model's own buttons, one press at a time, towards the picture of the right option.
import { readingOf } from '#shared/learning/figures/manipulatives/built-answer.ts'
import { methodsSection } from '#shared/learning/figures/written-methods/messages.ts'
import { knownLanguages } from '#shared/text/language.ts'
import { manipulativesSection } from '#quiz/manipulatives/kit/messages.ts'
import { wordsIn } from '../words.ts'

/** In any language, and in the pseudo-locale once a test has loaded it. */
const labelled = (messages) => (key, values) =>
  knownLanguages()
    .map((language) => `.card-panel [aria-label="${wordsIn(language, messages, key, values)}"]`)
    .join()
const named = (section, key, values) => labelled(manipulativesSection(section))(key, values)
const onCounters = labelled(methodsSection('counters'))

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0)

/** Each gives a selector for the next press, or null once the model matches the figure. */
const BUILDERS = {
  counters(now, { counts }) {
    const short = total(counts) - Number(readingOf(now))
    return short === 0 ? null : onCounters(short > 0 ? 'place' : 'takeBack')
  },
  baseTen({ places }, { ones, tens, hundreds }) {
    const wanted = [ones, tens, hundreds]
    const place = places.findIndex((count, at) => count !== wanted[at])
    if (place < 0) return null
    const button = places[place] < wanted[place] ? 'last' : 'first'
    return `.block-stepper:nth-last-of-type(${place + 1}) button:${button}-of-type`
  },
  numberLine: ({ frog }, { dot }) =>
    frog === dot ? null : named('numberLine', (frog ?? -1) < dot ? 'on' : 'back'),
  fractionBars({ bars }, { shaded }) {
    const now = bars.at(-1).shaded
    return now === shaded ? null : named('fractionBars', now < shaded ? 'more' : 'fewer')
  },
  array(now, { rows, columns }) {
    if (now.rows !== rows) return named('array', 'resize', { way: now.rows < rows ? 'down' : 'up' })
    return now.columns === columns
      ? null
      : named('array', 'resize', { way: now.columns < columns ? 'right' : 'left' })
  },
  clock(now, { hour, minute }) {
    if (now.minute !== minute) return named('clock', 'longHand', { way: now.minute < minute ? 'on' : 'back' })
    return now.hour === hour ? null : named('clock', 'shortHand', { way: now.hour < hour ? 'on' : 'back' })
  },
  coins({ laid, purse }, { cents }) {
    const owed = total(cents) - total(laid)
    if (owed <= 0) return owed === 0 ? null : named('coins', 'takeBack')
    const coin = Math.max(...purse.filter((each) => each <= owed))
    return `.card-panel .model-key:nth-of-type(${purse.indexOf(coin) + 1})`
  },
  grid({ pin }, { points }) {
    const [x, y] = points.at(-1).at
    if (pin?.[0] !== x) return named('grid', 'move', { way: (pin?.[0] ?? 0) < x ? 'right' : 'left' })
    return pin[1] === y ? null : named('grid', 'move', { way: pin[1] < y ? 'up' : 'down' })
  },
}

export const nextBuildingPress = (built, figure) => BUILDERS[built.kind](built, figure)
