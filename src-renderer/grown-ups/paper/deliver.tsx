// Getting things in and out: files, paper and spreadsheets.
import { FileDown, Printer, Sheet } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { areaMessages } from '../area/messages.ts'
import type { AreaState } from '../area/area-state.ts'

const t = translator(areaMessages)

interface Props {
  area: AreaState
  title: string
  pages?: (() => ComponentChildren) | undefined
  rows?: (() => Promise<(string | number)[][]>) | undefined
  children?: ComponentChildren
}

/** A browser's print dialog makes its own PDFs. */
export function Deliver({ area, title, pages, rows, children }: Props) {
  return (
    <div class="tools deliver">
      {children}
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

/** One byte past the `most` that is taken is enough to have it refused. Null if it cannot be opened. */
export const bytesOf = (file: File, most: number): Promise<Uint8Array | null> =>
  file
    .slice(0, most + 1)
    .arrayBuffer()
    .then(
      (bytes) => new Uint8Array(bytes),
      () => null,
    )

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
