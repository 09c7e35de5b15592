import { fullName } from '#shared/documents/player.ts'
import { layoutOf } from '#shared/roster/columns.ts'
import { pupilsIn } from '#shared/roster/pupils.ts'
import { MAX_ROSTER_BYTES, tableFromFile } from '#shared/roster/table.ts'
import { format } from '#shared/text/format.ts'
import { printFromFile } from './given-file.ts'

export const printRoster = (args: string[]) =>
  printFromFile('roster', args, MAX_ROSTER_BYTES, async (bytes) => {
    const { pupils, notes } = pupilsIn(layoutOf(await tableFromFile(bytes)))
    return {
      pupils: pupils.map((pupil) => ({ name: fullName(pupil), grade: pupil.grade })),
      notes: notes.map((note) => format(note, 'en')),
    }
  })
