// A child on the way between stations: whose each part is, what is news, and taking it in.
import { laterVersion, type Activities, type Activity } from '../documents/activity.ts'
import { byContent } from '../documents/combine.ts'
import type { Edited } from '../documents/edited.ts'
import { readFormat, stamp } from '../documents/format.ts'
import { mergeDocuments } from '../documents/merge.ts'
import { idsOf, mergePlayers, type PlayerDocuments } from '../documents/player-documents.ts'
import { USUAL_CHOICES, type Listing } from '../documents/player.ts'
import { isDatedAhead } from '../documents/wrong-dates.ts'
import { withScore } from '../station/players/high-scores.ts'
import { documentsIn, PLAYER_FORMAT } from '../station/storage/player-file.ts'
import type { Records } from '../station/storage/records.ts'
import type { HighScore } from '../station/storage/station-file.ts'
import type { LinkedStation } from './linked-station.ts'
import type { Stored } from './protocol/database.ts'
import { CHILD, type ContentsOf, type Pupil } from './sealed/contents.ts'
import { openEnvelope, type Keyring, type Opened } from './sealed/envelopes.ts'

type Details = PlayerDocuments['details']

export interface Copy {
  player: PlayerDocuments
  scores: HighScore[]
}

/** All else is the teacher's, and is believed only from the class's signed document. */
const ownFields = ({ values }: Details) => [
  'focus',
  'language',
  'muted',
  ...(values.classId ? [] : ['grade']),
]

const only = <Value>(all: Record<string, Value> | undefined, isKept: (field: string) => boolean) =>
  Object.fromEntries(Object.entries(all ?? {}).filter(([field]) => isKept(field)))

/** `base`, with those fields as `other` has them. */
function withFields(base: Details, other: Edited<object>, fields: readonly string[]): Details {
  const [isTheirs, isOurs] = [
    (field: string) => fields.includes(field),
    (field: string) => !fields.includes(field),
  ]
  return {
    values: { ...base.values, ...only({ ...other.values }, isTheirs) },
    stamps: { ...only(base.stamps, isOurs), ...only(other.stamps, isTheirs) },
    replaced: { ...only(base.replaced, isOurs), ...only(other.replaced, isTheirs) },
  }
}

/** Without their own choices, so that a child who mutes the sound does not send the class list to every device. */
export const pupilOf = ({ id, aliases, details }: PlayerDocuments): Pupil => ({
  id,
  aliases,
  details: withFields(
    details,
    { values: USUAL_CHOICES, stamps: {} },
    Object.keys(USUAL_CHOICES).filter((field) => field !== 'access'),
  ),
})

export const asTheTeacherHas = (ours: Details, { details }: Pupil) =>
  withFields(details, ours, ownFields(details))

export const listingWith = ({ station }: Records, id: string): Listing | undefined =>
  station.players.find((listing) => idsOf(listing).includes(id))

/** Activities are replaced and never changed, so most need comparing only once. */
const foundIn = new WeakMap<Activity, Activity>()

function addsTo(known: Activity | undefined, activity: Activity): boolean {
  if (!known) return true
  if (foundIn.get(activity) === known) return false
  const adds = byContent(laterVersion(known, activity), laterVersion(known, known)) !== 0
  if (!adds) foundIn.set(activity, known)
  return adds
}

const newActivities = (all: Activities, known: Activities): Activities =>
  Object.fromEntries(Object.entries(all).filter(([writer, activity]) => addsTo(known[writer], activity)))

const hasLaterEdits = (edited: Edited<unknown>, than: Edited<unknown>, fields = Object.keys(edited.stamps)) =>
  fields.some((field) => (edited.stamps[field] ?? 0) > (than.stamps[field] ?? 0))

/** What `player` has of the child's own that `known` lacks, or null if nothing. */
export function newsIn(player: PlayerDocuments, known: PlayerDocuments | null): PlayerDocuments | null {
  if (!known) return player
  const activities = newActivities(player.activities, known.activities)
  const isNews =
    Object.keys(activities).length > 0 ||
    hasLaterEdits(player.access, known.access) ||
    hasLaterEdits(player.details, known.details, ownFields(known.details))
  return isNews ? { ...player, activities } : null
}

export const contentsOf = ({ station }: Records, player: PlayerDocuments): ContentsOf<typeof CHILD> => ({
  player: stamp(PLAYER_FORMAT, player),
  scores: station.highScores.filter((entry) => entry.player === player.id),
})

export function openCopy(keyring: Keyring, doc: Stored): Opened<Copy> {
  const contents = openEnvelope(keyring, doc, CHILD)
  if (contents.kind !== 'good') return contents
  const player = readFormat(PLAYER_FORMAT, contents.value.player)
  return player.kind === 'good'
    ? { kind: 'good', value: { player: documentsIn(player.value), scores: contents.value.scores } }
    : player
}

/** In a turn. A copy that is not whole says nothing by what it lacks, so nothing here is dated again because of it. */
export async function takeCopy(
  { records, visits }: LinkedStation,
  id: string,
  { player, scores }: Copy,
  isWhole: boolean,
): Promise<void> {
  const { highScores } = records.station
  const withTheirs = scores.map((entry) => ({ ...entry, player: id })).reduce(withScore, highScores)
  if (withTheirs.some((entry) => !highScores.includes(entry)))
    records.changeStation({ highScores: withTheirs })

  const ours = documentsIn(await records.playerFile(id))
  const news = newsIn(player, ours)
  if (!news) return
  const { moment } = visits
  const theirs = {
    ...ours,
    details: withFields(ours.details, player.details, ownFields(ours.details)),
    access: player.access,
  }
  const isAhead = isDatedAhead(player.activities, moment.now)
  const [merged] =
    isAhead && !isWhole
      ? [mergePlayers(ours, { ...theirs, activities: news.activities })]
      : mergeDocuments(
          [
            {
              players: [ours, { ...theirs, activities: (isAhead ? player : news).activities }],
              classes: {},
              deletions: {},
            },
          ],
          moment,
        ).players
  await records.changePlayer(id, () => merged ?? {})
}
