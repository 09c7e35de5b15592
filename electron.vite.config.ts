import { defineConfig } from 'electron-vite'
import { builtInFeed } from './build/feed.ts'
import { rendererConfig } from './build/renderer-config.ts'

// CommonJS, with the libraries inside: a sandboxed preload can load nothing else.
const bundled = (input: Record<string, string>, outDir: string) => ({
  build: {
    outDir,
    target: 'node18',
    externalizeDeps: false,
    license: { fileName: 'libraries.md' },
    rolldownOptions: {
      input,
      output: { format: 'cjs' as const, entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
})

export default defineConfig({
  main: {
    ...bundled(
      {
        index: 'src-main/index.ts',
        'hub-worker': 'src-main/hub/hub-worker.ts',
        'command-worker': 'src-main/commands/command-worker.ts',
      },
      'out/main',
    ),
    // Only `npm run dev` names a dev server, in a build of its own.
    define: { BUILT_IN_FEED: JSON.stringify(builtInFeed()), BUILT_IN_DEV_SERVER: '""' },
  },
  preload: bundled({ index: 'src-preload/index.ts' }, 'out/preload'),
  renderer: rendererConfig('out/renderer', 'chrome114'),
})
