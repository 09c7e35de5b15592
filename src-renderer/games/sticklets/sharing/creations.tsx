// What the grown-ups' area needs of the workshop, to look over what pupils have offered.
import { readSaves, type SaveCopies } from '#shared/documents/game-save.ts'
import { translator } from '#ui/language.ts'
import { LevelPicture, NameTag } from '../map/level-picture.tsx'
import { readIfWhole } from '../levels/level-file.ts'
import { madeIn, SAVE_RULES } from '../save.ts'
import { sharingMessages } from '../workshop/messages.ts'
import { codeOf, readLevelCode } from './level-code.ts'

/** A device is believed about nothing here: each code is read back, which runs its proof. */
export const offeredIn = (saves: SaveCopies): string[] =>
  madeIn(readSaves(SAVE_RULES, saves).save).flatMap(({ text, isOffered }) => {
    const sheet = isOffered && readIfWhole(text)
    const reading = sheet && readLevelCode(codeOf(sheet))
    return reading && reading.kind === 'good' ? reading.code : []
  })

export function Preview({ code }: { code: string }) {
  const reading = readLevelCode(code)
  if (reading.kind !== 'good') return <p>{translator(sharingMessages)('newer')}</p>
  return (
    <>
      <LevelPicture sheet={reading.level} />
      <NameTag name={reading.level.name} />
    </>
  )
}
