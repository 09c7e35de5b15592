// Files and paper for grown-ups. The station calls these only behind the PIN.
import { open } from 'node:fs/promises'
import path from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Delivery } from '#shared/station/trouble.ts'
import { explainFailure } from './file-storage.ts'

export async function saveAs(
  window: BrowserWindow,
  name: string,
  contents: string | Uint8Array,
): Promise<Delivery> {
  const extension = path.extname(name).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(app.getPath('documents'), name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  if (canceled || !filePath) return 'cancelled'
  try {
    const file = await open(filePath, 'w')
    // A USB stick is pulled out as soon as the screen says that it is done.
    await file
      .writeFile(contents)
      .then(() => file.sync())
      .finally(() => file.close())
    return 'done'
  } catch (error) {
    return explainFailure(error)
  }
}

export async function print(window: BrowserWindow, pdfName: string | null): Promise<Delivery> {
  const options = { printBackground: true }
  if (pdfName)
    return saveAs(
      window,
      pdfName,
      await window.webContents.printToPDF({ ...options, preferCSSPageSize: true }),
    )
  return new Promise((resolve) =>
    window.webContents.print(options, (printed, reason) =>
      resolve(printed ? 'done' : /cancel/i.test(reason) ? 'cancelled' : 'unknown'),
    ),
  )
}
