// `playshelf hub`.
import { isIP } from 'node:net'
import path from 'node:path'
import { LinkError } from '#shared/sync/network.ts'
import { hubFolderIn, listeningPlace } from '../hub/addresses.ts'
import { startHub } from '../hub/hub.ts'
import { IDENTITY_FILE } from '../hub/storage/folder.ts'
import { Failure, messageOf, print, readArguments, remark } from './console.ts'

export interface Setting {
  usualDataDir: string
  webFolder: string
  /** What a relative path is relative to. */
  typedIn: string
  buildWeb?: () => void
}

function whyNotListening(cause: unknown, host: string, port: number): string {
  const said = messageOf(cause)
  if (said.includes('EADDRINUSE'))
    return `port ${port} is in use, perhaps by Playshelf itself. Close that program, or give --port.`
  if (said.includes('EADDRNOTAVAIL')) return `${host} is not an address of this computer.`
  if (said.includes('EACCES')) return `this user may not listen on port ${port}. Give another with --port.`
  return `port ${port} cannot be used: ${said}`
}

export async function runHub(args: readonly string[], setting: Setting): Promise<void> {
  const { values } = readArguments(args, ['port', 'host', 'data-dir'], 0)
  const { port, host } = listeningPlace({ port: values.get('port'), host: values.get('host') })
  if (port === null) throw new Failure('the port must be a number from 0 to 65535', 2)
  if (!isIP(host))
    throw new Failure(`the host must be a numeric address, such as 192.168.1.5, not "${host}"`, 2)
  const folder = hubFolderIn(path.resolve(setting.typedIn, values.get('data-dir') ?? setting.usualDataDir))
  setting.buildWeb?.()

  const asked = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve))
  const fault = (error: unknown) => remark(`playshelf hub: ${messageOf(error)}`)
  const hub = await startHub({ folder, port, host, webFolder: setting.webFolder, fault }).catch(
    (error: unknown) => {
      throw error instanceof LinkError ? new Failure(whyNotListening(error.cause, host, port)) : error
    },
  )
  print(
    [
      ...hub.addresses().map((address) => `The hub is at ${address}`),
      `Its administrator's login is in ${path.join(folder, IDENTITY_FILE)}`,
    ].join('\n'),
  )
  await asked
  await hub.stop()
  print('The hub has stopped.')
}
