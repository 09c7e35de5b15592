import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { aboutLanguage, LANGUAGES } from '#shared/text/language.ts'
import { ENGLISH } from '#shared/text/packs/all-english.ts'
import { PACK_LIMITS } from '#shared/text/packs/pack.ts'
import { readPack } from '#shared/text/packs/read-pack.ts'
import { readLocale } from '../build/check-locales.ts'
import { HOSTS } from './driver/station-bench.ts'

const HELLO = 'shell/screens/hello'
const arb = (more) =>
  JSON.stringify({
    '@@locale': 'uk',
    'languages/about/name': 'Українська',
    [HELLO]: 'Привіт, {name}!',
    ...more,
  })

test('a pack is checked against every English message, and each built-in language describes itself truly', () => {
  expect(ENGLISH).toEqual(readLocale('locales', 'en'))
  expect(readdirSync('locales').filter((name) => !name.includes('.'))).toEqual(LANGUAGES.toSorted())
  for (const code of LANGUAGES) {
    const { pack, faults, missing } = readPack(
      JSON.stringify({ ...Object.fromEntries(readLocale('locales', code)), '@@locale': `${code}_ZZ` }),
    )
    expect([faults, missing]).toEqual([[], []])
    expect({ ...aboutLanguage(code), code: `${code}-ZZ` }).toMatchObject(pack.about)
  }
})

test('what a pack lacks or has to spare is no fault', () => {
  const { pack, missing, unknown } = readPack(
    arb({ 'shell/screens/who': '', 'gone/from/here': 'x', [`@${HELLO}`]: { description: '<b>' } }),
  )
  expect(pack).toEqual({
    about: { code: 'uk', name: 'Українська', direction: 'ltr', decimalMark: '.' },
    messages: { 'languages/about/name': 'Українська', [HELLO]: 'Привіт, {name}!' },
  })
  expect([missing.length, unknown]).toEqual([ENGLISH.size - 2, ['gone/from/here']])
})

test.each([
  ['not-json', '{"@@locale": "uk",}'],
  ['not-json', '[]'],
  ['too-large', ' '.repeat(PACK_LIMITS.bytes + 1)],
  ['no-locale', arb({ '@@locale': '../station' })],
  ['built-in', arb({ '@@locale': 'fr' })],
  ['about', arb({ 'languages/about/name': '' })],
  ['about', arb({ 'languages/about/direction': 'up' })],
  ['not-text', arb({ [HELLO]: { toString: 'x' } })],
  ['too-long', arb({ [HELLO]: '{name}'.repeat(400) })],
  ['syntax', arb({ [HELLO]: '{name' })],
  ['placeholders', arb({ [HELLO]: '{constructor}' })],
  ['placeholders', arb({ [HELLO]: 'Привіт!' })],
  ['markup', arb({ [HELLO]: '{name} <img src=x onerror=alert(1)>' })],
  ['markup', arb({ [HELLO]: '{name} <!--x-->'.replace('--', '') })],
  ['markup', arb({ [HELLO]: '{name}\u001b[2J' })],
])('a pack is refused as %s (%#)', (problem, text) => {
  expect(readPack(text)).toMatchObject({ pack: null, faults: [{ problem }] })
})

test('nothing in a file makes the reader throw', () => {
  const piece = fc.constantFrom(
    '{',
    '}',
    '{name',
    ', plural,',
    ', select,',
    ', number, ::',
    ', date,',
    'other {',
    '#',
    "'",
    '<math>',
    '</math>',
    'x',
    ' ',
  )
  const message = fc.oneof(
    fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join('')),
    fc.jsonValue(),
  )
  fc.assert(
    fc.property(
      fc.oneof(
        fc.json(),
        message.map((value) => arb({ [HELLO]: value })),
      ),
      (text) => {
        const { pack, faults } = readPack(text)
        return (pack === null) === faults.length > 0
      },
    ),
  )
})

describe.each(HOSTS)('packs over %s', (_, open) => {
  const packsOf = async (station) =>
    ((await station.value('overview')).packs ?? []).map(({ code, isByPolicy }) => [code, isByPolicy])

  test('only a grown-up loads one, it outlasts a restart, and a bad one leaves the good one in place', async () => {
    const station = await open()
    expect(await station.call('loadLanguagePack', { text: arb() })).toMatchObject({ refusal: 'locked' })
    await station.asAdult('loadLanguagePack', { text: arb() })
    expect(await station.asAdult('loadLanguagePack', { text: arb({ [HELLO]: '{' }) })).toMatchObject({
      loaded: null,
      faults: [{ problem: 'syntax', id: HELLO }],
    })
    await station.restart()
    expect((await station.value('packMessages', { language: 'uk' }))[HELLO]).toBe('Привіт, {name}!')
    await station.asAdult('removeLanguagePack', { language: 'uk' })
    await station.restart()
    expect(await packsOf(station)).toEqual([])
  })

  test('IT’s file loads them, and one that is bad or missing is named without stopping the rest', async () => {
    const station = await open()
    const files = { 'uk.arb': `\ufeff${arb()}`, 'bad.arb': arb({ [HELLO]: '<b>{name}</b>' }) }
    await station.restart({
      policy: { policy: { language: 'uk', languagePacks: ['bad.arb', 'gone.arb', 'uk.arb'] }, mistakes: [] },
      readPack: async (file) => Buffer.from(files[file]),
    })
    expect(await packsOf(station)).toEqual([['uk', true]])
    expect(await station.value('overview')).toMatchObject({
      settings: { language: 'uk' },
      refusedPacks: [
        { file: 'bad.arb', fault: { problem: 'markup' } },
        { file: 'gone.arb', fault: { problem: 'unreadable' } },
      ],
    })
  })
})
