// A room's network: a namespace for each host, wired to a bridge in one more. None has a way to the machine's own.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { isRoot, onPath } from '../../../scripts/machine/programs.ts'

const PREFIX = 'playshelf-test'
const LISTED_IN = '/run/netns'
const addressOf = (number) => `192.168.77.${number}`

function run([program, ...args], input) {
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: 'utf8' })
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${stderr.trim()}`)
  return stdout
}
const ip = (words) => run(['ip', ...words.split(' ')])

/** This process's, and any that a killed one left. */
function removeNamespaces() {
  for (const name of existsSync(LISTED_IN) ? readdirSync(LISTED_IN) : []) {
    const [, pid] = new RegExp(`^${PREFIX}-(\\d+)-`).exec(name) ?? []
    if (pid && (Number(pid) === process.pid || !existsSync(`/proc/${pid}`))) ip(`netns delete ${name}`)
  }
}

/** Why they cannot be had on this machine, or null. */
export function whyNoNamespaces() {
  if (process.platform !== 'linux' || !isRoot) return 'network namespaces need Linux, and root'
  if (!onPath('ip') || !onPath('nft')) return 'network namespaces need: apt-get install iproute2 nftables'
  try {
    ip(`netns add ${PREFIX}-${process.pid}-trial`)
    removeNamespaces()
    return null
  } catch (error) {
    return `network namespaces cannot be made here: ${error.message}`
  }
}

export async function withRoomNetwork(work) {
  const named = (name) => `${PREFIX}-${process.pid}-${name}`
  const inside = (name) => ['ip', 'netns', 'exec', named(name)]
  const atBridge = (words) => ip(`-n ${named('bridge')} ${words}`)
  const nft = (rules) => run([...inside('bridge'), 'nft', '-f', '-'], rules)

  function host(name, number) {
    const here = (words) => ip(`-n ${named(name)} ${words}`)
    const port = `port${number}`
    ip(`netns add ${named(name)}`)
    atBridge(`link add name ${port} type veth peer name eth0 netns ${named(name)}`)
    atBridge(`link set ${port} master room up`)
    for (const link of ['lo', 'eth0']) here(`link set ${link} up`)
    function moveTo(to) {
      here('-4 address flush dev eth0')
      here(`address add ${addressOf(to)}/24 broadcast + dev eth0`)
      return addressOf(to)
    }
    moveTo(number)
    return {
      inside: inside(name),
      moveTo,
      /** Its cable stays in, and what it sends goes nowhere. */
      cut: () => atBridge(`link set ${port} nomaster`),
      mend: () => atBridge(`link set ${port} master room`),
    }
  }

  /** By the bridge's filter, since many kernels are built without netem. Gives a way to stop, which counts what was lost. */
  function losePackets(percent) {
    const rule = `numgen random mod 100 < ${percent} counter drop`
    nft(`table bridge loss {\nchain lose {\ntype filter hook forward priority 0\n${rule}\n}\n}\n`)
    return () => Number(/packets (\d+)/.exec(nft('list ruleset\n') + nft('flush ruleset\n'))[1])
  }

  try {
    ip(`netns add ${named('bridge')}`)
    atBridge('link add name room type bridge')
    atBridge('link set room up')
    return await work({ host, losePackets })
  } finally {
    removeNamespaces()
  }
}
