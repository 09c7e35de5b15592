// npm runs this before it packs the project, or installs it from git.
import { build } from 'vite'
import { ensureBuilt } from './machine/builds.ts'

ensureBuilt('desktop')
ensureBuilt('browser')
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'scripts/playshelf.ts',
    outDir: 'dist/command',
    target: 'node20',
    license: { fileName: 'libraries.md' },
    rolldownOptions: {
      output: {
        entryFileNames: 'playshelf.js',
        banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
})
