// A command's arguments in, and its words out.
import { writeSync } from 'node:fs'
import { parseArgs } from 'node:util'

/** Chromium's, which a launcher or root adds to every start of the desktop binary. */
const NOT_OURS = /^--(?:no-sandbox|ozone-platform\b.*|disable-gpu)$/

/** Ends the command. Status 2 is a mistake in what was typed, and 1 is anything else. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2 = 1,
  ) {
    super(message)
  }
}

/** Not by `console`, which in a thread goes through the main one. A closed pipe must not stop a hub. */
function write(stream: 1 | 2, text: string): void {
  try {
    writeSync(stream, `${text}\n`)
  } catch {
    // There is nobody left to tell.
  }
}
export const print = (text: string) => write(1, text)
export const remark = (text: string) => write(2, text)

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

/** Each flag takes a value. */
export function readArguments(args: readonly string[], flags: readonly string[], mostWords: number) {
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' as const }]))
  const ours = args.filter((arg) => !NOT_OURS.test(arg))
  const { tokens } = parseArgs({ args: ours, options, strict: false, tokens: true })
  const values = new Map<string, string>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!flags.includes(token.name)) throw new Failure(`${token.rawName} is not a flag of this command`, 2)
    if (!token.value || token.value.startsWith('--')) throw new Failure(`${token.rawName} needs a value`, 2)
    values.set(token.name, token.value)
  }
  const words = tokens.flatMap((token) => (token.kind === 'positional' ? token.value : []))
  // The word is not repeated, as it may be a password.
  if (words.length > mostWords) throw new Failure('there is a word too many', 2)
  return { values, words }
}
