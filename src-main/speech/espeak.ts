import { aboutLanguage, type Language } from '#shared/text/language.ts'
import { run, WAV_HEADER } from './program.ts'

export const ESPEAK = process.platform === 'win32' ? 'espeak-ng.exe' : 'espeak-ng'
const WORDS_A_MINUTE = 145

export async function espeak(text: string, language: Language): Promise<Buffer | null> {
  // Square brackets would be read as phonemes, and control characters as commands.
  const plain = text.replace(/[[\]\p{Cc}]/gu, ' ')
  const wav = await run(
    ESPEAK,
    ['--stdin', '--stdout', '-b', '1', '-s', String(WORDS_A_MINUTE), '-v', aboutLanguage(language).voice],
    plain,
  )
  if (!wav || wav.length <= WAV_HEADER) return null
  // Writing to a pipe, it cannot go back to fill in the two lengths.
  wav.writeUInt32LE(wav.length - 8, 4)
  wav.writeUInt32LE(wav.length - WAV_HEADER, WAV_HEADER - 4)
  return wav
}
