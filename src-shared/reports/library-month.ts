// A library's month, by place, age, hour and game.
import { monthOf } from '../documents/days.ts'
import { totalUse, type DayUse, type Totals, type Use } from '../station/visits/visits-file.ts'

/** An age or an hour with fewer visits than this could point to a child, so its figures are not given. */
export const FEWEST_SHOWN = 5

export const isTooFew = ({ visits, seconds }: Use) => visits < FEWEST_SHOWN && visits + seconds > 0

export const usesIn = (totals: Totals) =>
  Object.values(totals).flatMap((days) =>
    Object.entries(days).map(([day, use]) => ({ ...use, day: Number(day) })),
  )

/** Null before anyone has come. */
export function firstVisitIn(totals: Totals): number | null {
  const days = usesIn(totals).flatMap(({ day, visits, seconds }) => (visits + seconds > 0 ? day : []))
  return days.length > 0 ? days.reduce((a, b) => Math.min(a, b)) : null
}

/** `month` is its first day. Counts from before a station was named are under empty names. */
export function monthIn(totals: Totals, month: number) {
  const uses = usesIn(totals).filter(({ day }) => monthOf(day) === month)
  const where = (isHere: (place: NonNullable<DayUse['place']>) => boolean) =>
    totalUse(uses.filter(({ place = { branch: '', station: '' } }) => isHere(place)))
  return {
    all: totalUse(uses),
    places: uses.flatMap(({ place = { branch: '', station: '' }, visits, seconds }) =>
      visits + seconds > 0 ? place : [],
    ),
    hours: uses.flatMap(({ hours = {} }) => Object.keys(hours).map(Number)),
    atBranch: (branch: string) => where((place) => place.branch === branch),
    atStation: (branch: string, station: string) =>
      where((place) => place.branch === branch && place.station === station),
    ofAge: (youngest: number) => totalUse(uses.map(({ ages }) => ages?.[youngest])),
    atHour: (hour: number) => totalUse(uses.map(({ hours }) => hours?.[hour])),
    inGame: (game: string) => totalUse(uses.map(({ games }) => games[game])),
  }
}
export type Month = ReturnType<typeof monthIn>
