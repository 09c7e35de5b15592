// Which of the system's voices reads to a child.
import { withoutRegion, type Language } from '#shared/text/language.ts'

/** Apple's sound effects, by id and by name. Chromium gives only the name, in the system's language. */
const NOVELTIES = new Set(
  [
    'Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Good News, Hysterical, Jester, Organ',
    'Pipe Organ, Princess, Superstar, Trinoids, Whisper, Wobble, Zarvox',
    'Buenas noticias, Bufón, Burbujas, Campanas, Malas noticias, Órgano, Superestrella, Susurro, Violonchelos',
  ].flatMap((names) => names.split(', ').map(lettersOf)),
)

/** They are better than silence. */
const ROBOTIC =
  /eloquence|espeak|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i
const IMPROVED = /premium|prémium|enhanced|mejorada|natural|neural/i
/** Apple's everyday voices keep these names in every language, so they also win over an effect whose name we lack. */
const EVERYDAY = /\b(Samantha|Alex|Daniel|Karen|Moira|Rishi|Tessa|Paulina|M[oó]nica|Jorge|Juan|Diego)\b/

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/\(.*|\P{L}/gu, '')
}

const isNovelty = ({ name, voiceURI }: SpeechSynthesisVoice) =>
  [name, /\.voice\.(\w+)/.exec(voiceURI)?.[1] ?? ''].some((each) => NOVELTIES.has(lettersOf(each)))

const tagOf = (lang: string) => lang.toLowerCase().replace('_', '-')

/** Hong Kong's and Macau's voices speak Cantonese. */
const isIn = (language: Language, { lang }: SpeechSynthesisVoice) =>
  withoutRegion(lang) === withoutRegion(language) &&
  (tagOf(lang) === tagOf(language) || !/^zh-(hk|mo)/.test(tagOf(lang)))

/** `preferred` is the system's own languages, such as `es-MX`. A voice that would send the text away is never chosen. */
export function chooseVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: Language,
  preferred: readonly string[],
): SpeechSynthesisVoice | undefined {
  // Safari calls every voice the default.
  const hasDefault = voices.some((voice) => !voice.default)
  const merits: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    ({ lang }) => tagOf(lang) === tagOf(language),
    (voice) => hasDefault && voice.default,
    ({ name, voiceURI }) => !ROBOTIC.test(`${name} ${voiceURI}`),
    ({ name, voiceURI }) => IMPROVED.test(`${name} ${voiceURI}`),
    ({ name }) => EVERYDAY.test(name),
    ({ lang }) => preferred.some((tag) => tagOf(tag) === tagOf(lang)),
    ({ lang }) => /-(us|mx|cn|fr|br)$/.test(tagOf(lang)),
  ]
  let best = voices.filter((voice) => voice.localService && isIn(language, voice) && !isNovelty(voice))
  for (const merit of merits) if (best.some(merit)) best = best.filter(merit)
  return best[0]
}
