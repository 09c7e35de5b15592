// Where the hub is: on the disk, on this computer, and as other devices reach it.
import { hostname, networkInterfaces } from 'node:os'
import path from 'node:path'
import { HUB_PORT } from '#shared/sync/protocol/rules.ts'

type Adapters = ReturnType<typeof networkInterfaces>

/** Adapters of containers, virtual machines and VPNs, which a classroom's devices seldom share. */
const VIRTUAL_NAME =
  /^(?:docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|tun|tap|utun|ppp|wg|zt|awdl|llw)|vmware|virtual|vpn|tailscale|zerotier|wsl|bluetooth/i
/** VirtualBox's own adapter has a plain name on Windows. */
const VIRTUAL_MAC = /^(?:0a:00:27|00:50:56:c0)/i
const PRIVATE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/
/** What an adapter gives itself when no network does. */
const SELF_GIVEN = /^169\.254\./

/** Where the hub is to listen. The port is null if what was asked for is none. */
export function listeningPlace(given: { port?: string | undefined; host?: string | undefined } = {}) {
  const port = given.port ?? (process.env['PLAYSHELF_HUB_PORT'] || String(HUB_PORT))
  return {
    port: /^\d{1,5}$/.test(port) && Number(port) <= 65_535 ? Number(port) : null,
    host: given.host ?? (process.env['PLAYSHELF_HUB_HOST'] || '0.0.0.0'),
  }
}

export const isEverywhere = (host: string) => host === '0.0.0.0' || host === '::'

export const hubFolderIn = (dataFolder: string) => path.join(dataFolder, 'hub')

export const addressAt = (host: string, port: number) =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`

/** The likeliest first. */
export function ownNumbers(adapters: Adapters = networkInterfaces()) {
  return Object.entries(adapters)
    .flatMap(([name, numbers = []]) =>
      numbers
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, netmask, mac }) => {
          const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)
          const rank = isVirtual ? 3 : SELF_GIVEN.test(address) ? 2 : PRIVATE.test(address) ? 0 : 1
          return { address, netmask, rank }
        }),
    )
    .sort((one, other) => one.rank - other.rank)
}

export const computerName = () => hostname().split('.')[0] ?? ''

export function addressesOf(
  host: string,
  port: number,
  adapters?: Adapters,
  name = computerName(),
): string[] {
  if (!isEverywhere(host)) return [addressAt(host, port)]
  const names = /^[\w-]+$/.test(name) ? [`${name.toLowerCase()}.local`] : []
  return [...ownNumbers(adapters).map(({ address }) => address), ...names].map((each) =>
    addressAt(each, port),
  )
}
