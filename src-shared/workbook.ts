// An Excel workbook's sheets, as text.
import { unzipSync, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'

const MAX_UNPACKED_BYTES = 20 * 1024 * 1024

export type WorkbookFault = 'oldExcel' | 'tooLargeUnpacked' | 'badWorkbook'

export interface Sheet {
  sheet: string
  /** A date is written as `2026-03-04`. */
  grid: string[][]
}

/** Unpacks no more than the archive declares, and packs it again uncompressed, so that the reader cannot be made to inflate more. */
function measured(bytes: Uint8Array): ArrayBuffer | null {
  let unpacked = 0
  const files = unzipSync(bytes, {
    filter: ({ originalSize, name }) =>
      (unpacked += originalSize) <= MAX_UNPACKED_BYTES && /\.(xml|rels)$/.test(name),
  })
  return unpacked > MAX_UNPACKED_BYTES ? null : new Uint8Array(zipSync(files, { level: 0 })).buffer
}

/** Those that are not empty, or why it cannot be read. Null if the file is no workbook at all. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheet[] | WorkbookFault | null> {
  const startsWith = (...magic: number[]) => magic.every((byte, index) => bytes[index] === byte)
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) return 'oldExcel'
  if (!startsWith(0x50, 0x4b, 3, 4)) return null
  try {
    const packed = measured(bytes)
    if (!packed) return 'tooLargeUnpacked'
    return (await readWorkbook(packed))
      .map(({ sheet, data }) => ({
        sheet,
        grid: data.map((cells) =>
          cells.map((cell) =>
            cell === null ? '' : typeof cell === 'object' ? JSON.stringify(cell).slice(1, 11) : String(cell),
          ),
        ),
      }))
      .filter(({ grid }) => grid.length > 0)
  } catch {
    return 'badWorkbook'
  }
}
