import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '#shared/sync/protocol/rules.ts'
import { createNetwork } from './network.ts'
import { causeOfError } from './requests.ts'

const network = createNetwork()

async function serverThat(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}/`
  return {
    server,
    url,
    ask: (more) => network.send({ url, method: 'GET', headers: {}, timeoutMs: 30_000, ...more }),
  }
}

const whyOf = ({ reply }) =>
  reply.then(
    () => 'no failure',
    ({ why }) => why,
  )

test('keeps one connection, and follows no redirect', async () => {
  const ports = new Set()
  const { ask } = await serverThat((request, response) => {
    ports.add(request.socket.remotePort)
    response.writeHead(302, { location: '/elsewhere' }).end('ñ')
  })
  for (let n = 0; n < 3; n++) expect(await ask().reply).toEqual({ status: 302, text: 'ñ' })
  expect(ports.size).toBe(1)
})

test('asks again when a kept connection turns out to be closed', async () => {
  let count = 0
  const { ask } = await serverThat((request, response) =>
    ++count === 2 ? request.socket.destroy() : response.end(),
  )
  await ask().reply
  expect([(await ask().reply).status, count]).toEqual([200, 3])
})

test.each([
  ['firewall', 'says nothing', () => {}, 30],
  ['not-a-hub', 'speaks no http', (request) => request.socket.end('SSH-2.0\r\n')],
  [
    'hub-off',
    'stops in the middle',
    (request, response) => response.write('{', () => request.socket.destroy()),
  ],
  ['too-large', 'says too much', (_, response) => response.write(Buffer.alloc(LIMITS.replyBytes + 1))],
])('it is %s when a server %s', async (why, _, answer, timeoutMs = 30_000) =>
  expect(await whyOf((await serverThat(answer)).ask({ timeoutMs }))).toBe(why),
)

test('a closed port is a hub that is off', async () => {
  const { server, ask } = await serverThat(() => {})
  await once(server.close(), 'close')
  expect(await whyOf(ask())).toBe('hub-off')
})

test('cancelling rejects and hangs up, even before it is sent', async () => {
  const { server, ask } = await serverThat(() => {})
  const [early, late] = [ask(), ask()]
  early.cancel()
  expect(await whyOf(early)).toBe('offline')
  const [, response] = await once(server, 'request')
  late.cancel()
  expect((await Promise.all([whyOf(late), once(response, 'close')]))[0]).toBe('offline')
})

test.each([
  ['EHOSTUNREACH', 'isolated'],
  ['ENOTFOUND', 'unknown-name'],
  ['DEPTH_ZERO_SELF_SIGNED_CERT', 'certificate'],
  ['ERR_TLS_CERT_ALTNAME_INVALID', 'certificate'],
])('%s means %s', (code, why) => expect(causeOfError({ code })).toBe(why))
