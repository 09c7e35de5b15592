// Speech where the system has no voices, as on most Linux desktops. The page plays it, so it can be capped and cut short.
import type { Language } from '#shared/text/language.ts'
import { ESPEAK, espeak, espeakHas } from './espeak.ts'
import { PICO, pico, picoVoice } from './pico.ts'
import { isOnPath } from './program.ts'

export const programVoice = {
  async among(languages: readonly Language[]): Promise<Language[]> {
    const [hasPico, hasEspeak, spoken] = [isOnPath(PICO), isOnPath(ESPEAK), new Array<Language>()]
    for (const language of languages)
      if ((hasPico && picoVoice(language)) || (hasEspeak && (await espeakHas(language))))
        spoken.push(language)
    return spoken
  },

  async speak(text: string, language: Language): Promise<string | null> {
    const better = isOnPath(PICO) ? await pico(text, language).catch(() => null) : null
    return (better ?? (await espeak(text, language)))?.toString('base64') ?? null
  },
}
