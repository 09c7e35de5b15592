// One child's time at the station. A guest's is the same, except that nothing of it leaves memory.
import { batch, signal } from '@preact/signals'
import { isScanning } from '#engine/access.ts'
import type { Input, SignedIn, Terms } from '#shared/contract.ts'
import { mapValues } from '#shared/documents/combine.ts'
import type { Language } from '#shared/text/language.ts'
import type { QuestionSet } from '#shared/documents/coursework.ts'
import type { Grade } from '#shared/learning/grades.ts'
import type { Answer } from '#shared/learning/model/answer.ts'
import type { Classroom } from '#shared/learning/model/classroom.ts'
import type { Learner } from '#shared/learning/model/learner.ts'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord, withAnswer, withoutAnswers } from '#shared/learning/model/record.ts'
import type { Reached } from '#shared/picture-code.ts'
import { createRandom } from '#shared/random.ts'
import type { PlayerCard, Profile } from '#shared/documents/player.ts'
import { language as shownLanguage } from '#ui/language.ts'
import { unpausedNow } from './class-pause.ts'
import type { Send } from './station-client.ts'
import { VisitClock } from './visit-clock.ts'
import type { GameData, SaveCopies } from '#shared/documents/game-save.ts'

/** Passed in, so that a curriculum loads only when something is to be asked. */
export type Subject = (
  classroom: Omit<Classroom, 'curriculum'>,
  sets: () => readonly QuestionSet[],
) => QuestionSource

/** The station gives this run's save a name of its own. */
const OWN_COPY = 'own'
const NO_SAVES: SaveCopies = []

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

export const NO_TERMS: Terms = {
  secondsLeft: null,
  secondsInAll: null,
  game: null,
  assignment: null,
  thinkingTime: false,
}

export function guest(grade: Grade, language: Language | null): SignedIn & { isGuest: true } {
  const looks = { name: 'guest', picture: 'owl' } as const
  return {
    isGuest: true,
    card: { ...looks, id: crypto.randomUUID(), classId: null },
    profile: { ...looks, grade, focus: 'mixed', language, muted: false, access: {} },
    learning: emptyRecord(),
    games: {},
  }
}

export class Visit {
  card: PlayerCard
  readonly isGuest: boolean
  readonly profile
  /** The page's copy. The station works out its own from the same answers. */
  readonly record
  readonly clock: VisitClock
  readonly justMastered = signal<string | null>(null)
  /** The levels that a picture code has opened. */
  readonly reopened: Reached
  /** Who last played side by side, so that a rematch needs no choosing. */
  seats: readonly Visit[] | null = null
  /** The card that is open over the shelf or the sticker book. */
  practising: { readonly shown: unknown } | null = null
  /** The check whose first card has opened by itself. */
  checkOffered: string | null = null
  /** The station has the child no longer, so nothing more is sent. */
  isGone = false
  /** How many answers, saves and choices have been sent. */
  changesSent = 0
  #questions: QuestionSource | null = null
  readonly #games
  readonly #terms
  readonly #send: Send

  constructor(
    player: SignedIn & { isGuest?: true },
    terms: Terms,
    send: Send,
    /** A companion plays within someone else's visit. */
    { reopened = {}, isCompanion = false }: { reopened?: Reached; isCompanion?: boolean } = {},
  ) {
    this.reopened = reopened
    this.card = player.card
    this.isGuest = player.isGuest ?? false
    this.profile = signal(player.profile)
    this.record = signal(player.learning)
    this.clock = new VisitClock(terms.secondsLeft, terms.secondsInAll, (time) => {
      if (isCompanion) this.#send('passTime', { ...time, companion: this.card.id })
      else if (!this.isGone) send('passTime', time)
    })
    this.#games = signal(player.games)
    this.#terms = signal(terms)
    this.#send = (name, input) => {
      if (this.isGuest || this.isGone) return
      this.changesSent++
      send(name, input)
    }
  }

  get terms(): Terms {
    return this.#terms.value
  }

  /** Takes the station's word for the child, which must hold all that this visit has sent. */
  renew({ card, profile, learning, games }: SignedIn, terms: Terms): void {
    const renewed = mapValues(games, (copies, game) => {
      const own = this.savesOf(game).find(({ copy }) => copy === OWN_COPY)
      const at = copies.findLastIndex(({ data }) => isSame(data, own?.data))
      return own && at >= 0 ? copies.with(at, own) : copies
    })
    this.card = card
    batch(() => {
      if (!isSame(profile, this.profile.peek())) this.profile.value = profile
      if (!isSame(terms, this.#terms.peek())) this.#terms.value = terms
      if (!isSame(renewed, this.#games.peek())) this.#games.value = renewed
      this.record.value = learning
    })
  }

  /** Reading it in an effect runs that effect again at each change. */
  get asSignedIn(): SignedIn {
    return {
      card: this.card,
      profile: this.profile.value,
      learning: withoutAnswers(this.record.value),
      games: this.#games.value,
    }
  }

  get learner(): Learner {
    const { assignment } = this.terms
    const set =
      assignment && 'skills' in assignment
        ? { assigned: assignment.skills, tables: assignment.tables }
        : assignment && 'focus' in assignment && assignment
    return { ...this.profile.value, ...set, record: this.record.peek() }
  }

  changeProfile(change: Partial<Profile>): void {
    this.profile.value = { ...this.profile.peek(), ...change }
    this.#send('changeProfile', { id: this.card.id, profile: this.profile.peek() })
  }

  /** Reading it in an effect runs that effect again at each change. */
  savesOf(game: string): SaveCopies {
    return this.#games.value[game] ?? NO_SAVES
  }

  /** `merged` names the copies that went into it. */
  saveGame(game: string, data: GameData, merged: string[]): void {
    const unread = (this.#games.peek()[game] ?? []).filter(
      ({ copy }) => copy !== OWN_COPY && !merged.includes(copy),
    )
    this.#games.value = { ...this.#games.peek(), [game]: [...unread, { copy: OWN_COPY, data }] }
    this.#send('saveGame', { id: this.card.id, game, data, merged })
  }

  /** One source for the whole visit, so that a skill missed in one game comes back in the next. */
  questions(create: Subject): QuestionSource {
    return (this.#questions ??= create(
      {
        learner: () => this.learner,
        answersAtOnce: () => !isScanning.peek(),
        record: (answer) => this.#recordAnswer(answer),
        language: () => shownLanguage.peek(),
        now: () => Date.now(),
        stopwatch: unpausedNow,
        random: createRandom(newSeed()),
      },
      () => this.#terms.peek().sets ?? [],
    ))
  }

  answerCheck(news: Omit<Input<'answerCheck'>, 'id'>): void {
    const { check, ...terms } = this.#terms.peek()
    if (check?.id !== news.check) return
    const answered = check.answered + Number(news.answer !== null)
    const isDone = news.isTimeUp || answered >= check.asked.length
    this.#send('answerCheck', { id: this.card.id, ...news })
    this.#terms.value = isDone ? terms : { ...terms, check: { ...check, answered, seconds: news.seconds } }
  }

  postScore(game: string, score: number): void {
    this.#send('postScore', { id: this.card.id, game, score })
  }

  #recordAnswer(answer: Answer): void {
    const isMastered = () => (this.record.peek().skills[answer.skill]?.masteredAt ?? null) !== null
    const wasMastered = isMastered()
    this.record.value = withAnswer(this.record.peek(), answer, Date.now())
    if (isMastered() && !wasMastered) this.justMastered.value = answer.skill
    this.#send('recordAnswer', { id: this.card.id, answer })
  }
}
