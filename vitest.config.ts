import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src-*,scripts,tests}/**/*.test.ts'],
    setupFiles: ['tests/seeded.ts'],
    testTimeout: 120_000,
    // Inlined so that a test can stand in for the Electron that it imports.
    server: { deps: { inline: ['electron-store'] } },
  },
})
