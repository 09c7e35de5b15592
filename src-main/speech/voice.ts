// Speech where the system has no voices, as on most Linux desktops. The page plays it, so it can be capped and cut short.
import type { Language } from '#shared/text/language.ts'
import { ESPEAK, espeak } from './espeak.ts'
import { PICO, pico } from './pico.ts'
import { isOnPath } from './program.ts'

export const programVoice = {
  isInstalled: async () => [PICO, ESPEAK].some(isOnPath),

  async speak(text: string, language: Language): Promise<string | null> {
    const better = isOnPath(PICO) ? await pico(text, language).catch(() => null) : null
    return (better ?? (await espeak(text, language)))?.toString('base64') ?? null
  },
}
