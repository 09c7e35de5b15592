import { withoutRegion, type Language } from '#shared/text/language.ts'
import { run, WAV_HEADER } from './program.ts'

export const ESPEAK = process.platform === 'win32' ? 'espeak-ng.exe' : 'espeak-ng'
const WORDS_A_MINUTE = 145
/** Its plain `cmn` reads each character's tone out as an English number. */
const VOICES: Readonly<Record<Language, string>> = {
  en: 'en-us',
  es: 'es-419',
  ar: 'ar',
  zh: 'cmn-latn-pinyin',
  fr: 'fr',
  pt: 'pt-br',
}

const voiceOf = (language: Language) =>
  `${VOICES[language] ?? VOICES[withoutRegion(language)] ?? withoutRegion(language)}+f3`

/** For a pack's language it must be asked. */
export const espeakHas = async (language: Language) =>
  withoutRegion(language) in VOICES ||
  (await run(ESPEAK, ['--stdin', '-q', '-v', voiceOf(language)], '')) !== null

export async function espeak(text: string, language: Language): Promise<Buffer | null> {
  // Square brackets would be read as phonemes, and control characters as commands.
  const plain = text.replace(/[[\]\p{Cc}]/gu, ' ')
  const wav = await run(
    ESPEAK,
    ['--stdin', '--stdout', '-b', '1', '-s', String(WORDS_A_MINUTE), '-v', voiceOf(language)],
    plain,
  )
  if (!wav || wav.length <= WAV_HEADER) return null
  // Writing to a pipe, it cannot go back to fill in the two lengths.
  wav.writeUInt32LE(wav.length - 8, 4)
  wav.writeUInt32LE(wav.length - WAV_HEADER, WAV_HEADER - 4)
  return wav
}
