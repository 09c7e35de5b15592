// What the story box says: the level's story, or for a while whatever has just happened.
import { signal } from '@preact/signals'
import type { Phrase } from '#shared/text/phrase.ts'
import { lineOf } from './levels/pages.ts'
import { storyMessages, thingMessages } from './messages.ts'
import { HIDING_PLACES } from './rules/pieces.ts'
import type { GameEvent, State } from './rules/state.ts'
import { ticks } from './rules/tuning.ts'

const { phrase } = storyMessages
/** Long enough for a new reader. */
const SHOWS_FOR = ticks(7)

const standingText = ({ isRingOpen, trip, place }: State) =>
  phrase(isRingOpen ? 'ringOpen' : trip === null || place.errand ? `${place.id}Story` : 'tripStory')

function remarkOn(event: GameEvent, state: State): Phrase | null {
  switch (event.kind) {
    case 'bug-hit':
      return phrase('bugHit')
    case 'bug-left':
      return phrase('bugLeft')
    case 'bumped':
      return phrase('bumped')
    case 'ring-locked':
      return phrase(state.place.errand ? 'helpFirst' : 'ringLocked')
    case 'too-far':
      return phrase(state.isRingOpen ? 'ringOpen' : 'comeCloser')
    case 'shown-the-way':
      return phrase('followArrows')
    case 'unlocked':
      return phrase(event.star ? 'unlockedWithStar' : 'ringOpen')
    case 'used':
      return event.byBook && !HIDING_PLACES.includes(event.what)
        ? null
        : thingMessages.phrase(`${event.what}Tells`)
    case 'found-page': {
      const line = lineOf(event.page)
      return line && phrase('foundPage', { line })
    }
    case 'found-keepsake':
      return phrase('foundKeepsake', { place: state.place.id })
    default:
      return null
  }
}

export class Narrator {
  /** Wrapped afresh each time, so that a line said twice is seen to be. */
  readonly line
  #ticksLeft = 0

  constructor(state: State) {
    this.line = signal({ text: standingText(state), count: 0, isRemark: false })
  }

  begin(state: State): void {
    this.#ticksLeft = 0
    this.#show(standingText(state), false)
  }

  remark(text: Phrase): void {
    this.#ticksLeft = SHOWS_FOR
    this.#show(text, true)
  }

  hear(event: GameEvent, state: State): void {
    const remark = remarkOn(event, state)
    if (remark) this.remark(remark)
  }

  tick(state: State): void {
    if (this.#ticksLeft > 0 && --this.#ticksLeft === 0) this.begin(state)
  }

  #show(text: Phrase, isRemark: boolean): void {
    this.line.value = { text, isRemark, count: this.line.peek().count + 1 }
  }
}
