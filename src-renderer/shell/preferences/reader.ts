// Reads the screen aloud: what is new by itself, and anything again on a tap.
import { signal } from '@preact/signals'
import { access } from '#engine/access.ts'
import { canBeHeard } from '#engine/audio/hearing.ts'
import type { Speakers } from '#engine/audio/speakers.ts'
import type { Voice } from '#engine/audio/voice.ts'
import { language } from '#ui/language.ts'
import { inFront, isInFront, onFrontChanged, wordsOf } from './front.ts'

const TEXT = 'h1, h2, h3, p, [data-say]'
const LINES = `${TEXT}, button`
const NEVER_READ = '[data-quiet], [aria-hidden="true"], .attract, .set-up'
/** A longer menu is read only when asked for. */
const MOST_BUTTONS_UNASKED = 8
const TAP_PIXELS = 16

const isDictated = (line: HTMLElement) => line.matches('[data-dictate]')
const languageOf = (line: HTMLElement) => line.lang || language.peek()

const isButton = (line: HTMLElement) => line instanceof HTMLButtonElement

const linesInFront = () =>
  inFront(LINES).filter(
    (line) => !line.closest(NEVER_READ) && !line.parentElement?.closest(LINES) && wordsOf(line) !== '',
  )

export class Reader {
  /** The newest question and its options, for a screen reader. */
  readonly announcement = signal('')
  #seen = new Map<HTMLElement, string>()
  #reading: { line: HTMLElement | null; stop: AbortController } | null = null

  constructor(
    private readonly voice: Voice,
    private readonly speakers: Speakers,
    private readonly report: (error: unknown) => void,
  ) {
    canBeHeard.value = (code) => voice.speaks(code) && !speakers.muted.value && speakers.volume.value > 0
    onFrontChanged(() => this.#look())
    speakers.muted.subscribe(() => this.#hush())
    document.addEventListener('visibilitychange', () => this.#hush())
    addEventListener(
      'keyup',
      ({ key, target }) => key === 'Tab' && target instanceof HTMLButtonElement && this.name(target),
    )
    let landed = { x: 0, y: 0 }
    addEventListener('pointerdown', ({ clientX: x, clientY: y }) => (landed = { x, y }))
    addEventListener('pointerup', ({ target, clientX, clientY }) => {
      if (target instanceof Element && Math.hypot(clientX - landed.x, clientY - landed.y) < TAP_PIXELS)
        this.#tapped(target)
    })
  }

  get canRead(): boolean {
    return this.voice.speaks(language.value) && !this.speakers.muted.value
  }

  get isReading(): boolean {
    return this.#reading !== null
  }

  readAll(within: Element = document.body): void {
    this.#read(linesInFront().filter((line) => within.contains(line)))
  }

  /** Says what the focus or the scan has come to. */
  name(control: HTMLElement): void {
    if (access.peek().readAloud) this.#read([control])
  }

  #tapped(target: Element): void {
    const line = target.closest<HTMLElement>('[data-say]') ?? target.closest<HTMLElement>(LINES)
    if (!line || isButton(line) || line.closest(`button, [data-scan], ${NEVER_READ}`) || !isInFront(line))
      return
    if (line.matches('.prompt')) this.readAll(line.closest('[data-on-request], .card, main') ?? line)
    else this.#read([line])
  }

  #look(): void {
    const lines = new Map(linesInFront().map((line) => [line, wordsOf(line)]))
    const fresh = [...lines.keys()].filter((line) => this.#seen.get(line) !== lines.get(line))
    this.#seen = lines
    const reading = this.#reading?.line
    if (reading && !isInFront(reading)) this.#hush()
    const asked = fresh.filter((line) => line.matches('[data-announce]'))
    if (asked.length > 0) this.announcement.value = asked.map(wordsOf).join(' ')

    const isLongMenu = fresh.filter(isButton).length > MOST_BUTTONS_UNASKED
    const unasked = fresh.filter(
      (line) => !line.closest('[data-on-request]') && !(isLongMenu && isButton(line)),
    )
    const wanted = access.peek().readAloud ? unasked : fresh.filter(isDictated)
    if (wanted.length > 0) this.#read(wanted)
  }

  #hush(): void {
    this.#reading?.stop.abort()
    this.#reading?.line?.removeAttribute('data-speaking')
    this.#reading = null
    this.speakers.duck(false)
  }

  #read(lines: readonly HTMLElement[]): void {
    this.#hush()
    const sayable = lines.filter((line) => this.voice.speaks(languageOf(line)))
    if (sayable.length > 0 && !this.speakers.muted.peek() && !document.hidden)
      this.#readInTurn(sayable).catch(this.report)
  }

  async #readInTurn(lines: readonly HTMLElement[]): Promise<void> {
    const reading = (this.#reading = { line: lines[0] ?? null, stop: new AbortController() })
    const { signal: stop } = reading.stop
    this.speakers.duck(true)
    try {
      for (const line of lines) {
        if (!isInFront(line) || line.matches(':disabled')) continue
        reading.line = line
        line.toggleAttribute('data-speaking', true)
        await this.voice.say(wordsOf(line), languageOf(line), stop)
        if (stop.aborted) return
        line.removeAttribute('data-speaking')
      }
    } finally {
      if (this.#reading === reading) this.#hush()
    }
  }
}
