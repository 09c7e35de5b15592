import { readArguments } from './machine/arguments.ts'
import { ensureBuilt } from './machine/builds.ts'
import { readPort, serveOrExplain } from './machine/serve.ts'

const port = readPort(readArguments({ options: { port: { type: 'string' } } }).values.port)
ensureBuilt('browser')
console.log(`Playshelf is at ${(await serveOrExplain(port)).address}`)
