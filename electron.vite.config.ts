import { defineConfig } from 'electron-vite'
import { rendererConfig } from './build/renderer-config.ts'

// One CommonJS file each, with its libraries inside: a sandboxed preload can load nothing else.
const bundled = (input: string, outDir: string) => ({
  build: {
    outDir,
    target: 'node18',
    externalizeDeps: false,
    rolldownOptions: { input, output: { format: 'cjs' as const, entryFileNames: 'index.cjs' } },
  },
})

export default defineConfig({
  main: bundled('src-main/index.ts', 'out/main'),
  preload: bundled('src-preload/index.ts', 'out/preload'),
  renderer: rendererConfig('out/renderer', 'chrome114'),
})
