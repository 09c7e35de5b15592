import { defineConfig } from 'vitest/config'
import { rendererConfig } from './build/renderer-config.ts'
import { withoutElectron } from './build/without-electron.ts'

/** Projects start in the order of their names. This one is first, or its longest file would end the run on one core. */
const LONG = { name: 'full', include: process.env['PLAYSHELF_FULL'] ? ['tests/full/*.test.ts'] : [] }

/** It adds an area of messages, which would leave every language half loaded for the files after it. */
const TEXT_TEST = 'tests/text.test.ts'

// Loading the curriculum afresh for each file takes longer than most tests, so only those that stand in for modules do.
export default defineConfig({
  test: {
    setupFiles: ['tests/seeded.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Inlined so that a test can stand in for the Electron that it imports.
    server: { deps: { inline: ['electron-store'] } },
    projects: [
      { extends: true, test: LONG },
      {
        extends: true,
        // Its files share their modules, so a mock in one would hold only if that one came first.
        plugins: [withoutElectron],
        test: {
          name: 'rules',
          include: ['src-{shared,renderer}/**/*.test.ts', 'tests/*.test.ts'],
          exclude: [TEXT_TEST],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src-main,scripts,build}/**/*.test.ts', TEXT_TEST],
        },
      },
      {
        extends: true,
        define: rendererConfig('', []).define,
        test: {
          name: 'screens',
          include: ['src-renderer/**/*.test.tsx'],
          environment: 'happy-dom',
          isolate: false,
        },
      },
    ],
  },
})
