// The `playshelf` command of an installed package, which comes ready built. It is bundled into dist/command.
import { fileURLToPath } from 'node:url'

process.env['INIT_CWD'] = process.cwd()
process.chdir(fileURLToPath(new URL('../..', import.meta.url)))
const { launch } = await import('./machine/launch.ts')
await launch(() => {})
