// The children in a pile of backups, each once, however many laptops enrolled them.
import { classesOf } from '../../documents/classes.ts'
import { larger } from '../../documents/combine.ts'
import { agreedOver, isDeleted } from '../../documents/deletions.ts'
import { idsOf, listingOfDocuments, type PlayerDocuments } from '../../documents/player-documents.ts'
import { fullName, plainName, type Listing } from '../../documents/player.ts'
import { likelyChildren, namesakeOf, type Namesake } from '../players/namesakes.ts'
import type { Records } from '../storage/records.ts'
import type { Pile } from './pile.ts'

type Station = Records['station']
const HERE = 'here'

/** Certainly one child, by their ids. One who is only here has no copies. */
interface Person extends Namesake {
  name: string
  ours: Listing | undefined
  isGone: boolean
  copies: PlayerDocuments[]
  lists: (number | string)[]
}

export interface Arrival {
  /** The first copy's. */
  listing: Listing
  /** Who they are here, by an id. */
  ours: Listing | undefined
  isGone: boolean
  /** Their copies. With several parts, it is only their name that says that those are one child. */
  parts: PlayerDocuments[][]
}

export function finderOf({ players }: Station): (player: PlayerDocuments) => Listing | undefined {
  const byId = new Map(players.flatMap((listing) => idsOf(listing).map((id) => [id, listing] as const)))
  return (player) =>
    idsOf(player)
      .map((id) => byId.get(id))
      .find((listing) => listing !== undefined)
}

export const deletionsAfter = (pile: Pile, station: Station) =>
  agreedOver(
    larger(station.deletions, pile.deletions),
    [...station.players, ...pile.players.map(({ documents }) => documents)].map(idsOf),
  )

/** Those who are here come first, so that none of them is passed over for a namesake in another class. */
function peopleOf(pile: Pile, station: Station): Person[] {
  const find = finderOf(station)
  const deletions = deletionsAfter(pile, station)
  const isLeaving = (ids: string[]) => ids.some((id) => isDeleted(deletions, id))
  const { classes, classOf } = classesOf(pile.classes)
  const people = new Map<Listing | PlayerDocuments, Person>()
  for (const ours of station.players)
    people.set(ours, {
      ...namesakeOf(ours, station.classes),
      name: fullName(ours),
      ours,
      isGone: isLeaving(idsOf(ours)),
      copies: [],
      lists: [HERE],
    })
  for (const { documents, backups } of pile.players) {
    const [listing, ids] = [listingOfDocuments(documents), idsOf(documents)]
    const key = find(documents) ?? documents
    const person = people.get(key) ?? {
      ...namesakeOf({ ...listing, classId: classOf(listing.classId) }, classes),
      name: fullName(listing),
      ours: undefined,
      isGone: ids.some((id) => station.erasedPlayers.includes(id)),
      copies: [],
      lists: [],
    }
    people.set(key, {
      ...person,
      isGone: person.isGone || isLeaving(ids),
      copies: [...person.copies, documents],
      lists: [...person.lists, ...backups],
    })
  }
  return [...people.values()]
}

/** Nobody is taken for a deleted child, who would take them along, unless they are deleted too. */
const kindOf = ({ name, ours, isGone }: Person) => (ours && isGone ? ours.id : `${isGone} ${plainName(name)}`)

export function arrivalsOf(pile: Pile, station: Station): Arrival[] {
  const alike = new Map<string, Person[]>()
  for (const person of peopleOf(pile, station))
    alike.set(kindOf(person), [...(alike.get(kindOf(person)) ?? []), person])
  const places = new Map(pile.players.map(({ documents }, place) => [documents.id, place]))
  const { classOf } = classesOf(pile.classes)
  return [...alike.values()]
    .flatMap(likelyChildren)
    .flatMap((child): Arrival[] => {
      const byClass = child
        .map((people) => people.filter(({ copies }) => copies.length > 0))
        .filter((people) => people.length > 0)
      const everyone = byClass.flat()
      // The weaker guess is the one that a teacher can undo.
      const guessed = byClass.length > 1 ? byClass : everyone.map((person) => [person])
      const [first] = everyone
      if (!first?.copies[0]) return []
      const listing = listingOfDocuments(first.copies[0])
      return [
        {
          listing: { ...listing, classId: classOf(listing.classId) },
          ours: first.ours,
          isGone: first.isGone,
          parts: guessed.map((people) => people.flatMap(({ copies }) => copies)),
        },
      ]
    })
    .sort((a, b) => (places.get(a.listing.id) ?? 0) - (places.get(b.listing.id) ?? 0))
}
