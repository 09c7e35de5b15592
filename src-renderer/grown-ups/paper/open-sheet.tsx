import type { ComponentProps } from 'preact'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Dialog } from '../area/dialog.tsx'
import { paperMessages } from '../reports/messages.ts'
import { Deliver } from './deliver.tsx'
import { Problems, Worksheet } from './worksheet.tsx'

/** Shows a sheet's questions before it is printed. */
export function openSheet(area: AreaState, sheet: ComponentProps<typeof Worksheet>): void {
  area.open(
    <Dialog
      area={area}
      title={sheet.title}
      actions={<Deliver area={area} title={sheet.title} pages={() => <Worksheet {...sheet} />} />}
    >
      <p>{translator(paperMessages)('withKey')}</p>
      <Problems questions={sheet.questions} />
    </Dialog>,
  )
}
