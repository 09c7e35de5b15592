import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src-*,scripts,tests}/**/*.test.ts'],
    setupFiles: ['tests/seeded.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    // Inlined so that a test can stand in for the Electron that it imports.
    server: { deps: { inline: ['electron-store'] } },
  },
})
