// SVOX Pico, which sounds more like a person than espeak-ng does.
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { aboutLanguage, type Language } from '#shared/text/language.ts'
import { run, WAV_HEADER } from './program.ts'

export const PICO = 'pico2wave'
/** In percent. At full volume it clips. */
const [VOLUME, SPEED] = [50, 90]

/** It writes only to a file, which is in a folder that no other user can read, and is gone at once. */
export async function pico(text: string, language: Language): Promise<Buffer | null> {
  // Its markup can read and write files, so none may come from the text.
  const plain = text.replace(/[<>\p{Cc}]/gu, ' ')
  const folder = await mkdtemp(path.join(tmpdir(), 'playshelf-speech-'))
  const file = path.join(folder, 'said.wav')
  try {
    const marked = `<volume level="${VOLUME}"><speed level="${SPEED}">${plain}</speed></volume>`
    const wav =
      (await run(PICO, ['-l', aboutLanguage(language).picoVoice, '-w', file], marked)) &&
      (await readFile(file))
    return wav && wav.length > WAV_HEADER ? wav : null
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
