import { failedChecks } from './machine/checks.ts'
import { stop } from './machine/programs.ts'

const failed = failedChecks()
if (failed.length > 0) stop(`Failed: ${failed.join('; ')}`)
