// Getting things in and out: files, paper and spreadsheets.
import { FileDown, Printer, Sheet } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { areaMessages } from './messages.ts'
import type { AreaState } from './area-state.ts'

const t = translator(areaMessages)

interface Props {
  area: AreaState
  title: string
  pages?: () => ComponentChildren
  rows?: () => Promise<(string | number)[][]>
}

/** A browser's print dialog makes its own PDFs. */
export function Deliver({ area, title, pages, rows }: Props) {
  return (
    <div class="tools deliver">
      {pages && (
        <Button aria-label={t('print')} onPress={() => area.print(pages(), null)}>
          <Printer /> <span>{t('print')}</span>
        </Button>
      )}
      {pages && area.services.host === 'desktop' && (
        <Button onPress={() => area.print(pages(), title)}>
          <FileDown /> {t('pdf')}
        </Button>
      )}
      {rows && (
        <Button onPress={() => area.saveSheet(title, rows())}>
          <Sheet /> {t('csv')}
        </Button>
      )}
    </div>
  )
}

type FileProps = { accept: string; children: ComponentChildren } & (
  | { onFile: (file: File) => void }
  | { onFiles: (files: File[]) => void }
)

export function FileButton({ accept, children, ...taker }: FileProps) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button look="green" onPress={() => input.current?.click()}>
        {children}
      </Button>
      <input
        type="file"
        hidden
        ref={input}
        accept={accept}
        multiple={'onFiles' in taker}
        onChange={({ currentTarget }) => {
          const files = Array.from(currentTarget.files ?? [])
          // So that the same file can be chosen again once it has been put right.
          currentTarget.value = ''
          if (!files[0]) return
          if ('onFiles' in taker) taker.onFiles(files)
          else taker.onFile(files[0])
        }}
      />
    </>
  )
}
