import { ClipboardPaste, FileUp } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import { layoutOf } from '#shared/roster/columns.ts'
import { MAX_ROSTER_BYTES, tableFromFile, tableFromText, type Table } from '#shared/roster/table.ts'
import { usePaste } from '../area/use-paste.ts'
import { bytesOf, FileButton } from '../paper/deliver.tsx'
import { Dialog } from '../area/dialog.tsx'
import type { AreaState } from '../area/area-state.ts'
import { classMessages } from '../area/messages.ts'
import { Unreadable } from '#shared/text/unreadable.ts'
import { ImportPreview } from './import-preview.tsx'

const t = translator(classMessages)

export function ImportDialog({ area }: { area: AreaState }) {
  const [problem, setProblem] = useState<Phrase | null>(null)

  function read(table: () => Promise<Table | null>, ifNone: Phrase): void {
    area.run(async () => {
      try {
        const found = await table()
        if (!found) return setProblem(ifNone)
        const layout = layoutOf(found)
        area.close()
        area.open(<ImportPreview area={area} guessed={layout} />)
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error
        setProblem(error.reason)
      }
    })
  }

  async function fromFile(file: File): Promise<Table | null> {
    const bytes = await bytesOf(file, MAX_ROSTER_BYTES)
    return bytes && tableFromFile(bytes)
  }

  const paste = usePaste(area, (copied) =>
    read(
      async () => (copied.trim() === '' ? null : tableFromText(copied)),
      classMessages.phrase('nothingCopied'),
    ),
  )

  return (
    <Dialog area={area} title={t('import')} size="small">
      <p>{t('importAbout')}</p>
      {problem && (
        <p class="problem" role="alert">
          {say(problem)}
        </p>
      )}
      <div class="tools">
        <FileButton
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          onFile={(file) => read(() => fromFile(file), classMessages.phrase('cannotOpen'))}
        >
          <FileUp /> {t('chooseFile')}
        </FileButton>
        <Button onPress={paste}>
          <ClipboardPaste /> {t('paste')}
        </Button>
      </div>
    </Dialog>
  )
}
