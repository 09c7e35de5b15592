// Speaks with a voice on this computer, or else the host's. One that would send the text away is never used.
import { signal } from '@preact/signals'
import type { Language } from '#shared/text/language.ts'
import type { Speakers } from './speakers.ts'
import { unlockSpeech } from './unlock-speech.ts'
import { chooseVoice } from './voice-choice.ts'

interface Synthesiser {
  languages: readonly Language[]
  /** Gives a WAV file in base 64. */
  speak(text: string, language: Language): Promise<string | null>
}

/** For following along. A system's voice may tell which letter it has come to; of a recording, only its length is known. */
export type Progress = { letter: number } | { seconds: number | null }

const RATE = 0.9
/** Some systems never say that a sentence has ended. */
const PATIENCE_MS = { atLeast: 3_000, aLetter: 150 }

/** A plain loop, as `Uint8Array.from` takes several frames over one sentence. */
function bytesOf(base64: string): ArrayBuffer {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes.buffer
}

export class Voice {
  readonly synthesiser = signal<Synthesiser | null>(null)
  readonly #system = signal<readonly SpeechSynthesisVoice[]>([])

  constructor(private readonly speakers: Speakers) {
    if (!('speechSynthesis' in window)) return
    const list = () => (this.#system.value = speechSynthesis.getVoices())
    speechSynthesis.addEventListener('voiceschanged', list)
    list()
    // Every browser on iPad is WebKit, and gives this vendor.
    if (navigator.vendor.startsWith('Apple')) unlockSpeech(window, speechSynthesis)
  }

  speaks(language: Language): boolean {
    return (
      this.#systemVoice(language) !== undefined ||
      (this.synthesiser.value?.languages.includes(language) ?? false)
    )
  }

  /** Resolves when it has been said, or stopped. */
  async say(
    text: string,
    language: Language,
    stop: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<void> {
    const voice = this.#systemVoice(language)
    if (voice) return this.#utter(text, voice, stop, onProgress)
    const wav = this.speaks(language) && (await this.synthesiser.peek()?.speak(text, language))
    if (wav) await this.speakers.playSpeech(bytesOf(wav), stop, (seconds) => onProgress?.({ seconds }))
  }

  #systemVoice(language: Language): SpeechSynthesisVoice | undefined {
    return chooseVoice(this.#system.value, language, navigator.languages)
  }

  #utter(
    text: string,
    voice: SpeechSynthesisVoice,
    stop: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(cut, PATIENCE_MS.atLeast + text.length * PATIENCE_MS.aLetter)
      function done(): void {
        clearTimeout(timer)
        stop.removeEventListener('abort', cut)
        resolve()
      }
      function cut(): void {
        speechSynthesis.cancel()
        done()
      }
      stop.addEventListener('abort', cut)
      const settings = { voice, lang: voice.lang, rate: RATE, volume: this.speakers.volume.peek() }
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(text), settings, {
          onstart: () => onProgress?.({ seconds: null }),
          onboundary: ({ charIndex }: SpeechSynthesisEvent) => onProgress?.({ letter: charIndex }),
          onend: done,
          onerror: done,
        }),
      )
    })
  }
}
