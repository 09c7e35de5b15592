import { readFileSync } from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { hashPin, PinSchema, writePinHash } from '#shared/station/auth/pin.ts'
import { readPolicy } from '#shared/station/policy/policy-file.ts'
import { describeMistake } from '#shared/station/policy/policy-messages.ts'
import { format } from '#shared/text/format.ts'
import { describePackFault } from '#shared/text/packs/messages.ts'
import { secrets } from '../../src-main/secrets.ts'
import { stop } from '../machine/programs.ts'
import { LangFlag, readFlags } from './flags.ts'
import { loadMessages } from './locales.ts'
import { readPackFile } from './packs.ts'

export async function printPolicy([given, ...extra]: string[]): Promise<void> {
  if (given === undefined || given.startsWith('--lang') || extra[0]?.startsWith('--lang') === false)
    stop('Usage: npm run -s tool -- settings FILE [--lang es]', 2)
  const { lang } = readFlags({ lang: LangFlag }, extra)
  await loadMessages(lang)
  try {
    const file = path.resolve(process.env['INIT_CWD'] ?? '.', given)
    const { policy, mistakes } = readPolicy(readFileSync(file))
    const faults = [
      ...mistakes.map((mistake) => format(describeMistake(mistake), lang)),
      ...(policy.languagePacks ?? []).flatMap((pack) =>
        readPackFile(path.resolve(path.dirname(file), pack)).faults.map(
          (fault) => `${pack}: ${format(describePackFault(fault), lang)}`,
        ),
      ),
    ]
    if (faults.length > 0) stop(faults.join('\n'))
    console.log(JSON.stringify(policy, Object.keys(policy).sort()))
  } catch (error) {
    stop(`${given}: ${error instanceof Error ? error.message : String(error)}`)
  }
}

/** From standard input, so that the PIN stays out of the list of running programs. */
export async function printPinHash(): Promise<void> {
  const pin = readFileSync(0, 'utf8').trim()
  if (!v.is(PinSchema, pin)) stop('A PIN is 4 to 8 digits, on standard input.', 2)
  console.log(writePinHash(await hashPin(pin, secrets)))
}
