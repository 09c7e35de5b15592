import { expect, onTestFinished, test, vi } from 'vitest'
import { commandIn } from '#shared/flags.ts'
import { readSetUp } from '#shared/sync/codes.ts'
import { reachClass, testFolder, testHub } from '../../tests/driver/class-server.ts'
import { runCommand } from './run-command.ts'

const said = vi.hoisted(() => ({ out: [], remarks: [] }))
vi.mock('./console.ts', async (real) => ({
  ...(await real()),
  print: (text) => said.out.push(text),
  remark: (text) => said.remarks.push(text),
}))

async function run(line, admin = '') {
  vi.stubEnv('PLAYSHELF_ADMIN', admin).stubEnv('PLAYSHELF_HUB_HOST', '127.0.0.1')
  onTestFinished(() => void vi.unstubAllEnvs())
  const folder = testFolder()
  const status = await runCommand(commandIn(line.split(' ')), {
    usualDataDir: folder,
    webFolder: folder,
    typedIn: folder,
  })
  return { status, out: said.out.splice(0).join('\n'), remarks: said.remarks.splice(0).join('\n') }
}

test.each([
  ['. --no-sandbox hub --port 1', { name: 'hub', args: ['--port', '1'] }],
  ['--data-dir here hub', { name: 'hub', args: ['--data-dir', 'here'] }],
  ['--data-dir hub', null],
])('the command in %s', (line, command) => expect(commandIn(line.split(' '))).toEqual(command))

test.each([
  ['hub --port 65536', 'from 0 to 65535'],
  ['hub --port --host 127.0.0.1', '--port needs a value'],
  ['hub --host here', 'numeric address'],
  ['hub --kiosk', '--kiosk is not a flag'],
  ['hub 80', 'a word too many'],
  ['prepare-class', "give the server's address"],
  ['prepare-class 127.0.0.1', 'must start with http'],
  ['prepare-class http://admin:hunter2@127.0.0.1', 'no login'],
  ['prepare-class http://127.0.0.1 --seats 0', '--seats must be'],
  ['prepare-class http://127.0.0.1 --app here', '--app must start'],
  ['prepare-class http://127.0.0.1 --again here', '--again needs the whole link'],
  ['prepare-class http://127.0.0.1', 'set PLAYSHELF_ADMIN'],
])('%s is a mistake', async (line, cause) => {
  const { status, out, remarks } = await run(line)
  expect([status, out, remarks]).toEqual([2, '', expect.stringContaining(cause)])
  expect(remarks).not.toContain('hunter2')
})

test('hub names a port that is in use', async () =>
  expect(await run(`hub --port ${(await testHub()).port}`)).toMatchObject({
    status: 1,
    remarks: expect.stringContaining('is in use'),
  }))

test('prepare-class prints the teacher’s link, and adds seats to the same class', async () => {
  const { address, admin } = await testHub()
  const prepare = async (flags) =>
    (await run(`prepare-class ${address}/ ${flags}`, `admin:${admin.password}`)).out
  const link = await prepare('--seats 1 --app https://playshelf.test')
  const { secret, ...first } = readSetUp(link)
  expect(first).toEqual({ address, seats: 1, app: 'https://playshelf.test' })
  expect(readSetUp(await prepare(`--again ${link} --seats 2`))).toEqual({ ...first, secret, seats: 2 })
  const ours = reachClass(address, secret)
  await ours.admit([2])
  expect(await ours.as(2).read(['class'])).toEqual([])
})

test('prepare-class names a wrong login, and a server that is off', async () => {
  const hub = await testHub()
  const failure = (cause) => ({ status: 1, out: '', remarks: expect.stringContaining(cause) })
  expect(await run(`prepare-class ${hub.address}`, 'admin:wrong')).toEqual(failure('refuses the login'))
  await hub.stop()
  expect(await run(`prepare-class ${hub.address}`, 'admin:wrong')).toEqual(failure('nothing listens there'))
})
