// The things that children count, with their plurals and, in Spanish, their genders.
import type { Phrase } from '../language.ts'
import { defineMessages } from '../messages.ts'
import type { CountingPicture } from '../pictures.ts'

const nouns = defineMessages<CountingPicture>({
  en: {
    'lady-beetle': '{count, plural, one {ladybug} other {ladybugs}}',
    butterfly: '{count, plural, one {butterfly} other {butterflies}}',
    'tropical-fish': '{count, plural, other {fish}}',
    duck: '{count, plural, one {duck} other {ducks}}',
    strawberry: '{count, plural, one {strawberry} other {strawberries}}',
    star: '{count, plural, one {star} other {stars}}',
    balloon: '{count, plural, one {balloon} other {balloons}}',
    carrot: '{count, plural, one {carrot} other {carrots}}',
    cookie: '{count, plural, one {cookie} other {cookies}}',
  },
  es: {
    'lady-beetle': '{count, plural, one {mariquita} other {mariquitas}}',
    butterfly: '{count, plural, one {mariposa} other {mariposas}}',
    'tropical-fish': '{count, plural, one {pez} other {peces}}',
    duck: '{count, plural, one {pato} other {patos}}',
    strawberry: '{count, plural, one {fresa} other {fresas}}',
    star: '{count, plural, one {estrella} other {estrellas}}',
    balloon: '{count, plural, one {globo} other {globos}}',
    carrot: '{count, plural, one {zanahoria} other {zanahorias}}',
    cookie: '{count, plural, one {galleta} other {galletas}}',
  },
})

const MASCULINE: readonly CountingPicture[] = ['tropical-fish', 'duck', 'balloon']

/** Message values for `{things}` and `{gender}`. Without a count, the noun is plural. */
export function nounValues(picture: CountingPicture, count = 2): { things: Phrase; gender: string } {
  return { things: nouns.phrase(picture, { count }), gender: MASCULINE.includes(picture) ? 'male' : 'female' }
}
