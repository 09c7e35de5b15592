// A library's counts. Ages and hours are kept by the month, each under a writer of its own, so that nothing ties
// an age to a day or an hour.
import { dayAt, hourAt, monthOf } from '../../documents/days.ts'
import { writerFrom } from '../../documents/ids.ts'
import { usualAge, type Grade } from '../../learning/grades.ts'
import type { StationPorts } from '../ports.ts'
import type { Records } from '../storage/records.ts'
import { AGE_BANDS, NO_USE, withUse, type Use } from './visits-file.ts'

export class UseCounter {
  #apart: Record<'ages' | 'hours', string> | null = null

  constructor(
    private readonly records: Records,
    private readonly ports: StationPorts,
    private readonly writer: string,
  ) {}

  count(all: Use, games: Record<string, Use>, grade: Grade | null): void {
    const { records, ports } = this
    const { mode, branch, stationName } = records.station.settings
    if (mode !== 'library') return
    const newWriter = () => writerFrom(ports.secrets.randomId())
    const apart = (this.#apart ??= { ages: newWriter(), hours: newWriter() })
    const [now, zone] = [ports.now(), ports.zoneMinutes()]
    const day = dayAt(now, zone)
    const hour = hourAt(now, zone)
    const band = grade && AGE_BANDS.findLast(([from]) => usualAge(grade) >= from)?.[0]
    const place = (branch ?? stationName) && { place: { branch: branch ?? '', station: stationName ?? '' } }

    let totals = withUse(records.visits.totals, this.writer, day, { ...all, games, ...place })
    totals = withUse(totals, apart.hours, monthOf(day), { ...NO_USE, games: {}, hours: { [hour]: all } })
    if (band)
      totals = withUse(totals, apart.ages, monthOf(day), { ...NO_USE, games: {}, ages: { [band]: all } })
    records.changeVisits({ totals })
  }
}
