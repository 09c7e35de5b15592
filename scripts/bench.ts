import { ensureBuilt } from './machine/builds.ts'
import { runPlaywright } from './machine/playwright.ts'
import { stop } from './machine/programs.ts'
import { prepareDesktop } from './machine/test-machine.ts'

const desktop = await prepareDesktop()
if ('reason' in desktop) stop(`The benchmark measures the desktop app, but ${desktop.reason}.`)
process.env['PLAYSHELF_ELECTRON'] = desktop.binary
ensureBuilt('desktop')
ensureBuilt('browser')
if (!runPlaywright(['bench'], ['--reporter=dot'])) stop('The benchmark did not finish.')
