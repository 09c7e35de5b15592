import { failedChecks } from './machine/checks.ts'
import { stop } from './machine/programs.ts'

const failed = await failedChecks()
if (failed.length > 0) stop(`Failed: ${failed.join('; ')}`)
