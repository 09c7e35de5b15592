// Prints what a station finds on a network of its own. It listens and broadcasts, so it runs only in a new namespace.
import { execFileSync } from 'node:child_process'
import { networkInterfaces } from 'node:os'
import { welcomeAt } from '#shared/sync/protocol/database.ts'
import { startHub } from '../../src-main/hub/hub.ts'
import { createNetwork } from '../../src-main/network.ts'

if (Object.keys(networkInterfaces()).length > 0) throw new Error('This is not a new network namespace')

const ip = (line) => execFileSync('ip', line.split(' '))
const network = createNetwork()
const whyNot = (address) => welcomeAt(network, address).catch(({ why }) => why)

ip('link set lo up')
const hub = await startHub({ folder: process.argv[2], port: 4000, host: '0.0.0.0' })
const oldAddress = 'http://10.9.0.7:4000'
const withNoNetwork = await whyNot(oldAddress)
ip('link add name eth0 type veth peer name eth1')
for (const line of ['link set eth0 up', 'link set eth1 up', 'addr add 10.9.0.8/24 dev eth0']) ip(line)
// An adapter is listed only once the kernel has seen its carrier.
while (!networkInterfaces().eth0) await new Promise((resolve) => setTimeout(resolve, 20))
const [found, stranger, withNoRoute] = await Promise.all([
  network.lookFor(hub.id, oldAddress),
  network.lookFor('0'.repeat(32), oldAddress),
  whyNot('http://10.8.0.7:4000'),
])
console.log(JSON.stringify({ withNoNetwork, withNoRoute, found, stranger, first: hub.addresses()[0] }))
await hub.stop()
