// Reads aloud with the computer's own voices. One that would send the text away is never used.
import type { Language } from '#shared/language.ts'

const canSpeak = 'speechSynthesis' in window

const voiceFor = (language: Language) =>
  canSpeak
    ? speechSynthesis.getVoices().find(({ lang, localService }) => localService && lang.startsWith(language))
    : undefined

export const hasVoice = (language: Language) => voiceFor(language) !== undefined

export function hush(): void {
  if (canSpeak && speechSynthesis.speaking) speechSynthesis.cancel()
}

export function speak(text: string, language: Language, volume: number): void {
  const voice = voiceFor(language)
  hush()
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, volume }))
}
