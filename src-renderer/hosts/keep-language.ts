// The larger languages are not fetched with the rest of the site. Once one is shown, all of it is, so that it then works offline.
import { isLanguageFile } from '#shared/text/language-files.ts'

const asked = new Set(['en', 'es'])

async function fetchAll(language: string): Promise<void> {
  const files = await (await fetch('./files.txt')).text()
  for (const file of files.split('\n'))
    if (isLanguageFile(file, language)) await (await fetch(`./${file}`)).blob()
}

export function keepLanguage(language: string): void {
  if (!asked.has(language)) fetchAll(language).catch(() => asked.delete(language))
  asked.add(language)
}
