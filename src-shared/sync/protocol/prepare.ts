// Makes a class's database, logins and rules, on CouchDB or a hub. Doing it again only adds what is missing.
import { run } from '../../learning/math/numbers.ts'
import { LinkError, type Login, type Network } from '../network.ts'
import { Database } from './database.ts'
import { databaseOf, loginOf } from './logins.ts'
import { COUCHDB_RULES, INVITATIONS, TEACHER_ROLE } from './rules.ts'

export const USUAL_SEATS = 100
const RULES_ID = '_design/playshelf'
/** CouchDB hashes each password slowly. */
const USERS_AT_A_TIME = 20

async function setRules(database: Database, rules: string): Promise<void> {
  const [before] = await database.read([RULES_ID])
  if (before?.doc?.['validate_doc_update'] === rules) return
  const [outcome] = await database.write([
    { _id: RULES_ID, _rev: before?.doc?._rev, validate_doc_update: rules },
  ])
  // A conflict is another class being prepared at the same time.
  if (outcome?.error && outcome.error !== 'conflict') throw new LinkError('removed')
}

export async function prepareClass(
  network: Network,
  { address, admin, secret, seats }: { address: string; admin: Login; secret: string; seats: number },
): Promise<void> {
  const open = (name: string) => new Database(network, address, name, admin)
  const [users, invitations, own] = [open('_users'), open(INVITATIONS), open(databaseOf(secret))]
  for (const database of [users, invitations, own]) await database.create()

  await setRules(invitations, COUCHDB_RULES.invitations)
  await invitations.setMembers([], [])
  const teacher = loginOf(secret, 'teacher')
  // From its first use, its members are the teacher's to set.
  if ((await own.read([RULES_ID], false)).length === 0) await own.setMembers([teacher.name], [teacher.name])
  await setRules(own, COUCHDB_RULES.class)

  const logins = [teacher, loginOf(secret, 'door'), ...run(1, seats).map((seat) => loginOf(secret, seat))]
  for (let at = 0; at < logins.length; at += USERS_AT_A_TIME) {
    const outcomes = await users.write(
      logins.slice(at, at + USERS_AT_A_TIME).map((login) => ({
        _id: `org.couchdb.user:${login.name}`,
        type: 'user',
        roles: login === teacher ? [TEACHER_ROLE] : [],
        ...login,
      })),
    )
    if (outcomes.some(({ error }) => error && error !== 'conflict')) throw new LinkError('removed')
  }
}
