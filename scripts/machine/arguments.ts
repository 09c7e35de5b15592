import { parseArgs, type ParseArgsConfig } from 'node:util'
import { stop } from './programs.ts'

/** Node's own parser, with its complaint printed as one line and not as a stack. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config)
  } catch (error) {
    return stop(error instanceof Error ? error.message : String(error), 2)
  }
}
