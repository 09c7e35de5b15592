// Every use of cryptography in linking, each a call to @noble. Keys are in hexadecimal.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js'
import { ed25519, x25519 } from '@noble/curves/ed25519.js'
import { hkdf } from '@noble/hashes/hkdf.js'
import { scryptAsync } from '@noble/hashes/scrypt.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { concatBytes } from '@noble/hashes/utils.js'
import { base64, hex, utf8 } from '@scure/base'
import { deflateSync, Inflate } from 'fflate'
import type { Network } from '../network.ts'

const KEY_BYTES = 32
const NONCE_BYTES = 24
/** What a document may unpack to. A child's ten years are about a quarter of it. */
const LARGEST_UNPACKED = 8_000_000
/** It unpacks to at most a thousand times its size, so the limit is never far overrun. */
const UNPACKED_AT_A_TIME = 1_024

type Chance = Pick<Network, 'randomBytes'>

export const newKey = (chance: Chance, bytes = KEY_BYTES) => hex.encode(chance.randomBytes(bytes))

export const derive = (secret: Uint8Array, purpose: string, bytes = KEY_BYTES) =>
  hkdf(sha256, secret, undefined, utf8.decode(`playshelf ${purpose}`), bytes)

/** Slow, so that a code which is short enough to type cannot be found by trying while it is open. */
export async function stretch(code: string): Promise<{ id: string; key: string }> {
  const secret = await scryptAsync(code, 'playshelf invitation', { N: 2 ** 14, r: 8, p: 1, dkLen: KEY_BYTES })
  return {
    id: hex.encode(derive(secret, 'invitation id', 16)),
    key: hex.encode(derive(secret, 'invitation')),
  }
}

/** It opens only at the same `place`, so one document cannot be passed off as another. */
export function seal(text: string, key: string, place: string, chance: Chance): string {
  const nonce = chance.randomBytes(NONCE_BYTES)
  const box = xchacha20poly1305(hex.decode(key), nonce, utf8.decode(place))
  return base64.encode(nonce) + base64.encode(box.encrypt(deflateSync(utf8.decode(text))))
}

function unpacked(packed: Uint8Array): string {
  const parts: Uint8Array[] = []
  let size = 0
  const inflate = new Inflate((part) => {
    size += part.length
    if (size > LARGEST_UNPACKED) throw new RangeError('Too large')
    parts.push(part)
  })
  for (let at = 0; at < packed.length; at += UNPACKED_AT_A_TIME)
    inflate.push(packed.subarray(at, at + UNPACKED_AT_A_TIME), at + UNPACKED_AT_A_TIME >= packed.length)
  return utf8.encode(concatBytes(...parts))
}

/** Null if it was tampered with, or sealed under another key or for another place. */
export function unseal(sealed: string, key: string, place: string): string | null {
  const nonceLength = (NONCE_BYTES * 4) / 3
  try {
    const box = xchacha20poly1305(
      hex.decode(key),
      base64.decode(sealed.slice(0, nonceLength)),
      utf8.decode(place),
    )
    return unpacked(box.decrypt(base64.decode(sealed.slice(nonceLength))))
  } catch {
    return null
  }
}

/** A teacher's or a device's own keys, all from one that never leaves it. */
export function identityOf(secret: string) {
  const [signing, agreeing] = [derive(hex.decode(secret), 'signing'), derive(hex.decode(secret), 'agreeing')]
  return {
    signer: () => hex.encode(ed25519.getPublicKey(signing)),
    sign: (text: string) => hex.encode(ed25519.sign(utf8.decode(text), signing)),
    publicKey: () => hex.encode(x25519.getPublicKey(agreeing)),
    /** Both ends get the same, and a listener cannot. Null if theirs is no key. */
    keyWith(theirs: string): string | null {
      try {
        return hex.encode(derive(x25519.getSharedSecret(agreeing, hex.decode(theirs)), 'pair'))
      } catch {
        return null
      }
    },
  }
}

export function isSignedBy(signer: string, text: string, signature: string): boolean {
  try {
    return ed25519.verify(hex.decode(signature), utf8.decode(text), hex.decode(signer))
  } catch {
    return false
  }
}

export const digest = (text: string) => hex.encode(sha256(utf8.decode(text))).slice(0, 32)
