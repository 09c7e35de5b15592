import { ensureBuilt } from './machine/builds.ts'
import { launch } from './machine/launch.ts'

await launch(ensureBuilt)
