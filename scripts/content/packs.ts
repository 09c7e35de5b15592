// For translators: the messages going out, and a pack coming back.
import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { decodeText } from '#shared/decode-text.ts'
import { format } from '#shared/text/format.ts'
import { LANGUAGES, LanguageSchema } from '#shared/text/language.ts'
import { ENGLISH } from '#shared/text/packs/all-english.ts'
import { describePackFault } from '#shared/text/packs/messages.ts'
import { PACK_LIMITS, packFault, type PackFault } from '#shared/text/packs/pack.ts'
import { readPack } from '#shared/text/packs/read-pack.ts'
import { readLocale } from '../../build/check-locales.ts'
import { stop } from '../machine/programs.ts'
import { print, readFlags } from './flags.ts'
import { contextsOfMessages } from './message-context.ts'

/** A new language's messages are empty, and its file holds the English beside each. */
export function printMessages(args: string[]): void {
  const { lang } = readFlags(
    {
      lang: v.optional(v.message(LanguageSchema, '--lang must be a language tag, such as uk or pt-PT'), 'en'),
    },
    args,
  )
  const own = LANGUAGES.includes(lang) ? readLocale('locales', lang) : null
  const contextOf = contextsOfMessages()
  const entries = [...ENGLISH].flatMap(([id, english]) => [
    [id, own?.get(id) ?? ''],
    [`@${id}`, { ...contextOf(id, english), ...(lang !== 'en' && { source_text: english }) }],
  ])
  console.log(JSON.stringify({ '@@locale': lang, ...Object.fromEntries(entries) }, null, 2))
}

export function readPackFile(file: string) {
  const unread = (fault: PackFault) => ({ pack: null, faults: [fault], missing: [], unknown: [] })
  if (!existsSync(file) || !statSync(file).isFile()) return unread(packFault('unreadable'))
  return statSync(file).size > PACK_LIMITS.bytes
    ? unread(packFault('too-large'))
    : readPack(decodeText(readFileSync(file)))
}

export function printPack([given, ...extra]: string[]): void {
  if (given === undefined || extra.length > 0) stop('Usage: npm run -s tool -- pack FILE', 2)
  const { pack, faults, missing, unknown } = readPackFile(path.resolve(process.env['INIT_CWD'] ?? '.', given))
  const broken = faults.map((fault) => format(describePackFault(fault), 'en'))
  print({ ...pack?.about, translated: Object.keys(pack?.messages ?? {}).length, broken, missing, unknown })
  if (pack) return
  console.error(`${given}: ${broken.join('\n')}`)
  process.exitCode = 1
}
