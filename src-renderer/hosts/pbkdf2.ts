// Loaded only where the browser withholds its own. It takes seconds, and lets the page draw between slices.
import { pbkdf2Async } from '@noble/hashes/pbkdf2.js'
import { sha256 } from '@noble/hashes/sha2.js'

const SLICE_MS = 25

export const pbkdf2Sha256 = (text: Uint8Array, salt: Uint8Array, rounds: number) =>
  pbkdf2Async(sha256, text, salt, { c: rounds, dkLen: 32, asyncTick: SLICE_MS })
