import fc from 'fast-check'

// The same cases on every run, and more of them in the full run.
fc.configureGlobal({ seed: 2026, numRuns: process.env.PLAYSHELF_FULL ? 300 : 40 })
