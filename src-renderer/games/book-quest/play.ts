// The way through the game: its cards, its levels, and what is saved when.
import { batch, computed, signal } from '@preact/signals'
import { access } from '#engine/access.ts'
import type { GameContext } from '#engine/game.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { createRandom, type Random } from '#shared/random.ts'
import { earnedBooks, type BookId } from './books/earning.ts'
import { placeAt } from './levels/places.ts'
import { forTheCard, SAFETY_QUESTIONS, STORY_QUESTIONS, type StoryQuestion } from './levels/questions.ts'
import { storyMessages } from './messages.ts'
import { Narrator } from './narrator.ts'
import { advance, obey } from './rules/advance.ts'
import { adventureOf, enterLevel, newAdventure } from './rules/adventure.ts'
import type { Place } from './rules/place.ts'
import {
  endsATale,
  firstLevelOf,
  keepsakeStar,
  LAST_IN_THE_STORY,
  pagesIn,
  taleOf,
  type Tale,
} from './rules/prizes.ts'
import type { Adventure, Command, GameEvent, State } from './rules/state.ts'
import type { Progress, Save, Settings } from './save.ts'
import type { OpenErrand, Trips } from './trips.ts'

export type Context = GameContext<Save, Settings>

export type OpenCard =
  | { name: 'opening' | 'trips' | 'book' | 'save' | 'clue' | 'breath' }
  | { name: 'quiz'; question: StoryQuestion; turn: CardTurn }
  | { name: 'math'; turn: CardTurn }
  | { name: 'errand'; errand: OpenErrand }
  | { name: 'new-book'; book: BookId }
  | { name: 'movie'; scene: number }

const ANSWERS_FROM_A_CLASS = 3
/** A trip's ending is the last shot of the story's movie. */
const LAST_SCENE = 3

export class Play {
  readonly card = signal<OpenCard | null>({ name: 'opening' })
  /** The trips could not be fetched. It is thrown where the shell can see it. */
  readonly fault = signal<{ error: unknown } | null>(null)
  readonly narrator: Narrator
  readonly comfort
  trips: Trips | null = null
  /** Wrapped afresh whenever something happens, since the state itself changes in place. */
  readonly #latest
  readonly #random
  #loading: Promise<Trips> | null = null
  /** Whether the saved adventure is this one. */
  #ownsSave = false
  #isErrandDone = false
  #classAnswers = 0

  constructor(
    readonly context: Context,
    private readonly react: (event: GameEvent) => void,
    private readonly loadTrips: (random: Random) => Promise<Trips>,
  ) {
    const level = context.level && context.level <= LAST_IN_THE_STORY ? context.level : 1
    this.#latest = signal({ state: enterLevel(newAdventure(level, null), placeAt(level)) })
    this.#random = createRandom(context.seed)
    this.narrator = new Narrator(this.state)
    this.comfort = computed(() => context.settings.value.comfort ?? access.value.lessMotion)
    if (context.level && context.level !== level) this.preview(context.level)
  }

  /** Reading it in a component draws that component again whenever something happens. */
  get state(): State {
    return this.#latest.value.state
  }

  get tale(): Tale {
    return taleOf(this.state.level)
  }

  /** Shows a level behind the opening card, so that its scenery is built by the time that it begins. */
  preview(level: number): void {
    this.#whenLoaded(level, (place) => {
      if (this.card.peek()?.name !== 'opening') return
      this.#latest.value = { state: enterLevel(newAdventure(level, null), place) }
      this.context.redraw()
    })
  }

  start(kind: 'story' | 'trip', level = 1): void {
    const tale = taleOf(level)
    // A trip saves itself as it goes, and the story asks first.
    this.#ownsSave = tale !== 'story'
    // The story's questions are fixed, so a pupil with work set for them goes on a trip.
    const isTrip = kind === 'trip' || tale !== 'story' || this.context.allowed.isAssigned
    const found = tale === 'story' ? [] : this.context.save.value.found
    this.#enter({
      ...newAdventure(level, isTrip ? this.#random.int(0, 2 ** 30) : null),
      pages: pagesIn(tale).filter((page) => found.includes(page)),
    })
  }

  /** From where it was left, if it has been begun. */
  goOnTrip(tale: Tale): void {
    if (!this.load(tale)) this.start('trip', firstLevelOf(tale))
  }

  /** Whether there was a save. */
  load(tale = this.tale): boolean {
    const { adventure } = this.context.save.value[tale]
    if (!adventure) return false
    this.#ownsSave = true
    this.#enter(adventure)
    this.narrator.remark(storyMessages.phrase('loaded'))
    return true
  }

  save(): void {
    this.#ownsSave = true
    this.#keep({ adventure: adventureOf(this.state) })
  }

  /** Stars are not lost by going home, but a new adventure never writes over an older one unasked. */
  leave(): void {
    const { adventure } = this.context.save.value[this.tale]
    const prizes = (kept: Pick<Adventure, 'stars' | 'pages'> | null) =>
      kept ? kept.stars.length + kept.pages.length : 0
    const isOver = this.state.ending === 'through-ring'
    if (!isOver && (this.#ownsSave || !adventure) && prizes(this.state) > prizes(adventure)) this.save()
  }

  tryAgain(): void {
    this.#enter(adventureOf(this.state))
  }

  open(name: 'opening' | 'trips' | 'book' | 'save' | null): void {
    this.card.value = name && { name }
  }

  ask(): void {
    const { state, trips } = this
    const { level, trip, place } = state
    if (place.errand && trips && !this.#isErrandDone) {
      this.card.value = {
        name: 'errand',
        errand: trips.beginErrand(state, place.errand, () => this.#finishErrand()),
      }
      return
    }
    const { finished } = this.context.save.value.story
    // Each finished adventure moves on to the next safety question, so none comes twice in ten trips.
    const question =
      trip === null
        ? STORY_QUESTIONS[level - 1]
        : level === LAST_IN_THE_STORY && !this.context.questions.callNext
          ? SAFETY_QUESTIONS[finished % SAFETY_QUESTIONS.length]
          : undefined
    this.card.value = question
      ? {
          name: 'quiz',
          question,
          turn: CardTurn.staying(forTheCard(question, finished > 0 ? this.#random : null)),
        }
      : { name: 'math', turn: new CardTurn(this.context.questions) }
  }

  closeQuestion(isAnswered: boolean): void {
    this.card.value = null
    if (!isAnswered) return
    // One question to a ring would keep most of a class waiting all day.
    if (this.context.questions.callNext && ++this.#classAnswers % ANSWERS_FROM_A_CLASS > 0) this.ask()
    else this.do({ kind: 'answered' })
  }

  nextScene(scene: number): void {
    this.card.value = { name: 'movie', scene }
  }

  toggleMusic(): void {
    const { settings, allowed } = this.context
    if (!allowed.music) return this.narrator.remark(storyMessages.phrase('noMusicHere'))
    settings.set({ ...settings.value, music: !settings.value.music })
    this.narrator.remark(storyMessages.phrase(settings.value.music ? 'musicOn' : 'musicOff'))
  }

  do(command: Command): void {
    this.#follow(obey(this.state, command))
  }

  tick(): void {
    this.narrator.tick(this.state)
    this.#follow(advance(this.state))
  }

  #keep(progress: Partial<Progress>): void {
    const { save } = this.context
    save.set({ ...save.value, [this.tale]: { ...save.value[this.tale], ...progress } })
  }

  /** An errand is at the child's level, so a teacher's own work is asked as well. */
  #finishErrand(): void {
    this.#isErrandDone = true
    if (this.context.allowed.isAssigned) return this.ask()
    this.card.value = null
    this.do({ kind: 'answered' })
  }

  /** At once, unless the level is a trip's, and the trips have yet to be fetched. */
  #whenLoaded(level: number, use: (place: Place) => void): void {
    if (level <= LAST_IN_THE_STORY) return use(placeAt(level))
    if (this.trips) return use(this.trips.placeAt(level))
    ;(this.#loading ??= this.loadTrips(this.#random))
      .then((trips) => {
        this.trips = trips
        use(trips.placeAt(level))
      })
      .catch((error: unknown) => (this.fault.value = { error }))
  }

  #enter(adventure: Adventure): void {
    this.#whenLoaded(adventure.level, (place) => {
      this.#isErrandDone = false
      batch(() => {
        this.#latest.value = { state: enterLevel(adventure, place) }
        this.narrator.begin(this.state)
        this.card.value = null
      })
    })
  }

  #keepFind(name: string): void {
    const { save } = this.context
    if (save.value.found.includes(name)) return
    const before = earnedBooks(save.value)
    save.set({ ...save.value, found: [...save.value.found, name] })
    const book = earnedBooks(save.value).find((each) => !before.includes(each))
    if (book) this.card.value = { name: 'new-book', book }
  }

  #follow(events: readonly GameEvent[]): void {
    const { state } = this
    batch(() => {
      for (const event of events) {
        this.react(event)
        this.narrator.hear(event, state)
        if (event.kind !== 'stepped') this.#latest.value = { state }
        if (event.kind === 'read-clue') this.card.value = { name: 'clue' }
        if (event.kind === 'out-of-hearts') this.card.value = { name: 'breath' }
        if (event.kind === 'found-page') this.#keepFind(event.page)
        if (event.kind === 'found-keepsake') this.#keepFind(keepsakeStar(state.level))
      }
      if (events.some(({ kind }) => kind === 'through-ring')) this.#passRing()
    })
  }

  #passRing(): void {
    if (!endsATale(this.state.level)) {
      this.save()
      this.#enter(adventureOf(this.state))
    } else {
      this.#keep({ adventure: null, finished: this.context.save.value[this.tale].finished + 1 })
      this.nextScene(this.tale === 'story' ? 0 : LAST_SCENE)
    }
  }
}
