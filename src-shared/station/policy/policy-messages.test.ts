import { expect, test } from 'vitest'
import { readPolicy } from './policy-file.ts'
import { describeMistake } from './policy-messages.ts'
import { POLICY_KEYS } from './policy.ts'
import { writtenOut } from '../../../tests/driver/words.ts'

const YES_OR_NO = ['true or false', 'true o false']
const PLACE_NAME = [
  'a name of up to 80 characters, in quotation marks',
  'un nombre de hasta 80 caracteres, entre comillas',
]
const ALLOWED = {
  kiosk: YES_OR_NO,
  fullscreen: YES_OR_NO,
  startAtLogin: YES_OR_NO,
  keepAwake: YES_OR_NO,
  unlockAll: YES_OR_NO,
  music: YES_OR_NO,
  picturePasswords: YES_OR_NO,
  eraseUnused: YES_OR_NO,
  mode: ['"home", "classroom", or "library"', '"home", "classroom" o "library"'],
  language: [
    '"en", "es", "ar", "zh", "fr", "pt", or the tag of a language pack',
    '"en", "es", "ar", "zh", "fr", "pt" o la etiqueta de un paquete de idioma',
  ],
  languagePacks: [
    'a list of one or more of the quoted paths of .arb files, in square brackets',
    'una lista con uno o más de las rutas entrecomilladas de archivos .arb, entre corchetes',
  ],
  graphics: ['"auto", "best", or "fast"', '"auto", "best" o "fast"'],
  players: ['"anyone", "class-list", or "guests"', '"anyone", "class-list" o "guests"'],
  idle: ['"pause", "class-list", or "wipe"', '"pause", "class-list" o "wipe"'],
  volumeCap: ['a whole number from 0 to 100', 'un número entero de 0 a 100'],
  dailyMinutes: ['a whole number from 1 to 600', 'un número entero de 1 a 600'],
  visitMinutes: ['a whole number from 1 to 600 or null', 'un número entero de 1 a 600 o null'],
  games: [
    'a list of one or more of "number-worms", "sticklets", and "book-quest", in square brackets',
    'una lista con uno o más de "number-worms", "sticklets" y "book-quest", entre corchetes',
  ],
  pinHash: [
    'what “npm run -s tool -- pin-hash” prints, in quotation marks',
    'lo que imprime “npm run -s tool -- pin-hash”, entre comillas',
  ],
  branch: PLACE_NAME,
  stationName: PLACE_NAME,
  join: [
    'the link for IT from the computer that shares the class, in quotation marks',
    'el enlace para informática del equipo que comparte la clase, entre comillas',
  ],
  updates: [
    'false or an https:// address in quotation marks (http:// only for localhost)',
    'false o una dirección https:// entre comillas (http:// solo para localhost)',
  ],
}

const describe = (text) => readPolicy(Buffer.from(text)).mistakes.map(describeMistake).map(writtenOut)

test.each(Object.keys(POLICY_KEYS))('a refused value of %s lists the values allowed', (key) => {
  const [en, es] = ALLOWED[key]
  expect(describe(`{\n"${key}": "${ALLOWED[key] === PLACE_NAME ? '' : 2468}"}`)).toMatchObject([
    {
      en: `Line 2 of the machine-wide settings: “${key}” cannot have that value. It must be ${en}.`,
      es: `Línea 2 de los ajustes del equipo: “${key}” no admite ese valor. Debe ser ${es}.`,
    },
  ])
})

test('a key that does not exist has no values to list', () => {
  expect(describe('{"constructor": 1}')[0].en).toMatch(/there is no key called “constructor”\.$/)
})
