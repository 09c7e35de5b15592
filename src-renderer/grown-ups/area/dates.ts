import { dayAt, DAY_MS } from '#shared/documents/days.ts'
import { locale } from '#ui/language.ts'

export const zoneMinutes = () => new Date().getTimezoneOffset()
export const today = () => dayAt(Date.now(), zoneMinutes())

export const isoDate = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10)

export const dayName = (
  day: number,
  parts: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
) => new Date(day * DAY_MS).toLocaleDateString(locale.value, { ...parts, timeZone: 'UTC' })

/** Dated, and with only the characters that every system allows. */
export function fileName(title: string, extension: 'csv' | 'json' | 'pdf'): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return `${['Playshelf', Array.from(words.join(' ')).slice(0, 60).join(''), isoDate(today())].join(' ')}.${extension}`
}
