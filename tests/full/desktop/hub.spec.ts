import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import path from 'node:path'
import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'

test('the hub starts only when a class is shared, serves the app, and frees its port when sharing stops', async ({
  open,
  dataDir,
}) => {
  const squatter = createServer().listen(0, '127.0.0.1')
  await once(squatter, 'listening')
  const { port } = squatter.address()
  const { page } = await open({ env: { PLAYSHELF_HUB_HOST: '127.0.0.1', PLAYSHELF_HUB_PORT: String(port) } })
  async function call(name, input) {
    const reply = await page.evaluate((given) => window.playshelfBridge(...given), [name, input])
    expect(reply, name).toMatchObject({ ok: true })
    return reply.value
  }
  const share = () => call('shareClass', { classId: null, setUp: null })
  const visit = () => fetch(`http://127.0.0.1:${port}/`, { headers: { accept: 'text/html' } })
  expect(existsSync(path.join(dataDir, 'hub'))).toBe(false)

  await call('unlock', { pin: null })
  expect(await share()).toBe('cannot-listen')
  await once(squatter.close(), 'close')
  expect(await share()).toBeNull()
  expect(await (await visit()).text()).toContain('<title>Playshelf</title>')

  const [{ id }] = (await call('sharing', null)).shared
  await call('stopSharing', { id, anyway: false })
  await expect(() => expect(visit()).rejects.toThrow()).toPass()
})
