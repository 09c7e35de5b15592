import { readArguments } from './machine/arguments.ts'
import { ensureBuilt } from './machine/builds.ts'
import { runPlaywright } from './machine/playwright.ts'
import { stop } from './machine/programs.ts'
import { prepareBrowser, prepareDesktop, prepareNamespaces } from './machine/test-machine.ts'

// Names such as `npm run bench -- school` run only those files.
const { positionals: only } = readArguments({ allowPositionals: true })
const desktop = await prepareDesktop()
if ('reason' in desktop) stop(`The benchmark measures the desktop app, but ${desktop.reason}.`)
process.env['PLAYSHELF_ELECTRON'] = desktop.binary
await prepareBrowser()
prepareNamespaces()
ensureBuilt('desktop')
ensureBuilt('browser')
if (!runPlaywright(['bench'], ['--reporter=list', ...only])) stop('The benchmark did not finish.')
