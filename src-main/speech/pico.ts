// SVOX Pico, which sounds more like a person than espeak-ng does.
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { withoutRegion, type Language } from '#shared/text/language.ts'
import { run, WAV_HEADER } from './program.ts'

export const PICO = 'pico2wave'
/** In percent. At full volume it clips. */
const [VOLUME, SPEED] = [50, 90]
const VOICES: Readonly<Record<Language, string>> = {
  en: 'en-US',
  es: 'es-ES',
  fr: 'fr-FR',
  de: 'de-DE',
  it: 'it-IT',
}

export const picoVoice = (language: Language) => VOICES[withoutRegion(language)]

/** It writes only to a file, which is in a folder that no other user can read, and is gone at once. */
export async function pico(text: string, language: Language): Promise<Buffer | null> {
  const voice = picoVoice(language)
  if (!voice) return null
  // Its markup can read and write files, so none may come from the text.
  const plain = text.replace(/[<>\p{Cc}]/gu, ' ')
  const folder = await mkdtemp(path.join(tmpdir(), 'playshelf-speech-'))
  const file = path.join(folder, 'said.wav')
  try {
    const marked = `<volume level="${VOLUME}"><speed level="${SPEED}">${plain}</speed></volume>`
    const wav = (await run(PICO, ['-l', voice, '-w', file], marked)) && (await readFile(file))
    return wav && wav.length > WAV_HEADER ? wav : null
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
