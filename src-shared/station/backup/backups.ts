// Backing up, and restoring one backup or many in two steps: a preview that changes nothing, then a merge.
import type { Handlers, Input, Output } from '../../contract.ts'
import type { Moment } from '../../documents/activity-changes.ts'
import { classesOf } from '../../documents/classes.ts'
import { larger } from '../../documents/combine.ts'
import { mergeCoursework, onlyCoursework } from '../../documents/coursework.ts'
import { isDeleted, withBroughtBack } from '../../documents/deletions.ts'
import type { Documents } from '../../documents/merge.ts'
import { idsOf, listingOfDocuments, type PlayerDocuments } from '../../documents/player-documents.ts'
import { fullName, plainName, type Listing } from '../../documents/player.ts'
import { Outside } from '../outside.ts'
import { withScore } from '../players/high-scores.ts'
import type { StationPorts } from '../ports.ts'
import { documentsIn } from '../storage/player-file.ts'
import type { Records } from '../storage/records.ts'
import { takeIn } from '../storage/take-in.ts'
import { RefusedError } from '../trouble.ts'
import { mergeTotals } from '../visits/visits-file.ts'
import { arrivalsOf, deletionsAfter, finderOf } from './arrivals.ts'
import { readBackup, writeBackup } from './backup-file.ts'
import { EMPTY_PILE, withBackup, type Pile } from './pile.ts'

function preview(pile: Pile, { station }: Records): Output<'previewBackup'> {
  const arrivals = arrivalsOf(pile, station)
  const deletions = deletionsAfter(pile, station)
  const isLeaving = (listing: Listing) => idsOf(listing).some((id) => isDeleted(deletions, id))
  const known = new Set(arrivals.map(({ ours }) => ours))
  const namesakes = new Map<string, Listing[]>()
  for (const listing of station.players.filter((each) => !known.has(each) && !isLeaving(each))) {
    const name = plainName(fullName(listing))
    namesakes.set(name, [...(namesakes.get(name) ?? []), listing])
  }
  const { classes, classOf } = classesOf(pile.classes)
  const deletedHere = new Set(arrivals.filter(({ isGone }) => isGone).map(({ ours }) => ours))
  return {
    madeAt: pile.madeAt,
    hasSettings: pile.settings.settings !== null,
    classes,
    pupils: arrivals.map(({ listing, ours, isGone, parts }) => {
      const standing = ours ? 'known' : isGone ? 'deleted' : 'new'
      return {
        listing,
        standing,
        namesakes: standing === 'new' ? (namesakes.get(plainName(fullName(listing))) ?? []) : [],
        alsoAs: parts
          .slice(1)
          .flatMap((copies) => copies.slice(0, 1).map(listingOfDocuments))
          .map((other) => ({ ...other, classId: classOf(other.classId) })),
      }
    }),
    leaving: {
      pupils: station.players.filter((listing) => isLeaving(listing) || deletedHere.has(listing)),
      classes: station.classes.filter(({ id }) =>
        station.idsOfClass(id).every((each) => isDeleted(deletions, each)),
      ),
    },
  }
}

/** Each copy of a child takes the first one's id as another of its own, and the merge does the rest. */
function asOneChild(copies: readonly PlayerDocuments[]): PlayerDocuments[] {
  const [first, ...others] = copies
  return first ? [first, ...others.map((copy) => ({ ...copy, aliases: [...copy.aliases, first.id] }))] : []
}

/** The teacher's answers to the preview become edits, which travel on like any others. */
function withChoices(
  pile: Pile,
  { matches, broughtBack, apart }: Input<'restoreBackup'>,
  { station }: Records,
): Documents {
  const wanted = new Set([...broughtBack, ...broughtBack.flatMap(station.idsOfClass)])
  for (const listing of station.players)
    if (wanted.has(listing.id)) for (const id of listing.aliases) wanted.add(id)
  const isWanted = (player: PlayerDocuments) => idsOf(player).some((id) => wanted.has(id))
  const players = arrivalsOf(pile, station).flatMap(({ listing, isGone, parts }) => {
    if (isGone && !parts.flat().some(isWanted)) return parts.flat()
    return apart.includes(listing.id) ? parts.flatMap(asOneChild) : asOneChild(parts.flat())
  })
  // A child comes back with their class.
  const returning = players
    .filter(isWanted)
    .flatMap((player) => [...idsOf(player), ...[player.details.values.classId ?? []].flat()])
  return {
    classes: pile.classes,
    deletions: withBroughtBack(larger(station.deletions, pile.deletions), [
      ...new Set([...wanted, ...returning]),
    ]),
    players: players
      .filter((player) => isWanted(player) || !idsOf(player).some((id) => station.erasedPlayers.includes(id)))
      .map((player) => ({ ...player, aliases: player.aliases.concat(matches[player.id] ?? []) })),
  }
}

function takeInScores({ highScores, totals }: Pile, records: Records): void {
  const { station } = records
  const ourIds = new Map(
    station.players.flatMap((listing) => idsOf(listing).map((id) => [id, listing.id] as const)),
  )
  const scores = highScores.flatMap((entry) => {
    const player = ourIds.get(entry.player)
    return player ? [{ ...entry, player }] : []
  })
  records.changeStation({ highScores: scores.reduce(withScore, station.highScores) })
  records.changeVisits({ totals: mergeTotals(records.visits.totals, totals) })
}

export function backupHandlers(records: Records, ports: StationPorts, moment: () => Moment) {
  let pile = EMPTY_PILE
  /** Nothing is merged that the teacher has not seen. */
  let isPreviewed = false

  function forget(): null {
    pile = EMPTY_PILE
    isPreviewed = false
    return null
  }

  async function addBackup({ text }: Input<'addBackup'>): Promise<null> {
    const backup = await readBackup(text, ports.secrets)
    pile = withBackup(pile, backup, text.length, moment())
    isPreviewed = false
    return null
  }

  async function previewBackups(): Promise<Output<'previewBackups'>> {
    if (pile.count === 0) throw new RefusedError('not-a-backup')
    // A listed player whose file is past reading is found out now, and so comes back whole.
    const find = finderOf(records.station)
    const listed = new Set(pile.players.flatMap(({ documents }) => find(documents)?.id ?? []))
    await records.fromFiles([...listed], () => null)
    isPreviewed = true
    return preview(pile, records)
  }

  const handlers = {
    async backUp({ classId, fileName }) {
      const { settings, classDocuments, classOf, deletions, players, highScores } = records.station
      const isWhole = classId === null
      const coursework = records.coursework.value
      const ids = players.filter((listing) => isWhole || listing.classId === classId).map(({ id }) => id)
      const backup = {
        madeAt: ports.now(),
        settings: isWhole ? settings : null,
        classes: Object.fromEntries(
          Object.entries(classDocuments).filter(([id]) => isWhole || classOf(id) === classId),
        ),
        deletions,
        players: await records.fromFiles(ids, documentsIn),
        highScores: highScores.filter(({ player }) => ids.includes(player)),
        totals: isWhole ? records.visits.totals : {},
        coursework: onlyCoursework(coursework, (id) => {
          const check = coursework.checks[id]?.values
          return isWhole || !check || classOf(check.classId) === classId
        }),
      }
      return new Outside(async () => ({
        delivery: await ports.saveFile(fileName, await writeBackup(backup, ports.secrets)),
        leftOut: ids.length - backup.players.length,
      }))
    },
    addBackup,
    previewBackups,
    async previewBackup(file) {
      forget()
      await addBackup(file)
      return previewBackups()
    },
    async restoreBackup(choices) {
      if (!isPreviewed) throw new RefusedError('not-a-backup')
      await takeIn(records, withChoices(pile, choices, records), moment())
      takeInScores(pile, records)
      const { deletions, settings: own } = records.station
      records.coursework.take(
        mergeCoursework(records.coursework.value, pile.coursework, deletions, ports.now()),
      )
      const { settings } = pile.settings
      if (choices.settings && settings) {
        // One backup may set up many stations, which must not all take its name.
        records.changeSettings({
          ...settings,
          stationName: own.stationName,
          branch: own.branch ?? settings.branch,
        })
        ports.settingsChanged(records.station.settings)
      }
      // With no PIN, the notice still has to ask for one.
      const { lost, pin } = records.station
      if (settings && (lost === 'scores' || (lost && pin))) records.forgetLoss()
      return forget()
    },
  } satisfies Partial<Handlers>
  return { handlers, forget }
}

export type Backups = ReturnType<typeof backupHandlers>
