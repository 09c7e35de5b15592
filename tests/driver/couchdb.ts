// Real CouchDB from conda-forge, alone or as a cluster, on loopback only.
import { spawn, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { homedir, tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { onPath } from '../../scripts/machine/programs.ts'

const VERSION = '3.3.1'
const START_MS = 90_000
const HOME = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'playshelf',
  `couchdb-${VERSION}`,
)
/** Written last, so that an install which was cut short is done again. */
const STAMP = path.join(HOME, '.installed')

const installer = () => ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean)

/** Why CouchDB cannot be had on this machine, or null. */
export function whyNoCouch() {
  if (process.platform === 'win32')
    return `CouchDB ${VERSION} from conda-forge is started here only on Linux and macOS`
  if (existsSync(STAMP) || installer()) return null
  return `CouchDB ${VERSION} comes from conda-forge, and none of micromamba, mamba and conda is on the PATH`
}

function install() {
  const reason = whyNoCouch()
  if (reason) throw new Error(reason)
  if (existsSync(STAMP)) return
  rmSync(HOME, { recursive: true, force: true })
  mkdirSync(path.dirname(HOME), { recursive: true })
  const wanted = ['-p', HOME, '--override-channels', '-c', 'conda-forge', `couchdb=${VERSION}`]
  const { status, stderr } = spawnSync(installer(), ['create', '-q', '-y', ...wanted], { encoding: 'utf8' })
  if (status !== 0) throw new Error(`CouchDB ${VERSION} could not be installed from conda-forge:\n${stderr}`)
  writeFileSync(STAMP, '')
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

const iniOf = (sections) =>
  Object.entries(sections)
    .flatMap(([name, values]) => [`[${name}]`, ...Object.entries(values).map((pair) => pair.join(' = '))])
    .join('\n')

async function kill(program) {
  if (program.kill('SIGKILL')) await once(program, 'exit')
}

/** `settings` adds to its configuration, as in `{ chttpd: { enable_cors: true } }`. */
export async function startCouch({ nodes = 1, settings = {} } = {}) {
  install()
  const root = path.join(HOME, 'lib', 'couchdb')
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-couchdb-'))
  const [epmdPort, ...ports] = await freePorts(nodes + 1)
  const [uuid, secret, cookie, password] = Array.from({ length: 4 }, () => randomBytes(16).toString('hex'))
  const admin = { name: 'admin', password }
  const names = ports.map((_, at) => `n${at}@127.0.0.1`)
  const addresses = ports.map((port) => `http://127.0.0.1:${port}`)

  function startNode(at) {
    const own = (name) => path.join(folder, `${at}-${name}`)
    const usualArgs = readFileSync(path.join(root, 'etc', 'vm.args'), 'utf8').replace(/^-name .*$/m, '')
    // Erlang's schedulers otherwise spin while idle, which starves the tests on a small machine.
    const ownArgs = `-name ${names[at]}\n-setcookie ${cookie}\n-start_epmd false\n+sbwt none\n+sbwtdcpu none\n+sbwtdio none\n`
    writeFileSync(own('vm.args'), `${usualArgs}\n${ownArgs}`)
    const ini = iniOf({
      couchdb: { database_dir: own('data'), view_index_dir: own('data'), uuid },
      cluster: { q: 1, n: nodes },
      chttpd: { bind_address: '127.0.0.1', port: ports[at] },
      chttpd_auth: { secret },
      log: { writer: 'file', file: own('log'), level: 'error' },
      admins: { admin: password },
    })
    if (!existsSync(own('local.ini'))) writeFileSync(own('local.ini'), `${ini}\n${iniOf(settings)}\n`)
    const env = {
      ...process.env,
      HOME: folder,
      ERL_EPMD_PORT: String(epmdPort),
      ERL_CRASH_DUMP: own('crash'),
      COUCHDB_ARGS_FILE: own('vm.args'),
      COUCHDB_INI_FILES: `${path.join(root, 'etc', 'default.ini')} ${own('local.ini')}`,
    }
    return spawn(path.join(HOME, 'bin', 'couchdb'), { env, stdio: 'ignore' })
  }

  const authorization = `Basic ${btoa(`admin:${password}`)}`
  const ask = (at, route, options) =>
    fetch(`${addresses[at]}/${route}`, { headers: { authorization }, ...options })
  async function until(what, isSo) {
    const deadline = performance.now() + START_MS
    while (!(await isSo().catch(() => false))) {
      if (performance.now() > deadline) throw new Error(`CouchDB never ${what}`)
      await pause(100)
    }
  }
  const untilUp = (at) => until('started', async () => (await ask(at, '_up')).ok)
  const untilJoined = (at) =>
    until('formed a cluster', async () => {
      const { all_nodes, cluster_nodes } = await (await ask(at, '_membership')).json()
      return all_nodes.length === nodes && cluster_nodes.length === nodes
    })

  // Started by hand, since the one that Erlang starts listens on every interface and outlives it.
  const erts = readdirSync(root).find((name) => name.startsWith('erts-'))
  const epmdArgs = ['-address', '127.0.0.1', '-port', String(epmdPort)]
  const epmd = spawn(path.join(root, erts, 'bin', 'epmd'), epmdArgs, { stdio: 'ignore' })
  const running = ports.map((_, at) => startNode(at))
  const abandon = () => [epmd, ...running].forEach((program) => program.kill('SIGKILL'))
  process.once('exit', abandon)
  async function stop() {
    process.off('exit', abandon)
    await Promise.all([epmd, ...running].map(kill))
    rmSync(folder, { recursive: true, force: true })
  }

  try {
    await Promise.all(names.map((_, at) => untilUp(at)))
    for (const name of names.slice(1))
      await ask(0, `_node/_local/_nodes/${name}`, { method: 'PUT', body: '{}' })
    await Promise.all(names.map((_, at) => untilJoined(at)))
  } catch (error) {
    await stop()
    throw error
  }
  return {
    addresses,
    admin,
    /** Each node's process, for measuring. */
    pids: () => running.map(({ pid }) => pid),
    /** As a power cut would. Nodes count from 0. */
    stopNode: (at) => kill(running[at]),
    async restartNode(at) {
      running[at] = startNode(at)
      await untilUp(at)
      await untilJoined(at)
    },
    stop,
  }
}
