// Who may write which document, and how much. The hub applies this, and CouchDB the same in its own words.

export const HUB_PORT = 47_812
/** A hub says it in its welcome. A station leaves alone one that is higher than its own. */
export const PROTOCOL = 1

export const LIMITS = {
  /** Characters of a document's JSON, by its writer. */
  document: { teacher: 2_000_000, device: 1_000_000, door: 2_000, invitation: 8_000 },
  requestBytes: 4_000_000,
  replyBytes: 32_000_000,
  documentsInAWrite: 500,
  idsInARead: 500,
  idLength: 120,
  longestPollMs: 60_000,
  devicesInAClass: 250,
  childrenInAClass: 1_000,
}

/** Anyone may read it. Each document is sealed under a code, and only its `owner` may change it. */
export const INVITATIONS = 'playshelf-invitations'
export const TEACHER_ROLE = 'playshelf-teacher'

export interface Writer {
  /** Null for nobody. A class's logins end in `-teacher`, `-door` or a seat's number. */
  name: string | null
  roles: readonly string[]
}
type Written = { _id: string; _deleted?: unknown; owner?: unknown }

const REFUSALS = {
  notTheirs: 'This login may not write that document',
  tooLarge: 'The document is too large',
}

/** Why not, or null. A device owns the ids that end in `@` and its seat, and the door may only ask to join. */
export function refusalInClass(written: Written, isNew: boolean, { name, roles }: Writer): string | null {
  if (roles.includes('_admin')) return null
  const seat = name?.split('-').at(-1)
  const writer = seat === 'teacher' || seat === 'door' ? seat : 'device'
  const isTheirs = {
    teacher: true,
    door: isNew && !written._deleted && /^join:[\da-f]{32}$/.test(written._id),
    device: written._id.endsWith(`@${seat}`),
  }[writer]
  if (!isTheirs || written._id.length > LIMITS.idLength) return REFUSALS.notTheirs
  return JSON.stringify(written).length > LIMITS.document[writer] ? REFUSALS.tooLarge : null
}

/** `before` is null where there is none, or it was deleted. */
export function refusalOfInvitation(written: Written, before: Written | null, writer: Writer): string | null {
  if (writer.roles.includes('_admin')) return null
  const isTheirs =
    (!before || before.owner === writer.name) && (written._deleted || written.owner === writer.name)
  if (!writer.roles.includes(TEACHER_ROLE) || !isTheirs) return REFUSALS.notTheirs
  return JSON.stringify(written).length > LIMITS.document.invitation ? REFUSALS.tooLarge : null
}

/** CouchDB's `validate_doc_update`, in the old JavaScript that all of its builds run. */
export const COUCHDB_RULES = {
  class: `function (written, before, user) {
    if (user.roles.indexOf('_admin') >= 0) return;
    var seat = String(user.name).split('-').pop();
    var writer = seat === 'teacher' || seat === 'door' ? seat : 'device';
    var isTheirs = {
      teacher: true,
      door: (!before || before._deleted) && !written._deleted && /^join:[0-9a-f]{32}$/.test(written._id),
      device: written._id.slice(-seat.length - 1) === '@' + seat
    }[writer];
    if (!isTheirs || written._id.length > ${LIMITS.idLength}) throw { forbidden: '${REFUSALS.notTheirs}' };
    if (JSON.stringify(written).length > ${JSON.stringify(LIMITS.document)}[writer])
      throw { forbidden: '${REFUSALS.tooLarge}' };
  }`,
  invitations: `function (written, before, user) {
    if (user.roles.indexOf('_admin') >= 0) return;
    var isTheirs = (!before || before._deleted || before.owner === user.name) &&
      (written._deleted || written.owner === user.name);
    if (user.roles.indexOf('${TEACHER_ROLE}') < 0 || !isTheirs) throw { forbidden: '${REFUSALS.notTheirs}' };
    if (JSON.stringify(written).length > ${LIMITS.document.invitation}) throw { forbidden: '${REFUSALS.tooLarge}' };
  }`,
}
