import * as v from 'valibot'
import { expect, onTestFinished, test, vi } from 'vitest'
import { RandomIdSchema } from '#shared/documents/ids.ts'
import { supplyRandomUUID, webSecrets } from './web-secrets.ts'

test('over plain http, ids are still ids, and a PIN and a backup hash as they do anywhere', async () => {
  const hashes = () =>
    Promise.all([
      webSecrets.slowHash('2468', 'salt', 1_000),
      webSecrets.slowHash('Sofía '.repeat(99), 'backup', 1),
    ])
  const [usual, real] = [await hashes(), crypto]
  vi.stubGlobal('crypto', { getRandomValues: (bytes) => real.getRandomValues(bytes) })
  onTestFinished(() => void vi.unstubAllGlobals())
  supplyRandomUUID()
  expect(await hashes()).toEqual(usual)
  const ids = new Set(Array.from({ length: 50 }, () => webSecrets.randomId()))
  expect([...ids].filter((id) => v.is(RandomIdSchema, id) && /^.{14}4.{4}[89ab]/.test(id))).toHaveLength(50)
})
