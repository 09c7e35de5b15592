// `playshelf prepare-class`. Only the link goes to standard output, so that a script can collect many.
import * as v from 'valibot'
import { AddressSchema } from '#shared/sync/address.ts'
import { readSetUp, setUpLink, type SetUp } from '#shared/sync/codes.ts'
import { causeOf, type Cause, type Login, type Network } from '#shared/sync/network.ts'
import { welcomeAt } from '#shared/sync/protocol/database.ts'
import { SECRET_BYTES } from '#shared/sync/protocol/logins.ts'
import { prepareClass, USUAL_SEATS } from '#shared/sync/protocol/prepare.ts'
import { PROTOCOL } from '#shared/sync/protocol/rules.ts'
import { newKey } from '#shared/sync/sealed/sealing.ts'
import { createNetwork } from '../network.ts'
import { Failure, print, readArguments, remark } from './console.ts'
import { letBrowsersIn, refusesStrangers } from './couchdb-settings.ts'

const MOST_SEATS = 5_000

const CAUSES: Partial<Record<Cause, string>> = {
  offline: 'this computer has no network.',
  'hub-off': 'nothing listens there. Check the port, and that the server is running.',
  firewall: 'nothing comes back. A firewall may be in the way.',
  isolated: 'there is no way to that computer.',
  'unknown-name': 'no computer has that name.',
  certificate: 'its certificate is not trusted.',
  'not-a-hub': 'what answers is neither CouchDB nor a Playshelf hub.',
  busy: 'the server is busy or failing. Try again.',
  removed: "it refuses the login in PLAYSHELF_ADMIN, which must be a server administrator's.",
}

function readAddress(text: string, what: string): string {
  const address = v.safeParse(AddressSchema, text)
  if (address.success) return address.output
  throw new Failure(`${what} must start with http:// or https://, and have no login, ? or # in it`, 2)
}

function readEarlier(link: string): SetUp {
  try {
    return readSetUp(link)
  } catch {
    throw new Failure('--again needs the whole link that this command printed, in quotes', 2)
  }
}

function readWishes(args: readonly string[], network: Network): SetUp {
  const { values, words } = readArguments(args, ['seats', 'app', 'again'], 1)
  if (!words[0]) throw new Failure("give the server's address, such as https://couch.example.org", 2)
  const [seats, app, again] = [values.get('seats'), values.get('app'), values.get('again')]
  if (seats && !(/^[1-9]\d*$/.test(seats) && Number(seats) <= MOST_SEATS))
    throw new Failure(`--seats must be a whole number from 1 to ${MOST_SEATS}, not "${seats}"`, 2)
  const earlier = again ? readEarlier(again) : null
  return {
    address: readAddress(words[0], "the server's address"),
    secret: earlier?.secret ?? newKey(network, SECRET_BYTES),
    // Seats that were made are never taken back.
    seats: Math.max(Number(seats ?? (earlier ? 0 : USUAL_SEATS)), earlier?.seats ?? 0),
    app: app ? readAddress(app, '--app') : (earlier?.app ?? null),
  }
}

function readAdmin(): Login {
  const [, name, password] = /^([^:]+):(.+)$/s.exec(process.env['PLAYSHELF_ADMIN'] ?? '') ?? []
  if (name && password) return { name, password }
  throw new Failure("set PLAYSHELF_ADMIN to the administrator's login, as name:password", 2)
}

async function prepare(network: Network, setUp: SetUp, admin: Login): Promise<void> {
  const { address, app } = setUp
  if (await refusesStrangers(network, address))
    throw new Failure(
      `${address} wants a login for everything. Turn off require_valid_user: a device joins without one.`,
    )
  const { playshelf: hub } = await welcomeAt(network, address)
  if (hub && hub.protocol > PROTOCOL) throw new Failure('that hub is newer than this copy of Playshelf.')
  await prepareClass(network, { ...setUp, admin })
  if (hub) return
  if (app) return (await letBrowsersIn(network, address, admin, new URL(app).origin)).forEach(remark)
  remark('CouchDB does not serve the browser build. For browsers to join, run this with --again and --app.')
}

export async function runPrepareClass(args: readonly string[]): Promise<void> {
  const network = createNetwork()
  const setUp = readWishes(args, network)
  await prepare(network, setUp, readAdmin()).catch((error: unknown) => {
    const cause = causeOf(error)
    throw cause ? new Failure(`${setUp.address}: ${CAUSES[cause] ?? cause}`) : error
  })
  remark(`The class is ready, with ${setUp.seats} seats. Give this link to its teacher and to nobody else:`)
  print(setUpLink(setUp))
}
